import { InputError } from "@arena/results";
import { DEFAULT_SIZE } from "@arena/results/internal";
import { DAYS_A_MONTH } from "../providers/prices/terms.ts";

export interface Usage {
  /** Finished sessions. */
  sessionsPerDay: number;
  /** From when a sandbox is ready until its work is over. */
  sessionSeconds: number;
  callsPerSession: number;
  /** The busy share of the vCPUs over a session, from 0 to 1. */
  cpuUse: number;
  vcpu: number;
  memoryGiB: number;
  /** In place of `sessionsPerDay`. */
  sessionsPerMonth?: number;
  /** The share of a session in which a command runs. By default, the CPU use. */
  busyShare?: number;
  /** The idle time after which the paused policy pauses. 0 is after every command. */
  pauseAfterSeconds?: number;
  /** How long a sandbox is left idle after its work, before it is destroyed. */
  lingerSeconds?: number;
  /** By default, what each provider gives. */
  diskGiB?: number;
  /** The most sandboxes at once. By default, an estimate from the volume. */
  concurrency?: number;
}

export const PLAN_DEFAULTS: Readonly<Usage> = {
  sessionsPerDay: 100,
  sessionSeconds: 300,
  callsPerSession: 50,
  cpuUse: 0.25,
  ...DEFAULT_SIZE,
};

export const DEFAULT_PAUSE_AFTER_SECONDS = 60;

export const PLAN_LIMITS: Readonly<Record<keyof Usage, { label: string; min: number; max: number }>> = {
  sessionsPerDay: { label: "Sessions a day", min: 0.01, max: 100_000_000 },
  sessionsPerMonth: { label: "Sessions a month", min: 1, max: 3_000_000_000 },
  sessionSeconds: { label: "Session length in seconds", min: 0.1, max: 2_592_000 },
  callsPerSession: { label: "Calls a session", min: 0, max: 1_000_000 },
  cpuUse: { label: "CPU use, as a share", min: 0, max: 1 },
  busyShare: { label: "Busy time, as a share", min: 0, max: 1 },
  vcpu: { label: "vCPUs", min: 0.125, max: 256 },
  memoryGiB: { label: "Memory in GiB", min: 0.125, max: 2048 },
  diskGiB: { label: "Disk in GiB", min: 0, max: 65_536 },
  pauseAfterSeconds: { label: "Idle seconds before a pause", min: 0, max: Infinity },
  lingerSeconds: { label: "Idle seconds at the end", min: 0, max: 2_592_000 },
  concurrency: { label: "Sandboxes at once", min: 1, max: 100_000_000 },
};

/** Fills in the defaults and checks the limits. A month's volume becomes a day's. */
export function usageOf(given: Partial<Usage>): Usage {
  const checked = { ...PLAN_DEFAULTS };
  for (const name of Object.keys(PLAN_LIMITS) as (keyof Usage)[]) {
    const { label, min, max } = PLAN_LIMITS[name];
    const value = given[name];
    if (value == null) continue;
    if (typeof value !== "number" || !(value >= min && value <= max)) {
      throw new InputError(`${label}: give a number from ${min} to ${max}, not ${String(value).slice(0, 40)}.`);
    }
    checked[name] = value;
  }
  const { sessionsPerMonth, ...usage } = checked;
  if (sessionsPerMonth === undefined) return usage;
  if (given.sessionsPerDay != null) throw new InputError("Give the sessions a day or the sessions a month, not both.");
  return { ...usage, sessionsPerDay: sessionsPerMonth / DAYS_A_MONTH };
}

/** A day's sessions are assumed to start within half of it, at twice the even rate. */
export const BUSY_HOURS = 12;

/**
 * The most sandboxes at once: as given, but never fewer than an even spread over the day needs. Otherwise it is
 * estimated. Sessions that start at random make the number alive a Poisson count, and the peak is taken three standard
 * deviations over its mean in the busy hours.
 */
export function peakConcurrency(
  usage: Pick<Usage, "sessionsPerDay" | "sessionSeconds" | "lingerSeconds" | "concurrency">,
): number {
  const { sessionsPerDay, sessionSeconds, lingerSeconds = 0, concurrency } = usage;
  const days = (sessionSeconds + lingerSeconds) / 86_400;
  const even = sessionsPerDay * days;
  if (concurrency !== undefined) return Math.ceil(Math.max(concurrency, even));
  const mean = Math.max(even, Math.min(sessionsPerDay, (even * 24) / BUSY_HOURS));
  const everySession = Math.ceil(sessionsPerDay * Math.ceil(days));
  return Math.max(1, Math.min(everySession, Math.ceil(mean + 3 * Math.sqrt(mean))));
}
