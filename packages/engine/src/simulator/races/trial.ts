import type { FailedTrial, RacePhase } from "@arena/results";
import type { Model, WorkloadDurations } from "../bundle/bundle.ts";
import type { Factor } from "../profiles/profile.ts";
import { latencyAt, spreadAt } from "../random/latency.ts";
import { ln } from "../random/portable.ts";
import type { RandomStream } from "../random/stream.ts";

const MINUTE_MS = 60_000;

export const wholeMs = (ms: number): number => Math.max(1, Math.round(ms));

/** Where a trial falls in each distribution, from 0 to 1. */
export interface Luck {
  startup: number;
  roundTrip: number;
  work: number;
  success: number;
  failsAt: number;
  lifetime: number;
}

export const MEDIAN_LUCK: Luck = { startup: 0.5, roundTrip: 0.5, work: 0.5, success: 0, failsAt: 0, lifetime: 0.5 };

/** The order of these draws is part of every released race. */
export function drawLuck(draw: RandomStream): Luck {
  return { startup: draw(), roundTrip: draw(), work: draw(), success: draw(), failsAt: draw(), lifetime: draw() };
}

export interface Mishap {
  phase: RacePhase;
  /** Counted from the start of that phase. */
  afterMs: number;
}

export function splitStartup(model: Model, startupMs: number): { provisionMs: number; coldStartMs: number } {
  const provisionMs = Math.round(startupMs * model.provisionShare);
  return { provisionMs, coldStartMs: startupMs - provisionMs };
}

/** A sandbox fails to start with chance `1 - successRate`, and then lasts each minute with chance `stability`. */
export function mishapOf(model: Model, luck: Luck, startupMs: number, execMs: number): Mishap | undefined {
  if (luck.success >= model.successRate) {
    const atMs = Math.round(luck.failsAt * startupMs);
    const { provisionMs } = splitStartup(model, startupMs);
    return atMs <= provisionMs
      ? { phase: "provision", afterMs: atMs }
      : { phase: "cold-start", afterMs: atMs - provisionMs };
  }
  if (model.stability === 1) return undefined;
  const lifetimeMs = (ln(1 - luck.lifetime) / ln(model.stability)) * MINUTE_MS;
  return lifetimeMs < execMs ? { phase: "execution", afterMs: Math.abs(Math.round(lifetimeMs)) } : undefined;
}

const CAUSES = {
  provision: { step: "create", message: "Simulated failure: the sandbox was not created." },
  "cold-start": { step: "ready", message: "Simulated failure: the sandbox never ran a first command." },
  execution: { step: "exec", message: "Simulated failure: the sandbox was lost in mid-run." },
} as const;

export type ProviderFailure = Extract<FailedTrial, { outcome: "provider-failure" }>["failure"];

export const failureOf = ({ phase }: Mishap): ProviderFailure => ({ ...CAUSES[phase], class: "error" });

export interface SimulatedAttempt {
  metrics: { provisionMs: number; coldStartMs: number; execMs: number; totalMs: number };
  mishap: Mishap | undefined;
}

/** The median time of a workload's own work. The order of the terms is part of every released race. */
export function workMs(model: Pick<Model, Factor>, work: WorkloadDurations): number {
  const { cpu = 1, io = 1, network = 1, build = 1, smallFiles = 1 } = model;
  const { cpuMs = 0, ioMs = 0, networkMs = 0, buildMs = 0, smallFilesMs = 0 } = work;
  return cpuMs * cpu + ioMs * io + networkMs * network + buildMs * build + smallFilesMs * smallFiles;
}

/** One provider on one workload. A warm sandbox starts off the clock, and can still fail to. */
export function attempt(model: Model, work: WorkloadDurations, warm: boolean, luck: Luck): SimulatedAttempt {
  const startupMs = wholeMs(latencyAt(model.startup, luck.startup));
  const execMs = wholeMs(
    latencyAt(model.roundTrip, luck.roundTrip) + workMs(model, work) * spreadAt(work.tailRatio, luck.work),
  );
  const { provisionMs, coldStartMs } = splitStartup(model, warm ? 0 : startupMs);
  return {
    metrics: { provisionMs, coldStartMs, execMs, totalMs: provisionMs + coldStartMs + execMs },
    mishap: mishapOf(model, luck, startupMs, execMs),
  };
}
