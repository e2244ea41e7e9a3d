import { checkFinite, checkLevel, refuse, ScoringError } from "../check.ts";
import { ranks } from "../ranks/ranks.ts";
import { type FittedBlock, fitBlocks } from "./blocks.ts";
import { flagsOf, type RatingFlag, warningsOf } from "./cautions.ts";
import { Counts } from "./counts.ts";
import { groupsOf, type Item } from "./groups.ts";
import { marginsOf } from "./margins.ts";
import { modelReader, type VoteModel } from "./model.ts";
import { byRating, type CountedVote, checkVotes } from "./vote.ts";
import { voterSpread } from "./voter-spread.ts";

export interface BradleyTerryOptions<Intervals extends boolean = boolean> {
  /** Default true. Without them, `low` and `high` are null and a group may be of any size. */
  intervals?: Intervals;
  /** Default 0.95. */
  level?: number;
  /** The standard deviation of the normal prior on each rating, from 10 to 10,000 points. Default 1,000. */
  priorDeviation?: number;
  /** An item whose rating is fixed, at 1000 unless given. The intervals of its group are then for the gap to it. */
  anchor?: string | { name: string; rating: number };
}

export interface Rating<Bound = number> {
  name: string;
  rating: number;
  low: Bound;
  high: Bound;
  /** An index into `groups`. */
  group: number;
  /** Within the group. Equal ratings share a rank. */
  rank: number;
  votes: number;
  wins: number;
  losses: number;
  /** Ties and "both-bad" votes. */
  ties: number;
  flags: RatingFlag[];
}

/** What one unit of a covariate is worth to side a, in rating points. */
export interface CovariateEffect<Bound = number> {
  name: string;
  points: number;
  low: Bound;
  high: Bound;
}

export interface BradleyTerryResult<Bound = number> {
  /** Group by group, best first. */
  ratings: Rating<Bound>[];
  /** The names in each set of items joined by votes, largest set first. Each is centred on 1000 by itself. */
  groups: string[][];
  warnings: string[];
  /** Present when covariates were given. The ratings are then those at which every covariate is 0. */
  covariates?: CovariateEffect<Bound>[];
}

type ResultFor<Intervals> = BradleyTerryResult<Intervals extends false ? null : number>;

/** Intervals invert a square matrix of a group's size, so their cost grows with its cube. */
const MOST_ITEMS = 2000;

const POINTS_PER_LOG_ODDS = 400 / Math.LN10;

function anchorOf(anchor: BradleyTerryOptions["anchor"], items: Item[]): { item: Item; rating: number } | undefined {
  if (anchor === undefined) return undefined;
  const { name, rating } = typeof anchor === "object" && anchor !== null ? anchor : { name: anchor, rating: 1000 };
  const item =
    items.find((each) => each.name === name) ?? refuse("bradleyTerry: anchor", name, "an item that has a vote");
  return { item, rating: checkFinite(rating, "bradleyTerry: anchor.rating") };
}

function boundsOf(value: number, margin: number | undefined, scale = 1): Pick<Rating<number | null>, "low" | "high"> {
  if (margin === undefined) return { low: null, high: null };
  const points = (POINTS_PER_LOG_ODDS * margin) / scale;
  return { low: value - points, high: value + points };
}

function effectsOf({ covariates }: Counts, { parameters, scales }: FittedBlock, margins: number[] | undefined) {
  return covariates.map(({ name }, k): CovariateEffect<number | null> => {
    const slot = parameters.length - covariates.length + k;
    const points = (POINTS_PER_LOG_ODDS * (parameters[slot] as number)) / (scales[k] as number);
    return { name, points, ...boundsOf(points, margins?.[slot], scales[k]) };
  });
}

function rate(counts: Counts, options: BradleyTerryOptions): BradleyTerryResult<number | null> {
  const { intervals = true, level = 0.95, priorDeviation = 1000 } = options;
  checkLevel(level, "bradleyTerry");
  if (!(Number.isFinite(priorDeviation) && priorDeviation >= 10 && priorDeviation <= 10_000)) {
    refuse("bradleyTerry: priorDeviation", priorDeviation, "a number from 10 to 10000");
  }
  const precision = (POINTS_PER_LOG_ODDS / priorDeviation) ** 2;
  const { items, groups } = groupsOf(counts);
  const anchor = anchorOf(options.anchor, items);
  const largest = counts.covariates.length > 0 ? items.length : (groups[0]?.items.length ?? 0);
  if (intervals && largest > MOST_ITEMS) {
    throw new ScoringError(
      `bradleyTerry: a group has ${largest} items, and intervals are limited to ${MOST_ITEMS}. Turn intervals off.`,
    );
  }
  const blocks = fitBlocks(counts, items, groups, precision);
  const spread = intervals ? voterSpread(counts, items, blocks) : undefined;
  const margins = spread?.spreads.map((each, i) =>
    marginsOf(blocks[i] as FittedBlock, each, { precision, level, anchor: anchor?.item }),
  );
  const voters = new Map(items.map((item, i) => [item, spread?.votersOf[i]]));
  const pointsOf = ({ block, slot }: Item) => POINTS_PER_LOG_ODDS * (blocks[block]?.parameters[slot] as number);
  const tables = groups.map((members, group) => {
    const base = anchor?.item.group === group ? anchor.rating - pointsOf(anchor.item) : 1000;
    // Rounding away the last digits lets items with the same record tie exactly.
    const points = members.items.map((item) => Math.round((base + pointsOf(item)) * 1e8) / 1e8);
    const places = ranks(points);
    const rows = members.items.map((item, i): Rating<number | null> => {
      const { name, wins, losses, ties, block, slot } = item;
      const rating = points[i] as number;
      const record = { votes: wins + losses + ties, wins, losses, ties };
      const flags = flagsOf(item, voters.get(item));
      return {
        name,
        rating,
        ...boundsOf(rating, margins?.[block]?.[slot]),
        group,
        rank: places[i] as number,
        ...record,
        flags,
      };
    });
    return rows.sort(byRating);
  });
  const ratings = tables.flat();
  const clustered = counts.model?.clustered === true;
  const warnings = warningsOf(groups, ratings, clustered);
  if (intervals && clustered && counts.voters.size === 0 && items.length > 0) {
    warnings.push("No vote has a value for clusterBy, so all were taken as independent.");
  }
  return {
    ratings,
    groups: tables.map((rows) => rows.map(({ name }) => name)),
    warnings,
    ...(blocks[0] && counts.covariates.length > 0 && { covariates: effectsOf(counts, blocks[0], margins?.[0]) }),
  };
}

/**
 * Bradley-Terry ratings on Elo's scale, centred on 1000. The order of the votes does not matter. Intervals are
 * clustered by voter, and never narrower than the model's own.
 */
export function bradleyTerry<Intervals extends boolean = true>(
  votes: Iterable<CountedVote>,
  options?: BradleyTerryOptions<Intervals>,
): ResultFor<Intervals>;
/** The same, with another key to cluster by or with covariates, which are read from your own fields of each vote. */
export function bradleyTerry<V extends CountedVote, Intervals extends boolean = true>(
  votes: Iterable<V>,
  options: BradleyTerryOptions<Intervals> & VoteModel<V>,
): ResultFor<Intervals>;
export function bradleyTerry(
  votes: Iterable<CountedVote>,
  options: BradleyTerryOptions & VoteModel<never> = {},
): BradleyTerryResult<number | null> {
  checkVotes(votes, "bradleyTerry: votes");
  const counts = new Counts("bradleyTerry", options.intervals ?? true, modelReader(options, "bradleyTerry"));
  if (Array.isArray(votes)) counts.addAll(votes);
  else for (const vote of votes) counts.add(vote);
  return rate(counts, options);
}

export interface VoteTally {
  /** Counts a vote. A bad vote throws and changes nothing. */
  add(vote: CountedVote): void;
  /** What `bradleyTerry` gives for the votes so far. More may be added afterwards. */
  bradleyTerry<Intervals extends boolean = true>(options?: BradleyTerryOptions<Intervals>): ResultFor<Intervals>;
}

/** Counts votes as they arrive, for a stream or a server. It keeps 12 bytes for each vote that names a voter. */
export function createTally(): VoteTally;
/** The same, for `clusterBy` and `covariates`. A vote with a weight or covariates is kept by itself, in about 100 bytes. */
export function createTally<V extends CountedVote>(
  model: VoteModel<V>,
): Omit<VoteTally, "add"> & { add(vote: V): void };
export function createTally(model: VoteModel<never> = {}): VoteTally {
  const counts = new Counts("createTally", true, modelReader(model, "createTally"));
  return {
    add: (vote) => counts.add(vote),
    bradleyTerry: <Intervals extends boolean>(options: BradleyTerryOptions<Intervals> = {}) =>
      rate(counts, options) as ResultFor<Intervals>,
  };
}
