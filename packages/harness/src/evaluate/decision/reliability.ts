import { sequentialRatio, successRateDifference } from "@arena/scoring";
import type { Measured } from "./measures.ts";
import { pairUp, type Try } from "./tries.ts";

/** Success rates this close count as equal. */
const RATE_MARGIN = 0.02;
/** The confidence from which a gap that is not yet proven still holds a recommendation back. */
const DOUBT_LEVEL = 0.8;
/** So does a gap of ten points that cannot be ruled out: the upper end of a 90% interval is a 95% limit. */
const LARGE_GAP = { points: 0.1, level: 0.9 };

export interface Outcomes {
  successes: number;
  failures: number;
}

export const triedBy = ({ successes, failures }: Outcomes) => successes + failures;
export const failedShare = (own: Outcomes) => own.failures / Math.max(1, triedBy(own));

/** Whether `own` failed more than two points more often than `rival` did. */
export function failedMore(own: Outcomes, rival: Outcomes): boolean {
  return rival.successes > 0 && failedShare(own) - failedShare(rival) > RATE_MARGIN;
}

/** Whether it failed more, and either chance is an unlikely cause or the true gap may well be large. */
export function inDoubt(own: Outcomes, rival: Outcomes): boolean {
  if (!failedMore(own, rival)) return false;
  const countOf = (side: Outcomes) => ({ successes: side.successes, trials: triedBy(side) });
  const gapAt = (level: number) => successRateDifference(countOf(rival), countOf(own), { level });
  return gapAt(DOUBT_LEVEL).low > 0 || gapAt(LARGE_GAP.level).high > LARGE_GAP.points;
}

/**
 * The highest true rate of failure that would give so few failures at least 5% of the time (Clopper and Pearson's limit). With
 * no failure in n tries it is `1 - 0.05^(1/n)`.
 */
export function failureRateAtMost(own: Outcomes): number | null {
  const tried = triedBy(own);
  if (tried === 0) return null;
  if (own.successes === 0) return 1;
  const chanceOfSoFew = (rate: number) => {
    let [logTerm, sum] = [tried * Math.log1p(-rate), 0];
    for (let failures = 0; failures <= own.failures; failures++) {
      sum += Math.exp(logTerm);
      logTerm += Math.log(((tried - failures) * rate) / ((failures + 1) * (1 - rate)));
    }
    return sum;
  };
  let rate = 0.5;
  for (let step = 0.25; step > 1e-7; step /= 2) rate += chanceOfSoFew(rate) > 0.05 ? step : -step;
  return rate;
}

/**
 * Whether it is proven that `provider` fails more often than `rival`, however often this is asked. Only the pairs in which
 * one failed more than the other say anything, and between equals each such pair is a coin toss.
 */
export function provenWorse(measured: readonly Measured[], provider: string, rival: string, level: number): boolean {
  const share = (tries: Try[]) => tries.filter(({ finished }) => !finished).length / tries.length;
  const tosses = measured
    .flatMap(({ tries }) => pairUp(tries.get(provider) ?? [], tries.get(rival) ?? [], level).pairs)
    .flatMap(([own, other]) => (share(own) === share(other) ? [] : share(own) > share(other) ? 2 : 0.5));
  const evens = tosses.map(() => 1);
  return tosses.length > 0 && sequentialRatio(tosses, evens, { level }).low > 1;
}
