import { SetupError } from "@arena/adapters";
import { featuresOf, fitOf } from "@arena/engine";
import type { Run } from "@arena/results";
import { formatUsd, plural } from "@arena/results/internal";
import { median } from "@arena/scoring";
import { mostAtOnce } from "../providers/account-limits.ts";
import { billFor } from "../providers/billing.ts";
import { configOf } from "../providers/participant.ts";
import type { Measuring } from "../run/resolve.ts";
import { commonest } from "./decision/measures.ts";
import type { Question } from "./decision/providers.ts";
import { triesIn } from "./decision/tries.ts";
import { atOnceIn, type Stage, type StageResult } from "./stages.ts";
import {
  type ConcurrencyAllowed,
  type CrowdSide,
  EVALUATE_DEFAULTS,
  type EvaluatedCrowd,
  type EvaluateRequest,
} from "./types.ts";

/** The most runs that are taken one at a time, to compare the crowd with. */
const RUNS_ALONE = 3;

/** A crowd that was asked for. */
export interface CrowdPlan {
  sessions: number;
  /** What it costs if no sandbox can be destroyed. */
  worstUsd: number;
  /** The same, with a round of the timing and one run alone. */
  neededUsd: number;
}

export function refuseBareCrowd({ crowd, replay, usage }: EvaluateRequest): void {
  if (crowd && !replay)
    throw new SetupError("--crowd runs many sessions of your own work. Give --command or --trace, or leave it out.");
  if (crowd && !(Number.isInteger(usage?.concurrency) && Number(usage?.concurrency) > 1))
    throw new SetupError("--crowd needs to know how many sessions to run at once. Give --peak-concurrency, 2 or more.");
}

/** Whether a provider allows the usage's sessions at once. The user's own limits say more than the table of plans. */
export function allowanceOf(provider: string, { usage, config }: Question, concurrency: number): ConcurrencyAllowed {
  const given = config && configOf(config, provider);
  const { adapter = provider, limits, vcpu = usage.vcpu, memoryGiB = usage.memoryGiB } = given ?? {};
  const own = limits && limits !== "none" ? mostAtOnce(limits, { vcpu, memoryGiB }) : Infinity;
  if (own < Infinity) return { provider, allows: own >= concurrency, detail: `your account allows ${own}` };
  if (!featuresOf(adapter).concurrency) return { provider, allows: null, detail: "no limit is known" };
  const { reason, planNames } = fitOf(adapter, { concurrency, vcpu, memoryGiB });
  if (reason) return { provider, allows: false, detail: `its largest plan has ${reason}` };
  return { provider, allows: true, detail: planNames.length > 0 ? `on ${planNames.at(-1)}` : "on the entry plan" };
}

export function planCrowd({ crowd, usage }: EvaluateRequest, job: Measuring, atOnce: number): CrowdPlan | undefined {
  if (!crowd || !usage?.concurrency) return undefined;
  const lifetimeMs = job.plan.lifetime?.({}).lifetimeMs ?? 0;
  const eachUsd = job.participants.reduce((sum, one) => sum + billFor(one, job.conditions, lifetimeMs), 0);
  const sessions = usage.concurrency;
  return { sessions, worstUsd: eachUsd * sessions, neededUsd: eachUsd * (sessions + atOnce + 1) };
}

/** Why the crowd does not fit the budget. Undefined when it does. */
export function crowdShortfall(
  { crowd }: Question,
  { maxUsd = EVALUATE_DEFAULTS.maxUsd }: EvaluateRequest,
): string | undefined {
  if (!crowd || crowd.neededUsd <= maxUsd) return undefined;
  const { neededUsd } = crowd;
  return (
    `A budget of ${formatUsd(maxUsd)} is too small for a crowd of ${plural(crowd.sessions, "session")}: if no sandbox could ` +
    `be destroyed, it and the first round could cost ${formatUsd(neededUsd)}. Give --max-usd ${Math.ceil(neededUsd)}, or leave --crowd out.`
  );
}

/** The crowd, and the runs alone that it is compared with. They are always listed, so that a new evaluation clears their files. */
export function crowdStages(work: Stage, sessions = 1): Stage[] {
  const stage = (id: string, title: string, trials: number, concurrency: number): Stage => {
    const request = { ...work.request, trials, conditions: { ...work.request.conditions, concurrency } };
    return { ...work, id, title, role: "crowd", decides: false, request };
  };
  return work.role === "own-work"
    ? [stage("alone", "Alone", RUNS_ALONE, 1), stage("crowd", "Crowd", sessions, sessions)]
    : [];
}

/** The stages of a crowd. Where the timing takes one run at a time, those are the runs alone. */
export function crowdResults(results: readonly StageResult[]) {
  const [work] = results as [StageResult];
  const [alone, crowd] = results.filter(({ stage }) => stage.role === "crowd") as [StageResult, StageResult];
  return { work, alone: atOnceIn(work) === 1 ? work : alone, crowd };
}

const isSameWork = (a?: Run, b?: Run) => JSON.stringify(a?.workloads) === JSON.stringify(b?.workloads);

/** Half a crowd cannot be topped up, so one that was cut off, or had another size, is run again from the start. */
export function isCrowdOwed({ crowd: plan }: Question, results: readonly StageResult[]): boolean {
  if (!plan) return false;
  const { work, crowd } = crowdResults(results);
  const { run } = crowd;
  const isWhole = run?.endedAt && run.trials.length > 0 && run.trials.every(({ outcome }) => outcome !== "interrupted");
  return !isWhole || atOnceIn(crowd) !== plan.sessions || !isSameWork(run, work.run);
}

function sideIn(run: Run, provider: string, { crowd, alone }: ReturnType<typeof crowdResults>): CrowdSide {
  const triesOf = (of?: Run) => (of && triesIn(of, crowd.stage).get(provider)) || [];
  const timesOf = (of?: Run) => triesOf(of).flatMap(({ finished, ms }) => (finished ? ms : []));
  const [together, apart] = [timesOf(run), timesOf(isSameWork(run, alone.run) ? alone.run : undefined)];
  const trials = run.trials.filter((trial) => trial.provider === provider);
  const failed = triesOf(run).flatMap(({ trial }) => ("failure" in trial ? trial.failure : []));
  const overQuota = trials.filter((trial) => trial.outcome === "excused" && trial.failure.class === "quota").length;
  return {
    provider,
    finished: together.length,
    failed: failed.length,
    overQuota,
    other: atOnceIn(crowd) - together.length - failed.length - overQuota,
    mostAtOnce: run.providers.find(({ id }) => id === provider)?.observed?.concurrency ?? 0,
    medianMs: together.length > 0 ? median(together) : null,
    slowestMs: together.length > 0 ? Math.max(...together) : null,
    aloneMs: apart.length > 0 ? median(apart) : null,
    runsAlone: apart.length,
    failure: commonest(failed),
  };
}

export function evaluatedCrowd({ crowd: plan }: Question, results: readonly StageResult[]): EvaluatedCrowd | undefined {
  if (!plan) return undefined;
  const stages = crowdResults(results);
  const { run, file, ended } = stages.crowd;
  const { sessions } = plan;
  if (!run || atOnceIn(stages.crowd) !== sessions) return { sessions, sides: [], ended };
  if (!isSameWork(run, stages.work.run))
    return { sessions, sides: [], ended: { code: "error", detail: "The repository changed during the evaluation." } };
  const names = run.providers.flatMap(({ id }) => (run.trials.some(({ provider }) => provider === id) ? id : []));
  return { sessions, sides: names.map((provider) => sideIn(run, provider, stages)), ended, file };
}
