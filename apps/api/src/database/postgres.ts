import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { rootCause, ServerError } from "../base/errors.ts";
import type { Logger } from "../base/log.ts";
import type { Database, DbSession } from "./database.ts";

/** An instance that freezes inside a transaction must not hold a shared lock for good. */
const BEGIN = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '30s'";

/** What is acknowledged must be on the disk. A stricter setting than `on` is left as it is. */
const SYNC_COMMITS =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";

function sessionOf(client: pg.Pool | pg.PoolClient): DbSession {
  return { db: drizzle({ client }), executeSql: (text, values) => client.query(text, values) };
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "arena",
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    verify: (client, done) => client.query(SYNC_COMMITS, (error) => done(error)),
  });
  pool.on("error", (err) => log.warn({ err }, "lost a database connection"));
  // A connection in use reports its loss to its query. Unheard, the same event would end the process.
  pool.on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("select 1");
  } catch (error) {
    await pool.end();
    throw new ServerError(
      `Cannot connect to the PostgreSQL server in DATABASE_URL: ${rootCause(error).message}. ` +
        "Check the URL and that the server is running, or unset it to use the embedded database.",
    );
  }

  return {
    kind: "postgres",
    ...sessionOf(pool),
    async transaction(work) {
      const client = await pool.connect();
      let broken = false;
      try {
        await client.query(BEGIN);
        const result = await work(sessionOf(client));
        const { command } = await client.query("commit");
        // PostgreSQL answers the commit of a failed transaction with a rollback, not an error.
        if (command !== "COMMIT") throw new Error("The transaction was rolled back.");
        return result;
      } catch (error) {
        await client.query("rollback").catch(() => {
          broken = true;
        });
        throw error;
      } finally {
        client.release(broken);
      }
    },
    assertRoom() {},
    async maintain() {},
    close: () => pool.end(),
  };
}
