import { columnKey, sniffCsv } from "../../internal/csv-dialect.ts";
import { decimalMarkOf, readNumber } from "../../internal/csv-numbers.ts";
import { InputError } from "../../internal/errors.ts";
import { quoted } from "../../internal/nearest-name.ts";
import { plural } from "../../internal/numbers.ts";
import type { Trial } from "../../record/trial.ts";
import { groupBy } from "../../report/participants.ts";
import { failedWith, importedRun, opensLikeJson } from "../checks.ts";
import type { Importer, InputFile, Stated } from "../importer.ts";
import { suggestsFailure } from "./failures.ts";
import { describeLayout, layoutOf, providerIndex, type TimingsLayout } from "./layout.ts";
import { type CsvColumn, type CsvRow, columnsOf, readTable, titlesOf } from "./table.ts";
import { numberIn, splitTime, titleSuggestsTime, unitNamed } from "./times.ts";

const FOOTER = /^(grand )?(totals?|sum|average|mean|median)$/i;
const LONGEST_TIME_MS = 1e15;

/** The header is the first line that names a provider and a time, or failing that a provider. */
function dialectOf({ text, columns = {} }: InputFile) {
  if (opensLikeJson(text)) return undefined;
  const hasProvider = (keys: string[]) => keys.length > 1 && providerIndex(keys, columns) >= 0;
  const hasTime = (keys: string[]) =>
    keys.some((key) => (columns.time ? key === columnKey(columns.time) : titleSuggestsTime(key)));
  const isTable = (keys: string[]) =>
    keys.length > 1 && (columns.provider !== undefined || hasTime(keys)) && Object.values(columns).some(Boolean);
  return (
    sniffCsv(text, (keys) => hasProvider(keys) && hasTime(keys)) ??
    sniffCsv(text, hasProvider) ??
    sniffCsv(text, isTable)
  );
}

/**
 * Parts the rows from the comments. A line that starts with `#` is a row when that is how a name starts, as in
 * `#1 cluster`, and a comment when it is prose, or another provider's row that was put out of use.
 */
function withoutComments(rows: CsvRow[], providerIsFirst: boolean): { kept: CsvRow[]; putAside: CsvRow[] } {
  const first = ({ cells }: CsvRow) => cells[0] ?? "";
  const hasNumber = ({ cells }: CsvRow) => cells.slice(1).some((cell) => numberIn(cell) !== undefined);
  const [plain, marked] = [false, true].map((is) => rows.filter((row) => first(row).startsWith("#") === is)) as [
    CsvRow[],
    CsvRow[],
  ];
  const plainNames = new Set(plain.map(first));
  const isName = (row: CsvRow) =>
    plain.length === 0 || (providerIsFirst && !plainNames.has(first(row).replace(/^#+ ?/, "")));
  const names = new Set(marked.filter((row) => hasNumber(row) && isName(row)).map(first));
  const isRow = (row: CsvRow) =>
    !first(row).startsWith("#") ||
    names.has(first(row)) ||
    (/^#\w/.test(first(row)) && row.cells.length > 1 && isName(row));
  return { kept: rows.filter(isRow), putAside: marked.filter((row) => !isRow(row) && row.cells.length > 1) };
}

function trialsOf(rows: CsvRow[], layout: TimingsLayout, width: number, delimiter: string, name: string): Trial[] {
  const { time, unitColumn, markers, unused } = layout;
  const { mark, ambiguous } = decimalMarkOf(
    time.values.map((cell) => splitTime(cell).digits),
    delimiter,
  );
  const counts = new Map<string, number>();
  return rows.map(({ cells, line }): Trial => {
    const refuse = (problem: string) => new InputError(`${name}, line ${line}: ${problem}.`);
    const cellOf = (column: CsvColumn) => cells[column.index] ?? "";
    if (cells.length > width)
      throw refuse(`more cells than the header has. Put quotes around any that holds ${quoted(delimiter)}`);
    const provider = cellOf(layout.provider);
    if (provider === "") throw refuse("no provider. Give one on every row");
    if (FOOTER.test(provider)) throw refuse(`${quoted(provider)} looks like a summary, not a trial. Remove the row`);
    const index = counts.get(provider) ?? 0;
    counts.set(provider, index + 1);

    const failures = markers.filter(({ column, failed }) => failed(cellOf(column)));
    const message = failures.map(({ column }) => `${column.title}: ${cellOf(column)}`).join("; ");
    if (message) return { provider, index, round: 0, ...failedWith("unknown", "trial", message) };
    const unclear = markers.find(({ column, failed }) => failed(cellOf(column)) === undefined)?.column;
    const doubtful = unclear ?? unused.find((column) => suggestsFailure(column, cellOf(column)));
    if (doubtful) {
      const remedy = unclear
        ? "Say which cells mark success with --success-values"
        : "Use the column with --failure-column";
      const doubt = `${quoted(cellOf(doubtful))} in ${titlesOf([doubtful])} could mark a failure`;
      throw refuse(`${doubt}. ${remedy}, or leave it out with --ignore-columns`);
    }

    const { digits, unit: own } = splitTime(cellOf(time));
    if (digits === ambiguous)
      throw refuse(`${quoted(digits)} could be thousands or decimals. Write it as 1234 or 1.2340`);
    const given = unitColumn && unitNamed(cellOf(unitColumn));
    if (unitColumn && !given && (cellOf(unitColumn) !== "" || !(own ?? layout.unit))) {
      throw refuse(
        `${quoted(cellOf(unitColumn))} in ${titlesOf([unitColumn])} is not a unit of time. Write ns, us, ms, s, min or h`,
      );
    }
    if (given && given !== (own ?? layout.unit ?? given)) {
      throw refuse(`the time is marked as ${(own ?? layout.unit)?.name} and as ${given.name}. Choose with --unit`);
    }
    const timeMs = (readNumber(digits, mark) ?? Number.NaN) * ((own ?? given ?? layout.unit)?.ms ?? 1);
    if (timeMs <= LONGEST_TIME_MS) return { provider, index, round: 0, outcome: "success", metrics: { timeMs } };
    throw refuse(
      `${quoted(cellOf(time))} is not a time. Give a number, 0 or more, or mark a failure in an "error" column`,
    );
  });
}

function doubtsAbout(trials: Trial[], names: string[], putAside: CsvRow[]): string[] {
  const zeros = trials.filter((trial) => trial.outcome === "success" && trial.metrics.timeMs === 0).length;
  const lookalikes = [...groupBy(names, columnKey).values()].filter(({ length }) => length > 1);
  return [
    ...lookalikes.map(
      (alike) =>
        `${alike.map((name) => quoted(name)).join(" and ")} are scored apart. If they are one, spell it one way.`,
    ),
    ...(zeros > 0
      ? [`A time of 0 counts as a success, in ${plural(zeros, "row")}. Mark a failure in an "error" column.`]
      : []),
    ...(putAside[0]
      ? [`Left out ${plural(putAside.length, "line")} starting with # as comments, from line ${putAside[0].line}.`]
      : []),
  ];
}

function read(file: InputFile): Stated {
  const { text, name, columns: choices = {} } = file;
  const dialect = dialectOf(file);
  if (!dialect) throw new InputError(`${name} has no header. Start it with "provider,ms".`);
  const { titles, rows } = readTable(text, dialect, name);
  const { kept, putAside } = withoutComments(rows, providerIndex(dialect.columns, choices) === 0);
  if (kept.length === 0) throw new InputError(`${name} has a header but no rows.`);
  const layout = layoutOf(columnsOf(titles, kept), choices, name);
  const trials = trialsOf(kept, layout, titles.length, dialect.delimiter, name);
  const names = layout.provider.values;
  const warnings = [...describeLayout(layout), ...doubtsAbout(trials, names, putAside)];
  return {
    run: importedRun({ id: "timings", family: "timings", providers: names.map((id) => ({ id })), trials, warnings }),
  };
}

/** A table with a row for each trial. A column that could change the result is used, or the file is refused. */
export const timingsCsv: Importer = {
  id: "csv",
  description: 'a CSV with the header "provider,ms", or one whose columns --provider-column and --time-column name',
  detects: (file) => dialectOf(file) !== undefined,
  read,
};
