import type { Run, Success, Trial } from "@arena/results";
import type { WorkCause } from "@arena/results/internal";
import { findFamily, isExcuse, metricOf, valuesOf } from "@arena/results/internal";
import { KILLED, NOT_FOUND, shortageIn } from "../own-work/diagnosis.ts";
import { causeSentence, classOfCause, stepName, stepNumber } from "../own-work/failure.ts";

/** A flaky test may fail everywhere once or twice by chance. */
const ROUNDS_TO_GIVE_UP = 3;

/** The trial detail that holds each exit code but 0 of the steps that have no exact one recorded: `3:1 7:127`. */
export const EXIT_CODES = "exitCodes";

function exitCodesOf({ details }: Trial): Map<number, number> {
  const pairs = String(details?.[EXIT_CODES] ?? "")
    .split(" ")
    .filter(Boolean);
  return new Map(pairs.map((pair) => pair.split(":").map(Number) as [number, number]));
}

/** The step that a trial stopped at. Infinite for one that ran them all, and -1 for one that never got to them. */
function stepReached(trial: Trial): number {
  const name =
    trial.outcome === "success" ? "destroy" : trial.outcome === "interrupted" ? trial.step : trial.failure.step;
  return name === "destroy" ? Infinity : (stepNumber(name) ?? -1);
}

export interface Disagreement {
  provider: string;
  step: number;
  message: string;
}

/**
 * The exit code that is taken as right. Each provider has one vote, shared among its trials, so that one with more trials
 * cannot outvote another. Of two codes that tie the lower wins, and "not found" and "killed" win only if there is no other.
 */
function usualCode(endings: { provider: string; code: number }[]): number {
  const votes = new Map<number, number>();
  for (const id of new Set(endings.map(({ provider }) => provider))) {
    const own = endings.filter(({ provider }) => provider === id).map(({ code }) => code);
    for (const code of new Set(own)) {
      votes.set(code, (votes.get(code) ?? 0) + own.filter((each) => each === code).length / own.length);
    }
  }
  const isShortage = (code: number) => Number(code === NOT_FOUND || code === KILLED);
  return [...votes].sort(([a, forA], [b, forB]) => isShortage(a) - isShortage(b) || forB - forA || a - b)[0]?.[0] ?? 0;
}

/** Fails each success that ended a step otherwise than the rest did, since it did other work and may only look fast. */
export function failDisagreements(run: Run): Disagreement[] {
  const successes = run.trials.flatMap((trial, place) =>
    trial.outcome === "success" ? { trial, place, codes: exitCodesOf(trial) } : [],
  );
  const steps = [...new Set(successes.flatMap(({ codes }) => [...codes.keys()]))].sort((a, b) => a - b);
  const found: Disagreement[] = [];
  let agreeing = successes;
  for (const step of steps) {
    const endings = agreeing.map(({ trial, codes }) => ({ provider: trial.provider, code: codes.get(step) ?? 0 }));
    const usual = usualCode(endings);
    agreeing = agreeing.filter(({ trial, place, codes }) => {
      const code = codes.get(step) ?? 0;
      if (code === usual) return true;
      const cause = shortageIn(code, "") ?? { code: "exit-status", status: code, expected: usual };
      const message = causeSentence(stepName(step), cause, trial.provider);
      run.trials[place] = failed(trial, { step: stepName(step), message, status: code, cause });
      found.push({ provider: trial.provider, step, message });
      return false;
    });
  }
  return found;
}

function failed(trial: Success, failure: { step: string; message: string; status: number; cause: WorkCause }): Trial {
  const { metrics: _metrics, series: _series, costUsd: _cost, ...rest } = trial;
  const place = { ...rest, elapsedMs: valuesOf(trial, metricOf(findFamily("replay"), "totalMs"))[0] };
  const kind = classOfCause(failure.cause);
  return isExcuse(kind)
    ? { ...place, outcome: "excused", failure: { ...failure, class: kind } }
    : { ...place, outcome: "provider-failure", failure: { ...failure, class: kind } };
}

const takingPart = ({ providers }: Run) => providers.filter(({ skipped }) => skipped === undefined).map(({ id }) => id);

/** The furthest step that was reached, if the work has failed on every provider for three rounds running. */
export function stepFailingEverywhere(run: Run): number | undefined {
  const streaks = takingPart(run).map((id) => {
    const own = run.trials.filter(({ provider, outcome }) => provider === id && outcome !== "interrupted");
    const lastSuccess = own.reduce(
      (last, { outcome, round }) => (outcome === "success" ? Math.max(last, round) : last),
      -1,
    );
    // A provider that has started the work before is not judged by its failures to start it.
    const hasStarted = own.some((trial) => stepReached(trial) >= 0);
    return own.filter((trial) => trial.round > lastSuccess && (!hasStarted || stepReached(trial) >= 0));
  });
  // One that lacks a tool is given no more rounds.
  const isHopeless = (streak: Trial[]) =>
    new Set(streak.map(({ round }) => round)).size >= ROUNDS_TO_GIVE_UP ||
    streak.some((trial) => "failure" in trial && trial.failure.class === "missing-tool");
  const inWork = streaks
    .flat()
    .map(stepReached)
    .filter((step) => step >= 0 && step < Infinity);
  return inWork.length > 0 && streaks.every(isHopeless) ? inWork.reduce((a, b) => Math.max(a, b)) : undefined;
}

/**
 * Excuses the trials that stopped at a step which no trial has got past, if every provider that started the work stopped
 * there. Gives the step.
 */
export function excuseMisfit(run: Run): number | undefined {
  const classes = ["wrong-output", "missing-tool", "timeout", "own-fault"];
  const departed = (trial: Trial) => "failure" in trial && classes.includes(trial.failure.class);
  const step = run.trials.reduce((furthest, trial) => Math.max(furthest, stepReached(trial)), -1);
  if (step < 0 || step === Infinity) return undefined;
  const there = run.trials.filter((trial) => departed(trial) && stepReached(trial) === step);
  const has = (id: string, trials: Trial[]) => trials.some(({ provider }) => provider === id);
  const finished = run.trials.filter(({ outcome }) => outcome !== "interrupted");
  const started = finished.filter((trial) => stepReached(trial) >= 0);
  const judged = takingPart(run).filter((id) => has(id, started) || !has(id, finished));
  // One provider's time-out may be its own. The same one on several is the step's.
  const isLoneTimeout =
    judged.length < 2 && there.some((trial) => "failure" in trial && trial.failure.class === "timeout");
  if (there.length === 0 || isLoneTimeout || !judged.every((id) => has(id, there))) return undefined;
  for (const trial of there) {
    if (trial.outcome !== "provider-failure") continue;
    const failure = { ...trial.failure, class: "own-fault" as const };
    run.trials[run.trials.indexOf(trial)] = { ...trial, outcome: "excused", failure };
  }
  return step;
}

/** The steps that failed in every successful trial. `isUnrecorded` picks those of which the trace expects nothing. */
export function failingEverywhere(run: Run, isUnrecorded: (step: number) => boolean): number[] {
  const success = run.trials.find(({ outcome }) => outcome === "success");
  return success ? [...exitCodesOf(success).keys()].filter(isUnrecorded) : [];
}
