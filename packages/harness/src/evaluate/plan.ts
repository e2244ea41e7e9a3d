import { abilityOf, SetupError } from "@arena/adapters";
import { type Demand, fitOf, type UsageRequest } from "@arena/engine";
import { demandOf, usageOf } from "@arena/engine/internal";
import { formatMs } from "@arena/results";
import { formatUsd, listOf, plural } from "@arena/results/internal";
import { fewestSequentialPairs } from "@arena/scoring";
import { type Context, contextOf } from "../config/context.ts";
import type { RunRequest } from "../config/request.ts";
import type { Config } from "../config/schema.ts";
import { loadWork } from "../own-work/work.ts";
import { fitToLimits } from "../providers/account-limits.ts";
import { givenSize } from "../providers/billing.ts";
import { configOf } from "../providers/participant.ts";
import { type Estimate, type EstimateOptions, estimateTogether } from "../run/estimate.ts";
import { type Measuring, resolveRequest } from "../run/resolve.ts";
import { queuesOf } from "../run/rounds.ts";
import {
  checkStages,
  describeWanted,
  fitChecks,
  MOST_LANES,
  planChecks,
  resultOfCheck,
  SHARE_FOR_A_TURN,
  SHORTEST_CHECKED_MS,
  type WantedCheck,
  wantedChecks,
} from "./checks.ts";
import { crowdResults, crowdStages, planCrowd, refuseBareCrowd } from "./crowd.ts";
import { monthlyBill } from "./decision/bill.ts";
import { assess } from "./decision/decision.ts";
import { RESUMES_WANTED } from "./decision/pausing.ts";
import type { Question } from "./decision/providers.ts";
import { fewestRounds, RUNS_WANTED, SHARE_WHEN_SETTLED } from "./schedule/forecast.ts";
import { refuseUnmetSizes, withSizes } from "./sizes.ts";
import { atOnceIn, isMeasure, type Stage, type StageResult, stagesFor } from "./stages.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest } from "./types.ts";

/** This many at once give 100 runs in 13 rounds. More would be a load test, and would load this machine too. */
const USUAL_MOST_AT_ONCE = 8;

/** What an evaluation would cost, and how long one run of the user's work may take if the budget is to give an answer. */
export interface EvaluationEstimate extends Estimate {
  pace?: { atOnce: number; sideBySide: boolean; longestRunMs: number; longestForAllRunsMs: number };
  /** The endurance checks that are known to be wanted. `beside` says whether they run while the work is timed. */
  endurance?: { beside: boolean; checks: (WantedCheck & { fits: boolean })[] };
  /** `atMostUsd` is set aside for it, out of the budget. */
  crowd?: { sessions: number; atMostUsd: number };
  /** A month of the usage on each priced provider, at the trace's own times or the typed ones. */
  month: Pick<Demand, "usage" | "basis"> & {
    providers: { provider: string; monthlyUsd: number; pausedUsd?: number; estimated: boolean }[];
  };
}

/** The sessions as they are known before any run: the trace's, or else the typed ones. */
async function foreseenUsage({ replay, usage, require }: EvaluateRequest, context: Context): Promise<UsageRequest> {
  const signal = AbortSignal.timeout(context.limits.stageMs);
  const work = replay?.trace ? await loadWork(replay, context.env, "check", { signal }) : undefined;
  await work?.discard();
  const timeline = work?.trace?.timeline;
  return { ...usage, require, timelines: timeline?.calls.length ? [timeline] : undefined };
}

function fitsOf(providers: string[], { usage, features, longestSeconds }: Demand, config: Config): Question["fits"] {
  const needs = { features, sessionSeconds: longestSeconds, concurrency: usage.concurrency };
  const fitFor = (provider: string) => {
    const { adapter = provider, vcpu = usage.vcpu, memoryGiB = usage.memoryGiB } = configOf(config, provider);
    return fitOf(adapter, { ...needs, vcpu, memoryGiB });
  };
  return new Map(providers.map((provider) => [provider, fitFor(provider)]));
}

/** Each priced provider's month, before anything is measured. */
function monthsOf({ mode, participants, conditions }: Measuring, question: Question, foreseen: UsageRequest) {
  return participants.flatMap((participant) => {
    const { id, adapter } = participant;
    const usage = { ...foreseen, ...givenSize(participant, conditions) };
    const bill = mode === "live" && monthlyBill({ id, adapter: adapter.info.id }, question, usage);
    if (!bill) return [];
    const canPause = adapter.kind === "sandbox" && abilityOf(adapter, "pause").supported;
    const pausedUsd = canPause && bill.paused?.reading.sleeps ? bill.paused.monthlyUsd : undefined;
    return { provider: id, monthlyUsd: bill.monthlyUsd, pausedUsd, estimated: bill.estimated };
  });
}

/** How many sandboxes the smallest account allows. Sandboxes on one machine would slow each other, so there it is one. */
function roomAtOnce({ mode, participants, conditions }: Measuring, most = USUAL_MOST_AT_ONCE): number {
  if (mode === "local") return 1;
  const isKnown = participants.every(
    ({ adapter, config }) => config.limits ?? ("newAccount" in adapter && adapter.newAccount?.limits),
  );
  const concurrency = isKnown ? most : EVALUATE_DEFAULTS.concurrency;
  return fitToLimits(participants, {
    conditions,
    concurrency,
    asked: {},
    burst: false,
    trials: 1,
    sandboxesPerTrial: 1,
  }).concurrency;
}

/** Adds the endurance checks and the crowd to a question and its stages. */
async function addSurvival(
  request: EvaluateRequest,
  job: Measuring,
  question: Question,
  stages: Stage[],
  context: Context,
) {
  const [first] = stages as [Stage];
  const atOnce = Math.max(...stages.map((stage) => atOnceIn({ stage })));
  const allowed = job.mode === "local" ? MOST_LANES : roomAtOnce(job, atOnce + MOST_LANES * job.participants.length);
  const room = request.conditions?.concurrency ?? allowed;
  question.checks = await planChecks(request, job, { room, atOnce }, context);
  question.crowd = planCrowd(request, job, atOnce);
  stages.push(...checkStages(request), ...crowdStages(first, question.crowd?.sessions));
}

/** Checks the whole set-up, leaves out the providers that cannot meet the needs, and lays out the measures. */
export async function planEvaluation(request: EvaluateRequest, options: EstimateOptions) {
  const { maxMinutes, maxUsd = EVALUATE_DEFAULTS.maxUsd, conditions: { vcpu, memoryGiB } = {} } = request;
  const { providers, config, sized } = withSizes(request, contextOf(options).config);
  if (new Set(providers).size < 2 || request.providers.includes("all"))
    throw new SetupError("Name two providers or more to compare, or one with two --sizes or more.");
  refuseBareCrowd(request);
  const context = contextOf({ ...options, config });
  const size = { ...(vcpu && { vcpu }), ...(memoryGiB && { memoryGiB }) };
  const usage = usageOf({ ...request.usage, ...size });
  const foreseen = await foreseenUsage(request, context);
  const demand = demandOf({ ...foreseen, ...size });
  const fits = fitsOf(providers, demand, config);
  const able = providers.filter((provider) => fits.get(provider)?.status !== "lacks");
  if (able.length === 0) {
    const reasons = [...fits].map(([provider, { reason }]) => `\n  ${provider} has ${reason}`).join("");
    throw new SetupError(`None of these providers meets your needs. \`arena plan\` shows which do.${reasons}`);
  }
  const [first] = stagesFor({ ...request, providers: able }, "live") as [Stage];
  const job = await resolveRequest(
    { ...first.request, trials: 1, maxMinutes, maxUsd },
    context,
    options,
    options.quote,
  );
  refuseUnmetSizes(sized, job);
  const measuring = job.mode === "simulated" ? undefined : job;
  const typed = { ...request.usage, require: request.require };
  const question: Question = { mode: job.mode, fits, usage, typed, sized, region: request.conditions?.region, config };
  const months = measuring ? monthsOf(measuring, question, foreseen) : [];
  const { also = [] } = request;
  const mayPause = !also.includes("pause") && months.some(({ pausedUsd }) => pausedUsd !== undefined);
  const stages = stagesFor(
    { ...request, providers: able, also: mayPause ? [...also, "pause"] : also },
    job.mode,
    measuring && roomAtOnce(measuring),
  ).map((stage) => (mayPause && stage.request.family === "pause" ? { ...stage, onDemand: true } : stage));
  if (measuring) await addSurvival({ ...request, providers: able }, measuring, question, stages, context);
  return { question, stages, measuring, month: { usage: demand.usage, basis: demand.basis, providers: months } };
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

/** The checks and the crowd, as far as they are known before the work has run. `asides` are their runs. */
function quoteSurvival({ question: { checks, crowd, mode }, stages }: EvaluationPlan, totalMs: number) {
  if (!checks) return { asides: [] };
  const results = stages.map((stage) => ({ stage }));
  const mayPause = stages.some(({ onDemand }) => onDemand);
  const wanted = wantedChecks(checks, results, mayPause);
  const { fitting } = fitChecks(wanted, checks.lanes, totalMs * (checks.beside ? 1 : SHARE_FOR_A_TURN));
  const crowding = crowd ? Object.values(crowdResults(results)).filter((result) => !isMeasure(result)) : [];
  const asides = [
    ...fitting.map(({ check, parameters }) => ({
      ...(resultOfCheck(results, check) as StageResult).stage.request,
      parameters,
    })),
    ...crowding.map(({ stage }) => stage.request),
  ];
  return {
    asides: asides.map((request): RunRequest => ({ ...request, mode })),
    endurance: { beside: checks.beside, checks: wanted.map((each) => ({ ...each, fits: fitting.includes(each) })) },
    ...(crowd && { crowd: { sessions: crowd.sessions, atMostUsd: crowd.worstUsd } }),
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
  const requests = stages
    .filter((stage) => isMeasure({ stage }))
    .map(({ request: asked, role, onDemand }, i): RunRequest => {
      // With no key and no ARENA_LIVE, only the user's own work would be quoted as live.
      const request = { ...asked, mode: question.mode };
      const [atOnce, level] = [request.conditions?.concurrency ?? 1, measures[i]?.level ?? 0.95];
      const fewest = fewestSequentialPairs({ level });
      if (onDemand) return { ...request, maxUsd, trials: RESUMES_WANTED };
      if (role !== "own-work" || !pace) return { ...request, maxUsd, trials: fewest * atOnce };
      const fitting = Math.floor((pace.longestRunMs * fewestRounds(level, atOnce)) / assumedMs);
      const wanted = Math.max(
        fewest,
        Math.min(Math.ceil(RUNS_WANTED / atOnce), Math.ceil(fitting * SHARE_WHEN_SETTLED)),
      );
      return { ...request, maxUsd, trials: Math.max(1, Math.min(fitting, wanted)) * atOnce };
    });
  const { asides, ...survival } = quoteSurvival(plan, maxMinutes * 60_000);
  const bill = await estimateTogether([...requests, ...asides], { ...options, config: question.config });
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
    month: plan.month,
    providers: bill.providers.map(capped),
    skipped: [...bill.skipped, ...lacking],
    ...(pace && { pace }),
    ...survival,
  };
}

function describeSurvival({ endurance, crowd, pace, mode }: EvaluationEstimate): string[] {
  const { beside, checks = [] } = endurance ?? {};
  const named = (each: WantedCheck) =>
    `${describeWanted(each)}${each.check === "pause-cycles" && each.needed ? " (if the answer turns on pausing)" : ""}`;
  const [fitting, left] = [true, false].map((side) => listOf(checks.filter(({ fits }) => fits === side).map(named)));
  const lines = [
    fitting &&
      `${beside ? "Beside the timing" : "Between rounds of the timing"}, it checks that a sandbox survives ${fitting}.`,
    left &&
      `Not tested, unless the timing ends early: whether a sandbox survives ${left}. Raise --max-minutes, or the account's limits.`,
    pace &&
      `A command that turns out to take over ${formatMs(SHORTEST_CHECKED_MS)} is checked at its length, as if silent.`,
    crowd &&
      `A crowd of ${crowd.sessions} runs once on each provider${mode === "live" ? `, for which ${formatUsd(crowd.atMostUsd)} is set aside` : ""}.`,
  ];
  return lines.flatMap((line) => line || []);
}

/** What a dry run can promise about time, in words. */
export function describePace(estimate: EvaluationEstimate): string[] {
  const { pace, mode } = estimate;
  if (mode === "simulated") return [];
  const close = "Those trials are for a clear case. A close call goes on until --max-minutes or --max-usd.";
  if (!pace)
    return [
      close,
      "A measure that does not fit in the time is left out of the session, and the page says so.",
      ...describeSurvival(estimate),
    ];
  const how = `${plural(pace.atOnce, "run")} at a time on each provider, ${pace.sideBySide ? "side by side" : "taking turns"}`;
  return [
    close,
    `With ${how}, the time allows an answer only if one run of your work, from create to clean-up, takes under ${formatMs(pace.longestRunMs)}.`,
    `Under ${formatMs(pace.longestForAllRunsMs)}, each also gets ${RUNS_WANTED} runs, enough to notice a failure rate of 3%. The first round tells which it is.`,
    ...describeSurvival(estimate),
  ];
}
