import { type Call, type Env, SetupError } from "@arena/adapters";
import { redactorOf } from "@arena/adapters/internal";
import { abridge } from "@arena/results/internal";
import { runGit } from "../../internal/git.ts";

export interface GitOptions {
  input?: string;
  env?: Env;
}

/** Runs git in a folder, and gives what it printed. */
export type Git = (folder: string, args: string[], options?: GitOptions) => Promise<string>;

/** A git that asks nothing, takes no lock in the user's repository, and fails with its own words. */
export function gitWith(userEnv: Env, { signal }: Call): Git {
  return async (folder, args, { input, env } = {}) => {
    const call = { env: userEnv, variables: { GIT_OPTIONAL_LOCKS: "0", ...env }, input, signal };
    const { exitCode, stdout, stderr } = await runGit(["-C", folder, "-c", "core.fsmonitor=false", ...args], call);
    if (exitCode === 0) return String(stdout);
    throw new SetupError(abridge(redactorOf([])(`git failed: ${stderr.trim() || `exit code ${exitCode}`}`)));
  };
}

/** The entries of output that was asked for with `-z`. */
export const entriesIn = (output: string) => output.split("\0").filter(Boolean);
