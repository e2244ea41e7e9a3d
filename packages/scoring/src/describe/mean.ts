import { checkPositive, checkSample, type Sample } from "../check.ts";
import { extent } from "../numeric/order.ts";

/** Neumaier's compensated sum of the values, each multiplied by `factor`. */
function scaledSum(values: Sample, factor: number): number {
  let sum = 0;
  let lost = 0;
  for (let i = 0; i < values.length; i++) {
    const value = (values[i] as number) * factor;
    const next = sum + value;
    lost += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum;
    sum = next;
  }
  return sum + lost;
}

/** The arithmetic mean. It neither overflows nor loses small values beside large ones. */
export function mean(values: Sample): number {
  checkSample(values, "mean: values");
  const [min, max] = extent(values);
  const sum = scaledSum(values, 1);
  const average = Number.isFinite(sum) ? sum / values.length : scaledSum(values, 0.5 / values.length) * 2;
  return Math.min(max, Math.max(min, average));
}

/** The mean that suits ratios: twice as slow and twice as fast average to 1. */
export function geometricMean(values: Sample): number {
  checkSample(values, "geometricMean: values");
  const logs = Array.from(values, (value, i) => Math.log(checkPositive(value, `geometricMean: values[${i}]`)));
  const [min, max] = extent(values);
  return Math.min(max, Math.max(min, Math.exp(mean(logs))));
}
