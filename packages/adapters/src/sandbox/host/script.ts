import { randomUUID } from "node:crypto";
import type { ExecOptions, ExecResult } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import type { Variables } from "./environment.ts";
import { type Invocation, lastLines, runProgram } from "./program.ts";

/** How commands get into one sandbox. */
export interface Entrance {
  /** The host's command that runs Bash inside, with these arguments and further variables, and standard input or none. */
  bash(args: string[], variables: Variables, hasInput?: boolean): Invocation;
  /** Kills one command's processes, which have `mark` in their environment. `pid` is the host's end of the command. */
  interrupt(mark: string, pid: number): Promise<void>;
  isAlive(signal: AbortSignal): boolean | Promise<boolean>;
  /** Bash that runs before each script. */
  prologue?: string;
}

/**
 * Linux takes 128 KiB in one argument, and quoting a script for ssh can make it four times as long. A longer one goes
 * through standard input, at the cost of a process.
 */
const MAX_ARGUMENT_BYTES = 25_000;
/** Printed on the standard error before a script begins. What comes before it is not the script's. */
export const STARTED = "__arena_started__";

/** Runs a script, and keeps a failure of the way in apart from the script's own exit code. */
export async function execScript(entrance: Entrance, script: string, options: ExecOptions): Promise<ExecResult> {
  const { signal, env } = options;
  const command = randomUUID();
  const isLong = Buffer.byteLength(script) > MAX_ARGUMENT_BYTES;
  const wrapper = `${entrance.prologue ?? ""}printf ${STARTED} >&2; eval "set --; ${isLong ? "$(cat)" : "$1"}"`;
  const args = ["--norc", "-c", wrapper, "bash", isLong ? "" : script];
  const result = await runProgram(
    { ...entrance.bash(args, { ...env, ARENA_COMMAND: command }, isLong), input: isLong ? script : undefined },
    { signal, onAbort: (pid) => entrance.interrupt(`ARENA_COMMAND=${command}`, pid) },
  );
  const startedAt = result.stderr.indexOf(STARTED);
  const stderr = startedAt < 0 ? result.stderr : result.stderr.slice(startedAt + STARTED.length);
  if (startedAt < 0 && !result.truncated) {
    throw new AdapterError("error", `The command did not start: ${lastLines(stderr || result.stdout)}`);
  }
  if (result.exitCode !== 0 && !(await entrance.isAlive(signal))) {
    throw new AdapterError("error", "The sandbox ended while the command ran.", { output: stderr });
  }
  return { ...result, stderr };
}

export function goneError(): AdapterError {
  return new AdapterError("error", "The sandbox is gone: it was destroyed, or its lifetime is over.");
}
