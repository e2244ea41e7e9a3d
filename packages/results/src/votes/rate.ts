import {
  type BradleyTerryOptions,
  type CovariateEffect,
  createElo,
  createTally,
  type RankWithRange,
  type Rating,
  rankRanges,
} from "@arena/scoring";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import type { ReadVotesOptions, TakeVote, VoteFile } from "./collector.ts";
import { readVotes } from "./read.ts";
import { termsOf, type VoteTerms } from "./terms.ts";
import type { VoteSource } from "./text-stream.ts";

export interface RateVotesOptions extends ReadVotesOptions, VoteTerms, Pick<BradleyTerryOptions, "anchor"> {
  /** Elo's K. Default 24. */
  k?: number;
  /** Default true. */
  intervals?: boolean;
}

/** A Bradley-Terry rating, with Elo in file order beside it. */
export interface RatedItem extends Rating<number | null> {
  elo: number;
  /** The ranks within its group that the intervals leave open. */
  rankRange: Omit<RankWithRange, "rank"> | null;
}

export interface VoteRatings extends VoteFile {
  ratings: RatedItem[];
  groups: string[][];
  covariates?: CovariateEffect<number | null>[];
}

/** Streams a file of votes into Bradley-Terry ratings. Elo takes each row as one vote, with no weights or covariates. */
export async function rateVotes(source: VoteSource, options: RateVotesOptions = {}): Promise<VoteRatings> {
  const { intervals, anchor } = options;
  const { columns, model, join } = termsOf(options);
  const tally = createTally(model);
  const table = createElo({ k: options.k });
  const take: TakeVote = (vote, cells) => {
    tally.add(columns.length > 0 ? join(vote, cells) : vote);
    table.add(vote);
  };
  const file = await readVotes(source, take, { ...options, extra: columns });
  const elos = new Map(table.ratings().map(({ name, rating }) => [name, rating]));
  const anchorName = typeof anchor === "object" ? anchor.name : anchor;
  if (anchorName !== undefined && !elos.has(anchorName))
    throw new InputError(unknownName("anchor", anchorName, [...elos.keys()]));
  const { ratings, groups, warnings, covariates } = tally.bradleyTerry({ intervals, anchor });
  if (ratings.length === 0)
    throw new InputError(`Every vote has a ${options.weight} of 0. Choose another weight column.`);
  const ranges = intervals === false ? [] : rankRanges(ratings).map(({ best, worst }) => ({ best, worst }));
  const rated = ratings.map((row, i) => ({ ...row, elo: elos.get(row.name) as number, rankRange: ranges[i] ?? null }));
  return {
    ...file,
    ratings: rated,
    groups,
    ...(covariates && { covariates }),
    warnings: [...file.warnings, ...warnings],
  };
}
