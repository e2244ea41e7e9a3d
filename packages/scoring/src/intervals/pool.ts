import type { Sample } from "../check.ts";
import { between } from "../describe/quantile.ts";
import { risingOrder } from "../numeric/order.ts";
import type { DrawCounts } from "../numeric/random.ts";

/** How many sorted values a walk passes in one step. */
export const STRIDE = 8;

/** The values of all clusters, sorted once. A resample is then only a count of copies for each cluster. */
export interface Pool {
  sorted: Float64Array;
  /** The cluster that each sorted value came from. */
  owners: Int32Array;
}

export function concatenate(clusters: readonly Sample[]): Float64Array {
  const values = new Float64Array(clusters.reduce((size, { length }) => size + length, 0));
  let filled = 0;
  for (const cluster of clusters) {
    values.set(cluster, filled);
    filled += cluster.length;
  }
  return values;
}

export function poolOf(clusters: readonly Sample[], values: Float64Array = concatenate(clusters)): Pool {
  const ownerOf = new Int32Array(values.length);
  let filled = 0;
  for (const [owner, { length }] of clusters.entries()) {
    ownerOf.fill(owner, filled, filled + length);
    filled += length;
  }
  const pool = { sorted: new Float64Array(filled), owners: new Int32Array(filled) };
  arrange(risingOrder(values), values, ownerOf, pool.sorted, pool.owners);
  return pool;
}

function arrange(
  order: Int32Array,
  values: Float64Array,
  ownerOf: Int32Array,
  sorted: Float64Array,
  owners: Int32Array,
) {
  for (let i = 0; i < order.length; i++) {
    sorted[i] = values[order[i] as number] as number;
    owners[i] = ownerOf[order[i] as number] as number;
  }
}

/** How many copies a resample holds of the eight sorted values from `at`. */
function strideWeight(counts: DrawCounts, from: number, owners: Int32Array, at: number): number {
  return (
    (counts[(from + (owners[at] as number)) | 0] as number) +
    (counts[(from + (owners[at + 1] as number)) | 0] as number) +
    (counts[(from + (owners[at + 2] as number)) | 0] as number) +
    (counts[(from + (owners[at + 3] as number)) | 0] as number) +
    (counts[(from + (owners[at + 4] as number)) | 0] as number) +
    (counts[(from + (owners[at + 5] as number)) | 0] as number) +
    (counts[(from + (owners[at + 6] as number)) | 0] as number) +
    (counts[(from + (owners[at + 7] as number)) | 0] as number)
  );
}

/**
 * A resample's value at `position`, found by walking from `start`, below which it holds `below` values. The resample's
 * counts begin at `counts[from]`.
 */
export function walk(
  { sorted, owners }: Pool,
  counts: DrawCounts,
  from: number,
  start: number,
  below: number,
  position: number,
): number {
  const index = Math.floor(position);
  let at = start;
  let passed = below;
  for (; passed > index && at >= STRIDE; at -= STRIDE) passed -= strideWeight(counts, from, owners, at - STRIDE);
  if (passed > index) at = passed = 0;
  for (; at + STRIDE <= owners.length; at += STRIDE) {
    const next = passed + strideWeight(counts, from, owners, at);
    if (next > index) break;
    passed = next;
  }
  while (passed <= index) passed += counts[(from + (owners[at++] as number)) | 0] as number;
  const value = sorted[at - 1] as number;
  while (passed < position + 1) passed += counts[(from + (owners[at++] as number)) | 0] as number;
  return between(value, sorted[at - 1] as number, position - index);
}
