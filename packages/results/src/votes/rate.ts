import { createElo, createTally, type RankRange, type Rating, rankRanges } from "@arena/scoring";
import type { ReadVotesOptions, VoteFile } from "./collector.ts";
import { readVotes } from "./read.ts";
import type { VoteSource } from "./text-stream.ts";

export interface RateVotesOptions extends ReadVotesOptions {
  /** Elo's K. Default 24. */
  k?: number;
  /** Default true. */
  intervals?: boolean;
}

/** A Bradley-Terry rating, with Elo in file order beside it. */
export interface RatedItem extends Rating<number | null> {
  elo: number;
  /** The ranks within its group that the intervals leave open. */
  rankRange: Omit<RankRange, "rank"> | null;
}

export interface VoteRatings extends VoteFile {
  ratings: RatedItem[];
  groups: string[][];
}

function rangesOf(rows: Rating<number | null>[]): RatedItem["rankRange"][] {
  const intervals = rows.flatMap(({ rating, low, high }) =>
    low === null || high === null ? [] : { estimate: rating, low, high },
  );
  return intervals.length === 0 ? [] : rankRanges(intervals).map(({ best, worst }) => ({ best, worst }));
}

/** Streams a file of votes into Bradley-Terry and Elo ratings. */
export async function rateVotes(source: VoteSource, options: RateVotesOptions = {}): Promise<VoteRatings> {
  const tally = createTally();
  const table = createElo({ k: options.k });
  const file = await readVotes(
    source,
    (vote) => {
      tally.add(vote);
      table.add(vote);
    },
    options,
  );
  const { ratings, groups, warnings } = tally.bradleyTerry({ intervals: options.intervals });
  const elos = new Map(table.ratings().map(({ name, rating }) => [name, rating]));
  let start = 0;
  const rated = groups.flatMap(({ length }) => {
    const rows = ratings.slice(start, start + length);
    start += length;
    const ranges = rangesOf(rows);
    return rows.map((row, i) => ({ ...row, elo: elos.get(row.name) as number, rankRange: ranges[i] ?? null }));
  });
  return { ...file, ratings: rated, groups, warnings: [...file.warnings, ...warnings] };
}
