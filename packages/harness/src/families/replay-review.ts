import type { Run, Success, Trial } from "@arena/results";
import { stepName } from "./replay-session.ts";

/** A shell's exit code for a program that it could not find. */
export const NOT_FOUND = 127;

/** The trial detail that holds each exit code but 0 of the steps that have no exact one recorded: `3:1 7:127`. */
export const EXIT_CODES = "exitCodes";

export const stepTitle = (number: number) => (number === 0 ? "The set-up" : `Step ${number}`);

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
  if (name === "destroy") return Infinity;
  return name === stepName(0) ? 0 : Number(/^step (\d+)$/.exec(name)?.[1] ?? -1);
}

export interface Disagreement {
  provider: string;
  step: number;
  message: string;
}

/**
 * The exit code that is taken as right. Each provider has one vote, shared among its trials, so that one with more trials
 * cannot outvote another. Of two codes that tie the lower wins, and "not found" wins only if there is no other.
 */
function usualCode(endings: { provider: string; code: number }[]): number {
  const votes = new Map<number, number>();
  for (const id of new Set(endings.map(({ provider }) => provider))) {
    const own = endings.filter(({ provider }) => provider === id).map(({ code }) => code);
    for (const code of new Set(own)) {
      votes.set(code, (votes.get(code) ?? 0) + own.filter((each) => each === code).length / own.length);
    }
  }
  votes.delete(NOT_FOUND);
  return [...votes].sort(([a, forA], [b, forB]) => forB - forA || a - b)[0]?.[0] ?? NOT_FOUND;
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
      const message = `${stepTitle(step)} exited ${code} here, and ${usual} in other trials.`;
      run.trials[place] = failed(trial, { step: stepName(step), message }, code === NOT_FOUND);
      found.push({ provider: trial.provider, step, message });
      return false;
    });
  }
  return found;
}

function failed(trial: Success, cause: { step: string; message: string }, lacksTool: boolean): Trial {
  const { metrics: _metrics, series: _series, costUsd: _cost, ...place } = trial;
  return lacksTool
    ? { ...place, outcome: "excused", failure: { ...cause, class: "missing-tool" } }
    : { ...place, outcome: "provider-failure", failure: { ...cause, class: "wrong-output" } };
}

/**
 * Excuses the trials that stopped at a step which no trial has got past, if every provider stopped there. A provider
 * that failed before any step is waited for until the run has ended. Gives the step.
 */
export function excuseMisfit(run: Run, ended: boolean): number | undefined {
  const providers = run.providers.filter(({ skipped }) => skipped === undefined).map(({ id }) => id);
  const classes = ["wrong-output", "missing-tool", "timeout"];
  const departed = (trial: Trial) => "failure" in trial && classes.includes(trial.failure.class);
  const step = run.trials.reduce((furthest, trial) => Math.max(furthest, stepReached(trial)), -1);
  if (step < 0 || step === Infinity) return undefined;
  const there = run.trials.filter((trial) => departed(trial) && stepReached(trial) === step);
  const has = (id: string, trials: Trial[]) => trials.some(({ provider }) => provider === id);
  const finished = run.trials.filter(({ outcome }) => outcome !== "interrupted");
  const started = finished.filter((trial) => stepReached(trial) >= 0);
  const judged = providers.filter((id) => !ended || has(id, started) || !has(id, finished));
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
