import type { Sample } from "../check.ts";
import {
  FEWEST_UNITS,
  flag,
  type Interval,
  percentileInterval,
  type ResamplingOptions,
  resampling,
  widen,
} from "./interval.ts";
import { type Replicated, replicateClusters, replicateValues } from "./replicates.ts";
import { resolveStatistic, type Statistic } from "./statistic.ts";

export interface BootstrapOptions extends ResamplingOptions {
  /** Default: the median. */
  statistic?: Statistic;
}

export function intervalOf({ estimate, replicates, units, shape, span, warning }: Replicated, level: number): Interval {
  const interval = flag(percentileInterval(estimate, replicates, level, units, shape), warning);
  return units < FEWEST_UNITS ? widen(interval, span) : interval;
}

/** A percentile bootstrap interval for a statistic of independent values. */
export function bootstrap(values: Sample, options: BootstrapOptions = {}): Interval {
  const plan = resampling(options, "bootstrap");
  const statistic = resolveStatistic(options.statistic ?? "median", "bootstrap");
  return intervalOf(replicateValues(values, statistic, plan, "bootstrap: values"), plan.level);
}

/**
 * An interval for a statistic of all the values pooled, resampling whole clusters. Use it when values come in groups
 * that share their luck: calls in one sandbox, or trials on one day.
 */
export function clusterBootstrap(clusters: readonly Sample[], options: BootstrapOptions = {}): Interval {
  const plan = resampling(options, "clusterBootstrap");
  const statistic = resolveStatistic(options.statistic ?? "median", "clusterBootstrap");
  return intervalOf(replicateClusters(clusters, statistic, plan, "clusterBootstrap: clusters"), plan.level);
}
