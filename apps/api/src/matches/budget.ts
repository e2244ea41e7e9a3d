import { eq, sql } from "drizzle-orm";
import { type Db, today } from "../database/database.ts";
import type { MatchRow } from "../database/tables/matches.ts";
import { spending } from "../database/tables/queue.ts";

export async function spentToday(db: Db): Promise<number> {
  const [row] = await db.select().from(spending).where(eq(spending.day, today));
  return row?.usd ?? 0;
}

export async function reserve(db: Db, usd: number): Promise<void> {
  await db
    .insert(spending)
    .values({ day: today, usd })
    .onConflictDoUpdate({ target: spending.day, set: { usd: sql`${spending.usd} + ${usd}` } });
}

/** Puts what a match was billed in place of what it reserved, on the day that it reserved it. */
export async function settle(
  db: Db,
  match: Pick<MatchRow, "createdAt" | "reservedUsd">,
  billedUsd: number,
): Promise<void> {
  await db
    .update(spending)
    .set({ usd: sql`greatest(0, ${spending.usd} + ${billedUsd - match.reservedUsd})` })
    .where(eq(spending.day, match.createdAt.toISOString().slice(0, 10)));
}
