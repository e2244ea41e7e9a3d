import { ScoringError } from "../check.ts";
import type { Counts } from "./counts.ts";
import { fitParameters, type Meetings } from "./fit.ts";
import type { Group, Item } from "./groups.ts";

/** Groups that are fitted together. Each group is a block by itself, unless covariates tie them all into one. */
export interface FittedBlock {
  groups: Group[];
  /** The pairs of `Counts` that `meetings` holds, in its order. */
  pairs: number[];
  meetings: Meetings;
  /** Each item's strength at its `slot`, then the covariates' coefficients. */
  parameters: Float64Array;
  /** What each covariate was divided by, so that the prior does not depend on its unit. */
  scales: number[];
}

function scaleOf(values: number[], name: string): number {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest === 0)
    throw new ScoringError(`bradleyTerry: ${name} is 0 in every vote, so it has no effect to measure. Leave it out.`);
  return largest * Math.sqrt(values.reduce((sum, value) => sum + (value / largest) ** 2, 0) / values.length);
}

function fitBlock(counts: Counts, all: Item[], groups: Group[], block: number, precision: number): FittedBlock {
  const items = groups.flatMap((group) => group.items);
  for (const [slot, item] of items.entries()) Object.assign(item, { block, slot });
  const pairs = groups.flatMap((group) => group.pairs);
  const cell = (pair: number, halves: number) =>
    (counts.cells[3 * pair + halves] as number) * (counts.weights[pair] as number);
  const slots = (side: number[]) => Int32Array.from(pairs, (pair) => (all[side[pair] as number] as Item).slot);
  const scales = counts.covariates.map(({ name, values }) => scaleOf(values, name));
  const meetings = {
    size: items.length + scales.length,
    a: slots(counts.first),
    b: slots(counts.second),
    games: Float64Array.from(pairs, (pair) => cell(pair, 0) + cell(pair, 1) + cell(pair, 2)),
    wins: Float64Array.from(pairs, (pair) => cell(pair, 1) / 2 + cell(pair, 2)),
    covariates: counts.covariates.map(({ values }, k) =>
      Float64Array.from(pairs, (pair) => (values[pair] as number) / (scales[k] as number)),
    ),
  };
  return { groups, pairs, meetings, parameters: fitParameters(meetings, precision), scales };
}

/** Fits every group, and gives each item its `block` and `slot`. */
export function fitBlocks(counts: Counts, items: Item[], groups: Group[], precision: number): FittedBlock[] {
  const together = counts.covariates.length > 0 && groups.length > 0 ? [groups] : groups.map((group) => [group]);
  return together.map((members, block) => fitBlock(counts, items, members, block, precision));
}
