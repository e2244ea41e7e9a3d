import { and, eq, isNull } from "drizzle-orm";
import type { Database } from "../../database/database.ts";
import { runs } from "../../database/tables/runs.ts";
import type { Withdrawal } from "../../schemas/runs.ts";
import { recountSeries } from "./series.ts";

/** Takes a run off the pages, or with null puts it back. Its row and its file stay. A second withdrawal changes nothing. */
export async function setWithdrawal(
  database: Database,
  id: string,
  why: Omit<Withdrawal, "withdrawnAt"> | null,
): Promise<void> {
  const withdrawn = why && { withdrawnAt: new Date().toISOString(), reason: why.reason, replacedBy: why.replacedBy };
  await database.transaction(async ({ db }) => {
    const [run] = await db
      .update(runs)
      .set({ withdrawn })
      .where(and(eq(runs.id, id), why ? isNull(runs.withdrawn) : undefined))
      .returning({ series: runs.series });
    if (run?.series) await recountSeries(db, run.series);
  });
}
