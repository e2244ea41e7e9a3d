import { InputError } from "@arena/results";
import { Refusal } from "../base/errors.ts";
import { createLogger } from "../base/log.ts";
import { type Env, readSettings } from "../base/settings.ts";
import type { Db } from "../database/database.ts";
import { type LocalServer, readNote } from "../database/local-server.ts";
import { openDatabase } from "../database/open.ts";
import { runs } from "../database/tables/runs.ts";
import type { Origin, Published, StoredRun } from "../schemas/runs.ts";
import type { Publisher } from "./publish.ts";
import { openResults } from "./results.ts";
import { describeRun } from "./runs/store.ts";
import type { SyncDestination } from "./sync/sync.ts";

/** What an operator can do with a server's runs. An `InputError` is about that one file or run. */
export interface RunStore {
  /** Every run, the withdrawn ones too. */
  list(): Promise<StoredRun[]>;
  publish(file: Uint8Array | string, origin?: Origin): Promise<Published>;
  withdraw(id: string, reason: string): Promise<StoredRun>;
  reinstate(id: string): Promise<StoredRun>;
}

function asInputError(error: unknown): never {
  throw error instanceof Refusal && error.status < 429 ? new InputError(error.message) : error;
}

export function runStoreOf(db: Db, publisher: Publisher): RunStore {
  return {
    list: async () => (await db.select().from(runs)).map(describeRun),
    publish: (file, origin) => publisher.publish(file, "The file", origin).catch(asInputError),
    withdraw: (id, reason) => publisher.withdraw(id, reason).catch(asInputError),
    reinstate: (id) => publisher.reinstate(id).catch(asInputError),
  };
}

/** Opens the database in `DATABASE_URL` or `ARENA_DATA_DIR`, and makes it if need be unless `create` is false. */
export async function openRunStore(
  options: { env?: Env; create?: boolean } = {},
): Promise<RunStore & { close(): Promise<void> }> {
  const [settings, log] = [readSettings(options.env ?? process.env), createLogger("silent")];
  const database = await openDatabase(settings, log, options);
  const { scores, publisher } = openResults(database, settings, log);
  return {
    ...runStoreOf(database.db, publisher),
    close() {
      scores.stop();
      return database.close();
    },
  };
}

/** The server that has the embedded database in `ARENA_DATA_DIR` open, and so is the only way into it. */
export async function findLocalServer({ env = process.env }: { env?: Env } = {}): Promise<LocalServer | undefined> {
  const { databaseUrl, dataDir } = readSettings(env);
  return databaseUrl ? undefined : readNote(dataDir);
}

/** The store itself remembers what has been synced into it, so no other record can fall out of step with it. */
export async function syncInto(store: RunStore): Promise<SyncDestination> {
  const blobs = new Set((await store.list()).map(({ origin }) => origin?.blob));
  return {
    has: ({ blob }) => blobs.has(blob),
    add: ({ blob }, text, credit) => store.publish(text, { ...credit, blob }),
  };
}
