import type { Sample } from "../check.ts";
import { between, positionOf } from "../describe/quantile.ts";
import { countBelow } from "../numeric/order.ts";
import { drawCounts } from "../numeric/random.ts";
import type { Resampling } from "./interval.ts";
import type { QuantileStatistic } from "./statistic.ts";

/** The cluster that each sorted value came from. */
function ownersOf(clusters: readonly Sample[], sorted: Sample): Int32Array {
  const owners = new Int32Array(sorted.length);
  const taken = new Int32Array(sorted.length);
  for (const [owner, cluster] of clusters.entries()) {
    for (let i = 0; i < cluster.length; i++) {
      const first = countBelow(sorted, cluster[i] as number);
      owners[first + (taken[first] as number)++] = owner;
    }
  }
  return owners;
}

export function pooledQuantileReplicates(
  clusters: readonly Sample[],
  sorted: Sample,
  { p, method }: QuantileStatistic,
  { random, resamples }: Resampling,
): Float64Array {
  const units = clusters.length;
  const owners = ownersOf(clusters, sorted);
  const start = Math.floor(positionOf(sorted.length, p, method));
  const before = new Int32Array(units);
  for (let i = 0; i < start; i++) (before[owners[i] as number] as number)++;
  const sizes = Int32Array.from(clusters, ({ length }) => length);
  const counts = new Int32Array(units);
  const replicates = new Float64Array(resamples);
  for (let r = 0; r < resamples; r++) {
    drawCounts(random, counts);
    let size = 0;
    let passed = 0;
    for (let c = 0; c < units; c++) {
      size += (counts[c] as number) * (sizes[c] as number);
      passed += (counts[c] as number) * (before[c] as number);
    }
    const position = positionOf(size, p, method);
    const index = Math.floor(position);
    let at = start;
    while (passed > index) passed -= counts[owners[--at] as number] as number;
    while (passed <= index) passed += counts[owners[at++] as number] as number;
    const value = sorted[at - 1] as number;
    while (passed < position + 1) passed += counts[owners[at++] as number] as number;
    replicates[r] = between(value, sorted[at - 1] as number, position - index);
  }
  return replicates;
}
