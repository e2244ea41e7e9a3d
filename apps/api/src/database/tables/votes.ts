import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { Choice, MatchMode, UncountedCode } from "../../schemas/index.ts";

/** The log. A trigger refuses every update and delete, and `seq` is the order in which Elo took the votes. */
export const votes = pgTable(
  "votes",
  {
    seq: bigint("seq", { mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    matchId: text("match_id").notNull(),
    /** A keyed hash of the voter's cookie. */
    voter: text("voter").notNull(),
    /** A keyed hash of the address and the match together, so it links no two matches. Null in older votes. */
    address: text("address"),
    mode: text("mode").$type<MatchMode>().notNull(),
    workload: text("workload").notNull(),
    a: text("a").notNull(),
    b: text("b").notNull(),
    choice: text("choice").$type<Choice>().notNull(),
    counted: boolean("counted").notNull(),
    uncounted: text("uncounted").$type<UncountedCode>(),
    aBefore: doublePrecision("a_before").notNull(),
    aAfter: doublePrecision("a_after").notNull(),
    bBefore: doublePrecision("b_before").notNull(),
    bAfter: doublePrecision("b_after").notNull(),
    createdAt: timestamp("created_at", { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [uniqueIndex("votes_once").on(table.matchId, table.voter), index("votes_address").on(table.address)],
);
export type VoteRow = typeof votes.$inferInsert;

/** What replaying the log's counted votes gives. It changes only in the transaction that appends to the log. */
export const ratings = pgTable(
  "ratings",
  {
    mode: text("mode").$type<MatchMode>().notNull(),
    provider: text("provider").notNull(),
    elo: doublePrecision("elo").notNull(),
    votes: integer("votes").notNull(),
  },
  (table) => [primaryKey({ columns: [table.mode, table.provider] })],
);
export type StoredRating = typeof ratings.$inferSelect;

/**
 * Counted votes for each voter, address, and address with a provider, by keyed hash. A row is deleted once it has expired,
 * which is within 24 hours.
 */
export const voteCounts = pgTable(
  "vote_counts",
  {
    expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
    key: text("key").notNull(),
    count: integer("count").notNull(),
  },
  (table) => [primaryKey({ columns: [table.key, table.expiresAt] })],
);
