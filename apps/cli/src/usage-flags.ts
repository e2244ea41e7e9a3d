import type { RequiredFeature, Usage, UsageQuantity } from "@arena/engine";
import { type Command, Option } from "commander";
import { isUserError, UsageError } from "./usage.ts";

/** The pattern of use that a monthly bill is worked out for. Times are in seconds, and sizes in GiB. */
export interface UsageFlags {
  sessionsPerDay?: number;
  sessionsPerMonth?: number;
  sessionLength?: number;
  callsPerSession?: number;
  cpuUse?: number;
  busyShare?: number;
  pauseAfter?: number;
  linger?: number;
  disk?: number;
  peakConcurrency?: number;
}

export interface RequireFlag {
  require?: RequiredFeature[];
}

type Engine = typeof import("@arena/engine");

/** The engine reads the flag's text just before the action, so that other commands start without loading it. */
function withEngineFlag(command: Command, option: Option, read: (engine: Engine, text: string) => unknown): Command {
  return command.addOption(option).hook("preAction", async () => {
    const text: string | undefined = command.getOptionValue(option.attributeName());
    if (text === undefined) return;
    try {
      command.setOptionValue(option.attributeName(), read(await import("@arena/engine"), text));
    } catch (error) {
      if (!isUserError(error)) throw error;
      throw new UsageError(`${option.long} ${JSON.stringify(text.slice(0, 60))}: ${error.message}`);
    }
  });
}

export function withQuantityFlag(command: Command, name: UsageQuantity, flags: string, description: string): Command {
  return withEngineFlag(command, new Option(flags, description), (engine, text) => engine.parseUsage(name, text));
}

const USAGE_FLAGS = [
  ["sessionsPerDay", "--sessions-per-day <n>", "finished sessions a day (default: 100)"],
  ["sessionsPerMonth", "--sessions-per-month <n>", "the same for a month, such as 50k"],
  ["sessionSeconds", "--session-length <time>", "how long each one lasts: 90s, 5m or 2h (default: 5m)"],
  ["callsPerSession", "--calls-per-session <n>", "commands sent in each one (default: 50)"],
  [
    "cpuUse",
    "--cpu-use <share>",
    "how busy its vCPUs are: 0.25 or 25% (default: 25%, or a tenth of a core in a trace)",
  ],
  ["busyShare", "--busy-share <share>", "how much of it a command is running (default: the CPU use)"],
  [
    "pauseAfterSeconds",
    "--pause-after <time>",
    "idle time before the paused bill pauses; 0 is after every command (default: 60s)",
  ],
  ["lingerSeconds", "--linger <time>", "idle time after the work, before the sandbox is destroyed (default: 0)"],
  ["diskGiB", "--disk <size>", "the disk that is billed (default: each provider's own)"],
  [
    "concurrency",
    "--peak-concurrency <n>",
    "the most sandboxes that your usage has at once (default: estimated from the volume)",
  ],
] as const;

/** Only what was typed, so that the engine can mark the rest as assumed. */
export function usageFrom(flags: UsageFlags): Partial<Usage> {
  const typed = USAGE_FLAGS.map(([name, flag]) => [name, flags[new Option(flag).attributeName() as keyof UsageFlags]]);
  return Object.fromEntries(typed.filter(([, value]) => value !== undefined));
}

export function withUsageFlags(command: Command): Command {
  for (const [name, flags, description] of USAGE_FLAGS) withQuantityFlag(command, name, flags, description);
  return command;
}

export function withRequireFlag(command: Command): Command {
  const option = new Option(
    "--require <features>",
    "leave out providers without these: pause, pause-memory, snapshot, snapshot-memory, ports, egress, images, " +
      "docker, gpu, regions, self-hosting",
  ).argParser((text: string, earlier?: string) => (earlier ? `${earlier},${text}` : text));
  return withEngineFlag(command, option, (engine, text) => engine.parseRequire(text));
}
