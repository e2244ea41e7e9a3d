import { type CsvDialect, columnKey } from "../../internal/csv-dialect.ts";
import { eachRecord } from "../../internal/csv-records.ts";
import { InputError } from "../../internal/errors.ts";
import { quoted, unknownName } from "../../internal/nearest-name.ts";
import { checkTrialCount } from "../checks.ts";

const LONGEST_ROW = 10_000;
const MOST_CELLS = 1_000_000;

export interface CsvRow {
  cells: string[];
  line: number;
}

export interface CsvColumn {
  index: number;
  title: string;
  key: string;
  /** The title in lower case, with spaces between its words: `exitCode` and `Exit_code` both give `exit code`. */
  words: string;
  /** Its distinct cells, less the blank ones. */
  values: string[];
  hasBlanks: boolean;
}

/** The parser holds every cell before they can be counted. */
function checkBounds(body: string, { delimiter, headerLine }: CsvDialect, name: string): void {
  for (let [start, lines] = [0, 0]; start < body.length; lines++) {
    const end = body.indexOf("\n", start) + 1 || body.length;
    if (end - start > LONGEST_ROW) {
      throw new InputError(`${name}, line ${headerLine + lines}: too long: the limit is ${LONGEST_ROW} characters.`);
    }
    checkTrialCount(lines / 2, name);
    start = end;
  }
  for (let [at, cells] = [body.indexOf(delimiter), 0]; at >= 0; at = body.indexOf(delimiter, at + 1)) {
    if (++cells > MOST_CELLS) throw new InputError(`${name} has too many cells: the limit is ${MOST_CELLS}. Split it.`);
  }
}

const tidy = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();

/** The header's titles and the rows under it, less blank rows and repeats of the header. */
export function readTable(text: string, dialect: CsvDialect, name: string): { titles: string[]; rows: CsvRow[] } {
  const body = text.slice(dialect.headerOffset).replace(/\r+\n?/g, "\n");
  checkBounds(body, dialect, name);
  const all: CsvRow[] = [];
  const fault = eachRecord(body, dialect.delimiter, (record, line) => {
    const cells = record.map(tidy);
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > 0 && cells.join() !== "```") all.push({ cells, line: dialect.headerLine + line - 1 });
  });
  if (fault) throw new InputError(`${name}, line ${dialect.headerLine + fault.line - 1}: ${fault.problem}`);
  checkTrialCount(all.length - 1, name);
  const titles = all[0]?.cells ?? [];
  const keys = titles.map(columnKey);
  const isHeader = ({ cells }: CsvRow) => keys.every((key, i) => columnKey(cells[i] ?? "") === key);
  return { titles, rows: all.filter((row) => !isHeader(row)) };
}

export function columnsOf(titles: string[], rows: CsvRow[]): CsvColumn[] {
  return titles.map((title, index) => {
    const values = new Set(rows.map(({ cells }) => cells[index] ?? ""));
    const words = title
      .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}/]+/gu, " ")
      .trim();
    const hasBlanks = values.delete("");
    return { index, title, key: columnKey(title), words, values: [...values], hasBlanks };
  });
}

export const titlesOf = (columns: readonly CsvColumn[]) =>
  columns
    .slice(0, 20)
    .map(({ title, index }) => (title ? quoted(title, 30) : `column ${index + 1}`))
    .join(", ") + (columns.length > 20 ? ", …" : "");

/** The column that the user named. */
export function columnNamed(title: string, columns: readonly CsvColumn[], name: string): CsvColumn {
  const exact = columns.filter((column) => column.title === title);
  const [found, twin] = exact.length > 0 ? exact : columns.filter(({ key }) => key === columnKey(title));
  if (twin) throw new InputError(`${name}: two columns are named ${quoted(title)}. Rename one.`);
  if (found) return found;
  const titles = columns.slice(0, 50).map((column) => column.title);
  throw new InputError(`${name}: ${unknownName("column", title, titles)}`);
}
