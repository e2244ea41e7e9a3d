import { between, positionOf } from "../describe/quantile.ts";
import { type Pool, walk } from "../intervals/pool.ts";
import type { QuantileStatistic } from "../intervals/statistic.ts";
import { type DrawCounts, drawCounts, type Random } from "../numeric/random.ts";

/** Resamples end to end, each a count of copies for each of `width` trials. */
export interface ResampleBatch {
  counts: DrawCounts;
  width: number;
  rows: number;
  /** Read it with `drawnInOrder`. */
  ordered?: Uint16Array;
}

/** With more trials than this, a batch is seldom used twice, so putting its draws in order would not pay. */
const MOST_ORDERED = 800;

export function drawBatch(random: Random, width: number, rows: number): ResampleBatch {
  const counts = new Uint16Array(width * rows);
  const row = new Uint16Array(width);
  for (let r = 0; r < rows; r++) {
    drawCounts(random, row);
    counts.set(row, r * width);
  }
  return { counts, width, rows, ordered: undefined };
}

/** Writes one resample's draws, lowest trial first. */
function orderDraws(
  { counts, width, rows }: ResampleBatch,
  r: number,
  ordered: Uint16Array,
  starts: Uint16Array,
): void {
  // Each place is given the last trial that starts there. Those that hold a further copy take the one before them.
  starts.fill(0);
  for (let trial = 0, place = 0; trial < width; trial++) {
    starts[place] = trial;
    place += counts[r * width + trial] as number;
  }
  for (let place = 0, trial = 0; place < width; place++) {
    trial = Math.max(trial, starts[place] as number);
    ordered[place * rows + r] = trial;
  }
}

/** The trial at each place of each resample, at `place × rows + resample`. */
function drawnInOrder(batch: ResampleBatch): Uint16Array {
  if (batch.ordered) return batch.ordered;
  batch.ordered = new Uint16Array(batch.counts.length);
  const starts = new Uint16Array(batch.width + 1);
  for (let r = 0; r < batch.rows; r++) orderDraws(batch, r, batch.ordered, starts);
  return batch.ordered;
}

/** Each resample's sum of `amounts`. Most trials have the same amount, so only the others are visited. */
export function totalsOf({ counts, width, rows }: ResampleBatch, amounts: number[]): Int32Array {
  const usual = amounts[width >> 1] as number;
  const totals = new Int32Array(rows).fill(width * usual);
  const others = Int32Array.from(amounts.keys()).filter((trial) => amounts[trial] !== usual);
  const extras = others.map((trial) => (amounts[trial] as number) - usual);
  if (others.length > 0) addExtras(totals, counts, width, others, extras);
  return totals;
}

function addExtras(
  totals: Int32Array,
  counts: DrawCounts,
  width: number,
  trials: Int32Array,
  extras: Int32Array,
): void {
  for (let r = 0; r < totals.length; r++) {
    let sum = 0;
    for (let i = 0; i < trials.length; i++)
      sum += (counts[r * width + (trials[i] as number)] as number) * (extras[i] as number);
    (totals[r] as number) += sum;
  }
}

export function meansOf(
  { counts, width, rows }: ResampleBatch,
  { sorted, owners }: Pool,
  sizes: Int32Array,
): Float64Array {
  return new Float64Array(rows).map((_, r) =>
    sorted.reduce(
      (mean, value, i) => mean + ((counts[r * width + (owners[i] as number)] as number) / (sizes[r] as number)) * value,
      0,
    ),
  );
}

/** For trials that have one value each and come in its order, so that a place in a resample is a place among the values. */
function lookUpQuantiles(ordered: Uint16Array, sorted: Float64Array, sizes: Int32Array, positions: Float64Array) {
  const rows = sizes.length;
  const values = new Float64Array(rows);
  for (let r = 0; r < rows; r++) {
    const size = sizes[r] as number;
    if (size === 0) continue;
    const position = positions[size] as number;
    const place = position | 0;
    const low = sorted[ordered[place * rows + r] as number] as number;
    values[r] =
      place === position
        ? low
        : between(low, sorted[ordered[(place + 1) * rows + r] as number] as number, position - place);
  }
  return values;
}

export function quantilesOf(
  batch: ResampleBatch,
  pool: Pool,
  sizes: Int32Array,
  { p, method }: QuantileStatistic,
): Float64Array {
  const { counts, width, rows } = batch;
  if (width <= MOST_ORDERED && pool.owners.every((trial, place) => trial === place)) {
    const positions = new Float64Array(width + 1).map((_, size) => positionOf(size, p, method));
    return lookUpQuantiles(drawnInOrder(batch), pool.sorted, sizes, positions);
  }
  const values = new Float64Array(rows);
  // A tail is nearer to the top than to the bottom.
  const start = p > 0.5 ? pool.sorted.length : 0;
  let size = 0;
  let position = 0;
  for (let r = 0; r < rows; r++) {
    if (sizes[r] !== size) {
      size = sizes[r] as number;
      position = positionOf(size, p, method);
    }
    if (size > 0) values[r] = walk(pool, counts, r * width, start, start && size, position);
  }
  return values;
}
