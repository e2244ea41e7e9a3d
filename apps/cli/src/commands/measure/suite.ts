import { estimate, loadConfig, run } from "@arena/harness";
import { unknownName } from "@arena/results/internal";
import { print } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { BenchProgress } from "./bench-progress.ts";
import type { RunFlags } from "./flags.ts";
import { newRunPath } from "./run-path.ts";
import { showDryRun } from "./show-estimate.ts";
import { showRun } from "./show-run.ts";
import { watched } from "./watch.ts";

export async function suite(name: string, flags: RunFlags): Promise<void> {
  const config = await loadConfig(flags.config);
  const runs = Object.hasOwn(config.suites, name) ? config.suites[name] : undefined;
  if (!runs) throw new UsageError(unknownName("suite", name, Object.keys(config.suites)));
  const requests = runs.map((request) => ({ ...request, vantage: flags.vantage }));

  // Every run is checked before the first starts, so a fault in the last costs nothing.
  for (const [index, request] of requests.entries()) {
    const bill = await estimate(request, { config, quote: flags.dryRun });
    const title = `Run ${index + 1} of ${requests.length}: ${request.family}`;
    if (flags.dryRun) {
      if (!flags.json) print(`${index > 0 ? "\n" : ""}${title}`);
      await showDryRun(request, bill, flags.json);
    } else if (bill.budgetTooSmall) {
      throw new UsageError(`${title}. ${bill.budgetTooSmall} A suite's budget is its run's maxUsd.`);
    }
  }
  if (flags.dryRun) return;

  for (const request of requests) {
    const out = newRunPath(request.family, flags.out);
    const record = await watched(new BenchProgress(), (watching) => run(request, { config, out, ...watching }));
    showRun(record, out, flags.json);
    if (record.status === "interrupted") return;
  }
}
