import { bootstrap, bootstrapScore, median, type ScoreFormula, scoreTrials } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import type { Trial } from "../record/trial.ts";
import { exactly, fromInterval } from "./metrics.ts";
import { isSuccess } from "./participants.ts";
import type { FigureWithInterval } from "./types.ts";

/** A formula's score over counted trials. Its interval resamples failures too. */
export function scoreOf(
  counted: Trial[],
  family: FamilyDefinition,
  terms: ScoreFormula,
  intervals: boolean,
): FigureWithInterval {
  const metrics = [...new Set(terms.map(({ metric }) => metric))].map((name) => metricOf(family, name));
  const trials = counted.map((trial) => ({
    succeeded: isSuccess(trial),
    values: Object.fromEntries(metrics.map((metric) => [metric.name, valuesOf(trial, metric)])),
  }));
  if (!intervals) return exactly(scoreTrials(terms, trials));
  // Sorted trials resample several times as fast, and give an interval that does not depend on their order in the file.
  const lead = ({ values }: (typeof trials)[number]) => values[terms[0]?.metric ?? ""]?.[0] ?? Number.MAX_VALUE;
  return fromInterval(
    bootstrapScore(
      terms,
      trials.sort((a, b) => lead(a) - lead(b)),
    ),
  );
}

export function phasesCompleted(trial: Trial, phases: readonly string[]): number {
  if (trial.outcome === "success") return phases.length;
  if (trial.outcome === "interrupted") return 0;
  const stated = trial.details?.phasesCompleted;
  if (typeof stated === "number") return Math.max(0, Math.min(stated, phases.length));
  return phases.filter((phase) => trial.completedPhases?.[phase] !== undefined).length;
}

export function phaseScore(
  trials: readonly Trial[],
  phases: readonly string[],
  intervals: boolean,
): FigureWithInterval {
  const completed = trials.map((trial) => phasesCompleted(trial, phases));
  if (!intervals || completed.length < 2) return { ...exactly(median(completed)), flagged: intervals };
  const { estimate, low, high, flagged } = bootstrap(completed);
  return { value: estimate, low: Math.max(0, low), high: Math.min(phases.length, high), flagged };
}
