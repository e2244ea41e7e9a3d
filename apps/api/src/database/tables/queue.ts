import { date, doublePrecision, index, integer, json, pgTable, primaryKey, text, timestamp } from "drizzle-orm/pg-core";
import type { Job, WorkerOffer } from "./jobs.ts";

/** The workers that are running. One whose lease lapses is taken for dead. */
export const workers = pgTable("workers", {
  id: text("id").primaryKey(),
  vantage: text("vantage"),
  /** The sandbox providers that it is ready to race. */
  offers: json("offers").$type<WorkerOffer[]>().notNull(),
  leaseUntil: timestamp("lease_until", { withTimezone: true }).notNull(),
});

/** The jobs that are running. Whoever deletes a row records its result, so a result is recorded once. */
export const measurements = pgTable("measurements", {
  /** The pg-boss job's id. */
  id: text("id").primaryKey(),
  worker: text("worker").notNull().unique(),
  job: json("job").$type<Job>().notNull(),
  /** What it loads, which no other measurement may. */
  loads: json("loads").$type<string[]>().notNull(),
});

/** A running measurement's journal, which outlives a killed worker. */
export const journalLines = pgTable(
  "journal_lines",
  {
    measurement: text("measurement")
      .notNull()
      .references(() => measurements.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    line: text("line").notNull(),
  },
  (table) => [primaryKey({ columns: [table.measurement, table.position] })],
);

export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    key: text("key").primaryKey(),
    owner: text("owner").notNull(),
    worker: text("worker").notNull(),
    /** Set for a local sandbox, which only its own machine can sweep. */
    machine: text("machine"),
    entry: json("entry").notNull(),
    resourceId: text("resource_id"),
    /** Null once the owner has let go. */
    leaseUntil: timestamp("lease_until", { withTimezone: true }),
  },
  (table) => [index("ledger_entries_owner").on(table.owner)],
);

/** What live matches have cost each UTC day, counting those under way at the most that they can. */
export const spending = pgTable("spending", {
  day: date("day").primaryKey(),
  usd: doublePrecision("usd").notNull(),
});
