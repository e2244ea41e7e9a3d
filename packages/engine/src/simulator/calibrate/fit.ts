import { tidy } from "../../providers/numbers.ts";
import type { Latency } from "../random/latency.ts";

/** A value and when its run started, in days since 1970. */
export interface Observation {
  value: number;
  day: number;
}

/** A run's weight halves with every three days of age. Providers change from week to week. */
export const HALF_LIFE_DAYS = 3;

/** Closer together in the tail, which no simple curve fits: a start-up can take twenty times its median. */
const SHARES = [
  0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.925, 0.95, 0.975, 0.99, 0.995, 0.999, 1,
];

function weigh(observations: readonly Observation[]) {
  const newest = observations.reduce((most, { day }) => Math.max(most, day), -Infinity);
  const weighted = observations.map(({ value, day }) => ({ value, weight: 0.5 ** ((newest - day) / HALF_LIFE_DAYS) }));
  return { weighted, total: weighted.reduce((sum, { weight }) => sum + weight, 0) };
}

/** For each of some rising shares, the least value with that share of the weight at or below it. */
function weightedQuantiles(observations: readonly Observation[], shares: readonly number[]): number[] {
  const { weighted, total } = weigh(observations);
  const found: number[] = [];
  let sum = 0;
  for (const { value, weight } of weighted.sort((a, b) => a.value - b.value)) {
    sum += weight;
    while (sum >= (shares[found.length] ?? Infinity) * total * (1 - 1e-9)) found.push(value);
  }
  return found;
}

export function fitMedian(observations: readonly Observation[]): number {
  return tidy(weightedQuantiles(observations, [0.5])[0] ?? Number.NaN);
}

export function fitMean(observations: readonly Observation[]): number {
  const { weighted, total } = weigh(observations);
  return Number((weighted.reduce((sum, { value, weight }) => sum + value * weight, 0) / total).toFixed(6));
}

/** A timer can read 0, which has no place on the log scale that quantiles are joined on. */
export const LEAST_MS = 0.001;

/** The weighted, untrimmed curve of the times themselves. */
export function fitLatency(observations: readonly Observation[]): Latency {
  const times = weightedQuantiles(observations, SHARES).map((ms) => Math.max(LEAST_MS, tidy(ms)));
  const at = (share: number) => times[SHARES.indexOf(share)] ?? Number.NaN;
  return { medianMs: at(0.5), p95Ms: at(0.95), quantiles: SHARES.map((share) => [share, at(share)]) };
}
