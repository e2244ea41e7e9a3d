import { SetupError } from "@arena/adapters";
import type { Run } from "@arena/results";
import { ledgerOf } from "../clean-up/file-ledger.ts";
import { contextOf } from "../config/context.ts";
import type { RunOptions } from "../config/request.ts";
import { Session } from "../config/session.ts";
import { scratchFolder } from "../internal/scratch.ts";
import { BudgetTooSmall } from "../run/measure.ts";
import { prepareImages } from "../run/prepare.ts";
import { run } from "../run/run.ts";
import { crowdShortfall, isCrowdOwed } from "./crowd.ts";
import type { Question } from "./decision/providers.ts";
import { evaluationOf } from "./evaluation.ts";
import { openStages, refuseOtherWork, requestToResume, saveRequest } from "./folder.ts";
import { type EvaluationEstimate, planEvaluation, quoteEvaluation } from "./plan.ts";
import { Schedule } from "./schedule/schedule.ts";
import { Spending } from "./schedule/spending.ts";
import { isMeasure, type StageResult } from "./stages.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest, type Evaluation } from "./types.ts";

export interface EvaluateOptions
  extends Omit<RunOptions, "out" | "afterRound" | "sideBySide" | "sitsOut" | "setAsideUsd"> {
  /** Gets one run file a measure. */
  folder?: string;
  /** Called whenever measuring turns to a measure, which can be more than once for each. */
  onStage?(stage: { title: string; number: number; of: number }): void;
}

/** A user who asks for more means their own sessions at once, which is `usage.concurrency`. */
const MOST_AT_ONCE = 32;

function refuseLoadTest({ conditions: { concurrency = 0 } = {} }: Partial<EvaluateRequest>): void {
  if (concurrency <= MOST_AT_ONCE) return;
  throw new SetupError(
    `--concurrency is how many sandboxes this test holds on each provider, at most ${MOST_AT_ONCE}. ` +
      `If you will run ${concurrency} sessions at once, give --peak-concurrency ${concurrency}, which creates nothing.`,
  );
}

/** What an evaluation would build, cost and have time for. It creates nothing, and needs no key. */
export async function estimateEvaluation(
  request: EvaluateRequest,
  options: RunOptions = {},
): Promise<EvaluationEstimate> {
  refuseLoadTest(request);
  const quoting = { ...options, quote: true };
  const plan = await planEvaluation(request, quoting);
  const quote = await quoteEvaluation(request, plan, quoting);
  return { ...quote, budgetTooSmall: quote.budgetTooSmall ?? crowdShortfall(plan.question, request) };
}

/** Builds the images, spends the budget, and counts what was left behind. */
async function measureAll(
  request: EvaluateRequest,
  question: Question,
  results: StageResult[],
  options: EvaluateOptions,
) {
  const { maxMinutes = EVALUATE_DEFAULTS.maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd } = request;
  const { onStage, folder: _, ...shared } = options;
  const compared = results.filter(isMeasure);
  const { waitedMs } = await prepareImages(
    compared.map(({ stage }) => stage.request),
    { ...shared, maxMinutes },
  );
  const announce = (result: StageResult) =>
    onStage?.({ title: result.stage.title, number: results.indexOf(result) + 1, of: compared.length });
  const spending = new Spending(maxMinutes * 60_000 - waitedMs, maxUsd, shared, announce);
  await new Schedule(question, results, spending).run();
  const ownRuns = results.flatMap(({ run }) => run?.id ?? []);
  const abandoned = await ledgerOf(contextOf(shared)).abandoned();
  return { spentUsd: spending.billedUsd, leftovers: abandoned.filter(({ runId }) => ownRuns.includes(runId)).length };
}

async function carryOut(request: EvaluateRequest, given: EvaluateOptions, resume: boolean): Promise<Evaluation> {
  const plan = await planEvaluation(request, given);
  const { question, stages, measuring } = plan;
  const options = { ...given, config: question.config };
  const { budgetTooSmall } = await quoteEvaluation(request, plan, options);
  if (budgetTooSmall) throw new BudgetTooSmall(budgetTooSmall);
  const noCrowd = crowdShortfall(question, request);
  if (noCrowd && !resume) throw new BudgetTooSmall(noCrowd);
  // Measures are topped up through their run files, so they need a folder even if the caller does not.
  const { path: folder, remove } = options.folder ? { path: options.folder } : await scratchFolder("evaluation");
  const session = options.session ?? new Session();
  try {
    const results = await openStages(stages, folder, { resume, overwrite: options.overwrite });
    if (noCrowd && isCrowdOwed(question, results)) throw new BudgetTooSmall(noCrowd);
    const other = results
      .map(({ run }): Run["mode"] => run?.mode ?? question.mode)
      .find((mode) => mode !== question.mode);
    if (other)
      throw new SetupError(
        `That evaluation was ${other}, and this one would be ${question.mode}. Set ARENA_LIVE and ARENA_LOCAL_EXEC as they were.`,
      );
    if (measuring) await refuseOtherWork(results[0]?.run, measuring, contextOf(options));
    await saveRequest(folder, request);
    if (question.mode === "simulated") {
      for (const result of results) result.run ??= await run(result.stage.request, { ...options, out: result.file });
    }
    const spent =
      question.mode === "simulated" ? {} : await measureAll(request, question, results, { ...options, session });
    const kept = options.folder ? results : results.map(({ file: _, ...result }) => result);
    return evaluationOf(request, question, kept, { ...spent, env: contextOf(options).env });
  } finally {
    if (!options.session) await session.close();
    await remove?.();
  }
}

/** Spends a budget of time and money on finding out which provider to use, and stops early once that is clear. */
export async function evaluate(request: EvaluateRequest, options: EvaluateOptions = {}): Promise<Evaluation> {
  refuseLoadTest(request);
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
  refuseLoadTest(asked);
  return carryOut(await requestToResume(folder, asked), { ...options, folder }, true);
}
