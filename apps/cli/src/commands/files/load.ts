import { readBounded } from "@arena/harness";
import { type NamedRun, readRun } from "@arena/results";

export async function loadRun(path: string): Promise<NamedRun> {
  return readRun(await readBounded(path), { name: path });
}

/** Runs that carry their paths, for messages that set one against another. */
export async function loadNamedRuns(paths: readonly string[]): Promise<NamedRun[]> {
  const runs: NamedRun[] = [];
  for (const path of paths) runs.push({ ...(await loadRun(path)), fileName: path });
  return runs;
}
