import type { ExecResult } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import { type CommandStep, ROOT } from "@arena/traces";
import { WORK_MARK } from "./resources.ts";

/** Where a replay keeps things in one sandbox. */
export interface Layout {
  /** The folder that the work runs in: the repository's, or one inside it. */
  root: string;
  /** Starts the name of each of Arena's own files, which lie beside the repository. */
  own: string;
  /** Whether any step hands its shell on, so that each must take it up. */
  sharesShell: boolean;
}

const MARK = "__ARENA_STEP";
/** Bash writes the locale's decimal mark, which may be a comma. Before version 5 it has no clock. */
const CLOCKS = "(?:(\\d+)[.,](\\d+) (\\d+)[.,](\\d+))?";
/** What `times` prints: the user and system time of the shell, and then of the processes that it waited for. */
const TIMES = "((?:\\r?\\n\\d+m[\\d.,]+s \\d+m[\\d.,]+s){2})?";
const CLOCK_LINE = new RegExp(`\\r?\\n?${MARK} ${CLOCKS}.*${TIMES}\\r?\\n?`, "g");
/** A lone `&`. What it starts would hold the call's output open, and some providers wait for that to close. */
const STARTS_A_PROCESS = /(?<![&|<>\\])&(?![&>])/;

/** Unlike the test above, which may err towards yes, it passes over quoted text and here-documents. */
export const startsAProcess = (command: string) =>
  STARTS_A_PROCESS.test(command.replace(/<<-?\s*(['"]?)(\w+)\1.*?\n\s*\2\b|'[^']*'|"[^"]*"/gs, ""));

export const placed = (text: string, { root }: Layout) => text.replaceAll(ROOT, () => root);

/**
 * The script for one command. It starts no process of its own, so that a step costs what the bare command would. The
 * clock is read in a trap, which also runs when the command calls `exit`.
 */
export function scriptOf(step: CommandStep, number: number, layout: Layout): string {
  const [root, shell] = [quote(layout.root), quote(`${layout.own}shell`)];
  const keep = `; export -n SHLVL ARENA_COMMAND; { export -p; printf 'cd %q\\n' "$PWD"; } >${shell}`;
  const atExit = `{ set +eux; } 2>/dev/null; printf '\\n${MARK} %s %s\\n' "$arena_began" "$EPOCHREALTIME" >&2; times >&2`;
  const command = `eval ${quote(placed(step.command, layout))} </dev/null`;
  const script = [
    `cd ${root} || exit`,
    `export ${WORK_MARK}=${root}`,
    ...(layout.sharesShell ? [`. ${shell} 2>/dev/null`] : []),
    ...(step.folder ? [`cd ${root} && cd -- ${quote(placed(step.folder, layout))} || exit`] : []),
    `trap ${quote(step.keepsShell && !step.background ? atExit + keep : atExit)} EXIT`,
    "arena_began=$EPOCHREALTIME",
    step.background ? `(trap '' HUP; ${command}) >/dev/null 2>&1 &` : command,
  ].join("\n");
  if (step.background || !STARTS_A_PROCESS.test(step.command)) return script;
  const log = quote(`${layout.own}output-${number}`);
  return `(\n${script}\n) >${log} 2>&1\nstatus=$?; tail -c 65536 ${log}; exit $status`;
}

/** The command's runtime on the guest's clock, and its CPU time. A command that replaced the trap gives neither. */
export function costOf({ stdout, stderr }: ExecResult): { runtimeMs?: number; cpuMs?: number } {
  const stream = stderr.includes(MARK) ? stderr : stdout;
  const [line] = stream.slice(Math.max(0, stream.lastIndexOf(MARK))).matchAll(CLOCK_LINE);
  const [, began, beganPart, ended, endedPart, times] = line ?? [];
  const seconds = Number(ended) - Number(began) + (Number(`0.${endedPart}`) - Number(`0.${beganPart}`));
  const cpuSeconds = [...(times ?? "").replaceAll(",", ".").matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, rest]) => sum + Number(minutes) * 60 + Number(rest),
    0,
  );
  return { ...(began !== undefined && { runtimeMs: seconds * 1000 }), ...(times && { cpuMs: cpuSeconds * 1000 }) };
}

/** What the command itself printed. */
export function printedBy({ stdout, stderr }: ExecResult): string {
  return [stdout, stderr]
    .map((stream) => stream.replace(CLOCK_LINE, "").trimEnd())
    .filter(Boolean)
    .join("\n");
}
