import { findFamily, metricOf, type Run, valuesOf } from "@arena/results";
import { clusterRatioInterval, median } from "@arena/scoring";

/** A difference counts only if its whole interval is beyond this factor. */
export const MARGIN = 1.05;
const FEWEST_SUCCESSES = 5;

export interface MeasuredSide {
  provider: string;
  successes: number;
  failures: number;
  excused: number;
  medianMs: number | null;
  /** The first failure or excuse, or why the provider was left out. */
  problem?: string;
}

/** One provider against the baseline, which is the first that was named. */
export interface Verdict {
  provider: string;
  baseline: string;
  verdict: "faster" | "slower" | "too-close" | "too-few";
  /** The provider's median time over the baseline's. */
  ratio: number | null;
  /** Null in a simulation, and with too few trials. */
  low: number | null;
  high: number | null;
}

/** A provider's values, by round. Trials of one round share their moment's noise, so the round is what is resampled. */
function roundsOf(run: Run, provider: string): number[][] {
  const metric = metricOf(findFamily(run.family));
  const rounds = new Map<number, number[]>();
  for (const trial of run.trials) {
    if (trial.provider !== provider || trial.outcome !== "success") continue;
    // Simulated trials are independent, whatever round they are in.
    const unit = run.mode === "simulated" ? trial.index : trial.round;
    rounds.set(unit, [...(rounds.get(unit) ?? []), ...valuesOf(trial, metric)]);
  }
  return [...rounds.values()];
}

export function sideOf(run: Run, provider: string): MeasuredSide {
  const trials = run.trials.filter((trial) => trial.provider === provider);
  const count = (outcome: string) => trials.filter((trial) => trial.outcome === outcome).length;
  const values = roundsOf(run, provider).flat();
  const failed = trials.find((trial) => "failure" in trial);
  return {
    provider,
    successes: count("success"),
    failures: count("provider-failure"),
    excused: count("excused"),
    medianMs: values.length > 0 ? median(values) : null,
    problem: failed?.failure.message ?? run.providers.find(({ id }) => id === provider)?.skipped,
  };
}

export function verdictOf(run: Run, side: MeasuredSide, base: MeasuredSide, level: number): Verdict {
  const pair = { provider: side.provider, baseline: base.provider };
  const ratio = side.medianMs !== null && base.medianMs ? side.medianMs / base.medianMs : null;
  if (ratio === null || Math.min(side.successes, base.successes) < FEWEST_SUCCESSES) {
    return { ...pair, verdict: "too-few", ratio, low: null, high: null };
  }
  const { low, high } = clusterRatioInterval(roundsOf(run, side.provider), roundsOf(run, base.provider), { level });
  const verdict = high < 1 / MARGIN ? "faster" : low > MARGIN ? "slower" : "too-close";
  // An interval from a simulation would describe only the simulator's own noise.
  const shown = run.mode !== "simulated";
  return { ...pair, verdict, ratio, low: shown ? low : null, high: shown && Number.isFinite(high) ? high : null };
}
