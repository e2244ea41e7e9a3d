import { checkSample, type Sample, ScoringError } from "../check.ts";
import { countBelow } from "../numeric/order.ts";

function tiedPairs(sorted: Float64Array): number {
  let pairs = 0;
  for (let i = 1, run = 0; i < sorted.length; i++) {
    run = sorted[i] === sorted[i - 1] ? run + 1 : 0;
    pairs += run;
  }
  return pairs;
}

/** Concordant less discordant pairs, and the tied pairs on each side, in O(n log n) with a Fenwick tree. */
export function concordance(x: Sample, y: Sample): { balance: number; tiedX: number; tiedY: number } {
  const n = x.length;
  const order = Array.from({ length: n }, (_, i) => i).sort((i, j) => (x[i] as number) - (x[j] as number));
  const sortedX = Float64Array.from(order, (i) => x[i] as number);
  const sortedY = new Float64Array(y).sort();
  const ranks = order.map((i) => countBelow(sortedY, y[i] as number) + 1);
  const tree = new Int32Array(n + 1);
  const upTo = (rank: number) => {
    let count = 0;
    for (let node = rank; node > 0; node -= node & -node) count += tree[node] as number;
    return count;
  };
  let balance = 0;
  let entered = 0;
  for (let i = 0; i < n; i++) {
    for (; (sortedX[entered] as number) < (sortedX[i] as number); entered++) {
      for (let node = ranks[entered] as number; node <= n; node += node & -node) (tree[node] as number)++;
    }
    const rank = ranks[i] as number;
    balance += upTo(rank - 1) - (entered - upTo(rank));
  }
  return { balance, tiedX: tiedPairs(sortedX), tiedY: tiedPairs(sortedY) };
}

/**
 * Kendall's tau-b: 1 when two lists order their items alike, -1 when in reverse. Null when either list has no order,
 * because all its values are equal.
 */
export function kendallTau(x: Sample, y: Sample): number | null {
  checkSample(x, "kendallTau: x");
  checkSample(y, "kendallTau: y");
  if (x.length !== y.length) {
    throw new ScoringError(`kendallTau: x has ${x.length} values and y has ${y.length}; they must pair up.`);
  }
  const pairs = (x.length * (x.length - 1)) / 2;
  const { balance, tiedX, tiedY } = concordance(x, y);
  return tiedX === pairs || tiedY === pairs ? null : balance / Math.sqrt((pairs - tiedX) * (pairs - tiedY));
}
