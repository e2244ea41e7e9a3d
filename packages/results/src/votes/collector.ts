import type { Vote, Winner } from "@arena/scoring";
import { columnKey } from "../internal/csv-dialect.ts";
import { InputError } from "../internal/errors.ts";
import { quoted } from "../internal/nearest-name.ts";
import { plural } from "../internal/numbers.ts";
import { layoutOf, listed, type VoteColumns, type VoteLayout } from "./columns.ts";
import { VOTE_LIMITS } from "./limits.ts";
import type { ReadingPoint } from "./lines.ts";
import { ItemNames, voterName } from "./names.ts";
import { OutcomeReader, type WinnerIs } from "./outcomes.ts";

export interface ReadVotesOptions {
  /** The file's name, for messages. */
  name?: string;
  /** For bytes that are not UTF-8 and have no byte-order mark: such as `windows-1252`. */
  encoding?: string;
  columns?: VoteColumns;
  /** The cells that mean a win for the first side, a win for the second, and perhaps a tie: `["1", "0"]`. */
  winnerValues?: readonly string[];
  /** Needed only when an item is named like an outcome. */
  winnerIs?: WinnerIs;
  /** Further columns to hand over with each vote, in this order. In JSON, `meta.length` reaches into an object. */
  extra?: readonly string[];
}

/** An `InputError` that this throws gains the file and the line. */
export type TakeVote = (vote: Vote, extras: string[]) => void;

export interface VoteFile {
  votes: number;
  /** The column that named voters. Null when there is none, and votes are taken as independent. */
  voterColumn: string | null;
  warnings: string[];
}

export interface Header extends VoteLayout {
  titles: string[];
  sideKeys: string[];
  extras: number[];
}

/** After this many votes, a name first seen in the file's last bytes is far more likely cut than new. */
const SETTLED_VOTES = 100;

const LEFT_OUT = { self: "with the same item on both sides", unjudged: 'whose winner is "error"' };

/** Turns rows of any format into checked votes. */
export class Collector {
  readonly columns: VoteColumns;
  readonly extra: readonly string[];
  private readonly place: ReadingPoint;
  private readonly take: TakeVote;
  private readonly names: ItemNames;
  private readonly outcomes: OutcomeReader;
  private readonly warnings = new Set<string>();
  private voterColumn: string | null = null;
  private sawUnknownResult = false;
  private votes = 0;
  private readonly leftOut = new Map<keyof typeof LEFT_OUT, { count: number; first: number }>();

  constructor(place: ReadingPoint, options: ReadVotesOptions, take: TakeVote) {
    this.place = place;
    this.columns = options.columns ?? {};
    this.extra = options.extra ?? [];
    this.take = take;
    this.names = new ItemNames(place);
    this.outcomes = new OutcomeReader(place, options);
  }

  header(titles: string[]): Header {
    const layout = layoutOf(titles, this.columns, this.place);
    if (layout.voter !== undefined) this.voterColumn ??= titles[layout.voter]?.trim() ?? null;
    const keys = titles.map(columnKey);
    const extras = this.extra.map((name) => {
      const index = titles.includes(name) ? titles.indexOf(name) : keys.indexOf(columnKey(name));
      return index >= 0 ? index : this.place.fail(`no column is named ${quoted(name)}. There are ${listed(titles)}.`);
    });
    const weight = keys.find((key, index) => (key === "count" || key === "weight") && !extras.includes(index));
    if (weight) {
      this.warnings.add(`The ${weight} column is not used: each row is one vote. Pass --weight ${weight} to use it.`);
    }
    return { ...layout, titles, extras, sideKeys: [layout.a, layout.b].map((index) => keys[index] ?? "") };
  }

  add(header: Header, cells: string[]): void {
    const a = this.names.read(cells[header.a] ?? "", "the first side");
    const b = this.names.read(cells[header.b] ?? "", "the second side");
    const winner = this.tieOf(header, cells) ?? this.winnerOf(header, cells, a, b);
    if (a === b || winner === null) {
      const why = a === b ? "self" : "unjudged";
      const { count = 0, first = this.place.number } = this.leftOut.get(why) ?? {};
      this.leftOut.set(why, { count: count + 1, first });
      return;
    }
    if (++this.votes > VOTE_LIMITS.votes)
      this.place.fail(`there are over ${VOTE_LIMITS.votes} votes. Rate a part of the file.`);
    const voter = header.voter === undefined ? undefined : voterName(cells[header.voter] ?? "", this.place);
    const extras = header.extras.map((index) => cells[index] ?? "");
    try {
      this.take(voter === undefined ? { a, b, winner } : { a, b, winner, voter }, extras);
    } catch (error) {
      if (error instanceof InputError) this.place.fail(error.message);
      throw error;
    }
  }

  /** For a name that ends the file with no line ending: CSV has no other sign of having been cut there. */
  checkLastName(cell: string): void {
    const whole = cell.trim() === "" ? undefined : this.names.completion(cell);
    if (whole === undefined) return;
    const problem = `the file ends in ${quoted(cell)}, which looks like ${quoted(whole)} cut short.`;
    if (this.votes >= SETTLED_VOTES)
      this.place.fail(`${problem} Get a whole copy, or end the line if the name is right.`);
    this.warnings.add(`On line ${this.place.number}, ${problem}`);
  }

  finish(): VoteFile {
    const { votes, voterColumn, place, warnings } = this;
    if (votes === 0) throw new InputError(`${place.name} has no votes between two different items.`);
    if (typeof this.columns.voter === "string" && voterColumn === null) {
      throw new InputError(
        `${place.name} has no column named ${quoted(this.columns.voter)}. Check the voter column's name.`,
      );
    }
    for (const [why, { count, first }] of this.leftOut) {
      warnings.add(`Left out ${plural(count, "vote")} ${LEFT_OUT[why]}, starting at ${place.unit} ${first}.`);
    }
    const alike = this.names.lookalikes();
    if (alike)
      warnings.add(`${quoted(alike[0])} and ${quoted(alike[1])} are rated apart. If they are one, spell it one way.`);
    return { votes, voterColumn, warnings: [...warnings] };
  }

  /** A file that names a winner in every row needs another column to say that there was none. */
  private tieOf({ tieFlags, results, outcome, titles }: Header, cells: string[]): Winner | undefined {
    for (const index of tieFlags) if (this.outcomes.fromTieFlag(cells[index] ?? "", titles[index] ?? "")) return "tie";
    for (const index of results) {
      const result = this.outcomes.fromResult(cells[index] ?? "");
      if (result === "tie" || result === "both-bad") return result;
      if (result !== null || outcome.length > 0 || this.sawUnknownResult) continue;
      this.sawUnknownResult = true;
      const found = `${quoted(titles[index] ?? "")} holds words such as ${quoted(cells[index] ?? "")}`;
      this.warnings.add(
        `${found} (${this.place.unit} ${this.place.number}), which count as wins. Write draw for a tie.`,
      );
    }
    return undefined;
  }

  /** Null when the judge gave no verdict. A pair judged in both orders is a tie unless the two verdicts agree. */
  private winnerOf({ outcome, sideKeys }: Header, cells: string[], a: string, b: string): Winner | null {
    if (outcome.length === 0) return "a";
    if (outcome.length === 3) return this.outcomes.fromMarks(outcome.map((index) => cells[index] ?? ""));
    const first = this.outcomes.fromWord(cells[outcome[0] as number] ?? "", a, b, sideKeys);
    if (outcome[1] === undefined) return first;
    const second = this.outcomes.fromWord(cells[outcome[1]] ?? "", a, b, sideKeys);
    return first && second && (first === second ? first : "tie");
  }
}
