import { type CountedVote, checkVote, halfWins, isName, isVoter, MOST_COUNTED } from "./vote.ts";

/** Pairs among the first items are found in a square table of this side; the rest in a map. */
const TABLE_SIDE = 128;

/** A ballot is three numbers: its cell, its count, and where the same voter's ballot before it ends (0 for none). */
export const BALLOT = 3;

/**
 * Votes reduced to what a fit needs. Each ordered pair that met has three cells, for side a's loss, tie and win: cell
 * `3 × pair + halfWins`. Votes with a voter are also kept as ballots, chained by voter.
 */
export class Counts {
  readonly names: string[] = [];
  readonly first: number[] = [];
  readonly second: number[] = [];
  cells = new Float64Array(96);
  ballots = new Uint32Array(0);
  /** Where each voter's latest ballot ends. */
  readonly latest = new Map<string, number>();
  private ballotsEnd = 0;
  private added = 0;
  private readonly items = new Map<string, number>();
  private readonly nearPairs = new Int32Array(TABLE_SIDE * TABLE_SIDE);
  private readonly farPairs = new Map<number, number>();
  private readonly caller: string;
  private readonly keepsVoters: boolean;

  constructor(caller: string, keepsVoters: boolean) {
    this.caller = caller;
    this.keepsVoters = keepsVoters;
  }

  add(vote: CountedVote): void {
    const halves = halfWins(vote?.winner);
    if (halves < 0) this.reject(vote);
    const { a, b, voter, count = 1 } = vote;
    const countable = Number.isInteger(count) && count >= 0 && count <= MOST_COUNTED;
    if (!isName(a) || !isName(b) || a === b || !countable || !isVoter(voter)) this.reject(vote);
    this.added++;
    if (count === 0) return;
    const cell = 3 * this.pairOf(this.items.get(a) ?? this.enter(a), this.items.get(b) ?? this.enter(b)) + halves;
    (this.cells[cell] as number) += count;
    if (this.keepsVoters && voter !== undefined && voter !== null && voter !== "")
      this.file(String(voter), cell, count);
  }

  private reject(vote: CountedVote): void {
    checkVote(vote, `${this.caller}: votes[${this.added}]`);
  }

  private enter(name: string): number {
    this.items.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  private pairOf(a: number, b: number): number {
    const near = (a | b) < TABLE_SIDE;
    const known = near ? this.nearPairs[a * TABLE_SIDE + b] : this.farPairs.get(a * 2 ** 26 + b);
    if (known) return known - 1;
    this.second.push(b);
    const pairs = this.first.push(a);
    if (near) this.nearPairs[a * TABLE_SIDE + b] = pairs;
    else this.farPairs.set(a * 2 ** 26 + b, pairs);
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
    this.ballots[at + 2] = this.latest.get(voter) ?? 0;
    this.ballotsEnd = at + BALLOT;
    this.latest.set(voter, this.ballotsEnd);
  }
}
