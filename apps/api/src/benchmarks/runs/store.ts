import { setImmediate as breathe } from "node:timers/promises";
import type { Family, Run } from "@arena/results";
import { and, asc, desc, eq, isNotNull, isNull, lt, not, or, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Db } from "../../database/database.ts";
import { runParts, runs } from "../../database/tables/runs.ts";
import {
  type ListedRun,
  type RunsPage,
  runIdSchema,
  type runsQuerySchema,
  type StoredRun,
  type WithdrawnRun,
} from "../../schemas/runs.ts";
import { type PackedRun, type RunRow, slice, summarizeRun, unpack } from "./pack.ts";
import { addToSeries } from "./series.ts";

interface Stored {
  id: string;
  created: boolean;
}

/** A run that is in no database counts as stored when it began. */
export function describeRun({
  id,
  family,
  mode,
  series = null,
  startedMs,
  storedAt,
  about,
  ...row
}: RunRow): StoredRun {
  const { origin, withdrawn } = row;
  const run = { id, family, mode, series, storedAt: (storedAt ?? new Date(startedMs)).toISOString(), ...about };
  return { ...run, ...(origin && { origin }), ...(withdrawn && { withdrawn }) };
}

export function listedRun({ id, about: { startedAt, status } }: Pick<RunRow, "id" | "about">): ListedRun {
  return { id, startedAt, status };
}

export function withdrawnRun({ id, family, series = null, about, withdrawn }: RunRow): WithdrawnRun[] {
  return withdrawn ? [{ id, family, series, startedAt: about.startedAt, ...withdrawn }] : [];
}

/** The stored file with this text, or else the one with this record. */
export async function idOfCopy(db: Db, { id, fingerprint }: RunRow): Promise<string | undefined> {
  const same = or(eq(runs.id, id), eq(runs.fingerprint, fingerprint));
  const ids = (await db.select({ id: runs.id }).from(runs).where(same)).map((row) => row.id);
  return ids.includes(id) ? id : ids[0];
}

/**
 * Stores a run unless it is there already. Its parts go in first, one query each, and nothing shows until `atomically`
 * commits the run's row. Parts that a crash leaves behind are used when the file is sent again. `relabels` is a
 * stored file that already stands for this one.
 */
export async function storePacked(
  db: Db,
  { row, parts, kind }: PackedRun,
  atomically: (work: (db: Db) => Promise<boolean>) => Promise<boolean> = (work) => work(db),
  relabels?: string,
): Promise<Stored> {
  const earlier = (await idOfCopy(db, row)) ?? relabels;
  if (earlier) {
    // Noting where it can also be had keeps the next sync from sending it again.
    const unnoted = and(eq(runs.id, earlier), isNull(runs.origin));
    if (row.origin) await db.update(runs).set({ origin: row.origin }).where(unnoted);
    return { id: earlier, created: false };
  }
  for (const [position, gzipped] of parts.entries()) {
    await db.insert(runParts).values({ run: row.id, position, gzipped }).onConflictDoNothing();
    await breathe();
  }
  const created = await atomically(async (db) => {
    const inserted = await db.insert(runs).values(row).onConflictDoNothing().returning({ id: runs.id });
    if (inserted.length > 0 && kind) await addToSeries(db, row, kind);
    return inserted.length > 0;
  });
  const id = created ? row.id : ((await idOfCopy(db, row)) ?? row.id);
  if (id !== row.id) await db.delete(runParts).where(eq(runParts.run, row.id));
  return { id, created };
}

/** For a caller that is inside a transaction. `run` is what `raw` reads as. It is scored later, by a server. */
export async function storeRun(db: Db, raw: string, run: Run): Promise<Stored> {
  return storePacked(db, { ...summarizeRun(raw, run), parts: await slice(raw) });
}

export async function listRuns(db: Db, query: z.infer<typeof runsQuerySchema>): Promise<RunsPage> {
  const { family, mode, series, limit, cursor, withdrawn } = query;
  const rows = await db
    .select()
    .from(runs)
    .where(
      and(
        family && eq(runs.family, family),
        mode && eq(runs.mode, mode),
        series ? eq(runs.series, series) : undefined,
        withdrawn === "true" ? isNotNull(runs.withdrawn) : isNull(runs.withdrawn),
        cursor ? lt(runs.seq, Number(cursor)) : undefined,
      ),
    )
    .orderBy(desc(runs.seq))
    .limit(limit + 1);
  const next = rows.length > limit ? String(rows[limit - 1]?.seq) : null;
  return { runs: rows.slice(0, limit).map(describeRun), next };
}

async function listSome(db: Db, series: string, order: typeof asc, limit: number, side?: SQL): Promise<ListedRun[]> {
  const rows = await db
    .select({ id: runs.id, about: runs.about })
    .from(runs)
    .where(and(eq(runs.series, series), isNull(runs.withdrawn), side))
    .orderBy(order(runs.startedMs), order(runs.id))
    .limit(limit);
  return rows.map(listedRun);
}

/** The last runs that stand in a series, newest first. */
export const latestRuns = (db: Db, series: string, limit: number) => listSome(db, series, desc, limit);

/** A run and up to `each` on either side of it, newest first. */
export async function runsNear(db: Db, series: string, { id, startedAt }: StoredRun, each: number) {
  const isLater = sql`(${runs.startedMs}, ${runs.id}) > (${Date.parse(startedAt ?? "") || 0}, ${id})`;
  const later = await listSome(db, series, asc, each, isLater);
  return [...later.reverse(), ...(await listSome(db, series, desc, each + 1, not(isLater)))];
}

export async function listWithdrawn(db: Db, family: Family): Promise<WithdrawnRun[]> {
  const withdrawn = and(eq(runs.family, family), isNotNull(runs.withdrawn));
  return (await db.select().from(runs).where(withdrawn).orderBy(desc(runs.seq))).flatMap(withdrawnRun);
}

export async function findRun(db: Db, id: string): Promise<StoredRun | undefined> {
  const [row] = runIdSchema.safeParse(id).success ? await db.select().from(runs).where(eq(runs.id, id)) : [];
  return row && describeRun(row);
}

async function* partsOf(db: Db, id: string): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; position++) {
    const [part] = await db
      .select()
      .from(runParts)
      .where(and(eq(runParts.run, id), eq(runParts.position, position)));
    if (!part) return;
    yield part.gzipped;
    await breathe();
  }
}

export async function storedParts(db: Db, id: string): Promise<Uint8Array[]> {
  const parts: Uint8Array[] = [];
  for await (const part of partsOf(db, id)) parts.push(part);
  return parts;
}

/** A run's file, a slice at a time. */
export async function* rawOf(db: Db, id: string): AsyncGenerator<Buffer> {
  for await (const part of partsOf(db, id)) yield await unpack(part);
}

/** Made of the server's own words only. */
export function fileNameOf({ id, family, startedAt }: StoredRun): string {
  return `${family}-${startedAt?.slice(0, 10) ?? "undated"}-${id.slice(0, 16)}.json`;
}
