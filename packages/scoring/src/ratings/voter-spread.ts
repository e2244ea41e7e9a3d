import type { FittedBlock } from "./blocks.ts";
import { BALLOT, type Counts } from "./counts.ts";
import { leadsAt, logistic } from "./fit.ts";
import type { Item } from "./groups.ts";

/** How far voters stray from the fit in one block: the middle of the sandwich estimator. */
export interface VoterSpread {
  /** The sum over voters of their residuals' outer product, a square of the block's size. A pair's term is split between its two cells. */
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

/** For each cell, by how much one such vote beat the fit's expectation, times its weight. */
function residualsOf({ weights }: Counts, blocks: FittedBlock[]): Float64Array {
  const residuals = new Float64Array(3 * weights.length);
  for (const { pairs, meetings, parameters } of blocks) {
    const chances = leadsAt(meetings, parameters).map(logistic);
    for (const [e, pair] of pairs.entries()) {
      for (let halves = 0; halves < 3; halves++) {
        residuals[3 * pair + halves] = (weights[pair] as number) * (halves / 2 - (chances[e] as number));
      }
    }
  }
  return residuals;
}

/** Each block's spread, and how many voters saw each item. A covariate is handled as one more item of the only block. */
export function voterSpread(counts: Counts, items: Item[], blocks: FittedBlock[]) {
  const { first, second, covariates } = counts;
  const spreads = blocks.map(
    ({ meetings }): VoterSpread => ({ products: new Float64Array(meetings.size ** 2), voters: 0 }),
  );
  const scales = blocks[0]?.scales ?? [];
  const terms = [...items, ...scales.map((_, k) => ({ block: 0, slot: items.length + k }))];
  const blockOf = Int32Array.from(terms, ({ block }) => block);
  const slotOf = Int32Array.from(terms, ({ slot }) => slot);
  const rowOf = Int32Array.from(terms, ({ block, slot }) => slot * (blocks[block] as FittedBlock).meetings.size);
  const votersOf = new Float64Array(terms.length);
  const anonymous = counts.cells.slice(0, 3 * first.length);
  const residuals = residualsOf(counts, blocks);

  const sums = new Float64Array(terms.length);
  const touched = new Int32Array(terms.length);
  const itemSeenBy = new Int32Array(terms.length);
  const blockSeenBy = new Int32Array(blocks.length);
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
      const block = blockOf[i] as number;
      const spread = spreads[block] as VoterSpread;
      if (blockSeenBy[block] !== voter) spread.voters += alike;
      blockSeenBy[block] = voter;
      (votersOf[i] as number) += alike;
      const { products } = spread;
      const row = rowOf[i] as number;
      const weighted = alike * (sums[i] as number);
      for (let y = 0; y <= x; y++) {
        const j = touched[y] as number;
        if (blockOf[j] === block) (products[row + (slotOf[j] as number)] as number) += weighted * (sums[j] as number);
      }
    }
    touches = 0;
  };
  const cast = (cell: number, count: number) => {
    const pair = (cell / 3) | 0;
    const residual = count * (residuals[cell] as number);
    add(first[pair] as number, residual);
    add(second[pair] as number, -residual);
    for (let k = 0; k < scales.length; k++) {
      add(items.length + k, (residual * (covariates[k]?.values[pair] as number)) / (scales[k] as number));
    }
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
