import { normalCritical, studentCritical } from "../numeric/distributions.ts";
import { invert } from "../numeric/matrix.ts";
import type { FittedBlock } from "./blocks.ts";
import { addPulls, slopeAt } from "./fit.ts";
import type { Item } from "./groups.ts";
import type { VoterSpread } from "./voter-spread.ts";

/** The inverse of the log posterior's curvature, good for differences between strengths. */
function covarianceOf({ groups, meetings, parameters }: FittedBlock, precision: number): Float64Array {
  const { size, a, b, covariates } = meetings;
  const { curvature } = slopeAt(meetings, parameters, precision);
  // Votes say nothing of a group's common level. A constant in all its cells pins that, and changes no difference.
  const pin = curvature.reduce((sum, value) => sum + value, 0) / size ** 2;
  const matrix = new Float64Array(size * size);
  for (const { items } of groups) {
    const from = (items[0] as Item).slot;
    for (const { slot } of items) matrix.fill(pin, slot * size + from, slot * size + from + items.length);
  }
  for (const [k, values] of covariates.entries()) {
    const slot = size - covariates.length + k;
    const pulls = values.map((value, e) => value * (curvature[e] as number));
    const row = addPulls(meetings, pulls, new Float64Array(size));
    for (const [j, value] of row.entries()) matrix[slot * size + j] = matrix[j * size + slot] = value;
  }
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

/**
 * Half the width of each parameter's interval, in log odds: the wider of the model's own and the clustered one. An item is
 * measured against the anchor, or else against the mean of its group's core, so that a winless item's vagueness does not
 * leak into the rest.
 */
export function marginsOf(
  block: FittedBlock,
  { products, voters }: VoterSpread,
  { precision, level, anchor }: { precision: number; level: number; anchor?: Item },
): number[] {
  const { size, covariates } = block.meetings;
  const covariance = covarianceOf(block, precision);
  const rowOf = (slot: number) => covariance.subarray(slot * size, (slot + 1) * size);
  const clusteredVariance = quadraticForm(products, size);
  const z = normalCritical(level);
  const t = voters > 1 ? studentCritical(level, voters - 1) * Math.sqrt(voters / (voters - 1)) : 0;
  const against = (references: Item[], slots: number[]) => {
    const overReferences = (row: Float64Array) =>
      references.reduce((sum, { slot }) => sum + (row[slot] as number), 0) / Math.max(1, references.length);
    const centre = new Float64Array(size).map((_, slot) => overReferences(rowOf(slot)));
    return slots.map((slot) => {
      const influence = rowOf(slot).map((value, j) => value - (centre[j] as number));
      const model = z * Math.sqrt(Math.max(0, (influence[slot] as number) - overReferences(influence)));
      return Math.max(model, t * Math.sqrt(Math.max(0, clusteredVariance(influence))));
    });
  };
  const ofItems = block.groups.flatMap(({ items }) => {
    const core = items.filter(({ inCore }) => inCore);
    const references = anchor && items.includes(anchor) ? [anchor] : core.length > 0 ? core : items;
    return against(
      references,
      items.map(({ slot }) => slot),
    );
  });
  return [
    ...ofItems,
    ...against(
      [],
      covariates.map((_, k) => ofItems.length + k),
    ),
  ];
}
