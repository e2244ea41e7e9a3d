import { AdapterError, type ExecResult } from "@arena/adapters";
import { outputOf, wrongOutput } from "./sandbox.ts";

const MARK = "__SANDBOX_CLOCK";
/** How far the guest's two clocks may disagree over one call. */
export const CLOCK_GATE_MS = 20;

/** Runs a command between readings of the guest's uptime and wall clock, and keeps its exit status. */
export function clocked(command: string): string {
  return [
    "read -r up0 _ </proc/uptime; wall0=$EPOCHREALTIME",
    command,
    "status=$?; wall1=$EPOCHREALTIME; read -r up1 _ </proc/uptime",
    `printf '\\n${MARK} %s %s %s %s\\n' "$up0" "$wall0" "$up1" "$wall1" >&2`,
    'exit "$status"',
  ].join("\n");
}

/** Bash writes the locale's decimal mark, which may be a comma. */
const SECONDS = " (\\d{1,12})[.,](\\d{1,9})";
const TRAILER = new RegExp(`^${MARK}${SECONDS.repeat(4)}\\r?$`, "gm");

export interface Spans {
  uptimeMs: number;
  /** The command's runtime. */
  wallMs: number;
}

/** The spans in the last clock line. Whole seconds and fractions are subtracted apart, to keep every microsecond. */
export function readClock(output: string): Spans | undefined {
  const parts = [...output.matchAll(TRAILER)].at(-1)?.slice(1);
  if (!parts) return undefined;
  const nanoseconds = (at: number) => Number(parts[at + 1]?.padEnd(9, "0"));
  const spanMs = (from: number, to: number) =>
    ((Number(parts[to]) - Number(parts[from])) * 1e9 + nanoseconds(to) - nanoseconds(from)) / 1e6;
  return { uptimeMs: spanMs(0, 4), wallMs: spanMs(2, 6) };
}

export function passesGate({ uptimeMs, wallMs }: Spans): boolean {
  return uptimeMs >= 0 && wallMs >= 0 && Math.abs(uptimeMs - wallMs) <= CLOCK_GATE_MS;
}

/** The spans of a clocked command that must have exited 0. Some providers put stderr in stdout. */
export function spansOf(result: ExecResult, what: string): Spans {
  if (result.exitCode !== 0) throw wrongOutput(`${what} exited ${result.exitCode}.`, result);
  const spans = readClock(result.stderr) ?? readClock(result.stdout);
  if (!spans) throw wrongOutput(`${what} gave no clock line.`, result);
  return spans;
}

/** Prints `clocks yes` or `clocks no`. */
export const CLOCK_PROBE =
  'if [ -r /proc/uptime ] && [ -n "$EPOCHREALTIME" ]; then c=yes; else c=no; fi; echo "clocks $c"';

export function checkClocks(result: ExecResult, provider: string): void {
  if (result.exitCode === 0 && result.stdout.includes("clocks yes")) return;
  if (!result.stdout.includes("clocks no")) throw wrongOutput("The readiness check gave the wrong output.", result);
  const remedy = `Set providers.${provider}.image to a Linux image with Bash 5; on macOS, use the container provider.`;
  throw new AdapterError("missing-tool", `The sandbox lacks /proc/uptime or Bash 5. ${remedy}`, {
    output: outputOf(result),
  });
}
