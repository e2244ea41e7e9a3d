import { columnKey } from "../../internal/csv-dialect.ts";
import { InputError } from "../../internal/errors.ts";
import { quoted } from "../../internal/nearest-name.ts";
import type { ColumnChoices } from "../importer.ts";
import { type FailureMarker, failureMarkers } from "./failures.ts";
import { type CsvColumn, columnNamed, titlesOf } from "./table.ts";
import { splitTime, timeColumn, titleSuggestsTime, type Unit, unitOf } from "./times.ts";

const PROVIDER = ["provider", "providername", "name", "sandbox", "vendor", "service", "system", "label", "command"];
const STATISTIC = /\b(mean|average|avg|median|std ?dev|stdev|std|sd|max|p\d\d)\b/;
const HYPERFINE = ["command", "mean", "stddev", "median", "user", "system"];
const KIND_OF_WORK = /^(metric|measure|benchmark|test|task|workload|scenario|operation|op|phase|step)( name)?$/;

/** What each column is used for. */
export interface TimingsLayout {
  provider: CsvColumn;
  time: CsvColumn;
  /** The unit that the time's title or the user gave. */
  unit?: Unit;
  unitColumn?: CsvColumn;
  markers: FailureMarker[];
  /** Columns with no use, which must not hide a failure. */
  unused: CsvColumn[];
  /** Those that the user set aside. */
  setAside: CsvColumn[];
}

/** The place of the provider's column among a header's keys, or -1. */
export function providerIndex(keys: string[], { provider }: ColumnChoices): number {
  const names = provider === undefined ? PROVIDER : [columnKey(provider)];
  return names.map((key) => keys.indexOf(key)).find((index) => index >= 0) ?? -1;
}

/** A row of means and medians stands for trials that the file does not hold, so no tail or interval can follow from it. */
function refuseSummary(columns: CsvColumn[], name: string): void {
  const statistics = columns.filter(({ words }) => STATISTIC.test(words));
  const hasOwnTime = columns.some(
    (column) => !statistics.includes(column) && !/\bmin\b/.test(column.words) && titleSuggestsTime(column.key),
  );
  if (statistics.length === 0 || hasOwnTime) return;
  if (HYPERFINE.every((key) => columns.some((column) => column.key === key))) {
    throw new InputError(`${name} is hyperfine's summary, which holds no trials. Run hyperfine with --export-json.`);
  }
  if (statistics.length === 1) return;
  throw new InputError(
    `${name} looks like a summary, with ${titlesOf(statistics)}. Give a row for each trial, or score one column as trials with --time-column.`,
  );
}

export function layoutOf(columns: CsvColumn[], choices: ColumnChoices, name: string): TimingsLayout {
  const named = (title: string) => columnNamed(title, columns, name);
  const [setAside, failure] = [(choices.ignore ?? []).map(named), (choices.failure ?? []).map(named)];
  let free = columns.filter(
    (column) => !setAside.includes(column) && (column.title !== "" || column.values.length > 0),
  );
  const take = <Taken extends CsvColumn | undefined>(column: Taken) => {
    free = free.filter((other) => other !== column);
    return column;
  };
  // A `system` of fractions is CPU time.
  const isMeasure = ({ key, values }: CsvColumn) =>
    key === "system" && values.every((cell) => /^\d+[.,]\d+$|^0$/.test(cell));
  const keys = free.map((column) => (isMeasure(column) ? "" : column.key));
  const provider = take(choices.provider === undefined ? free[providerIndex(keys, choices)] : named(choices.provider));
  if (!provider) throw new InputError(`${name} has no provider column. Choose it with --provider-column.`);
  if (choices.time === undefined) refuseSummary(columns, name);
  const others = free.filter((column) => !failure.includes(column));
  const time = take(choices.time === undefined ? timeColumn(others, name) : named(choices.time));
  const { unit, column: unitColumn } = unitOf(time, free, choices, name);
  take(unitColumn);
  const markers = failureMarkers(free, failure, choices, name);
  for (const { column } of markers) take(column);
  return { provider, time, unit, unitColumn, markers, unused: free, setAside };
}

/** Says how the file was read, unless its header is just `provider,ms`. */
export function describeLayout({
  provider,
  time,
  unit,
  unitColumn,
  markers,
  unused,
  setAside,
}: TimingsLayout): string[] {
  const ignored = [...unused, ...setAside].sort((a, b) => a.index - b.index);
  if (
    provider.key === "provider" &&
    time.key === "ms" &&
    unit?.ms === 1 &&
    !unitColumn &&
    markers.length + ignored.length === 0
  ) {
    return [];
  }
  const assumed = !unit && !unitColumn && time.values.some((cell) => !splitTime(cell).unit);
  const inUnit = unitColumn ? `in the unit of ${titlesOf([unitColumn])}` : `in ${unit?.name ?? "each cell's own unit"}`;
  const uses = [
    `${titlesOf([provider])} for the provider`,
    `${titlesOf([time])} for the time, ${assumed ? "taken for milliseconds (--unit gives another)" : inUnit}`,
    ...(markers.length > 0 ? [`${titlesOf(markers.map(({ column }) => column))} for failures`] : []),
  ];
  const mixed = unused.filter(({ words, values }) => KIND_OF_WORK.test(words) && values.length > 1);
  return [
    `Columns used: ${uses.join("; ")}. Ignored: ${titlesOf(ignored) || "none"}.`,
    ...mixed.map(({ title }) => `Rows that differ in ${quoted(title)} are pooled. Give each kind a file of its own.`),
  ];
}
