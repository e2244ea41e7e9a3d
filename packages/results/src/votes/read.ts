import { InputError } from "../internal/errors.ts";
import { Collector, type ReadVotesOptions, type TakeVote, type VoteFile } from "./collector.ts";
import { readCsv } from "./csv.ts";
import { readJsonArray, readJsonLines } from "./json.ts";
import { ReadingPoint } from "./lines.ts";
import { textOf, type VoteSource } from "./text-stream.ts";

async function* joined(head: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield head;
  yield* rest;
}

/**
 * Reads votes from CSV, JSON Lines or a JSON array, told apart by content, and hands each to `take` in file order.
 * CSV and JSON Lines are streamed. A fault throws an `InputError` that names the line.
 */
export async function readVotes(source: VoteSource, take: TakeVote, options: ReadVotesOptions = {}): Promise<VoteFile> {
  const place = new ReadingPoint(options.name ?? "The vote file");
  if ((options.columns?.a === undefined) !== (options.columns?.b === undefined)) {
    throw new InputError("Name the columns of both sides, a and b, or of neither.");
  }
  const collector = new Collector(place, options, take);
  const texts = textOf(source, place, options.encoding);
  try {
    const head: string = (await texts.next()).value ?? "";
    const start = head.trimStart();
    if (start === "") throw new InputError(`${place.name} is empty, or starts with nothing but blank space.`);
    const all = joined(head, texts);
    // Under a comment or a Markdown fence it is still JSON, whose parser then names that line as the fault.
    if (/^((\/\/|```).*\s*)?\{/.test(start)) await readJsonLines(all, place, collector);
    else if (/^\[\s*(?:[{\]]|$)/.test(start)) await readJsonArray(all, place, collector);
    else await readCsv(head, all, place, collector);
  } finally {
    await texts.return(undefined);
  }
  return collector.finish();
}
