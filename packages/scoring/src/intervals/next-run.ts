import { checkLevel, checkPositive, checkSample, checkWhole, type Sample } from "../check.ts";
import { mean } from "../describe/mean.ts";
import { studentCritical } from "../numeric/distributions.ts";
import { FEWEST_UNITS, flag, type Interval } from "./interval.ts";

export interface NextRunOptions {
  /** Default 0.95. */
  level?: number;
  /** How many of the latest runs count. Default 14. */
  window?: number;
}

/**
 * Where the next run's figure should fall, given one positive figure a run, oldest first: a t-based prediction range
 * over the logs of the latest ones. The estimate is their geometric mean. Null for one run, which shows no spread.
 */
export function nextRunRange(history: Sample, { level = 0.95, window = 14 }: NextRunOptions = {}): Interval | null {
  checkSample(history, "nextRunRange: history");
  checkLevel(level, "nextRunRange");
  checkWhole(window, "nextRunRange: window", 2);
  const recent = Array.from(history, (value, i) => checkPositive(value, `nextRunRange: history[${i}]`)).slice(-window);
  const n = recent.length;
  if (n < 2) return null;
  const first = recent[0] as number;
  const logs = recent.map((value) => Math.log(value) - Math.log(first));
  const centre = mean(logs);
  const variance = logs.reduce((sum, log) => sum + (log - centre) ** 2, 0) / (n - 1);
  const margin = studentCritical(level, n - 1) * Math.sqrt(variance * (1 + 1 / n));
  const at = (log: number) => Math.min(Number.MAX_VALUE, first * Math.exp(log));
  const range = { estimate: at(centre), low: at(centre - margin), high: at(centre + margin), flagged: false };
  return flag(range, n < FEWEST_UNITS ? `Only ${n} runs: the range is a rough guide.` : undefined);
}
