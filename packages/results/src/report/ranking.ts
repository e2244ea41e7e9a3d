import { rankRanges } from "@arena/scoring";
import { groupBy } from "./participants.ts";
import { withholdRank } from "./standing.ts";
import type { FigureWithInterval, RankRange, Report, Standing } from "./types.ts";

export interface RankPlace {
  rank: number | null;
  rankRange: RankRange | null;
}

/** Rounding error in a sum must not part equal scores. */
const settled = (value: number) => Number(value.toPrecision(12));

/** A place for each estimate, in the order given. A null estimate is unranked, and no part of the field. */
export function placesOf(estimates: readonly (FigureWithInterval | null)[], better: "lower" | "higher"): RankPlace[] {
  const field = estimates.filter((estimate) => estimate !== null);
  const spans = field.map(({ value, low, high }) => ({
    estimate: settled(value),
    low: settled(low ?? Number.NEGATIVE_INFINITY),
    high: settled(high ?? Number.POSITIVE_INFINITY),
  }));
  const ranges = spans.length > 0 ? rankRanges(spans, { lowerIsBetter: better === "lower" }) : [];
  const hasIntervals = field.some(({ low }) => low !== null);
  let next = 0;
  return estimates.map((estimate) => {
    const range = estimate && ranges[next++];
    if (!range) return { rank: null, rankRange: null };
    return { rank: range.rank, rankRange: hasIntervals ? { best: range.best, worst: range.worst } : null };
  });
}

/** A time over the lowest of the field. Where that is 0, it has a ratio of 1, and no slower time has any. */
export function ratioToBest(time: number | undefined, field: readonly number[]): number | null {
  const best = Math.min(...field);
  if (time === undefined || field.length === 0) return null;
  return time === best ? 1 : best > 0 ? time / best : null;
}

/** Orders rows that share a rank by a time. Where the shared figure is certain, the time's interval sets the range. */
export function breakTies(standings: readonly Standing[], metric: string): void {
  const ranked = standings.filter(({ rank }) => rank !== null);
  const certain = ({ ranked }: Standing) => ranked?.low === ranked?.high;
  for (const [shared, tied] of groupBy(ranked, ({ rank }) => rank ?? 0)) {
    const times = tied.map(({ metrics }) => {
      const { median = Number.MAX_SAFE_INTEGER, low = null, high = null } = metrics[metric] ?? {};
      return { value: median, low, high, flagged: false };
    });
    const places = placesOf(times, "lower");
    const among = placesOf(
      times.map((time, i) => (certain(tied[i] as Standing) ? time : null)),
      "lower",
    );
    const settledRivals = tied.filter(certain).length;
    for (const [i, standing] of tied.entries()) {
      standing.rank = shared - 1 + (places[i]?.rank ?? 1);
      const [outer, inner] = [standing.rankRange, among[i]?.rankRange];
      if (!outer || !inner) continue;
      standing.rankRange = { best: outer.best + inner.best - 1, worst: outer.worst - (settledRivals - inner.worst) };
    }
  }
}

/** Ranked rows first, class by class. The rest follow by the same figure and then by time, and last those with neither. */
export function inOrder(
  { standings, rankedBy, headline }: Pick<Report, "standings" | "rankedBy" | "headline">,
  classes: readonly string[] = [],
): Standing[] {
  const last = Number.MAX_SAFE_INTEGER;
  const group = (row: Standing) => (row.rank === null ? classes.length : classes.indexOf(row.class ?? ""));
  const cost = ({ ranked }: Standing) => (ranked ? ranked.value * (rankedBy.better === "lower" ? 1 : -1) : last);
  const time = ({ metrics, rank }: Standing) =>
    rank === null && metrics[headline]?.n ? metrics[headline].median : last;
  return standings.toSorted(
    (a, b) => group(a) - group(b) || (a.rank ?? last) - (b.rank ?? last) || cost(a) - cost(b) || time(a) - time(b),
  );
}

/** Gives each row without an `unranked` reason its place by `ranked`, among those of its class. */
export function assignPlaces(standings: readonly Standing[], better: "lower" | "higher"): void {
  for (const row of standings) if (!row.ranked && !row.reason) withholdRank(row, { code: "no-figure" });
  for (const alike of groupBy(standings, (row) => row.class).values()) {
    const places = placesOf(
      alike.map(({ ranked, unranked }) => (unranked === undefined ? ranked : null)),
      better,
    );
    for (const [i, standing] of alike.entries()) Object.assign(standing, places[i]);
  }
}
