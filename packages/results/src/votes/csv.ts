import { columnKey, sniffCsv } from "../internal/csv-dialect.ts";
import { quoted } from "../internal/nearest-name.ts";
import type { Collector, Header } from "./collector.ts";
import { isVoteHeader, WANTED_COLUMNS } from "./columns.ts";
import { eachRow } from "./csv-rows.ts";
import type { ReadingPoint } from "./lines.ts";

const isBlank = (cell: string) => cell.trim() === "";

/** Recognizes the header when it comes again, as in files joined end to end. */
function repeats(cells: string[], { titles, a, b, outcome }: Header): boolean {
  const index = outcome[0] ?? a;
  if (cells[index]?.length !== titles[index]?.length) return false;
  return [index, a, b].every((i) => cells[i] === titles[i]);
}

function checkWidth(cells: string[], { titles, a, b, outcome }: Header, place: ReadingPoint): void {
  const width = titles.findLastIndex((title) => !isBlank(title)) + 1;
  const widths = `the row has ${cells.length} ${cells.length === 1 ? "cell" : "cells"} and the header has ${width}`;
  if (!cells.slice(titles.length).every(isBlank))
    place.fail(`${widths}. Put quotes around a name that holds the delimiter.`);
  // Some writers drop empty cells from a row's end, but in an unended last line that is the sign of a cut.
  if (cells.length < (place.unended ? width : Math.max(a, b, ...outcome) + 1)) {
    place.fail(
      `${widths}. ${place.unended ? "The file was probably cut short: get a whole copy." : "Complete it or remove it."}`,
    );
  }
}

export async function readCsv(
  head: string,
  texts: AsyncIterable<string>,
  place: ReadingPoint,
  collector: Collector,
): Promise<void> {
  const dialect = sniffCsv(head, (keys) => isVoteHeader(keys, collector.columns));
  if (!dialect) {
    const lines = head.split(/\r\n?|\n/);
    const index = lines.findIndex((line) => columnKey(line) !== "");
    place.fail(
      `no header of votes in ${quoted(lines[index] ?? "", 80)} or below it. ${WANTED_COLUMNS}`,
      Math.max(1, index + 1),
    );
  }
  let header: Header | undefined;
  await eachRow(texts, dialect, place, (cells, line) => {
    if (!header) {
      header = collector.header(cells);
      return;
    }
    if (cells.every(isBlank) || repeats(cells, header)) return;
    if (cells.length !== header.titles.length) {
      if (/^(#|```)/.test(cells[0] ?? "") && cells.length <= Math.max(header.a, header.b, ...header.outcome)) return;
      checkWidth(cells, header, place);
    }
    const last = cells.length - 1;
    if (place.unended && (last === header.a || last === header.b) && !line.endsWith('"'))
      collector.checkLastName(cells[last] ?? "");
    collector.add(header, cells);
  });
}
