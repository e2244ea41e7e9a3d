import type { Sample } from "../check.ts";
import { between, positionOf } from "../describe/quantile.ts";
import { nextGamma, nextUniform } from "../numeric/random.ts";
import type { Resampling } from "./interval.ts";
import type { QuantileStatistic } from "./statistic.ts";

/**
 * A quantile of each resample, without building the resample. Drawing a value is `sorted[floor(n × u)]` for a uniform
 * `u`, and the k-th smallest of n uniforms follows Beta(k, n − k + 1). So one beta draw has exactly the distribution of
 * drawing n values and sorting them, at a cost that does not grow with n.
 */
export function quantileReplicates(sorted: Sample, { p, method }: QuantileStatistic, plan: Resampling): Float64Array {
  const { random, resamples } = plan;
  const n = sorted.length;
  const position = positionOf(n, p, method);
  const k = Math.floor(position) + 1;
  const fraction = position - (k - 1);
  const replicates = new Float64Array(resamples);
  for (let r = 0; r < resamples; r++) {
    const before = nextGamma(random, k);
    const u = before / (before + nextGamma(random, n - k + 1));
    const value = sorted[Math.min(n - 1, Math.floor(n * u))] as number;
    if (fraction === 0) {
      replicates[r] = value;
      continue;
    }
    // The next value up is the least of the n − k uniforms that lie above u.
    const next = 1 - (1 - u) * Math.exp(Math.log(nextUniform(random)) / (n - k));
    replicates[r] = between(value, sorted[Math.min(n - 1, Math.floor(n * next))] as number, fraction);
  }
  return replicates;
}
