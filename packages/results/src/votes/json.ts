import { InputError } from "../internal/errors.ts";
import { checkJsonBounds, parseJson } from "../internal/json.ts";
import { checkSize } from "../internal/limits.ts";
import { quoted } from "../internal/nearest-name.ts";
import type { Collector, Header } from "./collector.ts";
import { eachLine, type ReadingPoint } from "./lines.ts";

/** The object with a field for each dotted path, such as `meta.length`, that leads somewhere in it. */
function withPaths(object: object, paths: readonly string[]): object {
  const reach = (path: string) =>
    path
      .split(".")
      .reduce<unknown>(
        (inner, key) => (inner && Object.hasOwn(inner, key) ? Reflect.get(inner as object, key) : undefined),
        object,
      );
  const found = paths.map((path) => [path, reach(path)]).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(found), ...object };
}

/** Takes parsed objects. Their fields may differ from one to the next. */
function objectReader(place: ReadingPoint, collector: Collector): (value: unknown) => void {
  const headers = new Map<string, Header>();
  let header: Header | undefined;
  const headerOf = (titles: string[]) => {
    if (header?.titles.length === titles.length && header.titles.every((title, i) => title === titles[i]))
      return header;
    const key = JSON.stringify(titles);
    header = headers.get(key) ?? collector.header(titles);
    if (headers.size < 100) headers.set(key, header);
    return header;
  };
  const paths = collector.extra.filter((name) => name.includes("."));
  return (value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      place.fail('a vote must be an object, such as {"a": "x", "b": "y", "winner": "a"}.');
    }
    const fields = paths.length > 0 ? withPaths(value, paths) : value;
    const layout = headerOf(Object.keys(fields));
    const values = Object.values(fields);
    const cells: string[] = [];
    for (const indexes of [layout.tieFlags, layout.results, layout.extras]) {
      for (const index of indexes) {
        const cell: unknown = values[index] ?? "";
        cells[index] = typeof cell === "object" ? JSON.stringify(cell) : String(cell);
      }
    }
    for (const index of [layout.a, layout.b, layout.voter, ...layout.outcome]) {
      if (index === undefined) continue;
      const cell: unknown = values[index] ?? "";
      const fits =
        typeof cell === "string" ||
        (typeof cell === "number" && Math.abs(cell) <= Number.MAX_SAFE_INTEGER) ||
        (typeof cell === "boolean" && layout.outcome.includes(index)) ||
        (Array.isArray(cell) && index === layout.voter && cell.every((part) => typeof part !== "object"));
      if (!fits) {
        place.fail(
          `${quoted(layout.titles[index] ?? "")} must be text or a number of up to 15 digits. Put it in quotes.`,
        );
      }
      cells[index] = String(cell);
    }
    collector.add(layout, cells);
  };
}

export async function readJsonLines(
  texts: AsyncIterable<string>,
  place: ReadingPoint,
  collector: Collector,
): Promise<void> {
  const read = objectReader(place, collector);
  await eachLine(texts, place, (line) => {
    if (line.trim() === "") return;
    const options = { name: place.name, line: place.number };
    checkJsonBounds(line, options);
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      if (line.trim() === "{")
        place.fail("a vote must be on one line. Write JSON Lines, or put the votes in a JSON array.");
      // This fails too, and names the column.
      value = parseJson(line, options);
    }
    read(value);
  });
}

/** An array cannot be streamed, so it has the limits of other JSON files. */
export async function readJsonArray(
  texts: AsyncIterable<string>,
  place: ReadingPoint,
  collector: Collector,
): Promise<void> {
  let whole = "";
  for await (const text of texts) {
    whole += text;
    checkSize(whole.length, `${place.name}, as a JSON array and not JSON Lines,`);
  }
  const values = parseJson(whole, { name: place.name });
  if (!Array.isArray(values)) throw new InputError(`${place.name} must hold an array of votes.`);
  const read = objectReader(place, collector);
  place.unit = "vote";
  for (const value of values) {
    place.number++;
    read(value);
  }
}
