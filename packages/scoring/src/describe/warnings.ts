import { checkLevel, checkNonNegative, checkPositive, checkSample, type Sample } from "../check.ts";
import { normalCritical } from "../numeric/distributions.ts";
import { concordance } from "../ranks/kendall.ts";
import { mean } from "./mean.ts";
import { median } from "./quantile.ts";

/**
 * The indexes of values over `threshold` robust standard deviations from the median (Iglewicz and Hoaglin's modified
 * z-score). Timings are skewed, so the default is 10 and not the 3.5 that suits normal data. Under five values: none.
 */
export function outliers(values: Sample, { threshold = 10 }: { threshold?: number } = {}): number[] {
  checkSample(values, "outliers: values");
  checkPositive(threshold, "outliers: threshold");
  if (values.length < 5) return [];
  const centre = median(values);
  const distances = Array.from(values, (value) => Math.abs(value / 2 - centre / 2));
  // When over half the values are equal, as with a coarse clock, the median distance is 0 and the mean stands in.
  const spread = 1.4826 * median(distances) || Math.max(1.2533 * mean(distances), Math.abs(centre) / 200);
  return distances.flatMap((distance, i) => (distance > threshold * spread ? [i] : []));
}

export interface DriftOptions {
  /** The confidence that a trend is not chance. Default 0.99. */
  level?: number;
  /** The smallest change worth a warning, as a share of the early median. Default 0.1. */
  minChange?: number;
}

export interface Drift {
  drifting: boolean;
  /** The median of the first third of the values. */
  early: number;
  /** The median of the last third. */
  late: number;
}

/** Whether values, in the order measured, trend up or down: a Mann-Kendall test, and a change that matters. */
export function drift(values: Sample, { level = 0.99, minChange = 0.1 }: DriftOptions = {}): Drift {
  checkSample(values, "drift: values");
  checkLevel(level, "drift");
  checkNonNegative(minChange, "drift: minChange");
  const all = Array.from(values);
  const n = all.length;
  const third = Math.ceil(n / 3);
  const early = median(all.slice(0, third));
  const late = median(all.slice(-third));
  const { balance } = concordance([...all.keys()], all);
  // Ties would only lower this variance, so leaving them out errs toward silence.
  const deviation = Math.sqrt((n * (n - 1) * (2 * n + 5)) / 18);
  const significant = Math.abs(balance) - 1 > normalCritical(level) * deviation;
  return { drifting: significant && Math.abs(late - early) > minChange * Math.abs(early), early, late };
}

export interface SampleWarning {
  kind: "outliers" | "drift";
  message: string;
}

/** Doubts about values in the order measured, as sentences to show beside a result. */
export function sampleWarnings(values: Sample, { unit }: { unit?: string } = {}): SampleWarning[] {
  checkSample(values, "sampleWarnings: values");
  const figure = (value: number) => `${Number(value.toPrecision(4))}${unit ? ` ${unit}` : ""}`;
  const warnings: SampleWarning[] = [];
  const far = outliers(values).map((i) => values[i] as number);
  if (far.length > 0) {
    const centre = median(values);
    const farthest = far.reduce((a, b) => (Math.abs(b - centre) > Math.abs(a - centre) ? b : a));
    const count = `${far.length} of ${values.length} values ${far.length === 1 ? "lies" : "lie"}`;
    const message = `${count} far from the median of ${figure(centre)}; the farthest is ${figure(farthest)}.`;
    warnings.push({ kind: "outliers", message });
  }
  const { drifting, early, late } = drift(values);
  if (drifting) {
    const message = `The median drifted from ${figure(early)} in the first third to ${figure(late)} in the last.`;
    warnings.push({ kind: "drift", message });
  }
  return warnings;
}
