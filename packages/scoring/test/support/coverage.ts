import { bootstrap, bradleyTerry, clusterBootstrap } from "../../src/index.ts";
import { correlatedTrials, generator, times } from "./samples.ts";

/** The percentage of repeats whose 95% interval holds the true value, on trials of correlated calls. */
export function coverage({ trials, calls = 100, repeats = 2000, resamples = 10_000, kinds }) {
  const random = generator(trials);
  const median = Math.exp(4);
  const cases = {
    median: (data, options) => [clusterBootstrap(data, options), median],
    mean: (data, options) => [clusterBootstrap(data, { ...options, statistic: "mean" }), median * Math.exp(0.0625)],
    p95: (data, options) => [
      clusterBootstrap(data, { ...options, statistic: "p95" }),
      median * Math.exp(1.644854 * Math.sqrt(0.125)),
    ],
    "one call a trial": (data, options) => [
      bootstrap(
        data.map(([call]) => call),
        options,
      ),
      median,
    ],
    "ignoring trials": (data, options) => [bootstrap(data.flat(), options), median],
  };
  const held = new Map((kinds ?? Object.keys(cases)).map((kind) => [kind, 0]));
  for (let seed = 0; seed < repeats; seed++) {
    const data = correlatedTrials(random, trials, calls);
    for (const [kind, count] of held) {
      const [{ low, high }, truth] = cases[kind](data, { resamples, seed });
      if (low <= truth && truth <= high) held.set(kind, count + 1);
    }
  }
  return Object.fromEntries([...held].map(([kind, count]) => [kind, (100 * count) / repeats]));
}

/** The same for ratings of four equal items, from 40 voters who cast 25 votes each by tastes of their own. */
export function ratingCoverage({ repeats, clustered }) {
  const { normal, uniform, below } = generator("voters");
  const held = times(repeats, () => {
    const votes = times(40, (voter) => {
      const tastes = times(4, normal);
      return times(25, () => {
        const a = below(4);
        const b = (a + 1 + below(3)) % 4;
        const winner = uniform() < 1 / (1 + Math.exp(tastes[b] - tastes[a])) ? "a" : "b";
        return { a: `p${a}`, b: `p${b}`, winner, voter: clustered ? voter : undefined };
      });
    });
    return bradleyTerry(votes.flat()).ratings.filter(({ low, high }) => low <= 1000 && 1000 <= high).length;
  });
  return (25 * held.reduce((sum, count) => sum + count)) / repeats;
}
