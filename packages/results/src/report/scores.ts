import {
  bootstrap,
  bootstrapUnits,
  formulaScore,
  median,
  type ScoreFormula,
  type Summary,
  summarize,
} from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import type { Trial } from "../record/trial.ts";
import { isSuccess } from "./entrants.ts";
import { exactly, fromInterval } from "./metrics.ts";
import type { Estimate } from "./types.ts";

/** All that Arena's formulas read. */
type OrderFigures = Pick<Summary, "median" | "p95" | "p99">;

/** Sorts a metric's values once. The result summarizes them for any number of copies of each trial. */
function weightedSummary(trials: readonly Trial[], family: FamilyDefinition, name: string) {
  const metric = metricOf(family, name);
  const points = trials
    .flatMap((trial, owner) => valuesOf(trial, metric).map((value) => ({ value, owner })))
    .sort((a, b) => a.value - b.value);
  const owners = Int32Array.from(points, ({ owner }) => owner);
  const seen = new Int32Array(points.length);
  // The figures of 0, 1, 2… are the places at which those figures lie in any sorted sample of that size.
  const places = new Map<number, Summary>();
  const valueAt = (place: number) => {
    let [low, high] = [0, seen.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((seen[middle] as number) > place) high = middle;
      else low = middle + 1;
    }
    return points[low]?.value ?? 0;
  };
  return (copies: Int32Array): OrderFigures | undefined => {
    let size = 0;
    for (let i = 0; i < owners.length; i++) {
      size += copies[owners[i] as number] as number;
      seen[i] = size;
    }
    if (size === 0) return undefined;
    const at = places.get(size) ?? summarize(new Float64Array(size).map((_, i) => i));
    places.set(size, at);
    const below = valueAt(Math.floor(at.median));
    const middle = below + (valueAt(Math.ceil(at.median)) - below) / 2;
    return { median: middle, p95: valueAt(at.p95), p99: valueAt(at.p99) };
  };
}

/** A formula's score over counted trials. Its interval resamples failures too. A term with no values earns nothing. */
export function scoreOf(counted: Trial[], family: FamilyDefinition, terms: ScoreFormula, intervals: boolean): Estimate {
  const names = [...new Set(terms.map(({ metric }) => metric))];
  const summaries = names.map((name) => [name, weightedSummary(counted, family, name)] as const);
  const succeeded = counted.map(isSuccess);
  const copies = new Int32Array(counted.length);
  const score = (drawn: number[]) => {
    copies.fill(0);
    let successes = 0;
    for (const trial of drawn) {
      copies[trial] = (copies[trial] as number) + 1;
      if (succeeded[trial]) successes++;
    }
    const figures: Record<string, OrderFigures | undefined> = {};
    for (const [name, summary] of summaries) figures[name] = summary(copies);
    const earned = terms.filter(({ metric }) => figures[metric]);
    return earned.length > 0 ? formulaScore(earned, figures, successes / drawn.length) : 0;
  };
  const all = [...counted.keys()];
  return intervals ? fromInterval(bootstrapUnits(all, score, { bounds: [0, 100] })) : exactly(score(all));
}

export function phasesCompleted(trial: Trial, phases: readonly string[]): number {
  if (trial.outcome === "success") return phases.length;
  if (trial.outcome === "interrupted") return 0;
  const stated = trial.details?.phasesCompleted;
  if (typeof stated === "number") return Math.max(0, Math.min(stated, phases.length));
  return phases.filter((phase) => trial.completedPhases?.[phase] !== undefined).length;
}

export function phaseScore(trials: readonly Trial[], phases: readonly string[], intervals: boolean): Estimate {
  const completed = trials.map((trial) => phasesCompleted(trial, phases));
  if (!intervals || completed.length < 2) return { ...exactly(median(completed)), flagged: intervals };
  const { estimate, low, high, flagged } = bootstrap(completed);
  return { value: estimate, low: Math.max(0, low), high: Math.min(phases.length, high), flagged };
}
