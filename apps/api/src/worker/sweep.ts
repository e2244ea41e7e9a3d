import { type SweepOptions, type Swept, sweep } from "@arena/harness";
import { ServerError } from "../base/errors.ts";
import { createLogger } from "../base/log.ts";
import { readSettings } from "../base/settings.ts";
import { hasTables } from "../database/migrate.ts";
import { TableLedger } from "./ledger.ts";

/** Sweeps the ledger that workers keep in the PostgreSQL server in `DATABASE_URL`, with no worker running. */
export async function sweepDatabase(options: Omit<SweepOptions, "ledger" | "dataDir"> = {}): Promise<Swept[]> {
  const settings = readSettings(options.env ?? process.env);
  if (!settings.databaseUrl) throw new ServerError("Only PostgreSQL holds a ledger table. Set DATABASE_URL.");
  // No migration is run: a sweep must not touch a database that is not Arena's.
  const { openPostgres } = await import("../database/postgres.ts");
  const database = await openPostgres(settings.databaseUrl, createLogger("silent", undefined));
  try {
    if (!(await hasTables(database))) return [];
    const ledger = new TableLedger(database.db, { worker: "sweep", local: false, persist: (query) => query() });
    return await sweep({ ...options, ledger });
  } finally {
    await database.close();
  }
}
