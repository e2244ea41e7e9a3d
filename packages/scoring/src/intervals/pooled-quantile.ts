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

/** Row `m` has how many of each cluster's values lie among the first `m × spacing` sorted ones. */
function milestonesOf(owners: Int32Array, units: number, spacing: number): Int32Array {
  const rows = Math.floor(owners.length / spacing) + 1;
  const table = new Int32Array(rows * units);
  for (let row = 1; row < rows; row++) {
    table.copyWithin(row * units, (row - 1) * units, row * units);
    for (let i = (row - 1) * spacing; i < row * spacing; i++) (table[row * units + (owners[i] as number)] as number)++;
  }
  return table;
}

function weighted(counts: Int32Array, amounts: Int32Array, row = 0): number {
  const units = counts.length | 0;
  const from = (row * units) | 0;
  let sum = 0;
  let c = 0;
  // Four at a time, since the loop's own checks cost more than a product does.
  for (; c + 4 <= units; c += 4) {
    const at = (from + c) | 0;
    sum +=
      Math.imul(counts[c] as number, amounts[at] as number) +
      Math.imul(counts[c + 1] as number, amounts[at + 1] as number) +
      Math.imul(counts[c + 2] as number, amounts[at + 2] as number) +
      Math.imul(counts[c + 3] as number, amounts[at + 3] as number);
  }
  for (; c < units; c++) sum += (counts[c] as number) * (amounts[from + c] as number);
  return sum;
}

const STRIDE = 8;

/** How many copies a resample holds of the eight sorted values from `at`. */
function strideWeight(counts: Int32Array, owners: Int32Array, at: number): number {
  return (
    (counts[owners[at] as number] as number) +
    (counts[owners[at + 1] as number] as number) +
    (counts[owners[at + 2] as number] as number) +
    (counts[owners[at + 3] as number] as number) +
    (counts[owners[at + 4] as number] as number) +
    (counts[owners[at + 5] as number] as number) +
    (counts[owners[at + 6] as number] as number) +
    (counts[owners[at + 7] as number] as number)
  );
}

/** The resample's value at `position`, found by walking from `start`, below which it holds `below` values. */
function walk(
  sorted: Sample,
  owners: Int32Array,
  counts: Int32Array,
  start: number,
  below: number,
  position: number,
): number {
  const index = Math.floor(position);
  let at = start;
  let passed = below;
  for (; passed > index; at -= STRIDE) passed -= strideWeight(counts, owners, at - STRIDE);
  for (; at + STRIDE <= owners.length; at += STRIDE) {
    const next = passed + strideWeight(counts, owners, at);
    if (next > index) break;
    passed = next;
  }
  while (passed <= index) passed += counts[owners[at++] as number] as number;
  const value = sorted[at - 1] as number;
  while (passed < position + 1) passed += counts[owners[at++] as number] as number;
  return between(value, sorted[at - 1] as number, position - index);
}

/**
 * A pooled quantile of each resample of whole clusters. The values are sorted once, and a resample is only a count for
 * each cluster. Its quantile lies near the sample's own, so a jump to a milestone and a short walk find it.
 */
export function pooledQuantileReplicates(
  clusters: readonly Sample[],
  sorted: Sample,
  { p, method }: QuantileStatistic,
  { random, resamples }: Resampling,
): Float64Array {
  const owners = ownersOf(clusters, sorted);
  const spacing = STRIDE * Math.ceil(clusters.length / (2 * STRIDE));
  const milestones = milestonesOf(owners, clusters.length, spacing);
  const last = Math.floor(sorted.length / spacing);
  const home = Math.floor(positionOf(sorted.length, p, method) / spacing);
  const sizes = Int32Array.from(clusters, ({ length }) => length);
  const even = sizes.every((size) => size === sizes[0]);
  const counts = new Int32Array(clusters.length);
  const replicates = new Float64Array(resamples);
  for (let r = 0; r < resamples; r++) {
    drawCounts(random, counts);
    const position = positionOf(even ? sorted.length : weighted(counts, sizes), p, method);
    let row = home;
    let below = weighted(counts, milestones, row);
    // A value has one copy on average, so the shortfall in copies is about the distance left.
    const jump = Math.round((position - below) / spacing);
    if (Math.abs(jump) > 1) {
      row = Math.min(last, Math.max(0, home + jump));
      below = weighted(counts, milestones, row);
    }
    replicates[r] = walk(sorted, owners, counts, row * spacing, below, position);
  }
  return replicates;
}
