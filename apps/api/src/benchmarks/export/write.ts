import { existsSync } from "node:fs";
import { appendFile, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder, syncToDisk } from "@arena/harness/internal";
import { InputError } from "@arena/results";
import { checkShape } from "@arena/results/internal";
import { rootCause, ServerError } from "../../base/errors.ts";
import { type ArchiveCounts, countsOf, MANIFEST, type Manifest, pieceSchema, readManifest } from "./format.ts";

/** A server only gains data, so an export that holds less than the last one has come from the wrong server. */
function holdsAllOf(earlier: Manifest, { runs, votes, replays }: Manifest): boolean {
  const files = new Set([...runs, ...replays].map(({ file }) => file));
  const counts = new Map(votes.map(({ file, count }) => [file, count]));
  return (
    [...earlier.runs, ...earlier.replays].every(({ file }) => files.has(file)) &&
    earlier.votes.every(({ file, count }) => (counts.get(file) ?? 0) >= count)
  );
}

async function writeThrough(staging: string, folder: string, pieces: AsyncIterable<unknown>): Promise<ArchiveCounts> {
  const earlier = existsSync(join(folder, MANIFEST)) ? await readManifest(folder) : undefined;
  const files = new Set<string>();
  for await (const piece of pieces) {
    const { file, text } = checkShape(pieceSchema, piece, "The export");
    await mkdir(dirname(join(staging, file)), { recursive: true });
    await appendFile(join(staging, file), text);
    files.add(file);
  }
  if (!files.has(MANIFEST)) throw new ServerError("The export was cut short, so nothing was changed. Try again.");
  const manifest = await readManifest(staging);
  if (earlier && !holdsAllOf(earlier, manifest)) {
    throw new InputError(
      `${folder} holds runs or votes that this server lacks, so nothing was changed. ` +
        "Check that this is the right server, or export to another folder.",
    );
  }
  for (const file of files) {
    const path = join(folder, file);
    await makeFolder(dirname(path));
    await syncToDisk(join(staging, file));
    await rename(join(staging, file), path);
    await syncToDisk(dirname(path));
  }
  return countsOf(manifest);
}

/** Writes an export into a folder. No file there changes until all of it has arrived, and none is deleted. */
export async function writeArchive(folder: string, pieces: AsyncIterable<unknown>): Promise<ArchiveCounts> {
  let staging: string | undefined;
  try {
    await makeFolder(folder);
    staging = await mkdtemp(join(folder, ".unfinished-"));
    return await writeThrough(staging, folder, pieces);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new ServerError(`Cannot write to ${folder}: ${rootCause(error).message}. Free some space, or give another.`);
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}
