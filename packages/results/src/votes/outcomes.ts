import type { Winner } from "@arena/scoring";
import { columnKey } from "../internal/csv-dialect.ts";
import { readNumber } from "../internal/csv-numbers.ts";
import { InputError } from "../internal/errors.ts";
import { quoted } from "../internal/nearest-name.ts";
import type { ReadingPoint } from "./lines.ts";
import { tidy } from "./names.ts";

/** What the winner column holds: a side such as `left`, or the winning item's own name. */
export type WinnerIs = "side" | "name";

const sideWords = (letter: string, hand: string) => [
  letter,
  hand,
  `${hand}vote`,
  ...["model", "item", "player", "provider"].map((noun) => noun + letter),
];

const WORDS: [Winner, string[]][] = [
  ["a", sideWords("a", "left")],
  ["b", sideWords("b", "right")],
  ["tie", ["tie", "tied", "draw", "drawn", "equal", "tievote", "bothgood", "equallygood", "nopreference"]],
  ["both-bad", ["bothbad", "tiebothbad", "bothbadvote", "equallybad", "neither"]],
  ["tie", ["tiebothgood", "tieinconsistent", "inconsistent"]],
];
const WINS = ["", "win", "won", "wins", "winner", "w", "decisive", "victory", "1", "10"];

/** A tie with its reason, such as `tie (inconsistent)` or `Draw [stalemate]`. */
function qualifiedTie(cell: string): Winner | undefined {
  const [, reason] = /^\s*(?:tie|draw)\s*[([:](.*)/is.exec(cell) ?? [];
  return reason === undefined ? undefined : /bad/i.test(reason) ? "both-bad" : "tie";
}

const wordFor = (key: string) => WORDS.find(([, words]) => words.includes(key))?.[0];

/** `1`, `1.0` and `1,0` are one value. */
const valueKey = (cell: string) => String(readNumber(cell.replace(",", "."), ".") ?? tidy(cell).toLowerCase());

const MARKS = new Map([
  ["1", true],
  ["1.0", true],
  ["true", true],
  ["0", false],
  ["0.0", false],
  ["false", false],
]);

/** Reads outcomes, and stops rather than guess between a side and an item that is named like one. */
export class OutcomeReader {
  private readonly place: ReadingPoint;
  private readonly winnerIs: WinnerIs | undefined;
  private readonly spellings = new Map<string, Winner | null>();
  private readonly given: Map<string, Winner | undefined>;
  private sawName = false;
  private doubt: { text: string; number: number } | undefined;

  constructor(
    place: ReadingPoint,
    { winnerIs, winnerValues = [] }: { winnerIs?: WinnerIs; winnerValues?: readonly string[] },
  ) {
    this.place = place;
    this.winnerIs = winnerIs;
    this.given = new Map(winnerValues.map((cell, i) => [valueKey(cell), (["a", "b", "tie"] as const)[i]]));
    if (![0, 2, 3].includes(winnerValues.length) || this.given.size < winnerValues.length) {
      throw new InputError("--winner-values takes two or three different cells: first side, second side, tie.");
    }
  }

  /** `sides` are the column keys of the two sides, which also name them. Null for a judge's `error`. */
  fromWord(cell: string, a: string, b: string, sides: string[]): Winner | null {
    const given = this.given.size > 0 && this.given.get(valueKey(cell));
    if (given) return given;
    const spelled = this.spelled(cell, sides);
    const text = tidy(cell);
    const named = this.winnerIs === "side" ? undefined : text === a ? "a" : text === b ? "b" : undefined;
    const winner =
      this.winnerIs === "name" ? (named ?? (spelled === "a" || spelled === "b" ? null : spelled)) : (spelled ?? named);
    if (!winner) {
      if (text.toLowerCase() === "error") return null;
      if (/^(-?[\d.,]+|true|false)$/i.test(text)) {
        return this.place.fail(
          `unknown winner ${quoted(text)}. Say which cells mean a win for the first side, for the second, and a tie, as in --winner-values 1,0,0.5.`,
        );
      }
      const problem = text === "" ? "the winner is empty" : `unknown winner ${quoted(text)}`;
      const remedy = this.place.unended ? " If the file was cut short, get a whole copy." : "";
      return this.place.fail(
        `${problem}. Write a, b, left, right, model_a, model_b, tie, both-bad or the winner's name.${remedy}`,
      );
    }
    if (named && !this.winnerIs) this.weigh(text, named, spelled);
    return winner;
  }

  fromMarks(cells: string[]): Winner {
    const marks = cells.map((cell) => MARKS.get(cell.trim().toLowerCase()));
    const index = marks.indexOf(true);
    if (index >= 0 && marks.every((mark, i) => mark === (i === index))) return index === 2 ? "tie" : index ? "b" : "a";
    return this.place.fail("exactly one of winner_model_a, winner_model_b and winner_tie must be 1, and the others 0.");
  }

  /** A column such as `is_tie`. */
  fromTieFlag(cell: string, title: string): Winner | undefined {
    const text = cell.trim().toLowerCase();
    if (MARKS.get(text) ?? /^(yes|y|t|x|tie|draw)$/.test(text)) return "tie";
    if (MARKS.has(text) || /^(|no|n|f|na|n\/a|null|none|-)$/.test(text)) return undefined;
    return this.place.fail(`${quoted(title)} holds ${quoted(cell)}. Write true for a tie, and false otherwise.`);
  }

  /** A column such as `result`, beside one that names a winner: a tie, a win, or null for a word that is not known. */
  fromResult(cell: string): Winner | "win" | null {
    const key = columnKey(cell);
    const word = wordFor(key) ?? qualifiedTie(cell);
    if (word === "tie" || word === "both-bad") return word;
    const [, left, right] = /^\s*([\d.,/½]+)\s*[-–:]\s*([\d.,/½]+)\s*$/.exec(cell) ?? [];
    if (left !== undefined) return left === right ? "tie" : "win";
    if (/^\s*(0?[.,]5|1\/2|½|=|d|t|stalemate)\s*$/i.test(cell)) return "tie";
    return WINS.includes(key) ? "win" : null;
  }

  private spelled(cell: string, sides: string[]): Winner | null {
    const known = this.spellings.get(cell);
    if (known !== undefined) return known;
    // Only separators are dropped, so that a name such as "A+" is not taken for a side.
    const key = /^[\p{L}\p{N}\s_()-]*$/u.test(cell) ? columnKey(cell) : "";
    const side = key === "" ? null : key === sides[0] ? "a" : key === sides[1] ? "b" : null;
    const winner = wordFor(key) ?? qualifiedTie(cell) ?? side;
    if (this.spellings.size < 200) this.spellings.set(cell, winner);
    return winner;
  }

  /** A lower-case side is a side even when an item has that name, unless other rows name their winners. */
  private weigh(text: string, named: Winner, spelled: Winner | null): void {
    if (!spelled) this.sawName = true;
    else if (spelled !== named) this.doubt ??= { text, number: this.place.number };
    const { doubt } = this;
    if (!doubt || (!this.sawName && (spelled === named || text === text.toLowerCase()))) return;
    const problem = `the winner ${quoted(doubt.text)} could be an outcome or the item of that name`;
    this.place.fail(`${problem}. Say which with --winner-is side or --winner-is name.`, doubt.number);
  }
}
