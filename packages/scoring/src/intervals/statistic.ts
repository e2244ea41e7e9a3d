import { checkFraction, refuse } from "../check.ts";
import { checkMethod, type QuantileMethod } from "../describe/quantile.ts";

/** `p95`, `p99` and `{ quantile }` are nearest-rank, unless `method` says otherwise. */
export type Statistic =
  "median" | "mean" | "p95" | "p99" | { quantile: number; method?: QuantileMethod } | ((values: number[]) => number);

export interface QuantileStatistic {
  p: number;
  method: QuantileMethod;
}

export type ResolvedStatistic = QuantileStatistic | "mean" | ((values: number[]) => number);

export function resolveStatistic(statistic: Statistic, caller: string): ResolvedStatistic {
  if (statistic === "mean" || typeof statistic === "function") return statistic;
  if (statistic === "median") return { p: 0.5, method: "linear" };
  if (statistic === "p95") return { p: 0.95, method: "nearest-rank" };
  if (statistic === "p99") return { p: 0.99, method: "nearest-rank" };
  if (typeof statistic !== "object" || statistic === null) {
    refuse(`${caller}: statistic`, statistic, '"median", "mean", "p95", "p99", { quantile } or a function');
  }
  const { quantile, method = "nearest-rank" } = statistic;
  return { p: checkFraction(quantile, `${caller}: statistic.quantile`), method: checkMethod(method, caller) };
}

/** No resample passes the most extreme value seen, so a quantile that may well lie beyond it needs a warning. */
export function thinTailWarning({ p }: QuantileStatistic, size: number, level: number): string | undefined {
  if (Math.max(p, 1 - p) ** size <= (1 - level) / 2) return undefined;
  return `${size} independent units are too few for the quantile at ${p}: it may lie beyond the most extreme value seen.`;
}
