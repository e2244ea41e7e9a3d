import PgBoss from "pg-boss";
import type { Logger } from "../base/log.ts";
import { type Database, type DbSession, lock } from "./database.ts";
import type { Job } from "./tables/jobs.ts";

const MEASUREMENTS = "measurements";
/**
 * A measurement is never run twice, so there are no retries and the expiry is the longest allowed: leases, not expiry,
 * tell a dead worker. Under the short policy a key waits only once, so missed turns of a schedule do not pile up.
 */
const POLICY = {
  policy: "short",
  retryLimit: 0,
  expireInSeconds: 24 * 60 * 60 - 1,
  retentionMinutes: 24 * 60,
} as const;
const LOOK_AHEAD = 200;

const on = ({ executeSql }: DbSession) => ({ db: { executeSql } });

export interface Waiting {
  id: string;
  job: Job;
}

/** pg-boss, on Arena's own connections, so that a job changes in the same transaction as the rows that it is about. */
export class Queue {
  private constructor(
    private readonly boss: PgBoss,
    private readonly database: Database,
  ) {}

  static async start(database: Database, log: Logger): Promise<Queue> {
    const onError = (err: unknown) => log.warn({ err }, "the job queue failed, and will try again");
    let started = false;
    async function executeSql(text: string, values?: unknown[]) {
      try {
        if (started) database.assertRoom();
        return await database.executeSql(text, values);
      } catch (error) {
        // pg-boss does not wait when it ends a job of its own, so a rejection there would end the process.
        if (String(values?.[0]).startsWith("__pgboss__")) return undefined as never;
        throw error;
      }
    }
    const boss = new PgBoss({ db: { executeSql }, cronMonitorIntervalSeconds: 5, cronWorkerIntervalSeconds: 2 });
    boss.on("error", onError);
    const queue = new Queue(boss, database);
    await queue.exclusively(async () => {
      await boss.start();
      await boss.createQueue(MEASUREMENTS, { name: MEASUREMENTS, ...POLICY });
    });
    started = true;
    return queue;
  }

  stop(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }

  /** Does nothing while a job with this key is waiting. */
  async add(session: DbSession, key: string, job: Job): Promise<void> {
    await this.boss.send(MEASUREMENTS, job, { singletonKey: key, ...on(session) });
  }

  async hasWaiting(): Promise<boolean> {
    return (await this.boss.getQueueSize(MEASUREMENTS)) > 0;
  }

  /** Shows `choose` the waiting jobs, oldest first, and starts the one that it picks. The others keep their places. */
  async take(session: DbSession, choose: (waiting: Waiting[]) => Waiting | undefined): Promise<Waiting | undefined> {
    const options = { batchSize: LOOK_AHEAD, includeMetadata: true as const, ...on(session) };
    const waiting = (await this.boss.fetch<Job>(MEASUREMENTS, options))
      .sort((a, b) => a.createdOn.getTime() - b.createdOn.getTime())
      .map(({ id, data }) => ({ id, job: data }));
    const chosen = choose(waiting);
    const others = waiting.filter((other) => other !== chosen).map(({ id }) => id);
    if (others.length > 0) {
      await this.boss.cancel(MEASUREMENTS, others, on(session));
      await this.boss.resume(MEASUREMENTS, others, on(session));
    }
    return chosen;
  }

  async end(session: DbSession, id: string, failure?: string): Promise<void> {
    if (failure === undefined) await this.boss.complete(MEASUREMENTS, id, {}, on(session));
    else await this.boss.fail(MEASUREMENTS, id, { failure }, on(session));
  }

  /** pg-boss keeps one cron line a queue, so each schedule has a queue of its own, which holds its next turn. */
  async schedule(name: string, cron: string, tz: string): Promise<void> {
    await this.exclusively(() => this.boss.createQueue(name, { name, ...POLICY }));
    await this.boss.schedule(name, cron, {}, { tz });
  }

  /** Whether the schedule's turn has come. Of all who ask, one is told so. */
  async takeTurn(session: DbSession, name: string): Promise<boolean> {
    const [turn] = await this.boss.fetch(name, on(session));
    if (turn) await this.boss.complete(name, turn.id, {}, on(session));
    return turn !== undefined;
  }

  /** Queues that are made at the same moment can deadlock, so instances take turns. */
  private async exclusively(work: () => Promise<void>): Promise<void> {
    if (this.database.kind === "embedded") return work();
    await this.database.transaction((session) => lock(session, "queues").then(work));
  }
}
