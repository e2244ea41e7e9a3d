import { readNumber } from "../../internal/csv-numbers.ts";
import { InputError } from "../../internal/errors.ts";
import { quoted } from "../../internal/nearest-name.ts";
import type { ColumnChoices } from "../importer.ts";
import { type CsvColumn, columnNamed, titlesOf } from "./table.ts";

export interface Unit {
  name: string;
  ms: number;
}

const UNITS: [RegExp, Unit][] = [
  [/^(ns|nsecs?|nanos|nanoseconds?)$/, { name: "nanoseconds", ms: 1e-6 }],
  [/^([uµμ]s|[uµμ]secs?|micros|microseconds?)$/, { name: "microseconds", ms: 1e-3 }],
  [/^(ms|msecs?|millis|millisecs?|milliseconds?)$/, { name: "milliseconds", ms: 1 }],
  [/^(s|secs?|seconds?)$/, { name: "seconds", ms: 1000 }],
  [/^(min|mins|minutes?)$/, { name: "minutes", ms: 60_000 }],
  [/^(h|hrs?|hours?)$/, { name: "hours", ms: 3_600_000 }],
];

export const unitNamed = (word: string) => UNITS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];

/** A cell's number, and the unit written after it. */
export function splitTime(cell: string): { digits: string; unit?: Unit } {
  const [, digits = cell, word = ""] = (cell.length <= 60 && /^(.*?[\d.,]) ?(\p{L}+)$/u.exec(cell)) || [];
  const unit = word ? unitNamed(word) : undefined;
  return unit ? { digits, unit } : { digits: cell };
}

export function numberIn(cell: string): number | undefined {
  const { digits } = splitTime(cell);
  return readNumber(digits, ".") ?? readNumber(digits, ",");
}

const STEM = "(?:time|timing|latency|duration|elapsed|runtime|startup|took|tti|ttfb|ttft|rtt)";
/** These are times only when they are the whole title: `total_bytes` is none. */
const VAGUE_STEM = "(?:total|value|result)";
const HAS_STEM = new RegExp(`\\b${STEM}s?\\b|^${VAGUE_STEM}s?$`);
const RUN_TOGETHER = new RegExp(`^(?:${STEM}|${VAGUE_STEM})(?:in)?(.+)$`);
const NOT_A_MEASURE = /\b(time ?out|limit|deadline|budget|per|time ?stamp|epoch|unix|date|zone|units?)\b|\//;

function unitInTitle({ title, words, key }: CsvColumn): Unit | undefined {
  const all = words.split(" ");
  const last = all.at(-1) ?? "";
  // `min` may mean a minimum, unless it stands in brackets. A first word is a unit only where it can be nothing else.
  const named = last === "min" && !/[([]min[)\]]/i.test(title) ? undefined : unitNamed(last);
  const inner = all.find((word) => /^(ms|msecs?|millis|(milli|micro|nano)?seconds|secs|minutes)$/.test(word));
  if (named ?? inner) return named ?? unitNamed(inner ?? "");
  if (all.length > 1 || /^(times|timings|durations|totals|values|results|runtimes)$/.test(key)) return undefined;
  const looksLikeMs = /(?<!ite|for|tea|para|proble|syste|progra|strea|v|rith)ms$|milliseconds$/.test(key);
  return unitNamed(RUN_TOGETHER.exec(key)?.[1] ?? "") ?? (looksLikeMs ? unitNamed("ms") : undefined);
}

/** Whether a title alone suggests a time, which is how the header is found. */
export const titleSuggestsTime = (key: string) => new RegExp(`${STEM}|^${VAGUE_STEM}|ms$|sec`).test(key);

/** Seconds, or smaller units, since 1970, for a moment between 2001 and 2049. */
const isUnixTime = (value: number) => [1, 1e3, 1e6, 1e9].some((scale) => value >= 1e9 * scale && value < 2.5e9 * scale);

function holdsMoments(column: CsvColumn): boolean {
  const numbers = column.values.flatMap((cell) => numberIn(cell) ?? []);
  // A second or two in nanoseconds is as large as a Unix time in seconds.
  const inRange = (value: number) => isUnixTime(value) && (value > 1e12 || unitInTitle(column)?.name !== "nanoseconds");
  return numbers.length > 0 && numbers.every(inRange);
}

/** The column to score. Where two could be it, the user must say. */
export function timeColumn(free: CsvColumn[], name: string): CsvColumn {
  const titled = free.filter(
    (column) => !NOT_A_MEASURE.test(column.words) && (unitInTitle(column) || HAS_STEM.test(column.words)),
  );
  const usable = titled.filter((column) => !holdsMoments(column));
  const numeric = usable.filter(({ values }) => values.some((cell) => numberIn(cell) !== undefined));
  const candidates = numeric.length > 0 ? numeric : usable;
  const plain = candidates.filter(({ key }) => key === "ms");
  const [only, rival] = plain.length === 1 ? plain : candidates;
  if (rival) {
    throw new InputError(`${name} has several time columns: ${titlesOf(candidates)}. Choose one with --time-column.`);
  }
  if (only) return only;
  const moments = titled.length > 0 ? ` ${titlesOf(titled)} holds Unix times, not durations.` : "";
  throw new InputError(
    `${name} has no column of durations among ${titlesOf(free) || "its columns"}.${moments} Name one "ms", or choose it with --time-column and --unit.`,
  );
}

/** Small numbers with fractions, such as 1.25, are as likely to be seconds as milliseconds. */
function mayBeSeconds({ values }: CsvColumn): boolean {
  const bare = values.flatMap((cell) => (splitTime(cell).unit ? [] : (numberIn(cell) ?? [])));
  return bare.every((value) => value < 100) && !bare.every(Number.isInteger);
}

/** Where the times' unit comes from. With neither, and none in the cells, they are taken for milliseconds. */
export function unitOf(
  time: CsvColumn,
  free: CsvColumn[],
  { unit: chosen }: ColumnChoices,
  name: string,
): { unit?: Unit; column?: CsvColumn } {
  if (chosen !== undefined) {
    const unit = unitNamed(chosen);
    return unit
      ? { unit }
      : { column: columnNamed(chosen, free, `${name}, for --unit (ns, us, ms, s, min, h or a column)`) };
  }
  const unit = unitInTitle(time);
  const holdsUnits = ({ values }: CsvColumn) => values.length > 0 && values.every(unitNamed);
  const isTitled = ({ words, values }: CsvColumn) => /\b(units?|uom)\b|^timeunit$/.test(words) && values.length > 0;
  // Two letters alone prove little: `us` is also a region, and `S` a size.
  const surelyUnits = (column: CsvColumn) =>
    holdsUnits(column) && column.values.some((cell) => /^(ms|.{3,})$/i.test(cell));
  const [column, rival] = free.filter((each) =>
    isTitled(each) ? !unit || each.values.some(unitNamed) : surelyUnits(each),
  );
  if (column && rival)
    throw new InputError(`${name}: ${titlesOf([column, rival])} could each give the unit. Choose with --unit.`);
  const hasOddUnit = /[([].*[)\]]|\bmin$/.test(`${time.title.toLowerCase()} ${time.words}`);
  if (!unit && !column && (hasOddUnit || mayBeSeconds(time))) {
    throw new InputError(`${name}: the unit of ${quoted(time.title)} is not clear. Give it with --unit, as --unit s.`);
  }
  return { unit, column };
}
