import type { RunStore } from "@arena/api";
import { exportedRuns } from "@arena/api/internal";
import type { Published } from "@arena/api/schemas";
import { InputError } from "@arena/results";
import { severalAtOnce } from "@arena/results/internal";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { readText, resultFiles } from "../files/paths.ts";
import { withRunStore } from "./store.ts";

type Outcome = Published | { error: string };

/** A server scores two files at a time, so a third is sent meanwhile. */
const FILES_AT_ONCE = 3;

async function publishFile(store: RunStore, file: string): Promise<Outcome> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = Buffer.from(readText(file));
    return await store.publish(bytes);
  } catch (error) {
    if (error instanceof InputError || (error instanceof UsageError && !bytes)) return { error: error.message };
    throw error;
  }
}

/** A journal may still be growing, so a folder gives its .json files only. An export's withdrawn runs stay out. */
async function filesToPublish(paths: string[]): Promise<string[]> {
  const files = resultFiles(paths, ["json"]);
  const exported = await exportedRuns(files.flatMap(({ path, found }) => (found ? path : [])));
  return files.map(({ path }) => path).filter((path) => !exported.get(path)?.withdrawn);
}

export async function publish(paths: string[], { to, json }: { to?: string; json?: boolean }): Promise<void> {
  const files = await filesToPublish(paths);
  const tally = { new: 0, known: 0, refused: 0 };
  const families = new Set<string>();

  function show(file: string, outcome: Outcome): void {
    const state = "error" in outcome ? "refused" : outcome.created ? "new" : "known";
    tally[state]++;
    if (json) printJson({ file, ...outcome });
    else print(plain(`${state.padEnd(8)}${("run" in outcome ? outcome.run.id.slice(0, 16) : "").padEnd(18)}${file}`));
    for (const note of "error" in outcome ? [outcome.error] : outcome.warnings)
      console.error(plain(`${file}: ${note}`));
    if ("run" in outcome && outcome.run.series) families.add(outcome.run.family);
  }

  await withRunStore({ to }, async (store, url) => {
    let shown: Promise<unknown> = Promise.resolve();
    await severalAtOnce(FILES_AT_ONCE, files, (file) => {
      // Lines come in the order of the files.
      shown = Promise.all([publishFile(store, file), shown]).then(([outcome]) => show(file, outcome));
      return shown;
    });
    const pages = url ? [...families].map((family) => `${url}/benchmarks/${family}`) : ["`arena serve` shows them."];
    if (!json) print("", `${tally.new} new, ${tally.known} already there, ${tally.refused} refused.`, ...pages);
  });
  if (tally.refused > 0) process.exitCode = 2;
}
