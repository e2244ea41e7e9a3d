import { normalCritical, studentCritical } from "../numeric/distributions.ts";
import { invert } from "../numeric/matrix.ts";
import { type Meetings, slopeAt } from "./fit.ts";
import type { Item } from "./groups.ts";
import type { VoterSpread } from "./voter-spread.ts";

/** The inverse of the log posterior's curvature, good for differences between strengths. */
function covarianceOf(meetings: Meetings, strengths: Float64Array, precision: number): Float64Array {
  const { size, a, b } = meetings;
  const { curvature } = slopeAt(meetings, strengths, precision);
  // Votes say nothing of the common level. A constant in every cell pins it, and changes no difference.
  const pin = curvature.reduce((sum, value) => sum + value, 0) / size ** 2;
  const matrix = new Float64Array(size * size).fill(pin);
  for (let i = 0; i < size; i++) (matrix[i * size + i] as number) += precision;
  for (const [e, value] of curvature.entries()) {
    const i = a[e] as number;
    const j = b[e] as number;
    (matrix[i * size + i] as number) += value;
    (matrix[j * size + j] as number) += value;
    (matrix[i * size + j] as number) -= value;
    (matrix[j * size + i] as number) -= value;
  }
  invert(matrix, size);
  return matrix;
}

/** Gives the function `x ↦ xᵀ M x` for a `VoterSpread` matrix, which it folds into its lower half, skipping zeros. */
function quadraticForm(matrix: Float64Array, size: number): (x: Float64Array) => number {
  const columns = Array.from({ length: size }, (_, i) => {
    const filled: number[] = [];
    for (let j = 0; j < i; j++) {
      (matrix[i * size + j] as number) += matrix[j * size + i] as number;
      if (matrix[i * size + j] !== 0) filled.push(j);
    }
    return Int32Array.from(filled);
  });
  return (x) => {
    let total = 0;
    for (let i = 0; i < size; i++) {
      const filled = columns[i] as Int32Array;
      let sum = 0;
      for (let k = 0; k < filled.length; k++) {
        const j = filled[k] as number;
        sum += (matrix[i * size + j] as number) * (x[j] as number);
      }
      total += (x[i] as number) * (2 * sum + (matrix[i * size + i] as number) * (x[i] as number));
    }
    return total;
  };
}

export interface GroupFit {
  items: Item[];
  meetings: Meetings;
  strengths: Float64Array;
}

/**
 * Half the width of each item's interval, in log odds: the wider of the model's own and the voter-clustered one. Both
 * measure the item against the mean of the anchored items, so a winless item's vagueness does not leak into the rest.
 */
export function marginsOf(
  fit: GroupFit,
  { products, voters }: VoterSpread,
  precision: number,
  level: number,
): number[] {
  const { items, meetings, strengths } = fit;
  const { size } = meetings;
  const covariance = covarianceOf(meetings, strengths, precision);
  const rowOf = (slot: number) => covariance.subarray(slot * size, (slot + 1) * size);
  const anchors = items.some(({ anchored }) => anchored) ? items.filter(({ anchored }) => anchored) : items;
  const overAnchors = (row: Float64Array) =>
    anchors.reduce((sum, { slot }) => sum + (row[slot] as number), 0) / anchors.length;
  const centre = Float64Array.from(items, ({ slot }) => overAnchors(rowOf(slot)));
  const clusteredVariance = quadraticForm(products, size);
  const z = normalCritical(level);
  const t = voters > 1 ? studentCritical(level, voters - 1) * Math.sqrt(voters / (voters - 1)) : 0;
  return items.map(({ slot }) => {
    const influence = rowOf(slot).map((value, j) => value - (centre[j] as number));
    const model = z * Math.sqrt((influence[slot] as number) - overAnchors(influence));
    return Math.max(model, t * Math.sqrt(Math.max(0, clusteredVariance(influence))));
  });
}
