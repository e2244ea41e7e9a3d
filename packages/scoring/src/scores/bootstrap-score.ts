import { checkList, checkSample, refuse, type Sample } from "../check.ts";
import {
  FEWEST_UNITS,
  flagTies,
  type Interval,
  percentileInterval,
  type ResamplingOptions,
  resampling,
  widen,
} from "../intervals/interval.ts";
import { poolOf } from "../intervals/pool.ts";
import type { QuantileStatistic } from "../intervals/statistic.ts";
import { remembered } from "../numeric/remembered.ts";
import { checkFormula, type FigureName, type ScoreFormula, type ScoreTerm, termScore } from "./formula.ts";
import { drawBatch, meansOf, quantilesOf, type ResampleBatch, totalsOf } from "./resampled.ts";

export interface ScoredTrial {
  succeeded: boolean;
  /** The trial's values by metric. A failure usually has none. */
  values?: Readonly<Record<string, number | Sample | undefined>>;
}

const QUANTILES: Record<Exclude<FigureName, "mean">, QuantileStatistic> = {
  min: { p: 0, method: "linear" },
  median: { p: 0.5, method: "linear" },
  p95: { p: 0.95, method: "nearest-rank" },
  p99: { p: 0.99, method: "nearest-rank" },
  max: { p: 1, method: "linear" },
};

/** Resamples are drawn and scored in batches of about this many counts. */
const BATCH_COUNTS = 2 ** 20;

function addTerm(scores: Float64Array, term: ScoreTerm, values: Float64Array, sizes: Int32Array): void {
  for (let r = 0; r < scores.length; r++) {
    if (sizes[r] !== 0) (scores[r] as number) += term.weight * termScore(term, values[r] as number);
  }
}

function scaleBy(scores: Float64Array, successes: Int32Array, trials: number): void {
  for (let r = 0; r < scores.length; r++) (scores[r] as number) *= (successes[r] as number) / trials;
}

function metricOf(trials: readonly ScoredTrial[], name: string, caller: string) {
  const clusters = trials.map(({ values }, i) => {
    const given = values?.[name] ?? [];
    const cluster = typeof given === "number" ? [given] : given;
    if (cluster.length !== 0) checkSample(cluster, `${caller}: trials[${i}].values.${name}`);
    return cluster;
  });
  return { pool: poolOf(clusters), lengths: clusters.map(({ length }) => length) };
}

/** Gives the score of each resample in a batch. */
function scorerOf(
  formula: ScoreFormula,
  trials: readonly ScoredTrial[],
  caller: string,
): (batch: ResampleBatch) => Float64Array {
  checkTrials(formula, trials, caller);
  const names = [...new Set(formula.map(({ metric }) => metric))];
  const metrics = names.map((name) => metricOf(trials, name, caller));
  const succeeded = trials.map((trial) => +trial.succeeded);
  // Where only successes have values, one each, counting the values has counted the successes.
  const asSuccesses = metrics.findIndex(({ lengths }) => lengths.every((length, i) => length === succeeded[i]));
  return (batch) => {
    const sized = metrics.map(({ pool, lengths }) => ({ pool, sizes: totalsOf(batch, lengths) }));
    const scores = new Float64Array(batch.rows);
    for (const term of formula) {
      const { pool, sizes } = sized[names.indexOf(term.metric)] as (typeof sized)[number];
      const values =
        term.statistic === "mean"
          ? meansOf(batch, pool, sizes)
          : quantilesOf(batch, pool, sizes, QUANTILES[term.statistic]);
      addTerm(scores, term, values, sizes);
    }
    scaleBy(scores, sized[asSuccesses]?.sizes ?? totalsOf(batch, succeeded), batch.width);
    return scores;
  };
}

function checkTrials(formula: ScoreFormula, trials: readonly ScoredTrial[], caller: string): void {
  checkFormula(formula, caller);
  for (const [i, { statistic }] of formula.entries()) {
    if (statistic === "mean" || Object.hasOwn(QUANTILES, statistic)) continue;
    refuse(`${caller}: formula[${i}].statistic`, statistic, `mean, or one of ${Object.keys(QUANTILES).join(", ")}`);
  }
  checkList(trials, `${caller}: trials`);
  const odd = trials.findIndex((trial) => typeof trial?.succeeded !== "boolean");
  if (odd >= 0) refuse(`${caller}: trials[${odd}].succeeded`, trials[odd]?.succeeded, "true or false");
}

const onceEach = (width: number): ResampleBatch => ({
  counts: new Uint16Array(width).fill(1),
  width,
  rows: 1,
  ordered: undefined,
});

/** A formula's score over raw trials, times their success rate. A term with no values earns nothing. */
export function scoreTrials(formula: ScoreFormula, trials: readonly ScoredTrial[]): number {
  return scorerOf(formula, trials, "scoreTrials")(onceEach(trials.length))[0] as number;
}

/**
 * An interval for `scoreTrials` that resamples whole trials, failures included. For a seed it is what `bootstrapUnits`
 * gives, but each metric is sorted once and no resample is copied. It is quickest on trials in rising order of a metric,
 * with the failures last.
 */
export function bootstrapScore(
  formula: ScoreFormula,
  trials: readonly ScoredTrial[],
  options: ResamplingOptions = {},
): Interval {
  const caller = "bootstrapScore";
  const { random, resamples, level } = resampling(options, caller);
  const score = scorerOf(formula, trials, caller);
  const width = trials.length;
  const replicates = new Float64Array(resamples);
  const most = Math.ceil(BATCH_COUNTS / width);
  for (let done = 0; done < resamples; done += most) {
    const rows = Math.min(most, resamples - done);
    replicates.set(
      score(remembered(random, `${rows} resamples of ${width}`, () => drawBatch(random, width, rows))),
      done,
    );
  }
  const estimate = score(onceEach(width))[0] as number;
  const interval = percentileInterval(estimate, replicates, level, trials.length);
  // Rounding keeps weights that add up to 1 from giving 100.00000000000001.
  const best = Number((100 * formula.reduce((sum, { weight }) => sum + weight, 0)).toPrecision(12));
  return trials.length < FEWEST_UNITS ? widen(interval, [0, best]) : flagTies(interval);
}
