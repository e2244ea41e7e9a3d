import type { Sample } from "../check.ts";

/** The values in rising order: the input itself when it already is, so do not write to the result. */
export function ascending(values: Sample): Sample {
  for (let i = 1; i < values.length; i++) {
    if ((values[i] as number) < (values[i - 1] as number)) return new Float64Array(values).sort();
  }
  return values;
}

/** Whole numbers that rise, read without a sign, as the values do in single precision. */
function keysOf(values: Sample): Int32Array {
  const keys = new Int32Array(new Float32Array(values).buffer);
  for (let i = 0; i < keys.length; i++) (keys[i] as number) ^= ((keys[i] as number) >> 31) | (1 << 31);
  return keys;
}

/** Where the keys with each value of one byte begin, once they are sorted by it. */
function startsOf(keys: Int32Array, shift: number): Int32Array {
  const starts = new Int32Array(257);
  for (let i = 0; i < keys.length; i++) (starts[(((keys[i] as number) >>> shift) & 255) + 1] as number)++;
  for (let i = 1; i < 256; i++) (starts[i] as number) += starts[i - 1] as number;
  return starts;
}

/** Reorders indexes by one byte of their keys, keeping the order of equals. The first byte starts from 0, 1, 2. */
function orderByByte(keys: Int32Array, shift: number, order: Int32Array, into: Int32Array): void {
  const starts = startsOf(keys, shift);
  for (let i = 0; i < order.length; i++) {
    const index = shift === 0 ? i : (order[i] as number);
    into[(starts[((keys[index] as number) >>> shift) & 255] as number)++] = index;
  }
}

/** The first place from `from` whose value is below the one before it. */
function nextFall(values: Sample, order: Int32Array, from: number): number {
  let at = from;
  while (at < order.length && (values[order[at] as number] as number) >= (values[order[at - 1] as number] as number))
    at++;
  return at;
}

/** The indexes of the values in rising order. Sorting by one byte at a time is several times as fast as comparing. */
export function risingOrder(values: Float64Array): Int32Array {
  const keys = keysOf(values);
  const [order, spare] = [new Int32Array(keys.length), new Int32Array(keys.length)];
  for (const shift of [0, 16]) {
    orderByByte(keys, shift, order, spare);
    orderByByte(keys, shift + 8, spare, order);
  }
  // Only values that single precision cannot tell apart may still be out of order.
  for (let end = nextFall(values, order, 1); end < order.length; end = nextFall(values, order, end)) {
    const key = keys[order[end] as number];
    let start = end;
    while (start > 0 && keys[order[start - 1] as number] === key) start--;
    while (end < order.length && keys[order[end] as number] === key) end++;
    order.subarray(start, end).sort((a, b) => (values[a] as number) - (values[b] as number) || a - b);
  }
  return order;
}

export function extent(values: Sample): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] as number;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return [min, max];
}

/** How many of the sorted values are below `limit`. */
export function countBelow(sorted: Sample, limit: number): number {
  let low = 0;
  // Arithmetic in place of a branch, which the processor would guess wrong half the time.
  for (let size = sorted.length; size > 0; size >>= 1) {
    low += ((size + 1) >> 1) * +((sorted[low + (size >> 1)] as number) < limit);
  }
  return low;
}

/** The value that sorting would put at `index`, found in linear time by reordering `values`. */
export function select(values: Float64Array, index: number, left = 0, right = values.length - 1): number {
  while (left < right) {
    const size = right - left + 1;
    // Floyd and Rivest's step: a pivot chosen from a sample lies just past the target, so one pass leaves little to do.
    if (size > 600) {
      const share = (index - left) / size;
      const sample = size ** (2 / 3);
      const from = index - sample * share + (Math.sign(share - 0.5) * Math.sqrt(sample)) / 2;
      select(
        values,
        index,
        Math.max(left, Math.min(index, Math.floor(from))),
        Math.min(right, Math.max(index, Math.floor(from + sample))),
      );
    }
    const pivot = values[index] as number;
    let i = left;
    let j = right;
    while (i <= j) {
      while ((values[i] as number) < pivot) i++;
      while ((values[j] as number) > pivot) j--;
      if (i > j) break;
      const held = values[i] as number;
      values[i++] = values[j] as number;
      values[j--] = held;
    }
    if (j < index) left = i;
    if (index < i) right = j;
  }
  return values[index] as number;
}
