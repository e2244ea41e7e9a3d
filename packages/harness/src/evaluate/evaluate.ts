import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SetupError } from "@arena/adapters";
import { fitOf, leastConcurrency, usageOf } from "@arena/engine";
import type { Run } from "@arena/results";
import { fewestSequentialPairs } from "@arena/scoring";
import { ledgerOf } from "../clean-up/file-ledger.ts";
import { contextOf } from "../config/context.ts";
import type { RunOptions } from "../config/request.ts";
import { Session } from "../config/session.ts";
import { type Estimate, estimate, estimateTogether } from "../run/estimate.ts";
import { BudgetTooSmall } from "../run/measure.ts";
import { prepareImages } from "../run/prepare.ts";
import { run } from "../run/run.ts";
import { assess } from "./decision.ts";
import { evaluationOf } from "./evaluation.ts";
import { openStages, requestToResume, saveRequest } from "./folder.ts";
import type { StageResult } from "./measures.ts";
import type { Brief } from "./providers.ts";
import { Schedule } from "./schedule.ts";
import { Spending } from "./spending.ts";
import { stagesFor } from "./stages.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest, type Evaluation } from "./types.ts";

export interface EvaluateOptions extends Omit<RunOptions, "out" | "afterRound"> {
  /** Gets one run file a measure. */
  folder?: string;
  /** Called whenever measuring turns to a measure, which can be more than once for each. */
  onStage?(stage: { title: string; number: number; of: number }): void;
}

/** Checks the whole set-up, leaves out the providers that cannot meet the needs, and lays out the measures. */
async function planEvaluation(request: EvaluateRequest, options: RunOptions) {
  const { providers, maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd, conditions: { vcpu, memoryGiB } = {} } = request;
  if (new Set(providers).size < 2 || providers.includes("all"))
    throw new SetupError("Name two providers or more to compare.");
  const usage = usageOf({ ...request.usage, ...(vcpu && { vcpu }), ...(memoryGiB && { memoryGiB }) });
  const { config } = options;
  const fitFor = (provider: string) => {
    const own = config?.providers[provider];
    const size = { vcpu: own?.vcpu ?? usage.vcpu, memoryGiB: own?.memoryGiB ?? usage.memoryGiB };
    const needs = {
      ...size,
      features: request.require,
      sessionSeconds: usage.sessionSeconds,
      concurrency: leastConcurrency(usage),
    };
    return fitOf(own?.adapter ?? provider, needs);
  };
  const fits = new Map(providers.map((provider) => [provider, fitFor(provider)]));
  const able = providers.filter((provider) => fits.get(provider)?.status !== "lacks");
  if (able.length === 0) {
    const reasons = [...fits].map(([provider, { reason }]) => `\n  ${provider} has ${reason}`).join("");
    throw new SetupError(`None of these providers meets your needs. \`arena plan\` shows which do.${reasons}`);
  }
  const { mode } = await estimate({ family: "tti", providers: able, trials: 1, maxMinutes, maxUsd }, options);
  const stages = stagesFor({ ...request, providers: able }, mode);
  const brief: Brief = { mode, fits, usage, config };
  const { measures } = assess(
    brief,
    stages.map((stage) => ({ stage })),
  );
  const firstLooks = stages.map(({ request }, i) => ({
    ...request,
    maxUsd,
    trials: fewestSequentialPairs(measures[i]) * (request.conditions?.concurrency ?? 1),
  }));
  const bill = await estimateTogether(firstLooks, options);
  bill.skipped.push(
    ...[...fits].flatMap(([provider, { status, reason }]) =>
      status === "lacks" ? { provider, reason: `it has ${reason}` } : [],
    ),
  );
  return { brief, stages, bill };
}

/** What an evaluation would build, and what the fewest trials that give each measure an interval would cost. It creates nothing. */
export async function estimateEvaluation(request: EvaluateRequest, options: RunOptions = {}): Promise<Estimate> {
  return (await planEvaluation(request, options)).bill;
}

/** Builds the images, spends the budget, and counts what was left behind. */
async function measureAll(request: EvaluateRequest, brief: Brief, results: StageResult[], options: EvaluateOptions) {
  const { maxMinutes = EVALUATE_DEFAULTS.maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd } = request;
  const { onStage, folder: _, ...shared } = options;
  const { waitedMs } = await prepareImages(
    results.map(({ stage }) => stage.request),
    { ...shared, maxMinutes },
  );
  const announce = (result: StageResult) =>
    onStage?.({ title: result.stage.title, number: results.indexOf(result) + 1, of: results.length });
  const spending = new Spending(maxMinutes * 60_000 - waitedMs, maxUsd, shared, announce);
  await new Schedule(brief, results, spending).run();
  const ownRuns = results.flatMap(({ run }) => run?.id ?? []);
  const abandoned = await ledgerOf(contextOf(shared)).abandoned();
  return { spentUsd: spending.billedUsd, leftovers: abandoned.filter(({ runId }) => ownRuns.includes(runId)).length };
}

async function carryOut(request: EvaluateRequest, options: EvaluateOptions, resume: boolean): Promise<Evaluation> {
  const { brief, stages, bill } = await planEvaluation(request, options);
  if (bill.budgetTooSmall) throw new BudgetTooSmall(bill.budgetTooSmall);
  // Measures are topped up through their run files, so they need a folder even if the caller does not.
  const folder = options.folder ?? (await mkdtemp(join(tmpdir(), "arena-evaluation-")));
  const session = options.session ?? new Session();
  try {
    const results = await openStages(stages, folder, { resume, overwrite: options.overwrite });
    const other = results.map(({ run }): Run["mode"] => run?.mode ?? brief.mode).find((mode) => mode !== brief.mode);
    if (other)
      throw new SetupError(
        `That evaluation was ${other}, and this one would be ${brief.mode}. Set ARENA_LIVE and ARENA_LOCAL_EXEC as they were.`,
      );
    await saveRequest(folder, request);
    if (brief.mode === "simulated") {
      for (const result of results) result.run ??= await run(result.stage.request, { ...options, out: result.file });
    }
    const spent = brief.mode === "simulated" ? {} : await measureAll(request, brief, results, { ...options, session });
    return evaluationOf(brief, options.folder ? results : results.map(({ file: _, ...result }) => result), spent);
  } finally {
    if (!options.session) await session.close();
    if (!options.folder) await rm(folder, { recursive: true, force: true });
  }
}

/** Spends a budget of time and money on finding out which provider to use, and stops early once that is clear. */
export function evaluate(request: EvaluateRequest, options: EvaluateOptions = {}): Promise<Evaluation> {
  return carryOut(request, options, false);
}

/**
 * Continues or tops up the evaluation in a folder, with a new budget. `asked` may change the usage and add measures, and must
 * give `replay` again if there was one.
 */
export async function resumeEvaluation(
  folder: string,
  asked: Partial<EvaluateRequest> = {},
  options: Omit<EvaluateOptions, "folder"> = {},
): Promise<Evaluation> {
  return carryOut(await requestToResume(folder, asked), { ...options, folder }, true);
}
