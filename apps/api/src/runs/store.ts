import { createHash } from "node:crypto";
import type { Family, Mode, Run } from "@arena/results";
import { and, desc, eq, getTableColumns, lt } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import type { RunsPage, StoredRun } from "../schemas/runs.ts";
import { runs } from "./tables.ts";

const { raw: _raw, ...listed } = getTableColumns(runs);

function describe({ seq: _seq, startedAt, storedAt, ...row }: Omit<typeof runs.$inferSelect, "raw">): StoredRun {
  return { ...row, startedAt: startedAt?.toISOString() ?? null, storedAt: storedAt.toISOString() };
}

/** Stores a run's raw text once, under its SHA-256. `run` is what the text reads as. */
export async function storeRun(db: Db, raw: string, run: Run): Promise<{ id: string; created: boolean }> {
  const id = createHash("sha256").update(raw).digest("hex");
  const inserted = await db
    .insert(runs)
    .values({
      id,
      family: run.family,
      mode: run.mode,
      status: run.status,
      startedAt: run.startedAt ? new Date(run.startedAt) : null,
      vantage: run.host?.vantage,
      source: run.source?.name,
      providers: run.providers.map((provider) => provider.id),
      trials: run.trials.length,
      raw,
    })
    .onConflictDoNothing()
    .returning({ id: runs.id });
  return { id, created: inserted.length > 0 };
}

export async function listRuns(
  db: Db,
  { family, mode, limit, cursor }: { family?: Family; mode?: Mode; limit: number; cursor?: string },
): Promise<RunsPage> {
  const rows = await db
    .select(listed)
    .from(runs)
    .where(
      and(
        family && eq(runs.family, family),
        mode && eq(runs.mode, mode),
        cursor ? lt(runs.seq, Number(cursor)) : undefined,
      ),
    )
    .orderBy(desc(runs.seq))
    .limit(limit + 1);
  return { runs: rows.slice(0, limit).map(describe), next: rows.length > limit ? String(rows[limit - 1]?.seq) : null };
}

export async function findRun(db: Db, id: string): Promise<{ stored: StoredRun; raw: string } | undefined> {
  if (!/^[0-9a-f]{64}$/.test(id)) return undefined;
  const [row] = await db.select().from(runs).where(eq(runs.id, id));
  if (!row) return undefined;
  const { raw, ...rest } = row;
  return { stored: describe(rest), raw };
}
