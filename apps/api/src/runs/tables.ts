import type { Family, Mode, Run } from "@arena/results";
import { bigint, index, integer, json, pgTable, text, timestamp } from "drizzle-orm/pg-core";

export const runs = pgTable(
  "runs",
  {
    /** The SHA-256 of `raw`. */
    id: text("id").primaryKey(),
    seq: bigint("seq", { mode: "number" }).generatedAlwaysAsIdentity().unique(),
    family: text("family").$type<Family>().notNull(),
    mode: text("mode").$type<Mode>().notNull(),
    status: text("status").$type<Run["status"]>().notNull(),
    startedAt: timestamp("started_at", { withTimezone: true }),
    storedAt: timestamp("stored_at", { withTimezone: true }).notNull().defaultNow(),
    vantage: text("vantage"),
    source: text("source"),
    providers: json("providers").$type<string[]>().notNull(),
    trials: integer("trials").notNull(),
    raw: text("raw").notNull(),
  },
  (table) => [index("runs_family").on(table.family, table.mode, table.seq)],
);
