import { type Attempt, PLAN_DEFAULTS, PLAN_LIMITS, type Usage, type UsageRequest } from "@arena/engine";
import type { Run, Trial } from "@arena/results";
import { mean } from "@arena/scoring";
import { stepNumber } from "../../own-work/failure.ts";
import type { Try } from "./tries.ts";

/** Every try is billed call by call after every round, so typed calls beyond this many are merged. */
const MOST_CALLS = 2000;

const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);
const workMsOf = ({ setUpMs = 0, stepMs }: Timed) => setUpMs + sumOf(stepMs);

interface Timed extends Attempt {
  stepMs: readonly number[];
}

/** The step that a try ended in, from 1. The upload and the set-up are 0. Undefined if it never had a sandbox. */
function stepReached(trial: Trial): number | undefined {
  const step = "failure" in trial ? trial.failure.step : "step" in trial ? trial.step : undefined;
  return step === "create" ? undefined : (stepNumber(step ?? "") ?? 0);
}

/** A failed try has only its length and its last step, so it is taken to have kept the usual pace until then. */
function failedAttempt(step: number, ms: number, usual: Timed): Timed {
  let leftMs = ms;
  const spend = (wantedMs: number) => {
    const spent = Math.min(wantedMs, leftMs);
    leftMs -= spent;
    return spent;
  };
  const setUpMs = spend(step === 0 ? ms : (usual.setUpMs ?? 0));
  const stepMs = usual.stepMs.slice(0, step).map((usualMs, i) => spend(i === step - 1 ? ms : usualMs));
  const cpuMs = usual.cpuMs && usual.cpuMs * Math.min(1, ms / workMsOf(usual));
  return { failed: true, setUpMs, stepMs, cpuMs };
}

/** One provider's tries at the user's work, from when each had its sandbox. With none finished there is nothing to bill. */
function attemptsOf(tries: readonly Try[], lessSetUp: boolean): Timed[] {
  const successes = tries.flatMap(({ trial }) => (trial.outcome === "success" ? trial : []));
  if (successes.length === 0) return [];
  const series = successes.flatMap(({ series }) => (series?.stepMs ? [series.stepMs] : []));
  const usualStepMs = (series[0] ?? []).map((_, step) => mean(series.map((stepMs) => stepMs[step] ?? 0)));
  const usualSumMs = sumOf(usualStepMs) || 1;
  const finished = successes.map(({ series, metrics }): Timed => {
    const { uploadMs = 0, setupMs = 0, sessionMs = 0, cpuMs, peakMemoryMiB } = metrics;
    // The later trials of a very long trace keep only their sum.
    const stepMs = series?.stepMs ?? usualStepMs.map((ms) => (ms * sessionMs) / usualSumMs);
    return { stepMs, setUpMs: uploadMs + (lessSetUp ? 0 : setupMs), cpuMs, peakMemoryMiB };
  });
  const cpuTimes = finished.flatMap(({ cpuMs }) => cpuMs ?? []);
  const usual = {
    stepMs: usualStepMs,
    setUpMs: mean(finished.map(({ setUpMs = 0 }) => setUpMs)),
    cpuMs: cpuTimes.length > 0 ? mean(cpuTimes) : undefined,
  };
  const startUpMs = mean(successes.map(({ metrics }) => metrics.startUpMs ?? 0));
  const failed = tries.flatMap(({ trial, ms, finished }) => {
    const step = finished ? undefined : stepReached(trial);
    return step === undefined ? [] : failedAttempt(step, Math.max(0, ms - startUpMs), usual);
  });
  return [...finished, ...failed];
}

/** The same time in `calls` equal calls, where the work has `steps`. A failed attempt keeps its place in the session. */
function inCalls(attempt: Timed, steps: number, calls: number): Timed {
  const reached = attempt.stepMs.length;
  const length = attempt.failed ? Math.min(reached, 1) + Math.floor((calls * Math.max(0, reached - 1)) / steps) : calls;
  return { ...attempt, stepMs: new Array<number>(length).fill(sumOf(attempt.stepMs) / length) };
}

/** Whether the user said that a session holds more than its commands. */
export const hasTypedGaps = ({ sessionSeconds, busyShare }: Partial<Usage>) =>
  (sessionSeconds ?? busyShare) !== undefined;

/**
 * What each provider is billed for: its own attempts, with the same gaps as the others. Those are the trace's. Without one,
 * they fill the typed length on the quickest provider. With neither there are none, since a guess would outweigh what was measured.
 */
export function measuredUsage(
  tries: ReadonlyMap<string, Try[]>,
  run: Run | undefined,
  typed: Partial<Usage>,
  lessSetUp: boolean,
): (provider: string) => UsageRequest {
  const attempts = new Map([...tries].map(([provider, own]) => [provider, attemptsOf(own, lessSetUp)]));
  const own = (provider: string) => attempts.get(provider) ?? [];
  const { timeline, format } = run?.replay ?? {};
  if (timeline?.calls.length) return (provider) => ({ timelines: [timeline], attempts: own(provider) });
  if (!hasTypedGaps(typed)) return (provider) => ({ busyShare: 1, attempts: own(provider) });

  const finished = [...attempts.values()].flatMap((all) => (all[0] ? [all.filter(({ failed }) => !failed)] : []));
  const workSeconds = Math.min(...finished.map((all) => mean(all.map(workMsOf)))) / 1000;
  const { min, max } = PLAN_LIMITS.sessionSeconds;
  const { sessionSeconds = Math.min(max, Math.max(min, workSeconds / (typed.busyShare || 1))) } = typed;
  const { busyShare = Math.min(1, workSeconds / sessionSeconds) } = typed;
  const steps = finished[0]?.[0]?.stepMs.length ?? 1;
  const wanted = typed.callsPerSession ?? (format ? steps : PLAN_DEFAULTS.callsPerSession);
  const calls = Math.min(MOST_CALLS, Math.max(1, Math.round(wanted)));
  return (provider) => ({
    sessionSeconds,
    busyShare,
    attempts: own(provider).map((attempt) => inCalls(attempt, steps, calls)),
  });
}
