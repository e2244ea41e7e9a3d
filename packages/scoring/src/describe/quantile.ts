import { checkFraction, checkSample, refuse, type Sample } from "../check.ts";
import { ascending } from "../numeric/order.ts";

export type QuantileMethod = "linear" | "nearest-rank";

export interface QuantileOptions {
  /**
   * `linear` (the default) interpolates as NumPy, R and spreadsheets do. `nearest-rank` gives a value that was
   * observed: the smallest with at least a share `p` of the sample at or below it.
   */
  method?: QuantileMethod;
}

export function checkMethod(method: QuantileMethod, caller: string): QuantileMethod {
  if (method === "linear" || method === "nearest-rank") return method;
  return refuse(`${caller}: method`, method, '"linear" or "nearest-rank"');
}

/** Where a quantile lies among `size` sorted values, counted from 0. A fraction lies between two of them. */
export function positionOf(size: number, p: number, method: QuantileMethod): number {
  const product = p * (method === "linear" ? size - 1 : size);
  // 0.07 × 100 is 7.000000000000001 in floating point, and must still mean the seventh value.
  const whole = Math.round(product);
  const position = Math.abs(product - whole) <= 2 * Number.EPSILON * whole ? whole : product;
  return method === "linear" ? position : Math.max(0, Math.ceil(position) - 1);
}

/** Interpolates without overflow, and never leaves the two ends. */
export function between(low: number, high: number, fraction: number): number {
  if (fraction === 0 || low === high) return low;
  const span = high - low;
  return Math.min(high, span < Infinity ? low + span * fraction : low * (1 - fraction) + high * fraction);
}

export function quantileOfSorted(sorted: Sample, p: number, method: QuantileMethod): number {
  const position = positionOf(sorted.length, p, method);
  const index = Math.floor(position);
  return between(sorted[index] as number, sorted[Math.ceil(position)] as number, position - index);
}

/**
 * The quantile at `p`, from 0 to 1.
 *
 * @example quantile([500, 468, 454, 469], 0.25) // 464.5
 */
export function quantile(values: Sample, p: number, { method = "linear" }: QuantileOptions = {}): number {
  checkSample(values, "quantile: values");
  return quantileOfSorted(ascending(values), checkFraction(p, "quantile: p"), checkMethod(method, "quantile"));
}

/** Several quantiles for the price of one sort. */
export function quantiles<const Ps extends readonly number[]>(
  values: Sample,
  ps: Ps,
  { method = "linear" }: QuantileOptions = {},
): { -readonly [Index in keyof Ps]: number } {
  checkSample(values, "quantiles: values");
  checkMethod(method, "quantiles");
  if (!Array.isArray(ps)) refuse("quantiles: ps", ps, "an array");
  const sorted = ascending(values);
  const found = Array.from(ps, (p, i) => quantileOfSorted(sorted, checkFraction(p, `quantiles: ps[${i}]`), method));
  return found as { -readonly [Index in keyof Ps]: number };
}

/** The middle value, or halfway between the middle two. */
export function median(values: Sample): number {
  checkSample(values, "median: values");
  return quantileOfSorted(ascending(values), 0.5, "linear");
}

/** The item with the median key: the lower one of an even count, so that it is always a real item. */
export function medianBy<Item>(items: readonly Item[], key: (item: Item) => number): Item {
  const keys = Array.isArray(items) ? items.map((item) => key(item)) : refuse("medianBy: items", items, "an array");
  checkSample(keys, "medianBy: keys");
  return items[keys.indexOf(quantileOfSorted(ascending(keys), 0.5, "nearest-rank"))] as Item;
}
