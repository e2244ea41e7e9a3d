import { checkSample, type Sample } from "../check.ts";
import { ascending } from "../numeric/order.ts";
import { mean } from "./mean.ts";
import { quantileOfSorted } from "./quantile.ts";

export interface Summary {
  n: number;
  min: number;
  median: number;
  mean: number;
  p95: number;
  p99: number;
  max: number;
}

/** The usual median and mean, with nearest-rank tails. Nothing is trimmed. */
export function summarize(values: Sample): Summary {
  checkSample(values, "summarize: values");
  const sorted = ascending(values);
  return {
    n: sorted.length,
    min: sorted[0] as number,
    median: quantileOfSorted(sorted, 0.5, "linear"),
    mean: mean(sorted),
    p95: quantileOfSorted(sorted, 0.95, "nearest-rank"),
    p99: quantileOfSorted(sorted, 0.99, "nearest-rank"),
    max: sorted[sorted.length - 1] as number,
  };
}
