import { type FamilyDefinition, families, type PublishedFamily } from "@arena/results";
import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "../../database/database.ts";
import { series } from "../../database/tables/benchmarks.ts";
import { runs } from "../../database/tables/runs.ts";
import type { Series } from "../../schemas/runs.ts";
import type { PackedRun } from "./pack.ts";

const MODE_ORDER = ["live", "imported", "local"];

const IS_LATER = sql`(excluded.latest_complete, excluded.latest_ms, excluded.latest)
  > (${series.latestComplete}, ${series.latestMs}, ${series.latest})`;

function ofLatest(column: PgColumn): SQL {
  return sql`case when ${IS_LATER} then excluded.${sql.identifier(column.name)} else ${column} end`;
}

/** The outcome is the same in whatever order runs arrive. */
export async function addToSeries(db: Db, run: PackedRun["row"], kind: NonNullable<PackedRun["kind"]>): Promise<void> {
  if (!run.series) return;
  const latest = { latest: run.id, latestComplete: run.about.status === "complete", latestMs: run.startedMs };
  await db
    .insert(series)
    .values({ id: run.series, family: kind.family, kind, runs: 1, ...latest })
    .onConflictDoUpdate({
      target: series.id,
      set: {
        runs: sql`${series.runs} + 1`,
        kind: ofLatest(series.kind),
        latest: ofLatest(series.latest),
        latestComplete: ofLatest(series.latestComplete),
        latestMs: ofLatest(series.latestMs),
      },
    });
  if (run.withdrawn) await recountSeries(db, run.series);
}

/** Brings a series in line with its runs that stand. One with none keeps its row, in case a run is put back. */
export async function recountSeries(db: Db, id: string): Promise<void> {
  await db.select({ id: series.id }).from(series).where(eq(series.id, id)).for("update");
  const standing = await db
    .select({ id: runs.id, startedMs: runs.startedMs, about: runs.about })
    .from(runs)
    .where(and(eq(runs.series, id), isNull(runs.withdrawn)))
    .orderBy(desc(runs.startedMs), desc(runs.id));
  const complete = standing.find(({ about }) => about.status === "complete");
  const { id: latest = "", startedMs = Number.MIN_SAFE_INTEGER } = complete ?? standing[0] ?? {};
  await db
    .update(series)
    .set({ runs: standing.length, latest, latestComplete: complete !== undefined, latestMs: startedMs })
    .where(eq(series.id, id));
}

/** Whether it states a size, or one of the method's open choices, other than the family's default. */
function isVariation({ family, parameters, conditions }: Series): boolean {
  const { choices, defaults, parameters: schema }: FamilyDefinition = families[family];
  const usual: Record<string, unknown> = { ...schema.parse({}), ...defaults.conditions };
  const stated: Record<string, unknown> = { ...parameters, ...conditions };
  return [...choices, "vcpu", "memoryGiB"].some(
    (name) => name in stated && String(stated[name]) !== String(usual[name]),
  );
}

/** Puts a family's default series first. */
export function byPrecedence(a: Series, b: Series): number {
  const keys = (one: Series) => [
    MODE_ORDER.indexOf(one.mode),
    one.nonStandard.length > 0 ? 2 : Number(isVariation(one)),
    Number(one.latest.status !== "complete"),
    -(Date.parse(one.latest.startedAt ?? "") || 0),
  ];
  const others = keys(b);
  const difference = keys(a).map((key, i) => key - (others[i] ?? 0));
  return difference.find(Boolean) ?? (a.id < b.id ? -1 : 1);
}

/** A family's default series comes before its others. */
export async function listSeries(db: Db, family: PublishedFamily): Promise<Series[]> {
  const rows = await db
    .select({ id: series.id, kind: series.kind, runs: series.runs, latest: series.latest, about: runs.about })
    .from(series)
    .innerJoin(runs, eq(runs.id, series.latest))
    .where(eq(series.family, family));
  return rows
    .map(({ kind, latest, about: { startedAt, status }, ...rest }) => ({
      ...rest,
      ...kind,
      latest: { id: latest, startedAt, status },
    }))
    .sort(byPrecedence);
}
