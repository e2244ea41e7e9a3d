import { DEFAULT_SIZE, InputError } from "@arena/results";

export interface Usage {
  sessionsPerDay: number;
  /** From when a sandbox is ready until it is destroyed. */
  sessionSeconds: number;
  callsPerSession: number;
  /** The busy share of the vCPUs over a session, from 0 to 1. */
  cpuUse: number;
  vcpu: number;
  memoryGiB: number;
}

export const PLAN_DEFAULTS: Readonly<Usage> = {
  sessionsPerDay: 100,
  sessionSeconds: 300,
  callsPerSession: 50,
  cpuUse: 0.25,
  ...DEFAULT_SIZE,
};

export const PLAN_LIMITS: Readonly<Record<keyof Usage, { label: string; min: number; max: number }>> = {
  sessionsPerDay: { label: "Sessions a day", min: 0.01, max: 100_000_000 },
  sessionSeconds: { label: "Session length in seconds", min: 0.1, max: 2_592_000 },
  callsPerSession: { label: "Calls a session", min: 0, max: 1_000_000 },
  cpuUse: { label: "CPU use, as a share", min: 0, max: 1 },
  vcpu: { label: "vCPUs", min: 0.125, max: 256 },
  memoryGiB: { label: "Memory in GiB", min: 0.125, max: 2048 },
};

export const CONCURRENCY_LIMIT = { label: "Sandboxes at once", min: 1, max: 100_000_000 };

export const DAYS_A_MONTH = 30;

/** The fewest sandboxes at once that the usage can need: its sessions spread evenly over the day. */
export function leastConcurrency({ sessionsPerDay, sessionSeconds }: Usage): number {
  return Math.ceil((sessionsPerDay * sessionSeconds) / 86_400);
}

/** Fills in the defaults and checks the limits. */
export function usageOf(given: Partial<Usage>): Usage {
  const usage = { ...PLAN_DEFAULTS };
  for (const name of Object.keys(PLAN_LIMITS) as (keyof Usage)[]) {
    const { label, min, max } = PLAN_LIMITS[name];
    const value = given[name] ?? usage[name];
    if (typeof value !== "number" || !(value >= min && value <= max)) {
      throw new InputError(`${label}: give a number from ${min} to ${max}, not ${String(value).slice(0, 40)}.`);
    }
    usage[name] = value;
  }
  return usage;
}
