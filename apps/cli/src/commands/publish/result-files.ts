import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "../../usage.ts";

/** What an export holds beside its runs. */
const EXPORT_MANIFEST = "arena-export.json";

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const isExport = entries.some(({ name }) => name === EXPORT_MANIFEST);
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (name.startsWith(".") || name === "node_modules" || (isExport && name !== "runs")) continue;
    if (entry.isDirectory()) files.push(...(await filesUnder(join(folder, name))));
    else if (/\.json$/i.test(name)) files.push(join(folder, name));
  }
  return files;
}

/** Each path that is a file, and the .json files under each that is a folder. A journal may still be growing. */
export async function resultFiles(paths: string[]): Promise<string[]> {
  const files: string[][] = [];
  for (const path of paths) {
    try {
      files.push((await stat(path)).isDirectory() ? await filesUnder(path) : [path]);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new UsageError(`Cannot read ${path}: ${code === "ENOENT" ? "there is no such file or folder" : message}.`);
    }
    if (files.at(-1)?.length === 0) throw new UsageError(`${path} holds no .json file. Give a folder of results.`);
  }
  return files.flat();
}
