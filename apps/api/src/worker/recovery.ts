import { and, eq, lt, notExists, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Backend } from "../database/backend.ts";
import { lock, secondsFromNow } from "../database/database.ts";
import { matches } from "../database/tables/matches.ts";
import { measurements, workers } from "../database/tables/queue.ts";
import { settle } from "../matches/budget.ts";
import { conclude } from "./conclude.ts";

const LONGEST_WAIT_SECONDS = 10 * 60;

/** Nobody could renew while the database was down, so no lease lapses until it has been up for the length of one. */
export function hasLapsed(leaseUntil: PgColumn, leaseSeconds: number): SQL {
  return sql`(${leaseUntil} < now() and pg_postmaster_start_time() < ${secondsFromNow(-leaseSeconds)})`;
}

/** Ends what dead workers were measuring, and the matches that no worker is going to take. */
export async function recover({ database, queue, settings, log }: Backend): Promise<void> {
  await database.transaction(async (session) => {
    const { db } = session;
    await lock(session, "claims");
    // The embedded database's one worker is this process, which may be slow but is not dead.
    if (database.kind === "postgres")
      await db.delete(workers).where(hasLapsed(workers.leaseUntil, settings.leaseSeconds));

    const living = db.select({ id: workers.id }).from(workers);
    for (const { id, worker } of await db.select().from(measurements).where(notInArray(measurements.worker, living))) {
      if (await conclude(session, queue, id, { failure: "Its worker stopped answering." })) {
        log.warn({ measurement: id, worker }, "a worker is gone, so its run is marked interrupted");
      }
    }

    const waitedTooLong = lt(matches.createdAt, secondsFromNow(-LONGEST_WAIT_SECONDS));
    const unstarted = await db
      .update(matches)
      .set({ status: "interrupted" })
      .where(and(eq(matches.status, "queued"), or(waitedTooLong, notExists(living))))
      .returning({ createdAt: matches.createdAt, reservedUsd: matches.reservedUsd });
    for (const match of unstarted) await settle(db, match, 0);
  });
}
