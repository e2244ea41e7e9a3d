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

export interface RankWithRange {
  rank: number;
  /** 1 plus the rivals whose intervals are wholly better. */
  best: number;
  /** The size of the field less the rivals whose intervals are wholly worse. */
  worst: number;
}

type Span = { estimate: number; low: number; high: number };
/** One of `bradleyTerry`'s ratings. Without intervals its bounds are null, and it may hold any rank. */
type RatingSpan = { rating: number; low: number | null; high: number | null; group?: number };

function spanOf(
  entry: Partial<Span> & Partial<Omit<RatingSpan, "low" | "high">>,
  place: string,
): Span & { group: number } {
  const rated = entry?.estimate === undefined && entry?.rating !== undefined;
  const estimate = rated
    ? checkFinite(entry.rating, `${place}.rating`)
    : checkFinite(entry?.estimate, `${place}.estimate`);
  const { low, high } = rated && entry.low === null ? { low: -Infinity, high: Infinity } : entry;
  if (typeof low !== "number" || Number.isNaN(low)) refuse(`${place}.low`, low, "a number");
  if (typeof high !== "number" || !(high >= low)) refuse(`${place}.high`, high, `a number, ${low} or more`);
  // Stretching an interval to its estimate keeps every rank inside its own range.
  return { estimate, low: Math.min(low, estimate), high: Math.max(high, estimate), group: (rated && entry.group) || 0 };
}

function rangesOf(spans: Span[], lowerIsBetter: boolean): RankWithRange[] {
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

/**
 * Each entry's rank by its estimate, and the ranks that the intervals leave open, in the order given. It also takes
 * `bradleyTerry`'s ratings, which it ranks within their groups.
 */
export function rankRanges(intervals: readonly Span[], options?: Direction): RankWithRange[];
export function rankRanges(ratings: readonly RatingSpan[], options?: Direction): RankWithRange[];
export function rankRanges(entries: readonly object[], { lowerIsBetter = false }: Direction = {}): RankWithRange[] {
  checkList(entries, "rankRanges: intervals");
  const groups = new Map<number, (Span & { index: number })[]>();
  for (const [index, entry] of Array.from(entries).entries()) {
    const { group, ...span } = spanOf(entry, `rankRanges: intervals[${index}]`);
    if (!groups.get(group)?.push({ ...span, index })) groups.set(group, [{ ...span, index }]);
  }
  const ranges = new Array<RankWithRange>(entries.length);
  for (const spans of groups.values()) {
    const found = rangesOf(spans, lowerIsBetter);
    for (const [i, { index }] of spans.entries()) ranges[index] = found[i] as RankWithRange;
  }
  return ranges;
}
