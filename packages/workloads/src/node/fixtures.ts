import { readdirSync } from "node:fs";
import { join } from "node:path";
import { WorkloadError } from "../errors.ts";
import { readTextFile } from "./text-file.ts";

const MAX_ENTRIES = 200;
const MAX_DEPTH = 10;
/** File managers leave these behind unasked. */
const LITTER = new Set([".DS_Store", "Thumbs.db", "desktop.ini"]);

/** The text files under a folder, by path, in an order that is the same on every machine. */
export function readFixtures(root: string): Record<string, string> {
  const files: [string, string][] = [];
  let entries = 0;

  function visit(parents: string[]): void {
    const found = readdirSync(join(root, ...parents), { withFileTypes: true }).filter(({ name }) => !LITTER.has(name));
    entries += found.length;
    if (entries > MAX_ENTRIES || parents.length > MAX_DEPTH) {
      throw new WorkloadError(
        `${root} may hold ${MAX_ENTRIES} files and folders, ${MAX_DEPTH} deep. Remove what the script can make or install.`,
      );
    }
    for (const entry of found.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const parts = [...parents, entry.name];
      const path = join(root, ...parts);
      // A link could send a file from elsewhere on this machine to a provider.
      if (entry.isSymbolicLink()) throw new WorkloadError(`${path} is a symbolic link. Put a copy in its place.`);
      if (entry.isDirectory()) visit(parts);
      else files.push([parts.join("/"), readTextFile(path)]);
    }
  }

  visit([]);
  return Object.fromEntries(files);
}
