import { type Command, InvalidArgumentError } from "commander";
import { nonNegativeNumber, positiveNumber } from "./usage.ts";

/** The pattern of use that a monthly bill is worked out for. */
export interface UsageFlags {
  sessionsPerDay?: number;
  sessionLength?: number;
  callsPerSession?: number;
  cpuUse?: number;
}

const SECONDS = new Map(Object.entries({ s: 1, m: 60, min: 60, h: 3600 }));

function seconds(text: string): number {
  const [, amount = "", unit = ""] = /^([\d.]+)\s*([a-z]+)$/.exec(text.trim()) ?? [];
  const each = SECONDS.get(unit);
  if (!each) throw new InvalidArgumentError("Give a length with its unit, such as 90s, 5m or 2h.");
  return positiveNumber(amount) * each;
}

function share(text: string): number {
  const value = text.endsWith("%") ? nonNegativeNumber(text.slice(0, -1)) / 100 : nonNegativeNumber(text);
  if (value > 1) throw new InvalidArgumentError("Give a share from 0 to 1, or a percentage such as 25%.");
  return value;
}

export function withUsageFlags(command: Command): Command {
  return command
    .option("--sessions-per-day <n>", "sandboxes created a day (default: 100)", positiveNumber)
    .option("--session-length <time>", "how long each one lives: 90s, 5m or 2h (default: 5m)", seconds)
    .option("--calls-per-session <n>", "commands sent to each one (default: 50)", nonNegativeNumber)
    .option("--cpu-use <share>", "how busy its vCPUs are: 0.25 or 25% (default: 25%)", share);
}
