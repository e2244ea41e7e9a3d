import { type SweepOptions, type Swept, sweep } from "@arena/harness";
import { dataDirOf, sweepScratch } from "@arena/harness/internal";
import { failCheck, interruptible } from "../../interrupt.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";

const COLUMNS = ["Provider", "Created", "Resource", "Result"].map((title) => ({ title }));
const RESULTS: Record<Swept["result"], string> = {
  destroyed: "Destroyed.",
  "would-destroy": "Would be destroyed.",
  gone: "Already gone.",
  pending: "Not found, but its create may still arrive.",
  failed: "May still be running.",
};

/** A database out of reach fails the sweep, but does not hide what became of the file ledger's entries. */
async function sweepTable(options: SweepOptions): Promise<{ swept: Swept[]; databaseError?: string }> {
  const [{ ServerError }, { sweepDatabase }] = await Promise.all([import("@arena/api"), import("@arena/api/internal")]);
  try {
    return { swept: await sweepDatabase(options) };
  } catch (error) {
    if (error instanceof ServerError) return { swept: [], databaseError: error.message };
    throw error;
  }
}

export async function sweepLeftovers({ dryRun = false, json }: { dryRun?: boolean; json?: boolean }): Promise<void> {
  const shared = Boolean(process.env.DATABASE_URL?.trim());
  const { swept, databaseError } = await interruptible(async (signal) => {
    const inFiles = await sweep({ dryRun, signal });
    const inTable = shared ? await sweepTable({ dryRun, signal }) : undefined;
    return { ...inTable, swept: [...inFiles, ...(inTable?.swept ?? [])] };
  });
  if (databaseError) warn(`The ledger in PostgreSQL was not swept. ${databaseError}`);
  if (databaseError || swept.some(({ result }) => result === "failed")) failCheck();
  const folders = await sweepScratch({ dryRun });
  if (json) return printJson({ dryRun, swept, ...(folders.length > 0 && { folders }), databaseError });
  for (const folder of folders)
    print(plain(`${dryRun ? "Would remove" : "Removed"} ${folder}, which a killed run left.`));
  if (swept.length === 0) {
    if (folders.length > 0) return;
    const where = shared && !databaseError ? `${dataDirOf()} and in PostgreSQL` : dataDirOf();
    return print(plain(`Nothing to sweep: the ledger in ${where} names nothing left behind.`));
  }
  const rows = swept.map(({ provider, createdAt, resourceIds, snapshot, result, reason = "" }) =>
    [
      provider,
      createdAt,
      `${snapshot ? "snapshot " : ""}${resourceIds.join(", ")}`,
      `${RESULTS[result]} ${reason}`,
    ].map(plain),
  );
  print(table(COLUMNS, rows));
}
