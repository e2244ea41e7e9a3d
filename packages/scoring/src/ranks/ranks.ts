import { checkFinite, checkList, checkSample, refuse, type Sample } from "../check.ts";
import { countBelow } from "../numeric/order.ts";

export interface Direction {
  /** Default false: a higher value is better. */
  lowerIsBetter?: boolean;
}

/**
 * Each value's rank, in the order given. Equal values share a rank, and the next one is skipped.
 *
 * @example ranks([70, 90, 70, 10]) // [2, 1, 2, 4]
 */
export function ranks(values: Sample, { lowerIsBetter = false }: Direction = {}): number[] {
  checkSample(values, "ranks: values");
  const costs = Array.from(values, (value) => (lowerIsBetter ? value : -value));
  const sorted = new Float64Array(costs).sort();
  return costs.map((cost) => 1 + countBelow(sorted, cost));
}

export interface RankRange {
  rank: number;
  /** 1 plus the rivals whose intervals are wholly better. */
  best: number;
  /** The size of the field less the rivals whose intervals are wholly worse. */
  worst: number;
}

/** Each entry's rank by its estimate, and the ranks that the intervals leave open, in the order given. */
export function rankRanges(
  intervals: readonly { estimate: number; low: number; high: number }[],
  { lowerIsBetter = false }: Direction = {},
): RankRange[] {
  checkList(intervals, "rankRanges: intervals");
  const spans = Array.from(intervals, (interval, i) => {
    const place = `rankRanges: intervals[${i}]`;
    const estimate = checkFinite(interval?.estimate, `${place}.estimate`);
    const { low, high } = interval;
    if (typeof low !== "number" || Number.isNaN(low)) refuse(`${place}.low`, low, "a number");
    if (typeof high !== "number" || !(high >= low)) refuse(`${place}.high`, high, `a number, ${low} or more`);
    // Stretching an interval to its estimate keeps every rank inside its own range.
    return { estimate, low: Math.min(low, estimate), high: Math.max(high, estimate) };
  });
  const highs = Float64Array.from(spans, ({ high }) => high).sort();
  const negatedLows = Float64Array.from(spans, ({ low }) => -low).sort();
  const order = ranks(
    spans.map(({ estimate }) => estimate),
    { lowerIsBetter },
  );
  return spans.map(({ low, high }, i) => {
    const below = countBelow(highs, low);
    const above = countBelow(negatedLows, -high);
    const [better, worse] = lowerIsBetter ? [below, above] : [above, below];
    return { rank: order[i] as number, best: 1 + better, worst: spans.length - worse };
  });
}
