import { mkdir, open, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { SetupError } from "@arena/adapters";
import { codeOf, fileError } from "./errors.ts";

const draftOf = (path: string) => `${path}.${process.pid}.tmp`;

/** A folder that may be entered but not read, and a file system that cannot sync a folder. */
const NOT_SYNCABLE = ["EACCES", "EPERM", "EINVAL", "ENOTSUP"];

/** Puts a file's content, or the names in a folder, on the disk. Until its folder is synced, a power cut can take a new file. */
export async function syncToDisk(path: string): Promise<void> {
  try {
    const handle = await open(path, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!NOT_SYNCABLE.includes(codeOf(error) ?? "")) throw error;
  }
}

/** Makes a folder and any that are missing above it, so that they outlast a power cut. */
export async function makeFolder(path: string): Promise<void> {
  const first = await mkdir(resolve(path), { recursive: true });
  if (first === undefined) return;
  for (let made = resolve(path); made !== dirname(first); made = dirname(made)) await syncToDisk(dirname(made));
}

/** Replaces a file in one step, and resolves once it is on the disk. A crash or a full disk leaves the old one whole. */
export async function writeWhole(path: string, text: string): Promise<void> {
  try {
    await writeFile(draftOf(path), text, { flush: true });
    await rename(draftOf(path), path);
    await syncToDisk(dirname(path));
  } catch (cause) {
    await rm(draftOf(path), { force: true }).catch(() => {});
    throw fileError("write", path, cause);
  }
}

/** Proves that a file can be written before any work is done for it, and makes its folder. */
export async function checkWritable(path: string, overwrite: boolean): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new SetupError(`Cannot write ${path}: it is not a plain file. Name a file.`);
  if (existing && existing.size > 0 && !overwrite) {
    throw new SetupError(`${path} already exists. Name another file, or pass --overwrite to replace it.`);
  }
  try {
    await makeFolder(dirname(path));
    await writeFile(draftOf(path), "\n");
  } catch (cause) {
    throw fileError("write", path, cause);
  } finally {
    await rm(draftOf(path), { force: true }).catch(() => {});
  }
}
