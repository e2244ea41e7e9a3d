import type { PublishedFamily, RunDigest } from "@arena/results";
import { bigint, boolean, integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Series, SeriesKind } from "../../schemas/runs.ts";

/** Kept up as runs are stored, so that no page counts or scans them. */
export const series = pgTable("series", {
  id: text("id").primaryKey(),
  family: text("family").$type<PublishedFamily>().notNull(),
  kind: json("kind").$type<SeriesKind & Pick<Series, "rules" | "example">>().notNull(),
  runs: integer("runs").notNull(),
  latest: text("latest").notNull(),
  latestComplete: boolean("latest_complete").notNull(),
  latestMs: bigint("latest_ms", { mode: "number" }).notNull(),
});

/** What scoring a run gave. Any row can be deleted: it is worked out again from the raw trials. */
export const scores = pgTable(
  "scores",
  {
    run: text("run").notNull(),
    /** The rule set, view and statistic. */
    variant: text("variant").notNull(),
    /** The `buildId` of the code that scored it. Any other's row counts as missing. */
    version: text("version").notNull(),
    /** What a history needs, and the larger digest that pooled standings need. */
    digest: json("digest").$type<RunDigest>().notNull(),
    poolable: json("poolable").$type<RunDigest>().notNull(),
    /** As JSON. */
    report: text("report").notNull(),
  },
  (table) => [primaryKey({ columns: [table.run, table.variant] })],
);
