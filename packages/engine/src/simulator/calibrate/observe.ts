import type { Run, Success } from "@arena/results";
import { DAY_MS } from "../../providers/numbers.ts";
import { currentBundle } from "../bundle/frozen.ts";
import type { DevBuild } from "../profiles/profile.ts";
import type { Observation } from "./fit.ts";

export type Quantity =
  | "startup"
  | "burst"
  | "staggered"
  | "provisionShare"
  | "roundTrip"
  | "success"
  | keyof DevBuild
  | `workload:${string}`;

export interface CalibrationSample {
  observations: Observation[];
  trials: number;
  runs: Set<Run>;
}

export type Samples = Map<Quantity, CalibrationSample>;
type Reading = [Quantity, number | readonly number[] | undefined];

function readingsOf(run: Run, { metrics, series, workload }: Success): Reading[] {
  const { provisionMs, coldStartMs, totalMs, cloneMs, installMs, typecheckMs } = metrics;
  const startupMs = provisionMs === undefined || coldStartMs === undefined ? 0 : provisionMs + coldStartMs;
  const split: Reading[] = startupMs > 0 ? [["provisionShare", (provisionMs ?? 0) / startupMs]] : [];
  if (run.family === "exec") return [["roundTrip", series?.callMs]];
  if (run.family === "tti") {
    const { launch = "burst" } = run.parameters;
    return [[launch === "burst" || launch === "staggered" ? launch : "startup", metrics.ttiMs], ...split];
  }
  // A run with its own pins or mirrors did other work than the simulator's, but started like any other.
  const standard = !run.nonStandard?.length;
  if (run.family === "dev-build") {
    if (!standard || !totalMs || !cloneMs || !installMs || !typecheckMs) return [];
    const otherMs = totalMs - cloneMs - installMs - typecheckMs;
    return Object.entries({ otherMs, cloneMs, installMs, typecheckMs }) as Reading[];
  }
  const known = standard && currentBundle.workloads.some(({ id }) => id === workload);
  return [["startup", startupMs || undefined], ...split, [`workload:${workload}`, known ? metrics.execMs : undefined]];
}

/** Sorts every counted trial into samples, by provider and quantity. Excused and interrupted trials say nothing. */
export function observe(runs: readonly Run[]): Map<string, Samples> {
  const providers = new Map<string, Samples>();
  for (const run of runs) {
    const day = Date.parse(run.startedAt ?? "") / DAY_MS;
    for (const trial of run.trials) {
      if (trial.outcome !== "success" && trial.outcome !== "provider-failure") continue;
      const samples: Samples = providers.get(trial.provider) ?? new Map();
      providers.set(trial.provider, samples);
      const readings: Reading[] =
        trial.outcome === "success" ? [["success", 1], ...readingsOf(run, trial)] : [["success", 0]];
      for (const [quantity, values] of readings) {
        if (values === undefined) continue;
        const sample: CalibrationSample = samples.get(quantity) ?? { observations: [], trials: 0, runs: new Set() };
        samples.set(quantity, sample);
        for (const value of [values].flat()) sample.observations.push({ value, day });
        sample.trials++;
        sample.runs.add(run);
      }
    }
  }
  return providers;
}
