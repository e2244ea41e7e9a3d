import { execFile } from "node:child_process";
import { existsSync, statfsSync } from "node:fs";
import { chmod, mkdir, readdir, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { makeFolder, syncToDisk, takeLock } from "@arena/harness/internal";
import { severalAtOnce } from "@arena/results/internal";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { rootCause, ServerError } from "../base/errors.ts";
import type { Logger } from "../base/log.ts";
import type { Database, DbSession } from "./database.ts";
import { SYNC_SETTINGS, SyncingFS } from "./syncing-fs.ts";

const MIB = 2 ** 20;
/** PostgreSQL panics when it cannot extend its log, which grows 16 MiB at a time, so writes stop well before. */
const RESERVE_MIB = 48;
const NEW_DATABASE_MIB = 48;
const SYNCS_AT_ONCE = 16;
const SETTINGS = ["-c", "shared_buffers=32MB", "-c", "max_wal_size=128MB", "-c", "min_wal_size=32MB"];

const CREATE = `
const [, library, folder, ...settings] = process.argv;
const { PGlite } = require(library);
PGlite.create(folder, { startParams: [...PGlite.defaultStartParams, ...settings], initDbStartParams: settings })
  .then((database) => database.close())
  .catch((error) => { console.log(error.message); process.exit(1); });`;

function assertFree(dataDir: string, wantedMiB: number): void {
  const { bavail, bsize } = statfsSync(dataDir);
  if (bavail * bsize >= wantedMiB * MIB) return;
  throw Object.assign(new Error(`the disk is full: under ${wantedMiB} MiB is free`), { code: "ENOSPC" });
}

/**
 * Making a database takes over twice the memory of running one, and WebAssembly never gives it back, so a child
 * process does it. The folder gets its name only when all of it is on the disk.
 */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  const library = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  await rm(draft, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, ["--liftoff-only", "-e", CREATE, library, draft, ...SETTINGS], {
    env: { ...process.env, NODE_OPTIONS: "" },
  }).catch(({ stdout, signal }) => {
    throw new Error(String(stdout || `its set-up was ended by ${signal}; it needs about 800 MB of memory`).trim());
  });
  await chmod(draft, 0o700);
  const paths = ["", ...(await readdir(draft, { recursive: true }))];
  await severalAtOnce(SYNCS_AT_ONCE, paths, (path) => syncToDisk(join(draft, path)));
  await rename(draft, folder);
  await syncToDisk(dirname(folder));
}

async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  await makeFolder(dataDir);
  await mkdir(join(dataDir, "lock"), { recursive: true, mode: 0o700 });
  const unlock = await takeLock(join(dataDir, "lock"));
  if (unlock) return unlock;
  throw new ServerError(
    `Another Arena process is using the embedded database in ${dataDir}, which serves one process only. ` +
      "Stop it, set ARENA_DATA_DIR to another folder, or share a PostgreSQL server through DATABASE_URL.",
  );
}

function sessionOf(client: PGlite | Transaction): DbSession {
  return {
    // A transaction has the query method, which is all that drizzle calls.
    db: drizzle({ client: client as PGlite }),
    executeSql: async (text, values) =>
      values?.length ? client.query(text, values) : ((await client.exec(text)).at(-1) ?? { rows: [] }),
  } as DbSession;
}

export async function openEmbedded(dataDir: string, log: Logger): Promise<Database> {
  const folder = join(dataDir, "database");
  let unlock: (() => Promise<void>) | undefined;
  let client: PGlite;
  try {
    const held = existsSync(folder) ? await readdir(folder) : [];
    if (held.length > 0 && !held.includes("PG_VERSION"))
      throw new Error(`${folder} holds other files, and no database`);
    unlock = await lockFolder(dataDir);
    if (!existsSync(join(folder, "PG_VERSION"))) {
      assertFree(dataDir, NEW_DATABASE_MIB + RESERVE_MIB);
      log.info({ folder }, "creating the embedded database, which takes a few seconds once");
      await create(folder);
    }
    assertFree(dataDir, RESERVE_MIB / 2);
    const startParams = [...PGlite.defaultStartParams, ...SETTINGS, ...SYNC_SETTINGS];
    client = await PGlite.create({ fs: new SyncingFS(folder), startParams });
  } catch (error) {
    await unlock?.();
    if (error instanceof ServerError) throw error;
    const { code, message } = rootCause(error);
    const remedy = code === "ENOSPC" ? "Free some space" : "Check the folder, restore it from a backup";
    throw new ServerError(
      `Cannot open the embedded database in ${dataDir}: ${message}. ${remedy}, or set ARENA_DATA_DIR to another folder.`,
    );
  }

  const assertRoom = () => assertFree(dataDir, RESERVE_MIB);
  return {
    kind: "embedded",
    ...sessionOf(client),
    async transaction(work) {
      assertRoom();
      return client.transaction((transaction) => work(sessionOf(transaction)));
    },
    assertRoom,
    // With no background processes, nothing else reclaims dead rows or old log segments.
    async maintain() {
      assertRoom();
      const { rows } = await client.query<{ name: string }>(
        "select relid::regclass::text as name from pg_stat_user_tables where relname not in ('votes', 'runs')",
      );
      for (const { name } of rows) await client.exec(`vacuum (analyze) ${name}`);
      await client.exec("checkpoint");
    },
    async close() {
      try {
        await client.close();
      } finally {
        await unlock();
      }
    },
  };
}
