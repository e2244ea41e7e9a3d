import type { SyncConfig } from "@arena/harness";
import { rootCause, ServerError } from "../../base/errors.ts";
import { sha256 } from "../../base/ids.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { Backend } from "../../database/backend.ts";
import type { Results } from "../results.ts";
import { runStoreOf, syncInto } from "../run-store.ts";
import { sourcesToSync } from "./sources.ts";
import { syncResults } from "./sync.ts";

const POLL_MS = 2000;

/** Syncs whenever `cron` says. Of the instances that share a database, one takes each turn. */
export async function scheduleSync(
  { database, queue, settings, results, log }: Backend & { results: Results },
  { cron, ...config }: SyncConfig & { cron: string },
): Promise<Repeating> {
  const sources = sourcesToSync(config);
  const name = `sync-${sha256(JSON.stringify([cron, sources])).slice(0, 24)}`;
  await queue.schedule(name, cron.trim(), "UTC").catch((error) => {
    throw new ServerError(`Cannot sync at "${cron}": ${rootCause(error).message}. Correct it in arena.config.json.`);
  });

  async function syncIfDue(signal: AbortSignal): Promise<void> {
    if (!(await database.transaction((session) => queue.takeTurn(session, name)))) return;
    const to = await syncInto(runStoreOf(database.db, results.publisher));
    for await (const synced of syncResults(sources, to, { env: settings.env, signal })) {
      const { name: source, commit, error, added, known, unreadable, warnings } = synced;
      for (const file of [...unreadable, ...warnings]) log.warn({ source, ...file }, "a synced file has a fault");
      if (error) log.error({ source, cause: error }, "could not sync a source");
      else log.info({ source, commit, added, known }, "synced a source");
    }
  }
  return repeat(POLL_MS, syncIfDue, (err) => log.warn({ err }, "a sync failed, and will be tried at its next turn"));
}
