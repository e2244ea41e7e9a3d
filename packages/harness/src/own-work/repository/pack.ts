import { createHash } from "node:crypto";
import { closeSync, createWriteStream, openSync, readlinkSync, readSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { createGzip } from "node:zlib";
import type { Call } from "@arena/adapters";
import { fileError } from "../../internal/errors.ts";
import type { Git } from "./git.ts";
import { makeGitFolder } from "./git-folder.ts";
import type { Listing } from "./listing.ts";

export interface Archive {
  /** A gzipped tar file. */
  localPath: string;
  bytes: number;
  /** Of the files' paths, types and contents. Dates and the `.git` folder are no part of it. */
  hash: string;
}

const CHUNK_BYTES = 256 * 1024;
const FILES_BETWEEN_TURNS = 100;

async function hashOf({ folder, files }: Listing, { signal }: Call): Promise<string> {
  const hash = createHash("sha256");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (const [index, { path, type, bytes }] of files.entries()) {
    if (index % FILES_BETWEEN_TURNS === 0) await setImmediate(undefined, { signal });
    const full = join(folder, path);
    try {
      hash.update(JSON.stringify([path, type, type === "link" ? readlinkSync(full) : bytes]));
      if (bytes === 0) continue;
      const file = openSync(full, "r");
      for (let count = readSync(file, buffer); count > 0; count = readSync(file, buffer))
        hash.update(buffer.subarray(0, count));
      closeSync(file);
    } catch (cause) {
      throw fileError("read", full, cause);
    }
  }
  return hash.digest("hex");
}

/** Keeps tar from storing a second name for a file as a hard link, which not every sandbox's file system can make. */
class NoLinks<Key> extends Map<Key, string> {
  override set(): this {
    return this;
  }
}

/** Streams the listed files, and a new `.git` if git tracks them, into one archive under `scratch`. */
export async function pack(git: Git, listing: Listing, scratch: string, call: Call): Promise<Archive> {
  const { folder, tracked, files } = listing;
  const hash = await hashOf(listing, call);
  const made = join(scratch, "made");
  const toMade = `${relative(folder, made)}/`;
  const { Pack } = await import("tar");
  const archive = new Pack({
    cwd: folder,
    noDirRecurse: true,
    strict: true,
    // Otherwise a name such as `a:b` is taken for a path on a Windows drive.
    preservePaths: true,
    maxReadSize: CHUNK_BYTES,
    linkCache: new NoLinks(),
    onWriteEntry(entry) {
      if (entry.path.startsWith(toMade)) entry.path = entry.path.slice(toMade.length);
    },
  });
  const localPath = join(scratch, "repository.tgz");
  const paths = files.map(({ path }) => path);
  if (tracked) {
    await makeGitFolder(git, listing, made);
    for (const path of await readdir(made, { recursive: true })) paths.push(toMade + path);
  }
  const written = pipeline(
    archive,
    createGzip({ level: 1, chunkSize: CHUNK_BYTES }),
    createWriteStream(localPath),
    call,
  );
  for (const path of paths) archive.add(path);
  archive.end();
  await written;
  return { localPath, hash, bytes: (await stat(localPath)).size };
}
