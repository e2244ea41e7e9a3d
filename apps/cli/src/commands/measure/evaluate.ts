import { basename } from "node:path";
import {
  type EvaluateRequest,
  estimateEvaluation,
  evaluate,
  evaluationView,
  loadConfig,
  resumeEvaluation,
} from "@arena/harness";
import { checkWritable, describeMonth, describePace, writeWhole } from "@arena/harness/internal";

import { failCheck } from "../../interrupt.ts";
import { viewPage } from "../../report/index.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { viewText } from "../../terminal/view.ts";
import { UsageError } from "../../usage.ts";
import { type RequireFlag, type UsageFlags, usageFrom } from "../../usage-flags.ts";
import { BenchProgress } from "./bench-progress.ts";
import { conditionsOf, type RunFlags } from "./flags.ts";
import { type ReplayFlags, replayOf } from "./replay-flags.ts";
import { showReplayPreview } from "./replay-preview.ts";
import { newRunPath } from "./run-path.ts";
import { showEstimate } from "./show-estimate.ts";
import { failIfLeftovers } from "./show-run.ts";
import { watched } from "./watch.ts";

interface EvaluateFlags
  extends RunFlags,
    UsageFlags,
    RequireFlag,
    ReplayFlags,
    Pick<EvaluateRequest, "maxMinutes" | "workloads" | "also" | "crowd" | "sizes"> {
  resume?: string | true;
  details?: boolean;
}

function requestOf(flags: EvaluateFlags): Partial<EvaluateRequest> {
  const { providers, maxMinutes, maxUsd, seed, vantage, workloads, also, crowd, require, sizes } = flags;
  return {
    providers,
    maxMinutes,
    maxUsd,
    seed,
    vantage,
    workloads,
    also,
    crowd,
    require,
    sizes,
    usage: usageFrom(flags),
    conditions: conditionsOf(flags),
    replay: replayOf(flags),
  };
}

function pageOf({ resume, out, dryRun, providers }: EvaluateFlags): string {
  if (resume === undefined) {
    if (!providers) throw new UsageError("Give --providers, such as e2b,daytona, or --resume with an earlier page.");
    return out ?? newRunPath("evaluation").replace(/json$/, "html");
  }
  if (dryRun) throw new UsageError("--resume spends at most --max-usd, and has no dry run. Leave one of them out.");
  const page = resume === true ? out : resume.replace(/-runs\/?$/, ".html");
  if (page === undefined || (out ?? page) !== page)
    throw new UsageError("Give --resume the earlier evaluation's page, which it rewrites.");
  return page;
}

export async function evaluateProviders(flags: EvaluateFlags): Promise<void> {
  const { resume, overwrite = false, details = false, json } = flags;
  const page = pageOf(flags);
  const asked = requestOf(flags);
  const request = { ...asked, providers: asked.providers ?? [] };
  const options = { config: await loadConfig(flags.config), profilesPath: flags.profiles, overwrite };
  if (flags.dryRun) {
    const bill = await estimateEvaluation(request, options);
    const replay = request.replay && (await showReplayPreview(request.replay, json));
    showEstimate({ ...bill, ...(replay && { replay }) }, json, [...describePace(bill), ...describeMonth(bill)]);
    return;
  }

  const folder = `${page.replace(/\.html?$/i, "")}-runs`;
  await checkWritable(page, overwrite || resume !== undefined);
  const progress = new BenchProgress();
  const onStage = ({ title, number, of }: { title: string; number: number; of: number }) =>
    progress.head(`Measure ${number} of ${of}: ${title}`);
  const evaluation = await watched(progress, (watching) => {
    const all = { ...options, ...watching, onStage };
    return resume === undefined ? evaluate(request, { ...all, folder }) : resumeEvaluation(folder, asked, all);
  });
  if (json) printJson({ ...evaluation, page });
  else print(viewText(evaluationView(evaluation, { brief: true }), { details }));
  await writeWhole(page, await viewPage(evaluationView(evaluation, { runFolder: basename(folder) })));
  console.error(`Page written to ${plain(page)}, and trials to ${plain(folder)}`);
  const hasFinished = evaluation.providers.some(({ successes }) => successes > 0);
  if (!hasFinished || evaluation.finding.code === "fails-everywhere") failCheck();
  failIfLeftovers([evaluation]);
}
