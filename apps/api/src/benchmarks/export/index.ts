import { createLogger } from "../../base/log.ts";
import { readSettings } from "../../base/settings.ts";
import type { BackendOptions } from "../../database/backend.ts";
import type { Database } from "../../database/database.ts";
import { openDatabase } from "../../database/open.ts";
import { type ArchiveCounts, readManifest } from "./format.ts";
import { archivePieces } from "./pieces.ts";
import { restoreInto } from "./restore.ts";
import { writeArchive } from "./write.ts";

type ArchiveOptions = Pick<BackendOptions, "env">;

async function withDatabase<T>(open: Promise<Database>, work: (database: Database) => Promise<T>) {
  const database = await open;
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** Writes every run, every vote without its voter, and every revealed race, as plain files. */
export async function exportArchive(
  folder: string,
  { env = process.env }: ArchiveOptions = {},
): Promise<ArchiveCounts> {
  const opening = openDatabase(readSettings(env), createLogger("silent"), { create: false });
  return withDatabase(opening, ({ db }) => writeArchive(folder, archivePieces(db)));
}

/** Fills an empty database from an export. */
export async function restoreArchive(
  folder: string,
  { env = process.env }: ArchiveOptions = {},
): Promise<ArchiveCounts> {
  // A wrong folder is refused before a database is made for it.
  await readManifest(folder);
  return withDatabase(openDatabase(readSettings(env), createLogger("silent")), (database) =>
    restoreInto(database, folder),
  );
}
