import { lt, sql } from "drizzle-orm";
import { type Repeating, repeat } from "../base/repeat.ts";
import type { Results } from "../benchmarks/results.ts";
import type { Backend } from "../database/backend.ts";
import { matches } from "../database/tables/matches.ts";
import { voteCounts } from "../database/tables/votes.ts";
import type { CrowdRatings } from "../matches/votes/crowd.ts";
import { recover } from "./recovery.ts";

const TIDY_EVERY_MS = 5 * 60_000;
const CATCH_UP_MS = 30_000;

/** Deletes matches that expired with no vote, and the counts of votes that no cap looks at any more. */
export async function tidy({ database }: Pick<Backend, "database">): Promise<void> {
  await database.transaction(async ({ db }) => {
    await db
      .delete(matches)
      .where(sql`${matches.expiresAt} < now() and ${matches.status} not in ('queued', 'running')`);
    await db.delete(voteCounts).where(lt(voteCounts.expiresAt, sql`now()`));
  });
  await database.maintain();
}

/** The chores of an API instance. Each is safe for any number of instances to do at once. */
export async function startUpkeep(services: Backend & { crowd: CrowdRatings; results: Results }): Promise<Repeating> {
  const { settings, crowd, results, log } = services;
  const onError = (err: unknown) => log.warn({ err }, "upkeep failed, and will be tried again");
  let settled: Promise<void> | undefined;
  async function catchUp(stopping: AbortSignal): Promise<void> {
    settled ??= results.publisher.settleAll().catch(onError);
    await settled;
    await results.scores.catchUp(stopping);
  }
  const chores = [
    repeat(CATCH_UP_MS, catchUp, onError),
    repeat(TIDY_EVERY_MS, () => tidy(services).then(() => crowd.current()), onError),
    repeat((settings.leaseSeconds * 1000) / 4, () => recover(services), onError),
  ];
  return { stop: async () => void (await Promise.all(chores.map((chore) => chore.stop()))) };
}
