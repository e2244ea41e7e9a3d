import type { ModelReader } from "./model.ts";
import { type CountedVote, checkVote, halfWins, isName, isVoter, isWeight, MOST_COUNTED } from "./vote.ts";

/** Pairs among the first items are found in a square table of this side; the rest in a map. */
const TABLE_SIDE = 128;

const RECENT_SLOTS = 1024;

/** A ballot is three numbers: its cell, its count and its voter. */
export const BALLOT = 3;

function slotOf(name: string): number {
  const last = name.length - 1;
  return (name.charCodeAt(last) + 37 * name.charCodeAt(last > 0 ? last - 1 : 0) + 101 * last) & (RECENT_SLOTS - 1);
}

/**
 * Votes reduced to what a fit needs. Each ordered pair that met has three cells, for side a's loss, tie and win: cell
 * `3 × pair + halfWins`. Votes with a voter are also kept as ballots. A vote with a weight or covariates is a pair of its own.
 */
export class Counts {
  readonly names: string[] = [];
  readonly first: number[] = [];
  readonly second: number[] = [];
  readonly weights: number[] = [];
  /** Each covariate's value at each pair. */
  readonly covariates: { name: string; values: number[] }[];
  readonly model: ModelReader | undefined;
  cells = new Float64Array(96);
  ballots = new Uint32Array(0);
  ballotsEnd = 0;
  readonly voters = new Map<string, number>();
  private added = 0;
  private readonly items = new Map<string, number>();
  private readonly recentNames = new Array<string>(RECENT_SLOTS).fill("");
  private readonly recentItems = new Int32Array(RECENT_SLOTS);
  private readonly nearPairs = new Int32Array(TABLE_SIDE * TABLE_SIDE);
  private readonly farPairs = new Map<number, number>();
  private readonly caller: string;
  private readonly keepsVoters: boolean;

  constructor(caller: string, keepsVoters: boolean, model?: ModelReader) {
    this.model = model;
    this.covariates = model?.covariates.map((name) => ({ name, values: [] })) ?? [];
    this.caller = caller;
    this.keepsVoters = keepsVoters;
  }

  add(vote: CountedVote): void {
    const halves = halfWins(vote?.winner);
    if (halves < 0) this.reject(vote);
    const { a, b, count = 1, weight = 1 } = vote;
    const countable = Number.isInteger(count) && count >= 0 && count <= MOST_COUNTED;
    if (!isName(a) || !isName(b) || a === b || !countable || !isVoter(vote.voter) || !isWeight(weight))
      this.reject(vote);
    const read = this.model?.read(vote, this.added);
    const voter = read ? read.cluster : vote.voter;
    this.added++;
    if (count === 0 || weight === 0) return;
    const i = this.itemOf(a);
    const j = this.itemOf(b);
    const alone = weight !== 1 || this.covariates.length > 0;
    const cell = 3 * (alone ? this.addPair(i, j, weight, read?.values) : this.pairOf(i, j)) + halves;
    (this.cells[cell] as number) += count;
    if (this.keepsVoters && voter !== undefined && voter !== null && voter !== "")
      this.file(String(voter), cell, count);
  }

  addAll(votes: readonly CountedVote[]): void {
    for (let at = this.addFamiliar(votes, 0); at < votes.length; at = this.addFamiliar(votes, at + 1)) {
      this.added = at;
      this.add(votes[at] as CountedVote);
    }
  }

  /** Counts plain votes between items that have met, which need no more checks, and gives the first vote that is not. */
  private addFamiliar(votes: readonly CountedVote[], from: number): number {
    const { recentNames, recentItems, nearPairs, cells, keepsVoters, model } = this;
    if (model) return from;
    for (let at = from; at < votes.length; at++) {
      const vote = votes[at];
      if (!vote) return at;
      const { a, b, voter } = vote;
      const plain =
        vote.count === undefined &&
        vote.weight === undefined &&
        (voter === undefined || (!keepsVoters && typeof voter === "string"));
      if (!plain || typeof a !== "string" || typeof b !== "string" || a.length === 0 || b.length === 0) return at;
      const slotA = slotOf(a);
      const slotB = slotOf(b);
      const i = recentItems[slotA] as number;
      const j = recentItems[slotB] as number;
      if (recentNames[slotA] !== a || recentNames[slotB] !== b || (i | j) >= TABLE_SIDE) return at;
      const pair = (nearPairs[i * TABLE_SIDE + j] as number) - 1;
      const halves = halfWins(vote.winner);
      if ((pair | halves) < 0) return at;
      (cells[3 * pair + halves] as number)++;
    }
    return votes.length;
  }

  private reject(vote: CountedVote): void {
    checkVote(vote, `${this.caller}: votes[${this.added}]`);
  }

  /** Looking names up is most of a fit's time, so a guess from their last two characters goes before the map. */
  private itemOf(name: string): number {
    const slot = slotOf(name);
    if (this.recentNames[slot] === name) return this.recentItems[slot] as number;
    const item = this.items.get(name) ?? this.enter(name);
    this.recentNames[slot] = name;
    this.recentItems[slot] = item;
    return item;
  }

  private enter(name: string): number {
    this.items.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  private pairOf(a: number, b: number): number {
    const known = (a | b) < TABLE_SIDE ? this.nearPairs[a * TABLE_SIDE + b] : this.farPairs.get(a * 2 ** 26 + b);
    return known ? known - 1 : this.introduce(a, b);
  }

  private introduce(a: number, b: number): number {
    const pair = this.addPair(a, b, 1);
    if ((a | b) < TABLE_SIDE) this.nearPairs[a * TABLE_SIDE + b] = pair + 1;
    else this.farPairs.set(a * 2 ** 26 + b, pair + 1);
    return pair;
  }

  private addPair(a: number, b: number, weight: number, values: number[] = []): number {
    this.second.push(b);
    this.weights.push(weight);
    for (const [k, value] of values.entries()) this.covariates[k]?.values.push(value);
    const pairs = this.first.push(a);
    if (3 * pairs > this.cells.length) {
      const cells = new Float64Array(2 * this.cells.length);
      cells.set(this.cells);
      this.cells = cells;
    }
    return pairs - 1;
  }

  private file(voter: string, cell: number, count: number): void {
    const at = this.ballotsEnd;
    if (at === this.ballots.length) {
      const ballots = new Uint32Array(Math.max(64 * BALLOT, 2 * at));
      ballots.set(this.ballots);
      this.ballots = ballots;
    }
    this.ballots[at] = cell;
    this.ballots[at + 1] = count;
    let id = this.voters.get(voter);
    if (id === undefined) {
      id = this.voters.size;
      this.voters.set(voter, id);
    }
    this.ballots[at + 2] = id;
    this.ballotsEnd = at + BALLOT;
  }
}
