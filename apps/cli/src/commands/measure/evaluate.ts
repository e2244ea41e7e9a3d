import { basename } from "node:path";
import {
  checkWritable,
  type EvaluateRequest,
  type Evaluation,
  estimateEvaluation,
  evaluate,
  loadConfig,
  writeWhole,
} from "@arena/harness";
import { failCheck } from "../../interrupt.ts";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import type { UsageFlags } from "../../usage-flags.ts";
import { BenchProgress } from "./bench-progress.ts";
import { evaluationPage } from "./evaluation-page.ts";
import { costTable, duelsOf, duelTable, evaluationNotes, headline, type TextTable } from "./evaluation-tables.ts";
import { conditionsOf, type RunFlags } from "./flags.ts";
import { newRunPath } from "./run-path.ts";
import { showEstimate } from "./show-estimate.ts";
import { watched } from "./watch.ts";

interface EvaluateFlags extends RunFlags, UsageFlags {
  maxMinutes?: number;
  workloads?: string[];
}

function render(evaluation: Evaluation): string {
  const layOut = ({ columns, rows }: TextTable) =>
    table(
      columns,
      rows.map((cells) => cells.map(plain)),
    );
  const duels = duelsOf(evaluation).flatMap((duel) => [
    style("bold", plain(headline(duel))),
    layOut(duelTable(duel, evaluation.mode === "simulated")),
  ]);
  const notes = evaluationNotes(evaluation).map(plain).join("\n");
  return [modeLine(evaluation.mode), ...duels, layOut(costTable(evaluation)), notes].join("\n\n");
}

export async function evaluateProviders(flags: EvaluateFlags): Promise<void> {
  const { providers = [], maxMinutes, maxUsd, seed, vantage, workloads, overwrite = false } = flags;
  const { sessionsPerDay, sessionLength: sessionSeconds, callsPerSession, cpuUse } = flags;
  const usage = { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse };
  const conditions = conditionsOf(flags);
  const request: EvaluateRequest = { providers, maxMinutes, maxUsd, seed, vantage, workloads, conditions, usage };
  const options = { config: await loadConfig(flags.config), profilesPath: flags.profiles, overwrite };
  const bill = await estimateEvaluation(request, options);
  if (flags.dryRun) {
    showEstimate(bill, flags.json);
    console.error("That is for every trial of every measure. --max-minutes and --max-usd stop it sooner.");
    return;
  }

  const page = flags.out ?? newRunPath("evaluation").replace(/json$/, "html");
  const folder = `${page.replace(/\.html?$/i, "")}-runs`;
  await checkWritable(page, overwrite);
  const progress = new BenchProgress();
  const evaluation = await watched(progress, (watching) =>
    evaluate(request, {
      ...options,
      ...watching,
      folder,
      onStage: ({ title, number, of }) => progress.head(`Measure ${number} of ${of}: ${title}`),
    }),
  );
  if (flags.json) printJson({ ...evaluation, page });
  else print(render(evaluation));
  await writeWhole(page, await evaluationPage(evaluation, basename(folder)));
  console.error(`Page written to ${plain(page)}, and trials to ${plain(folder)}`);
  if (!evaluation.measures.some(({ sides }) => sides.some(({ successes }) => successes > 0))) failCheck();
}
