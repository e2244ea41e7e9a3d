import { execFile } from "node:child_process";
import { type Call, type Env, SetupError } from "@arena/adapters";
import { redactorOf } from "@arena/adapters/internal";
import { codeOf } from "../../internal/errors.ts";

/** Set when Arena is run from a git hook, and would turn every command to that repository. */
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE)$/;
const MOST_OUTPUT_BYTES = 128 * 2 ** 20;

export interface GitOptions {
  input?: string;
  env?: Env;
}

/** Runs git in a folder, and gives what it printed. */
export type Git = (folder: string, args: string[], options?: GitOptions) => Promise<string>;

/** A git that asks nothing, takes no lock in the user's repository, and fails with its own words. */
export function gitWith(userEnv: Env, { signal }: Call): Git {
  const inherited = Object.entries({ PATH: process.env.PATH, ...userEnv }).filter(([name]) => !INHERITED.test(name));
  const base = { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  return (folder, args, { input, env } = {}) =>
    new Promise((resolve, reject) => {
      const options = { env: { ...base, ...env }, signal, maxBuffer: MOST_OUTPUT_BYTES };
      const child = execFile(
        "git",
        ["-C", folder, "-c", "core.fsmonitor=false", ...args],
        options,
        (error, stdout, stderr) => {
          if (!error) resolve(stdout);
          else if (signal.aborted) reject(signal.reason);
          else if (codeOf(error) === "ENOENT")
            reject(new SetupError("git is not on PATH. Install it to send a repository."));
          else
            reject(
              new SetupError(redactorOf([])(`git failed: ${stderr.trim().slice(0, 600) || `exit code ${error.code}`}`)),
            );
        },
      );
      child.stdin?.on("error", () => {}).end(input);
    });
}

/** The entries of output that was asked for with `-z`. */
export const entriesIn = (output: string) => output.split("\0").filter(Boolean);
