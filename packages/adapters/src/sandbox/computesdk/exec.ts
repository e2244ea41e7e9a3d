import { randomBytes } from "node:crypto";
import type { ExecOptions, ExecResult } from "../../contracts/sandbox.ts";
import { bashLine } from "../../support/shell.ts";
import { boundedResult } from "../../support/tail.ts";
import type { Remote } from "./client.ts";
import type { BridgePreset } from "./presets.ts";

const MARK = `arena-exit-${randomBytes(6).toString("hex")}=`;
const MARKED_EXIT = new RegExp(`${MARK}(\\d+)\\n?`);

/**
 * A package reports a 429 or a lost connection as a command that failed, often with 127, and some drop a failed
 * command's output. So the line itself always succeeds, and prints a mark with the exit code if the command did not.
 */
export async function exec(
  remote: Remote,
  script: string,
  { timeoutMs, env }: ExecOptions,
  run?: BridgePreset["run"],
): Promise<ExecResult> {
  // Variables go in the line, since a package puts its own before the first command only.
  const line = `${bashLine(script, env)} || echo ${MARK}$?`;
  const {
    exitCode,
    stdout = "",
    stderr = "",
  } = await (run?.(remote, line, timeoutMs) ?? remote.runCommand(line, { timeout: timeoutMs }));
  const marked = (MARKED_EXIT.exec(stdout) ?? MARKED_EXIT.exec(stderr))?.[1];
  if (marked) return boundedResult(Number(marked), stdout.replace(MARKED_EXIT, ""), stderr.replace(MARKED_EXIT, ""));
  if (exitCode === 0) return boundedResult(0, stdout, stderr);
  throw new Error(`The command did not run to its end: ${(stderr || stdout).slice(-500)}`);
}
