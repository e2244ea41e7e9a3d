import { existsSync } from "node:fs";
import { join } from "node:path";
import { rootCause, ServerError } from "../base/errors.ts";
import type { Logger } from "../base/log.ts";
import type { ServerSettings } from "../base/settings.ts";
import type { Database } from "./database.ts";
import { hasTables, migrate } from "./migrate.ts";

/**
 * Opens PostgreSQL when there is a URL and the embedded database otherwise, and brings its tables up to date. With
 * `create: false`, a place where Arena has never run is an error: it is more likely mistyped than meant.
 */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<ServerSettings, "databaseUrl" | "dataDir">,
  log: Logger,
  { create = true } = {},
): Promise<Database> {
  if (!create && !databaseUrl && !existsSync(join(dataDir, "database"))) {
    throw new ServerError(`There is no database in ${dataDir}. Set ARENA_DATA_DIR or DATABASE_URL to the server's.`);
  }
  const database = databaseUrl
    ? await (await import("./postgres.ts")).openPostgres(databaseUrl, log)
    : await (await import("./embedded.ts")).openEmbedded(dataDir, log);
  try {
    if (!create && !(await hasTables(database))) {
      throw new ServerError("The database in DATABASE_URL has none of Arena's tables. Give the server's own URL.");
    }
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    if (error instanceof ServerError) throw error;
    throw new ServerError(
      `Cannot bring the database up to date: ${rootCause(error).message}. Nothing was changed. ` +
        "Arena needs a database of its own, room on its disk, and the right to create tables.",
    );
  }
}
