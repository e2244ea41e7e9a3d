import { columnKey } from "../internal/csv-dialect.ts";
import { quoted } from "../internal/nearest-name.ts";
import type { ReadingPoint } from "./lines.ts";

/** Names for columns that are not found by themselves. */
export interface VoteColumns {
  a?: string;
  b?: string;
  winner?: string;
  /** False ignores any voter column, and takes all votes as independent. */
  voter?: string | false;
}

/** Indexes into a row. */
export interface VoteLayout {
  a: number;
  b: number;
  /** One column with the outcome, one for each order of showing, or three marks: a won, b won, tie. In a winner/loser file, none. */
  outcome: number[];
  voter: number | undefined;
  /** Other columns that can make a vote a tie: flags such as `is_tie`, and words such as `result`. */
  tieFlags: number[];
  results: number[];
}

const SIDES = [
  ["a", "b"],
  ["left", "right"],
  ...["model", "item", "player", "provider"].flatMap((noun) => [
    [`${noun}a`, `${noun}b`],
    [`${noun}1`, `${noun}2`],
  ]),
];
/** Columns that name who won and who lost, best first: a name is of more use than an id. */
const WINNER_AND_LOSER = ["", "name", "model", "item", "player", "provider", "team", "id"].flatMap((noun) => [
  [`winner${noun}`, `loser${noun}`],
  [`winning${noun}`, `losing${noun}`],
]);
/** As FastChat writes them. Its `judge` is a model and a prompt, and no voter. */
const BOTH_ORDERS = ["g1winner", "g2winner"];
const OUTCOMES = ["winner", "outcome", "choice", "result", "vote", "preference"];
const MARKS = ["winnermodela", "winnermodelb", "winnertie"];
const TIE_FLAGS = ["tie", "tied", "draw", "drawn"].flatMap((word) => [word, `is${word}`, `was${word}`]);
const RESULTS = ["result", "outcome", "verdict", "decision", "status", "resulttype", "outcometype"];
const VOTERS = ["voter", "worker", "judge", "annotator", "rater", "user"].flatMap((noun) => [noun, `${noun}id`]);

export const WANTED_COLUMNS =
  "Votes need the two sides (a and b, left and right, or model_a and model_b) and a winner. " +
  "Rename the columns, or name them with --a, --b and --winner.";

function choices(keys: string[], named: VoteColumns) {
  const has = (key: string) => keys.includes(key);
  const sides = named.a !== undefined && named.b !== undefined ? [[named.a, named.b].map(columnKey)] : SIDES;
  const outcomes =
    named.winner === undefined ? [...OUTCOMES.map((key) => [key]), MARKS, BOTH_ORDERS] : [[columnKey(named.winner)]];
  const pairs = sides.filter((pair) => pair.every(has));
  const outcome = outcomes.find((group) => group.every(has));
  const decided = sides === SIDES && !(pairs[0] && outcome) && WINNER_AND_LOSER.find((pair) => pair.every(has));
  if (decided) return { pairs: [decided], outcome: [] };
  // Numbered columns may be ids or answers, so lettered ones beside them are the sides.
  const lettered = pairs.filter(([first]) => !first?.endsWith("1"));
  return { pairs: lettered.length > 0 ? lettered : pairs, outcome };
}

export function isVoteHeader(keys: string[], named: VoteColumns): boolean {
  const { pairs, outcome } = choices(keys, named);
  return pairs.length > 0 && outcome !== undefined;
}

export function listed(titles: string[]): string {
  return `${titles
    .slice(0, 12)
    .map((title) => quoted(title, 30))
    .join(", ")}${titles.length > 12 ? ", …" : ""}`;
}

export function layoutOf(titles: string[], named: VoteColumns, place: ReadingPoint): VoteLayout {
  const keys = titles.map(columnKey);
  const { pairs, outcome } = choices(keys, named);
  const [pair, rival] = pairs;
  if (!pair || !outcome) return place.fail(`found ${listed(titles) || "no fields"}. ${WANTED_COLUMNS}`);
  const indexOf = (key = "") => {
    const index = keys.indexOf(key);
    if (keys.lastIndexOf(key) !== index)
      place.fail(`two columns are named ${quoted(titles[index] ?? key)}. Remove one.`);
    return index;
  };
  if (rival) {
    const [first, second] = [pair, rival].map((sides) => listed(sides.map((key) => titles[indexOf(key)] ?? key)));
    place.fail(`the sides could be ${first} or ${second}. Remove one pair, or choose with --a and --b.`);
  }
  const usual = named.voter === undefined && outcome !== BOTH_ORDERS ? VOTERS : [];
  const voters = named.voter ? [columnKey(named.voter)] : usual;
  const voter = voters.find((key) => keys.includes(key));
  const spare = (names: string[]) =>
    keys.flatMap((key, index) => (names.includes(key) && ![...pair, ...outcome].includes(key) ? index : []));
  return {
    tieFlags: spare(TIE_FLAGS),
    // A winner that the user has named is not overruled by another verdict in the file.
    results: named.winner === undefined ? spare(RESULTS) : [],
    a: indexOf(pair[0]),
    b: indexOf(pair[1]),
    outcome: outcome.map((key) => indexOf(key)),
    voter: voter === undefined ? undefined : indexOf(voter),
  };
}
