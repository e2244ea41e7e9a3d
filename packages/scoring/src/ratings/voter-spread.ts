import { BALLOT, type Counts } from "./counts.ts";
import type { Group, Item } from "./groups.ts";

/** How far voters stray from the fit in one group: the middle of the sandwich estimator. */
export interface VoterSpread {
  /** The sum over voters of their residuals' outer product, a square of the group's size. */
  products: Float64Array;
  /** A vote without a voter counts as one. */
  voters: number;
}

/** `chances[pair]` is the fitted chance that the pair's side a wins. */
export function voterSpread(counts: Counts, items: Item[], groups: Group[], chances: Float64Array) {
  const { first, second, ballots } = counts;
  const spreads = groups.map(
    ({ items }): VoterSpread => ({ products: new Float64Array(items.length ** 2), voters: 0 }),
  );
  const groupOf = Int32Array.from(items, ({ group }) => group);
  const slotOf = Int32Array.from(items, ({ slot }) => slot);
  const rowOf = Int32Array.from(items, ({ group, slot }) => slot * (groups[group] as Group).items.length);
  const votersOf = new Float64Array(items.length);
  const anonymous = counts.cells.slice(0, 3 * first.length);
  const residuals = anonymous.map((_, cell) => (cell % 3) / 2 - (chances[Math.floor(cell / 3)] as number));

  const sums = new Float64Array(items.length);
  const touched = new Int32Array(items.length);
  const itemSeenBy = new Float64Array(items.length);
  const groupSeenBy = new Float64Array(groups.length);
  let touches = 0;
  let voter = 0;
  const add = (item: number, residual: number) => {
    if (itemSeenBy[item] !== voter) {
      itemSeenBy[item] = voter;
      touched[touches++] = item;
      sums[item] = 0;
    }
    (sums[item] as number) += residual;
  };
  /** Closes the accounts of `alike` voters who all voted the same way. */
  const settle = (alike: number) => {
    for (let x = 0; x < touches; x++) {
      const i = touched[x] as number;
      const group = groupOf[i] as number;
      const spread = spreads[group] as VoterSpread;
      if (groupSeenBy[group] !== voter) spread.voters += alike;
      groupSeenBy[group] = voter;
      (votersOf[i] as number) += alike;
      const { products } = spread;
      const row = rowOf[i] as number;
      const weighted = alike * (sums[i] as number);
      for (let y = 0; y < touches; y++) {
        const j = touched[y] as number;
        if (groupOf[j] === group) (products[row + (slotOf[j] as number)] as number) += weighted * (sums[j] as number);
      }
    }
    touches = 0;
  };
  const cast = (cell: number, count: number) => {
    const pair = (cell / 3) | 0;
    const residual = count * (residuals[cell] as number);
    add(first[pair] as number, residual);
    add(second[pair] as number, -residual);
  };

  for (const latest of counts.latest.values()) {
    voter++;
    for (let end = latest; end > 0; end = ballots[end - 1] as number) {
      const cell = ballots[end - BALLOT] as number;
      const count = ballots[end - 2] as number;
      (anonymous[cell] as number) -= count;
      cast(cell, count);
    }
    settle(1);
  }
  for (const [cell, count] of anonymous.entries()) {
    if (count === 0) continue;
    voter++;
    cast(cell, 1);
    settle(count);
  }
  return { spreads, votersOf };
}
