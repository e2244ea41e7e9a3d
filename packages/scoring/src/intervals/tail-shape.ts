import type { Sample } from "../check.ts";

/** How unevenly clusters supply a pooled tail. The few that supply most of it make plain percentiles too narrow. */
export interface TailShape {
  /** Satterthwaite's degrees of freedom for the spread of the resamples: 2n / (kurtosis − 1), and under n. */
  freedom: number;
  /** Efron's acceleration, skewness / 6√n. It is above 0 when a few clusters pull the quantile up. */
  acceleration: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** A cluster's pull on a quantile is how many more of its values lie above `estimate` than its size would give it. */
export function tailShape(clusters: readonly Sample[], estimate: number): TailShape {
  const above = clusters.map((cluster) => {
    let count = 0;
    for (let i = 0; i < cluster.length; i++) count += +((cluster[i] as number) > estimate);
    return count;
  });
  const share = sum(above) / sum(clusters.map(({ length }) => length));
  const pulls = clusters.map(({ length }, i) => (above[i] as number) - share * length);
  const n = pulls.length;
  const spread = Math.sqrt(sum(pulls.map((pull) => pull ** 2)));
  if (spread === 0) return { freedom: n - 1, acceleration: 0 };
  const moment = (power: number) => sum(pulls.map((pull) => (pull / spread) ** power));
  const freedom = Math.floor((2 * n) / Math.max(0, n * moment(4) - 1));
  return { freedom: Math.min(n - 1, freedom), acceleration: moment(3) / 6 };
}
