import { checkLevel, checkWhole } from "../check.ts";
import { normalCritical } from "../numeric/distributions.ts";

/**
 * Wilson's score interval for a success rate. It stays within 0 to 1, and keeps its width when nothing failed.
 *
 * @example wilson(10, 10) // { estimate: 1, low: 0.722…, high: 1 }
 */
export function wilson(
  successes: number,
  trials: number,
  { level = 0.95 }: { level?: number } = {},
): { estimate: number; low: number; high: number } {
  checkWhole(trials, "wilson: trials", 1);
  checkWhole(successes, "wilson: successes", 0, trials);
  const z = normalCritical(checkLevel(level, "wilson"));
  const centre = (successes + (z * z) / 2) / (trials + z * z);
  const margin = (z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4)) / (trials + z * z);
  return {
    estimate: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}
