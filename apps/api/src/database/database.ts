import { sql } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

export type Db = PgDatabase<PgQueryResultHKT>;

/** The pool, or one transaction. */
export interface DbSession {
  db: Db;
  /** Plain SQL, in the shape that pg-boss asks for. Without values it may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

export interface Database extends DbSession {
  kind: "embedded" | "postgres";
  /**
   * Use this, not drizzle's own, which loses a pooled connection when `begin` fails. Inside it use only the session
   * that it hands over: the embedded database has one connection, so any other query would wait for ever.
   */
  transaction<T>(work: (session: DbSession) => Promise<T>): Promise<T>;
  /** Throws when a write could fill the disk. */
  assertRoom(): void;
  /** The upkeep that a PostgreSQL server does by itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}

const LOCK_SPACE = 0x4172656e;
const LOCKS = { migrations: 1, votes: 2, admission: 3, claims: 4, queues: 5 } as const;

/** Waits for a lock that all instances share, and holds it until the transaction ends. */
export async function lock({ executeSql }: DbSession, name: keyof typeof LOCKS): Promise<void> {
  await executeSql(`select pg_advisory_xact_lock(${LOCK_SPACE}, ${LOCKS[name]})`);
}

/** Times come from the database's clock, the only one that all machines share. */
export const secondsFromNow = (seconds: number) => sql`(now() + make_interval(secs => ${seconds}))`;
export const today = sql`(now() at time zone 'utc')::date`;
