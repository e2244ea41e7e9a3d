import type { Sample } from "../check.ts";

/** The values in rising order: the input itself when it already is, so do not write to the result. */
export function ascending(values: Sample): Sample {
  for (let i = 1; i < values.length; i++) {
    if ((values[i] as number) < (values[i - 1] as number)) return new Float64Array(values).sort();
  }
  return values;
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
export function select(values: Float64Array, index: number): number {
  let left = 0;
  let right = values.length - 1;
  while (left < right) {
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
