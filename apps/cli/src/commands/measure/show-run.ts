import { billedUsd } from "@arena/harness";
import { type Run, report } from "@arena/results";
import { formatUsd } from "@arena/results/internal";
import { failCheck } from "../../interrupt.ts";
import { renderReport } from "../../report/index.ts";
import { style } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";

/** Sets the exit code to 1 if any of these runs may have left something running, and says last of all what to do. */
export function failIfLeftovers(runs: readonly Pick<Run, "leftovers">[]): void {
  if (!runs.some(({ leftovers }) => leftovers)) return;
  console.error(
    `${style("red", "error:", process.stderr)} Something may still be running on your bill. Run: arena sweep`,
  );
  failCheck();
}

function billLine(run: Run): string | undefined {
  const bill = billedUsd(run);
  if (bill === 0) return undefined;
  const unpriced = run.providers.filter(({ price, skipped }) => !price && !skipped).map(({ id }) => id);
  const without = unpriced.length > 0 ? `, without ${unpriced.join(", ")}, for which no price is known` : "";
  return plain(`Estimated bill: ${formatUsd(bill)}${without}`);
}

/** Prints a finished benchmark's report, and says on stderr where its trials are. */
export function showRun(run: Run, path: string, json?: boolean): void {
  const scored = report(run);
  if (json) printJson(scored);
  else print(renderReport(scored));
  const bill = billLine(run);
  if (bill) console.error(bill);
  console.error(`Trials saved in ${plain(path)}`);
  const again = run.replay ? ", with the same replay flags" : "";
  if (run.status !== "complete")
    console.error(`To finish the run: arena bench --resume ${JSON.stringify(path)}${again}`);
  if (!run.trials.some(({ outcome }) => outcome === "success")) failCheck();
  if (scored.standings.some(({ checks = {} }) => Object.values(checks).includes("failed"))) failCheck();
  failIfLeftovers([run]);
}
