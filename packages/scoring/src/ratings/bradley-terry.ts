import { checkLevel, refuse, ScoringError } from "../check.ts";
import { ranks } from "../ranks/ranks.ts";
import { flagsOf, type RatingFlag, warningsOf } from "./cautions.ts";
import { Counts } from "./counts.ts";
import { fitStrengths, logistic } from "./fit.ts";
import { type Group, groupsOf, type Item } from "./groups.ts";
import { type GroupFit, marginsOf } from "./margins.ts";
import { byRating, type CountedVote, checkVotes } from "./vote.ts";
import { type VoterSpread, voterSpread } from "./voter-spread.ts";

export interface BradleyTerryOptions<Intervals extends boolean = boolean> {
  /** Default true. Without them, `low` and `high` are null and a group may be of any size. */
  intervals?: Intervals;
  /** Default 0.95. */
  level?: number;
  /** The standard deviation of the normal prior on each rating, from 10 to 10,000 points. Default 1,000. */
  priorDeviation?: number;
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

export interface BradleyTerryResult<Bound = number> {
  /** Group by group, best first. */
  ratings: Rating<Bound>[];
  /** The names in each set of items joined by votes, largest set first. Each is centred on 1000 by itself. */
  groups: string[][];
  warnings: string[];
}

type ResultFor<Intervals> = BradleyTerryResult<Intervals extends false ? null : number>;

/** Intervals invert a square matrix of a group's size, so their cost grows with its cube. */
const MOST_ITEMS = 2000;

function fitGroup({ first, second, cells }: Counts, all: Item[], { items, pairs }: Group, precision: number): GroupFit {
  const cell = (pair: number, halves: number) => cells[3 * pair + halves] as number;
  const slots = (side: number[]) => Int32Array.from(pairs, (pair) => (all[side[pair] as number] as Item).slot);
  const meetings = {
    size: items.length,
    a: slots(first),
    b: slots(second),
    games: Float64Array.from(pairs, (pair) => cell(pair, 0) + cell(pair, 1) + cell(pair, 2)),
    wins: Float64Array.from(pairs, (pair) => cell(pair, 1) / 2 + cell(pair, 2)),
  };
  return { items, meetings, strengths: fitStrengths(meetings, precision) };
}

function spreadAround(counts: Counts, items: Item[], groups: Group[], fits: GroupFit[]) {
  const strength = (index: number | undefined) => {
    const { group, slot } = items[index as number] as Item;
    return fits[group]?.strengths[slot] as number;
  };
  const chances = Float64Array.from(counts.first, (a, pair) => logistic(strength(a) - strength(counts.second[pair])));
  const { spreads, votersOf } = voterSpread(counts, items, groups, chances);
  return { spreads, voters: new Map(items.map((item, i) => [item, votersOf[i]])) };
}

function rate(counts: Counts, options: BradleyTerryOptions): BradleyTerryResult<number | null> {
  const { intervals = true, level = 0.95, priorDeviation = 1000 } = options;
  checkLevel(level, "bradleyTerry");
  if (!(Number.isFinite(priorDeviation) && priorDeviation >= 10 && priorDeviation <= 10_000)) {
    refuse("bradleyTerry: priorDeviation", priorDeviation, "a number from 10 to 10000");
  }
  const pointsPerLogOdds = 400 / Math.LN10;
  const precision = (pointsPerLogOdds / priorDeviation) ** 2;
  const { items, groups } = groupsOf(counts);
  const largest = groups[0]?.items.length ?? 0;
  if (intervals && largest > MOST_ITEMS) {
    throw new ScoringError(
      `bradleyTerry: a group has ${largest} items, and intervals are limited to ${MOST_ITEMS}. Turn intervals off.`,
    );
  }
  const fits = groups.map((group) => fitGroup(counts, items, group, precision));
  const spread = intervals ? spreadAround(counts, items, groups, fits) : undefined;
  const tables = fits.map((fit, group) => {
    const margins = spread && marginsOf(fit, spread.spreads[group] as VoterSpread, precision, level);
    // Rounding away the last digits lets items with the same record tie exactly.
    const points = fit.strengths.map((strength) => Math.round((1000 + pointsPerLogOdds * strength) * 1e8) / 1e8);
    const places = ranks(points);
    const rows = fit.items.map((item, slot): Rating<number | null> => {
      const { name, wins, losses, ties } = item;
      const rating = points[slot] as number;
      const bound = (side: number) => (margins ? rating + side * pointsPerLogOdds * (margins[slot] as number) : null);
      const flags = flagsOf(item, spread?.voters.get(item));
      const rank = places[slot] as number;
      return {
        name,
        rating,
        low: bound(-1),
        high: bound(1),
        group,
        rank,
        votes: wins + losses + ties,
        wins,
        losses,
        ties,
        flags,
      };
    });
    return rows.sort(byRating);
  });
  const ratings = tables.flat();
  return { ratings, groups: tables.map((rows) => rows.map(({ name }) => name)), warnings: warningsOf(groups, ratings) };
}

/**
 * Bradley-Terry ratings on Elo's scale, centred on 1000. The order of the votes does not matter. Intervals are
 * clustered by voter, and never narrower than the model's own.
 */
export function bradleyTerry<Intervals extends boolean = true>(
  votes: Iterable<CountedVote>,
  options: BradleyTerryOptions<Intervals> = {},
): ResultFor<Intervals> {
  checkVotes(votes, "bradleyTerry: votes");
  const counts = new Counts("bradleyTerry", options.intervals ?? true);
  if (Array.isArray(votes)) counts.addAll(votes);
  else for (const vote of votes) counts.add(vote);
  return rate(counts, options) as ResultFor<Intervals>;
}

export interface VoteTally {
  /** Counts a vote. A bad vote throws and changes nothing. */
  add(vote: CountedVote): void;
  /** What `bradleyTerry` gives for the votes so far. More may be added afterwards. */
  bradleyTerry<Intervals extends boolean = true>(options?: BradleyTerryOptions<Intervals>): ResultFor<Intervals>;
}

/** Counts votes as they arrive, for a stream or a server. It keeps 12 bytes for each vote that names a voter. */
export function createTally(): VoteTally {
  const counts = new Counts("createTally", true);
  return {
    add: (vote) => counts.add(vote),
    bradleyTerry: <Intervals extends boolean>(options: BradleyTerryOptions<Intervals> = {}) =>
      rate(counts, options) as ResultFor<Intervals>,
  };
}
