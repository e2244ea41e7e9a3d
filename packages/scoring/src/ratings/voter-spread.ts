import { BALLOT, type Counts } from "./counts.ts";
import type { Group, Item } from "./groups.ts";

/** How far voters stray from the fit in one group: the middle of the sandwich estimator. */
export interface VoterSpread {
  /** The sum over voters of their residuals' outer product, a square of the group's size. A pair's term is split between its two cells. */
  products: Float64Array;
  /** A vote without a voter counts as one. */
  voters: number;
}

/** Each ballot's cell and count, voter after voter, by a counting sort. `ends` has where each voter's ballots stop. */
function byVoter({ ballots, ballotsEnd, voters }: Counts): { sorted: Uint32Array; ends: Uint32Array } {
  const ends = new Uint32Array(voters.size);
  for (let at = 0; at < ballotsEnd; at += BALLOT) (ends[ballots[at + 2] as number] as number) += 2;
  let total = 0;
  for (let voter = 0; voter < ends.length; voter++) {
    const size = ends[voter] as number;
    ends[voter] = total;
    total += size;
  }
  const sorted = new Uint32Array(total);
  for (let at = 0; at < ballotsEnd; at += BALLOT) {
    const voter = ballots[at + 2] as number;
    const to = ends[voter] as number;
    sorted[to] = ballots[at] as number;
    sorted[to + 1] = ballots[at + 1] as number;
    ends[voter] = to + 2;
  }
  return { sorted, ends };
}

/** `chances[pair]` is the fitted chance that the pair's side a wins. */
export function voterSpread(counts: Counts, items: Item[], groups: Group[], chances: Float64Array) {
  const { first, second } = counts;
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
  const itemSeenBy = new Int32Array(items.length);
  const groupSeenBy = new Int32Array(groups.length);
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
      for (let y = 0; y <= x; y++) {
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

  const { sorted, ends } = byVoter(counts);
  for (let at = 0; voter < ends.length; ) {
    for (const end = ends[voter++] as number; at < end; at += 2) {
      const cell = sorted[at] as number;
      const count = sorted[at + 1] as number;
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
