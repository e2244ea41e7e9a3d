import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { MANIFEST, type Manifest, readManifest } from "./format.ts";

export type ExportedRun = Manifest["runs"][number];

/** What their exports say of those of these files that are an export's runs, such as that one was withdrawn. */
export async function exportedRuns(paths: readonly string[]): Promise<Map<string, ExportedRun>> {
  const listed = new Map<string, ExportedRun>();
  for (const folder of new Set(paths.map((path) => dirname(dirname(resolve(path)))))) {
    if (!existsSync(join(folder, MANIFEST))) continue;
    for (const run of (await readManifest(folder)).runs) listed.set(join(folder, run.file), run);
  }
  return new Map(paths.flatMap((path) => [listed.get(resolve(path)) ?? []].flat().map((run) => [path, run] as const)));
}
