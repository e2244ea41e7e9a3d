import { type Run, readRun, serializeRun } from "@arena/results";
import { asc, eq } from "drizzle-orm";
import { rootCause } from "../base/errors.ts";
import { storeRun } from "../benchmarks/runs/store.ts";
import type { Db, DbSession } from "../database/database.ts";
import type { Queue } from "../database/queue.ts";
import { matches } from "../database/tables/matches.ts";
import { journalLines, ledgerEntries, measurements } from "../database/tables/queue.ts";
import { settle } from "../matches/budget.ts";
import { namedRace } from "../matches/named.ts";

export type JobEnd = { run: Run; billedUsd: number } | { failure: string };

/**
 * The trials that were finished, as an interrupted run. A journal that cannot be read goes into the failed job's
 * record instead: throwing would leave the measurement, and its hold on its providers, in place for good.
 */
async function fromJournal(db: Db, id: string): Promise<{ run?: Run; unreadable?: string }> {
  const rows = await db
    .select()
    .from(journalLines)
    .where(eq(journalLines.measurement, id))
    .orderBy(asc(journalLines.position));
  const journal = rows.map(({ line }) => line).join("");
  try {
    return journal ? { run: readRun(journal, { name: "Its journal" }) } : {};
  } catch (error) {
    return { unreadable: `${rootCause(error).message}\n${journal}` };
  }
}

/** A match's run stays with the match: in the public list of runs, its times would give away the sides. */
async function endMatch(db: Db, id: string, run: Run | undefined, billedUsd: number | undefined): Promise<void> {
  const finished = run?.status === "complete";
  const [match] = await db
    .update(matches)
    .set({
      status: finished ? "finished" : "interrupted",
      race: finished ? namedRace(run) : null,
      run: run ? serializeRun(run) : null,
    })
    .where(eq(matches.id, id))
    .returning({ createdAt: matches.createdAt, reservedUsd: matches.reservedUsd });
  // What an unfinished race cost is not known, so its whole reservation stands.
  if (match && finished && billedUsd !== undefined) await settle(db, match, billedUsd);
}

/**
 * Records how a measurement ended, and gives false if that has been done already: by an earlier try whose answer was
 * lost, or by another process that took its worker for dead.
 */
export async function conclude(session: DbSession, queue: Queue, id: string, result: JobEnd): Promise<boolean> {
  const { db } = session;
  const [measurement] = await db.select().from(measurements).where(eq(measurements.id, id)).for("update");
  if (!measurement) return false;
  const { job, worker } = measurement;
  const { run, unreadable = "" } = "run" in result ? { run: result.run } : await fromJournal(db, id);
  if ("matchId" in job) await endMatch(db, job.matchId, run, "run" in result ? result.billedUsd : undefined);
  else if (run) await storeRun(db, serializeRun(run), run);
  await db.update(ledgerEntries).set({ leaseUntil: null }).where(eq(ledgerEntries.worker, worker));
  await db.delete(measurements).where(eq(measurements.id, id));
  await queue.end(session, id, "failure" in result ? `${result.failure} ${unreadable}`.trim() : undefined);
  return true;
}
