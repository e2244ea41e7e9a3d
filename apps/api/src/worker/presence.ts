import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { type Repeating, repeat } from "../base/repeat.ts";
import type { Backend } from "../database/backend.ts";
import { secondsFromNow } from "../database/database.ts";
import { faultOf } from "../database/faults.ts";
import type { WorkerOffer } from "../database/tables/jobs.ts";
import { workers } from "../database/tables/queue.ts";

const BEATS_A_LEASE = 6;
const RETRY_MS = 250;

/** A worker's row in the table of workers, and the lease that it keeps renewing. */
export class Presence {
  readonly id = randomUUID();
  private readonly leaseMs: number;
  private hold = new AbortController();
  private lapse: NodeJS.Timeout | undefined;
  private beating: Repeating | undefined;

  private constructor(
    private readonly backend: Backend,
    private readonly vantage: string | undefined,
    private readonly offers: WorkerOffer[],
  ) {
    this.leaseMs = backend.settings.leaseSeconds * 1000;
  }

  static async announce(backend: Backend, vantage: string | undefined, offers: WorkerOffer[]): Promise<Presence> {
    const presence = new Presence(backend, vantage, offers);
    const enteredAt = performance.now();
    await presence.enter();
    presence.holdFrom(enteredAt);
    const onError = (err: unknown) => backend.log.warn({ err }, "could not renew this worker's lease");
    presence.beating = repeat(presence.leaseMs / BEATS_A_LEASE, () => presence.beat(), onError);
    return presence;
  }

  /** Aborts when others may have taken this worker for dead, and so handed its providers to someone else. */
  held(): AbortSignal {
    return this.hold.signal;
  }

  /** Repeats a query while the database is out of reach, for the length of a lease. */
  readonly persist = async <T>(query: () => Promise<T>): Promise<T> => {
    const deadline = performance.now() + this.leaseMs;
    for (;;) {
      try {
        return await query();
      } catch (error) {
        if (faultOf(error) !== "unreachable" || performance.now() > deadline) throw error;
        await sleep(RETRY_MS);
      }
    }
  };

  async leave(): Promise<void> {
    await this.beating?.stop();
    clearTimeout(this.lapse);
    await this.backend.database.db.delete(workers).where(eq(workers.id, this.id));
  }

  private async enter(): Promise<void> {
    const { id, vantage, offers, backend } = this;
    const leaseUntil = secondsFromNow(backend.settings.leaseSeconds);
    await backend.database.db.insert(workers).values({ id, vantage, offers, leaseUntil }).onConflictDoNothing();
  }

  private async beat(): Promise<void> {
    const { database, settings } = this.backend;
    database.assertRoom();
    const askedAt = performance.now();
    const renewed = await database.db
      .update(workers)
      .set({ leaseUntil: secondsFromNow(settings.leaseSeconds) })
      .where(eq(workers.id, this.id))
      .returning({ id: workers.id });
    if (renewed.length === 0) {
      this.lose();
      await this.enter();
    }
    this.holdFrom(askedAt);
  }

  /** Counted from the question, not the answer, so that this worker never outlasts the lease that others see. */
  private holdFrom(askedAt: number): void {
    clearTimeout(this.lapse);
    if (this.backend.database.kind !== "postgres") return;
    this.lapse = setTimeout(() => this.lose(), Math.max(0, askedAt + this.leaseMs - performance.now()));
  }

  private lose(): void {
    this.backend.log.warn("this worker's lease has lapsed, so any measurement is stopped");
    this.hold.abort();
    this.hold = new AbortController();
  }
}
