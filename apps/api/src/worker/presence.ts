import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { repeat } from "../base/repeat.ts";
import type { Backend } from "../database/backend.ts";
import { secondsFromNow } from "../database/database.ts";
import { faultOf } from "../database/faults.ts";
import type { WorkerOffer } from "../database/tables/jobs.ts";
import { workers } from "../database/tables/queue.ts";

const BEATS_A_LEASE = 6;
const RETRY_MS = 250;

export interface Presence {
  id: string;
  /** Aborts when others may have taken this worker for dead, and so handed its providers to someone else. */
  held(): AbortSignal;
  /** Repeats a query while the database is out of reach, for the length of a lease. */
  persist<T>(query: () => Promise<T>): Promise<T>;
  leave(): Promise<void>;
}

/** Enters this worker in the table of workers, and keeps renewing its lease. */
export async function announce(
  { database, settings, log }: Backend,
  vantage: string | undefined,
  offers: WorkerOffer[],
): Promise<Presence> {
  const { db, kind } = database;
  const id = randomUUID();
  const leaseMs = settings.leaseSeconds * 1000;
  const leaseUntil = secondsFromNow(settings.leaseSeconds);
  let hold = new AbortController();
  let lapse: NodeJS.Timeout | undefined;

  function lose(): void {
    log.warn("this worker's lease has lapsed, so any measurement is stopped");
    hold.abort();
    hold = new AbortController();
  }
  /** Counted from the question, not the answer, so that this worker never outlasts the lease that others see. */
  function holdFrom(askedAt: number): void {
    clearTimeout(lapse);
    if (kind === "postgres") lapse = setTimeout(lose, Math.max(0, askedAt + leaseMs - performance.now()));
  }
  const enter = () => db.insert(workers).values({ id, vantage, offers, leaseUntil }).onConflictDoNothing();

  async function beat(): Promise<void> {
    database.assertRoom();
    const askedAt = performance.now();
    const renewed = await db
      .update(workers)
      .set({ leaseUntil })
      .where(eq(workers.id, id))
      .returning({ id: workers.id });
    if (renewed.length === 0) {
      lose();
      await enter();
    }
    holdFrom(askedAt);
  }

  const enteredAt = performance.now();
  await enter();
  holdFrom(enteredAt);
  const beating = repeat(leaseMs / BEATS_A_LEASE, beat, (err) =>
    log.warn({ err }, "could not renew this worker's lease"),
  );
  return {
    id,
    held: () => hold.signal,
    async persist(query) {
      const deadline = performance.now() + leaseMs;
      for (;;) {
        try {
          return await query();
        } catch (error) {
          if (faultOf(error) !== "unreachable" || performance.now() > deadline) throw error;
          await sleep(RETRY_MS);
        }
      }
    },
    async leave() {
      await beating.stop();
      clearTimeout(lapse);
      await db.delete(workers).where(eq(workers.id, id));
    },
  };
}
