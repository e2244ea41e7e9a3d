import { SetupError } from "@arena/adapters";
import { fitOf, peakConcurrency, type Usage, usageOf } from "@arena/engine";
import { formatMs } from "@arena/results";
import { plural } from "@arena/results/internal";
import { fewestSequentialPairs } from "@arena/scoring";
import { contextOf } from "../config/context.ts";
import type { RunOptions, RunRequest } from "../config/request.ts";
import { fitToLimits } from "../providers/account-limits.ts";
import { type Estimate, type EstimateOptions, estimateTogether } from "../run/estimate.ts";
import { type Measuring, resolveRequest } from "../run/resolve.ts";
import { queuesOf } from "../run/rounds.ts";
import { assess } from "./decision/decision.ts";
import type { Question } from "./decision/providers.ts";
import { fewestRounds, RUNS_WANTED, SHARE_WHEN_SETTLED } from "./schedule/forecast.ts";
import { type Stage, stagesFor } from "./stages.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest } from "./types.ts";

/** This many at once give 100 runs in 13 rounds. More would be a load test, and would load this machine too. */
const USUAL_MOST_AT_ONCE = 8;

/** What an evaluation would cost, and how long one run of the user's work may take if the budget is to give an answer. */
export interface EvaluationEstimate extends Estimate {
  pace?: { atOnce: number; sideBySide: boolean; longestRunMs: number; longestForAllRunsMs: number };
}

function fitsOf({ providers, require }: EvaluateRequest, usage: Usage, { config }: RunOptions): Question["fits"] {
  const needs = { features: require, sessionSeconds: usage.sessionSeconds, concurrency: peakConcurrency(usage) };
  const fitFor = (provider: string) => {
    const { adapter = provider, vcpu = usage.vcpu, memoryGiB = usage.memoryGiB } = config?.providers[provider] ?? {};
    return fitOf(adapter, { ...needs, vcpu, memoryGiB });
  };
  return new Map(providers.map((provider) => [provider, fitFor(provider)]));
}

/** How many sandboxes the smallest account allows. Sandboxes on one machine would slow each other, so there it is one. */
function roomAtOnce({ mode, participants, conditions }: Measuring): number {
  if (mode === "local") return 1;
  const isKnown = participants.every(
    ({ adapter, config }) => config.limits ?? ("newAccount" in adapter && adapter.newAccount?.limits),
  );
  const concurrency = isKnown ? USUAL_MOST_AT_ONCE : EVALUATE_DEFAULTS.concurrency;
  return fitToLimits(participants, {
    conditions,
    concurrency,
    asked: {},
    burst: false,
    trials: 1,
    sandboxesPerTrial: 1,
  }).concurrency;
}

/** Checks the whole set-up, leaves out the providers that cannot meet the needs, and lays out the measures. */
export async function planEvaluation(request: EvaluateRequest, options: EstimateOptions) {
  const { providers, maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd, conditions: { vcpu, memoryGiB } = {} } = request;
  if (new Set(providers).size < 2 || providers.includes("all"))
    throw new SetupError("Name two providers or more to compare.");
  const usage = usageOf({ ...request.usage, ...(vcpu && { vcpu }), ...(memoryGiB && { memoryGiB }) });
  const fits = fitsOf(request, usage, options);
  const able = providers.filter((provider) => fits.get(provider)?.status !== "lacks");
  if (able.length === 0) {
    const reasons = [...fits].map(([provider, { reason }]) => `\n  ${provider} has ${reason}`).join("");
    throw new SetupError(`None of these providers meets your needs. \`arena plan\` shows which do.${reasons}`);
  }
  const [first] = stagesFor({ ...request, providers: able }, "live") as [Stage];
  const job = await resolveRequest(
    { ...first.request, trials: 1, maxMinutes, maxUsd },
    contextOf(options),
    options,
    options.quote,
  );
  const measuring = job.mode === "simulated" ? undefined : job;
  const stages = stagesFor({ ...request, providers: able }, job.mode, measuring && roomAtOnce(measuring));
  const question: Question = {
    mode: job.mode,
    fits,
    usage,
    region: request.conditions?.region,
    config: options.config,
  };
  return { question, stages, measuring };
}

export type EvaluationPlan = Awaited<ReturnType<typeof planEvaluation>>;

function paceOf({ stages: [stage], measuring }: EvaluationPlan, level: number, totalMs: number) {
  if (!measuring || stage?.role !== "own-work") return undefined;
  const atOnce = stage.request.conditions?.concurrency ?? 1;
  const turns = Math.max(...queuesOf(measuring.participants, (participant) => participant).map(({ length }) => length));
  return {
    atOnce,
    sideBySide: turns === 1,
    longestRunMs: totalMs / turns / fewestRounds(level, atOnce),
    longestForAllRunsMs: (totalMs * SHARE_WHEN_SETTLED) / turns / Math.ceil(RUNS_WANTED / atOnce),
  };
}

/** Quotes the trials that a clear case takes: for the user's own work, as many as an assumed length of run allows. */
export async function quoteEvaluation(
  request: EvaluateRequest,
  plan: EvaluationPlan,
  options: EstimateOptions,
): Promise<EvaluationEstimate> {
  const { maxMinutes = EVALUATE_DEFAULTS.maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd } = request;
  const { question, stages, measuring } = plan;
  const { measures } = assess(
    question,
    stages.map((stage) => ({ stage })),
  );
  const pace = paceOf(plan, measures[0]?.level ?? 0.95, maxMinutes * 60_000);
  const assumedMs = measuring?.plan.lifetime?.({}).typicalMs ?? 0;
  const requests = stages.map(({ request: asked, role }, i): RunRequest => {
    // With no key and no ARENA_LIVE, only the user's own work would be quoted as live.
    const request = { ...asked, mode: question.mode };
    const [atOnce, level] = [request.conditions?.concurrency ?? 1, measures[i]?.level ?? 0.95];
    const fewest = fewestSequentialPairs({ level });
    if (role !== "own-work" || !pace) return { ...request, maxUsd, trials: fewest * atOnce };
    const fitting = Math.floor((pace.longestRunMs * fewestRounds(level, atOnce)) / assumedMs);
    const wanted = Math.max(fewest, Math.min(Math.ceil(RUNS_WANTED / atOnce), Math.ceil(fitting * SHARE_WHEN_SETTLED)));
    return { ...request, maxUsd, trials: Math.max(1, Math.min(fitting, wanted)) * atOnce };
  });
  const bill = await estimateTogether(requests, options);
  const lacking = [...question.fits].flatMap(([provider, { status, reason }]) =>
    status === "lacks" ? { provider, reason: `it has ${reason}` } : [],
  );
  // A close call takes more trials than these, so the budget is the only true ceiling, for one provider as for all.
  const capped = <Bill extends Pick<Estimate, "typicalUsd" | "atMostUsd">>(row: Bill): Bill =>
    question.mode === "live" && row.typicalUsd !== null
      ? { ...row, typicalUsd: Math.min(row.typicalUsd, maxUsd), atMostUsd: maxUsd }
      : row;
  return {
    ...capped(bill),
    limitedByBudget: true,
    providers: bill.providers.map(capped),
    skipped: [...bill.skipped, ...lacking],
    ...(pace && { pace }),
  };
}

/** What a dry run can promise about time, in words. */
export function describePace({ pace, mode }: EvaluationEstimate): string[] {
  if (mode === "simulated") return [];
  const close = "Those trials are for a clear case. A close call goes on until --max-minutes or --max-usd.";
  if (!pace)
    return [close, "A measure that does not fit in the time is left out of the session, and the page says so."];
  const how = `${plural(pace.atOnce, "run")} at a time on each provider, ${pace.sideBySide ? "side by side" : "taking turns"}`;
  return [
    close,
    `With ${how}, the time allows an answer only if one run of your work, from create to clean-up, takes under ${formatMs(pace.longestRunMs)}.`,
    `Under ${formatMs(pace.longestForAllRunsMs)}, each also gets ${RUNS_WANTED} runs, enough to notice a failure rate of 3%. The first round tells which it is.`,
  ];
}
