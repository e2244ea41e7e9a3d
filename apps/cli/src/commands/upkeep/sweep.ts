import { dataDirOf, type Swept, sweep } from "@arena/harness";
import { failCheck, interruptible } from "../../interrupt.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";

const COLUMNS = ["Provider", "Created", "Resource", "Result"].map((title) => ({ title }));
const RESULTS: Record<Swept["result"], string> = {
  destroyed: "Destroyed.",
  "would-destroy": "Would be destroyed.",
  gone: "Already gone.",
  pending: "Not found, but its create may still arrive.",
  failed: "May still be running.",
};

export async function sweepLeftovers({ dryRun = false, json }: { dryRun?: boolean; json?: boolean }): Promise<void> {
  const swept = await interruptible((signal) => sweep({ dryRun, signal }));
  if (swept.some(({ result }) => result === "failed")) failCheck();
  if (json) return printJson({ dryRun, swept });
  if (swept.length === 0)
    return print(plain(`Nothing to sweep: the ledger in ${dataDirOf()} names nothing left behind.`));
  const rows = swept.map(({ provider, createdAt, resourceIds, result, reason = "" }) =>
    [provider, createdAt, resourceIds.join(", "), `${RESULTS[result]} ${reason}`].map(plain),
  );
  print(table(COLUMNS, rows));
}
