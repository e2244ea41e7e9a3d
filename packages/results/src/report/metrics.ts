import { bootstrap, clusterBootstrap, type Interval, quantiles, type Summary, summarize } from "@arena/scoring";
import type { FigureWithInterval, MetricSummary, ViewStatistic } from "./types.ts";

export type Clusters = readonly (readonly number[])[];

export const exactly = (value: number): FigureWithInterval => ({ value, low: null, high: null, flagged: false });

export function fromInterval({ estimate, low, high, flagged }: Interval): FigureWithInterval {
  return { value: estimate, low, high, flagged };
}

export function pooled(clusters: Clusters): number[] {
  const values: number[] = [];
  for (const cluster of clusters) for (const value of cluster) values.push(value);
  return values;
}

/** A statistic of the pooled values, with an interval that resamples whole clusters. One cluster gives none. */
export function estimateOf(clusters: Clusters, statistic: ViewStatistic, intervals: boolean): FigureWithInterval {
  const values = pooled(clusters);
  if (!intervals || clusters.length < 2) return { ...exactly(summarize(values)[statistic]), flagged: intervals };
  const single = values.length === clusters.length;
  return fromInterval(single ? bootstrap(values, { statistic }) : clusterBootstrap(clusters, { statistic }));
}

function tailsOf({ n, p95, p99, max }: Summary): MetricSummary["tails"] {
  const worst = { label: "worst", value: max } as const;
  if (n < 20) return [worst];
  return [{ label: "p95", value: p95 }, n < 100 ? worst : { label: "p99", value: p99 }];
}

export function summarizeMetric(clusters: Clusters, better: "lower" | "higher", intervals: boolean): MetricSummary {
  const values = new Float64Array(pooled(clusters)).sort();
  const summary = summarize(values);
  const [q1, q3] = quantiles(values, [0.25, 0.75]);
  const { low, high, flagged } = intervals ? estimateOf(clusters, "median", true) : exactly(summary.median);
  // The worst of a rate is its lowest value.
  const tails = tailsOf(better === "lower" ? summary : { ...summary, max: summary.min });
  return { ...summary, q1, q3, low, high, flagged, trials: clusters.length, tails };
}

const BINS = 24;

/** Edges evenly spaced on a log scale, since timings have long tails. A zero falls in the first bin. */
export function binEdges(values: readonly number[]): number[] {
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  for (const value of values) if (value > 0) [least, most] = [Math.min(least, value), Math.max(most, value)];
  if (most === 0) return [];
  least = Math.max(least, most / 1e9);
  if (most / least < 1.01) [least, most] = [least / 1.05, most * 1.05];
  return Array.from({ length: BINS + 1 }, (_, i) => (i === BINS ? most : least * (most / least) ** (i / BINS)));
}

export function histogram(values: readonly number[], edges: readonly number[]): number[] {
  const counts = edges.slice(1).map(() => 0);
  for (const value of edges.length > 0 ? values : []) {
    let bin = counts.length - 1;
    while (bin > 0 && value < (edges[bin] as number)) bin--;
    counts[bin] = (counts[bin] as number) + 1;
  }
  return counts;
}
