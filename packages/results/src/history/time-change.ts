import { clusterBootstrap, clusterRatioInterval, median } from "@arena/scoring";
import type { MetricDefinition } from "../families/definition.ts";
import type { Clusters } from "../report/metrics.ts";
import { SUCCESSES_FOR_A_RANK } from "../report/participants.ts";
import type { ViewStatistic } from "../report/types.ts";
import { aboveZero, figureOf, slowdown } from "./samples.ts";

export interface TimeChange {
  /** The statistic. Against several runs, `before` is its middle value in the last three. */
  before: number | null;
  after: number | null;
  /** How many times slower the new run is, with its interval at `level`. Below 1 is faster, for a rate too. */
  ratio: number | null;
  low: number | null;
  high: number | null;
  /** Against several runs: the ratio that ordinary day-to-day change may reach. The threshold comes on top of it. */
  dayToDay?: number;
  /** Set when the slow end grew much worse, whatever the verdict. */
  tail?: { label: "p95" | "p99" | "worst"; before: number; after: number; ratio: number };
  /** `regression` is significant and over the threshold; `slower` is significant but within it. */
  verdict: "regression" | "slower" | "faster" | "unchanged" | "too-few-trials";
}

export interface TimeTest {
  metric: MetricDefinition;
  statistic: ViewStatistic;
  threshold: number;
  level: number;
  resamples: number;
}

export const VALUES_FOR_A_P95 = 20;
// These three were chosen on ComputeSDK's daily start-up times: docs/method.md has the back-test.
const RECENT_RUNS = 3;
const ORDINARY_STEPS = 4;
const MOST_DAY_TO_DAY = 1.8;
/** With fewer steps between runs than this, their median is too often small by chance, and the largest is used. */
const ENOUGH_STEPS = 4;

/** The farther out a figure lies, the more it moves by chance. */
const TAILS = [
  { label: "p95", statistic: "p95", values: VALUES_FOR_A_P95, muchWorse: 1.5 },
  { label: "p99", statistic: "p99", values: 100, muchWorse: 2 },
  { label: "worst", statistic: "max", values: 1, muchWorse: 3 },
] as const;

const countOf = (clusters: Clusters) => clusters.reduce((sum, { length }) => sum + length, 0);

export const isEnough = (clusters: Clusters, statistic: ViewStatistic) =>
  clusters.length >= SUCCESSES_FOR_A_RANK && (statistic !== "p95" || countOf(clusters) >= VALUES_FOR_A_P95);

const usual = (figures: number[]) => median(figures.slice(-RECENT_RUNS));

function worseTail(earlier: Clusters[], fresh: Clusters, metric: MetricDefinition): Pick<TimeChange, "tail"> {
  const fewest = Math.min(...[...earlier.slice(-RECENT_RUNS), fresh].map(countOf));
  for (const { label, statistic, values, muchWorse } of TAILS) {
    if (fewest < values || (label === "worst" && fewest >= 100)) continue;
    const [before, after] = [
      usual(earlier.map((run) => figureOf(run, statistic, metric))),
      figureOf(fresh, statistic, metric),
    ];
    const ratio = slowdown(before, after, metric);
    if (ratio >= muchWorse) return { tail: { label, before, after, ratio } };
  }
  return {};
}

function dayToDayOf(figures: number[]): number {
  const steps = figures.slice(1).map((figure, i) => Math.abs(Math.log(aboveZero(figure) / aboveZero(figures[i] ?? 0))));
  const typical = steps.length < ENOUGH_STEPS ? Math.max(...steps) : median(steps);
  return Math.min(MOST_DAY_TO_DAY, Math.exp(ORDINARY_STEPS * typical));
}

/** The interval of the slowdown. Against several runs it holds the new run's noise alone, since `dayToDay` holds theirs. */
function intervalOf(earlier: Clusters[], before: number, fresh: Clusters, test: TimeTest) {
  const { metric, statistic, level, resamples } = test;
  // The slow tail of a rate is the upper tail of its reciprocal.
  const inverted = metric.better === "higher" && statistic === "p95";
  const scale = (value: number) => (inverted ? 1 / aboveZero(value) : aboveZero(value));
  const scaled = (run: Clusters = []) => run.map((values) => values.map(scale));
  const [old, now] = [scaled(earlier[0]), scaled(fresh)];
  const options = { statistic, level, resamples };
  const growsWorse = metric.better === "lower" || inverted;
  if (earlier.length === 1)
    return growsWorse ? clusterRatioInterval(now, old, options) : clusterRatioInterval(old, now, options);
  const { estimate, low, high } = clusterBootstrap(now, options);
  const ratio = (value: number) => (aboveZero(value) / scale(before)) ** (growsWorse ? 1 : -1);
  return { estimate: ratio(estimate), low: Math.min(ratio(low), ratio(high)), high: Math.max(ratio(low), ratio(high)) };
}

/** Sets a new sample against one earlier sample or several, oldest first. */
export function timeChange(all: Clusters[], fresh: Clusters, test: TimeTest): TimeChange {
  const { metric, statistic, threshold } = test;
  const enough = all.filter((run) => isEnough(run, statistic));
  const earlier = enough.length > 0 ? enough : all.filter(({ length }) => length > 0);
  const figures = earlier.map((run) => figureOf(run, statistic, metric));
  const before = figures.length > 0 ? usual(figures) : null;
  const after = fresh.length > 0 ? figureOf(fresh, statistic, metric) : null;
  const known = { before, after, ...(before !== null && after !== null && worseTail(earlier, fresh, metric)) };
  if (before === null || enough.length === 0 || !isEnough(fresh, statistic)) {
    return { ...known, ratio: null, low: null, high: null, verdict: "too-few-trials" };
  }
  const { estimate: ratio, low, high } = intervalOf(earlier, before, fresh, test);
  const dayToDay = figures.length > 1 ? dayToDayOf(figures) : undefined;
  const ordinary = dayToDay ?? 1;
  const worse = ratio > ordinary * (1 + threshold) ? "regression" : "slower";
  const verdict = low > 1 && ratio > ordinary ? worse : high < 1 && ratio < 1 / ordinary ? "faster" : "unchanged";
  return { ...known, ratio, low, high, ...(dayToDay !== undefined && { dayToDay }), verdict };
}
