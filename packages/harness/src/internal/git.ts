import { type Env, type ExecResult, SetupError } from "@arena/adapters";
import { findProgram, runProgram } from "@arena/adapters/internal";
import { pause } from "./deadline.ts";

/** Set when Arena is run from a git hook, and would turn every command to that repository. */
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE)$/;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
/** How long a git that is asked to stop gets to remove its lock files. */
const TIDYING_MS = 250;

export interface GitCall {
  /** The user's environment. */
  env: Env;
  /** Variables of this call's own, which may point it at a repository. */
  variables?: Env;
  input?: string;
  signal?: AbortSignal;
  onStderr?(text: string): void;
}

/** Runs a git that asks nothing and speaks English. Its standard output comes back whole, as bytes. */
export async function runGit(
  args: string[],
  { env, variables, input, signal, onStderr }: GitCall,
): Promise<Pick<ExecResult, "exitCode" | "stderr"> & { stdout: Buffer }> {
  const inherited = Object.entries({ PATH: process.env.PATH, ...env }).filter(([name]) => !INHERITED.test(name));
  const program = findProgram("git", env);
  if (!program) throw new SetupError("git is not on PATH. Install it.");
  const chunks: Buffer[] = [];
  const tooLarge = new AbortController();
  let bytes = 0;
  const { exitCode, stderr } = await runProgram(
    {
      argv: [program, ...args],
      env: { ...Object.fromEntries(inherited), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...variables },
      input,
    },
    {
      signal: AbortSignal.any([tooLarge.signal, ...(signal ? [signal] : [])]),
      onOutput: (chunk) => onStderr?.(String(chunk)),
      onStdout(chunk) {
        bytes += chunk.length;
        if (bytes <= MOST_OUTPUT_BYTES) chunks.push(chunk);
        else tooLarge.abort(new SetupError("git printed over 256 MiB, which is more than Arena reads."));
      },
      async onAbort(pid) {
        process.kill(-pid, "SIGTERM");
        await pause(TIDYING_MS);
      },
    },
  );
  return { exitCode, stderr, stdout: Buffer.concat(chunks) };
}
