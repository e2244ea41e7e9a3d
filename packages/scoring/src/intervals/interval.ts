import { checkLevel, checkWhole, type Sample } from "../check.ts";
import { between, positionOf } from "../describe/quantile.ts";
import { normalTail, studentCritical } from "../numeric/distributions.ts";
import { select } from "../numeric/order.ts";
import { type Random, type Seed, seeded } from "../numeric/random.ts";
import type { TailShape } from "./tail-shape.ts";

export interface Interval {
  estimate: number;
  low: number;
  high: number;
  /** True when too little data, or too many ties, keep the interval from being held to its level. */
  flagged: boolean;
  /** Why it is flagged, as a sentence to show. */
  warning?: string;
}

export interface ResamplingOptions {
  /** Default 10,000; at most ten million. */
  resamples?: number;
  /** Default 0.95. */
  level?: number;
  /** Fixed by default, so the same input gives the same interval. */
  seed?: Seed;
}

export interface Resampling {
  resamples: number;
  level: number;
  random: Random;
  /** Set where only the replicates outside the interval will be read, so that the others need not be exact. */
  tailsOnly?: boolean;
}

/** With fewer independent units than this, an interval is widened and flagged. */
export const ENOUGH_UNITS = 10;
/** With fewer than this, resampling says next to nothing, and an interval spans all that was seen. */
export const FEWEST_UNITS = 5;

export function resampling(
  { resamples = 10_000, level = 0.95, seed = 1 }: ResamplingOptions,
  caller: string,
): Resampling {
  return {
    resamples: checkWhole(resamples, `${caller}: resamples`, 1, 10_000_000),
    level: checkLevel(level, caller),
    random: seeded(seed, caller),
  };
}

export function fewUnitsWarning(units: number): string | undefined {
  if (units >= ENOUGH_UNITS) return undefined;
  if (units === 1) return "One independent unit says nothing of how units vary; the true interval is unknown.";
  return `Only ${units} independent units: the interval was widened, and may still be too narrow.`;
}

/**
 * The share of replicates to cut from one end: 1 for the upper, -1 for the lower. Few units and pooled tails get
 * Hesterberg's expanded percentiles. A pooled tail is also stretched on the side that it leans to, but never drawn in.
 */
function shareToCut(level: number, units: number, shape: TailShape | undefined, end: 1 | -1): number {
  if (units < FEWEST_UNITS) return 0;
  if (units >= ENOUGH_UNITS && !shape) return (1 - level) / 2;
  const z = Math.sqrt(units / (units - 1)) * studentCritical(level, Math.min(units - 1, shape?.freedom ?? Infinity));
  const room = 1 - Math.max(0, end * (shape?.acceleration ?? 0)) * z;
  return room > 0 ? normalTail(z / room) : 0;
}

function percentile(replicates: Float64Array, p: number): number {
  const position = positionOf(replicates.length, p, "linear");
  const index = Math.floor(position);
  const below = select(replicates, index);
  const above = index + 1 < replicates.length ? select(replicates, index + 1, index + 1) : below;
  return between(below, above, position - index);
}

/** The percentile interval, stretched if need be to hold the estimate. Reorders `replicates`. */
export function percentileInterval(
  estimate: number,
  replicates: Float64Array,
  level: number,
  units: number,
  shape?: TailShape,
): Interval {
  const low = Math.min(estimate, percentile(replicates, shareToCut(level, units, shape, -1)));
  const high = Math.max(estimate, percentile(replicates, 1 - shareToCut(level, units, shape, 1)));
  return flag({ estimate, low, high, flagged: false }, fewUnitsWarning(units));
}

/** Adds a warning, unless there is none or the interval has one. */
export function flag(interval: Interval, warning: string | undefined): Interval {
  return warning === undefined || interval.flagged ? interval : { ...interval, flagged: true, warning };
}

function betterCall(samples: Sample[]): string {
  const distinct = new Set(samples.flatMap((values) => Array.from(values)));
  if (distinct.size > 0 && [...distinct].every((value) => value === 0 || value === 1)) {
    return `For a success rate, use ${samples.length > 1 ? "successRateDifference" : "wilson"}.`;
  }
  return distinct.size > samples.length
    ? 'Use statistic: "mean", or measure more finely.'
    : "Measure more finely, or use wilson for how often that value comes up.";
}

/** Flags an interval that has no width, which only ties can cause. `samples` let it name the call that suits them. */
export function flagTies(interval: Interval, ...samples: Sample[]): Interval {
  const { low, high, warning } = interval;
  // Ratios that are equal on paper can differ in their last digits.
  if (!(high - low <= 4 * Number.EPSILON * Math.abs(low))) return interval;
  const ties = `The interval has no width only because values are tied. ${betterCall(samples)}`;
  return { ...interval, flagged: true, warning: warning === undefined ? ties : `${warning} ${ties}` };
}

export function widen(interval: Interval, [low, high]: readonly [number, number]): Interval {
  return { ...interval, low: Math.min(interval.low, low), high: Math.max(interval.high, high) };
}
