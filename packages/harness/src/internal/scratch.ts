import { lstat, mkdtemp, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isRunning, processIdentitySchema, thisProcess } from "./process.ts";

const OWNER_FILE = ".arena-owner.json";

export interface Scratch {
  path: string;
  remove(): Promise<void>;
}

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** A private temporary folder that names its process, so that it can be found and removed after a kill. */
export async function scratchFolder(purpose: string): Promise<Scratch> {
  const path = await realpath(await mkdtemp(join(tmpdir(), `arena-${purpose}-`)));
  await writeFile(join(path, OWNER_FILE), JSON.stringify(thisProcess()));
  return { path, remove: () => remove(path) };
}

async function isAbandoned(path: string): Promise<boolean> {
  const stat = await lstat(path);
  if (!stat.isDirectory() || stat.uid !== process.getuid?.()) return false;
  const owner = processIdentitySchema.parse(JSON.parse(await readFile(join(path, OWNER_FILE), "utf8")));
  return isRunning(owner) === false;
}

/** Removes the temporary folders of this user's runs that were killed, such as a packed repository, and gives their paths. */
export async function sweepScratch({ dryRun = false } = {}): Promise<string[]> {
  const found: string[] = [];
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const path = join(tmpdir(), name);
    if (!name.startsWith("arena-") || !(await isAbandoned(path).catch(() => false))) continue;
    if (!dryRun) await remove(path);
    found.push(path);
  }
  return found;
}
