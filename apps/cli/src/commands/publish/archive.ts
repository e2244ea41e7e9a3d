import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { type ArchiveCounts, exportArchive, restoreArchive } from "@arena/api";
import { writeArchive } from "@arena/api/internal";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { networkFault, type Operator } from "./operator.ts";
import { findOperator } from "./store.ts";

function show(did: string, counts: ArchiveCounts, where: string, json = false): void {
  const counted = Object.entries(counts).map(([what, count]) => `${count} ${count === 1 ? what.slice(0, -1) : what}`);
  if (json) printJson(counts);
  else print(`${did} ${new Intl.ListFormat("en-GB").format(counted)} ${plain(where)}.`);
}

async function* piecesOf(response: Response, url: string): AsyncGenerator<unknown> {
  try {
    const input = Readable.fromWeb(response.body as ReadableStream);
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    throw new UsageError(`${url} sent no whole export (${networkFault(error)}). Nothing was changed.`);
  }
}

async function exportFrom(operator: Operator, folder: string): Promise<ArchiveCounts> {
  const response = await operator.send("/api/export");
  if (!response.ok) throw await operator.refusal(response);
  return writeArchive(folder, piecesOf(response, operator.url));
}

export async function exportFolder(folder: string, { from, json }: { from?: string; json?: boolean }): Promise<void> {
  const operator = await findOperator(from, "--from");
  const counts = operator ? await exportFrom(operator, folder) : await exportArchive(folder);
  show("Exported", counts, `to ${folder}`, json);
}

export async function restoreFolder(folder: string, { json }: { json?: boolean }): Promise<void> {
  show("Restored", await restoreArchive(folder), `from ${folder}`, json);
}
