import { billedUsd } from "@arena/harness";
import { formatUsd, type Run, report } from "@arena/results";
import { failCheck } from "../../interrupt.ts";
import { renderReport } from "../../report/index.ts";
import { plain, print, printJson } from "../../terminal/text.ts";

/** Prints a finished benchmark's report, and says on stderr where its trials are. */
export function showRun(run: Run, path: string, json?: boolean): void {
  const scored = report(run);
  if (json) printJson(scored);
  else print(renderReport(scored));
  const bill = billedUsd(run);
  if (bill > 0) console.error(`Estimated bill, at list prices: ${formatUsd(bill)}`);
  console.error(`Trials saved in ${plain(path)}`);
  if (run.status !== "complete") console.error(`To finish the run: arena bench --resume ${JSON.stringify(path)}`);
  if (!run.trials.some(({ outcome }) => outcome === "success")) failCheck();
}
