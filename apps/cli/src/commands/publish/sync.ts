import {
  type SyncDestination,
  type SyncedSource,
  type SyncProgress,
  sourcesToSync,
  syncFolder,
  syncInto,
  syncResults,
} from "@arena/api";
import { loadConfig } from "@arena/harness";
import { resultSourceSchema } from "@arena/harness/internal";
import { checkShape, plural } from "@arena/results/internal";
import { LiveLines } from "../../terminal/live.ts";
import { isInteractive } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";
import { UsageError } from "../../usage.ts";
import { withRunStore } from "./store.ts";

interface SyncFlags {
  to?: string;
  out?: string;
  config?: string;
  json?: boolean;
  name?: string;
  licence?: string;
  ref?: string;
  path?: string;
}

/** Where no line can be redrawn, one is printed this often. */
const FILES_A_LINE = 50;

function progressLine({ source, download, files }: SyncProgress): string {
  return plain(`${source.name}: ${files ? `${files.done} of ${plural(files.all, "file")}` : download}`);
}

function summary({ name, url, commit, licence, added, known, skipped, unreadable }: SyncedSource): string {
  const credit = [url, `commit ${commit?.slice(0, 12)}`, licence && `${licence} licence`].filter(Boolean).join(", ");
  const counts = [`${added} new`, `${known} already there`, `${unreadable.length} unreadable`];
  if (skipped.length > 0) counts.push(`${plural(skipped.length, "other file")} with no results`);
  return plain(`${name} (${credit}): ${counts.join(", ")}.`);
}

export async function sync(url: string | undefined, { to, out, config, json, ...about }: SyncFlags): Promise<void> {
  const [flag] = Object.keys(about);
  if (flag && url === undefined) throw new UsageError(`--${flag} describes one repository. Give its URL too.`);
  const sources = sourcesToSync((await loadConfig(config)).sync, url).map((source) =>
    checkShape(resultSourceSchema, { ...source, ...about }, "The repository"),
  );
  if (sources.length === 0) throw new UsageError("There is nothing to sync. Give a URL, or list sync.sources.");

  async function load(destination: SyncDestination, next: string): Promise<void> {
    let line: string[] = [];
    let loaded = false;
    function onProgress(progress: SyncProgress): void {
      const isMilestone = progress.files ? progress.files.done % FILES_A_LINE === 0 : line.length === 0;
      line = [progressLine(progress)];
      if (isMilestone && !isInteractive(process.stderr)) console.error(line[0]);
    }
    let live = new LiveLines(() => line);
    try {
      for await (const synced of syncResults(sources, destination, { onProgress })) {
        live.end();
        line = [];
        for (const { error } of synced.unreadable) warn(`${synced.name}: ${error}`);
        for (const { path, warning } of synced.warnings) warn(`${synced.name}: ${path}: ${warning}`);
        if (synced.error) {
          console.error(plain(`error: Cannot sync ${synced.name}. ${synced.error}`));
          process.exitCode = 2;
        } else loaded = true;
        if (json) printJson(synced);
        else if (!synced.error) print(summary(synced));
        live = new LiveLines(() => line);
      }
    } finally {
      live.end();
    }
    if (loaded && !json) print(plain(next));
  }

  if (out !== undefined) return load(syncFolder(out), `They are in ${out}, for \`arena trend\` or \`arena site\`.`);
  await withRunStore({ to }, async (store, server) =>
    load(await syncInto(store), server ? `${server}/benchmarks` : "`arena serve` shows them."),
  );
}
