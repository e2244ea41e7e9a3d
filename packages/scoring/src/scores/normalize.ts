import { checkFinite, checkPositive, checkSample, refuse, type Sample } from "../check.ts";
import { extent } from "../numeric/order.ts";
import type { Direction } from "../ranks/ranks.ts";

/** How far `value` has come from `worst` toward `best`, held within 0 to 1. The two must differ. */
export function progress(value: number, worst: number, best: number): number {
  const scale = Number.isFinite(best - worst) ? 1 : 0.5;
  return Math.min(1, Math.max(0, (value * scale - worst * scale) / (best * scale - worst * scale)));
}

/**
 * Maps the worst value to 0 and the best to 1. When all are equal, all get 1.
 *
 * @example minMax([10, 15, 30], { lowerIsBetter: true }) // [1, 0.75, 0]
 */
export function minMax(values: Sample, { lowerIsBetter = false }: Direction = {}): number[] {
  checkSample(values, "minMax: values");
  const [min, max] = extent(values);
  const [worst, best] = lowerIsBetter ? [max, min] : [min, max];
  return Array.from(values, (value) => (min === max ? 1 : progress(value, worst, best)));
}

/** For a figure where lower is better: 100 at zero, falling in a line to 0 at the ceiling and beyond. */
export function ceilingScore(value: number, ceiling: number): number {
  checkFinite(value, "ceilingScore: value");
  checkPositive(ceiling, "ceilingScore: ceiling");
  return Math.min(100, Math.max(0, 100 * (1 - value / ceiling)));
}

/** For a figure where higher is better: 0 up to the floor, rising in a line to 100 at the ceiling and beyond. */
export function rangeScore(value: number, floor: number, ceiling: number): number {
  checkFinite(value, "rangeScore: value");
  checkFinite(floor, "rangeScore: floor");
  if (checkFinite(ceiling, "rangeScore: ceiling") <= floor) {
    refuse("rangeScore: ceiling", ceiling, `above the floor of ${floor}`);
  }
  return 100 * progress(value, floor, ceiling);
}
