import { type Conditions, InputError, type Participant, type Run, type Trial } from "@arena/results";
import { DEFAULT_SIZE, fingerprint, METHOD_VERSION, RUN_FORMAT, RUN_VERSION } from "@arena/results/internal";
import { costUsd, type Price, sizeOf } from "../../providers/prices/price.ts";
import { type Size, usdPerSecond } from "../../providers/prices/tariff.ts";
import type { Bundle, Model } from "../bundle/bundle.ts";
import { failureOf, type SimulatedAttempt } from "./trial.ts";

export const MAX_SEED_LENGTH = 200;

export function checkSeed(seed: string): void {
  if (typeof seed === "string" && seed.length <= MAX_SEED_LENGTH) return;
  throw new InputError(`A seed is text of up to ${MAX_SEED_LENGTH} characters.`);
}

export function conditionsOf(defaults: Conditions, given: Conditions = {}): Conditions & Size {
  const conditions: Conditions = { ...defaults };
  for (const [name, value] of Object.entries(given))
    if (value !== undefined) Object.assign(conditions, { [name]: value });
  if (conditions.warmth !== undefined && conditions.warmth !== "cold" && conditions.warmth !== "warm") {
    throw new InputError('The warmth is "cold" or "warm".');
  }
  return Object.assign(conditions, sizeOf(conditions));
}

/** Says which of the conditions asked for have no effect on simulated times. */
export function unmodelled(conditions: Conditions, standard: Conditions = DEFAULT_SIZE): string[] {
  const warnings: string[] = [];
  if (conditions.vcpu !== standard.vcpu || conditions.memoryGiB !== standard.memoryGiB) {
    warnings.push("The size changes simulated prices, but not simulated times.");
  }
  if (conditions.region !== undefined || conditions.image !== undefined) {
    warnings.push("The simulator does not model regions or images.");
  }
  return warnings;
}

export function participantOf(model: Model, size: Size): Participant & { price: Price } {
  const participant: Participant & { price: Price } = {
    id: model.id,
    name: model.name,
    price: { usdPerSecond: usdPerSecond(model.tariff, size), estimated: model.priceEstimated },
    model: { successRate: model.successRate, stability: model.stability },
  };
  if (model.isolation) participant.isolation = model.isolation;
  if (model.provisional) participant.unranked = model.provisional;
  return participant;
}

export interface TrialPosition {
  provider: string;
  index: number;
  round: number;
}

export function workloadTrial(
  place: TrialPosition,
  workload: string,
  { metrics, mishap }: SimulatedAttempt,
  price: Price,
): Trial {
  const { provider, index, round } = place;
  return mishap
    ? { provider, index, round, workload, outcome: "provider-failure", failure: failureOf(mishap) }
    : { provider, index, round, workload, outcome: "success", metrics, costUsd: costUsd(price, metrics.execMs) };
}

type Content = Pick<Run, "family" | "trialsWanted" | "parameters" | "conditions" | "providers" | "trials" | "warnings">;

function hashesOf({ hashes }: Bundle, { workload, workloads }: Run["parameters"]): Run["workloads"] {
  const ids = typeof workload === "string" ? [workload] : workloads;
  if (!Array.isArray(ids)) return undefined;
  const found: Record<string, string> = {};
  for (const id of ids) found[id] = hashes[id] as string;
  return found;
}

/** A simulated run has no clock or host: its id follows from what was asked, so the same request gives the same bytes. */
export function recordOf(bundle: Bundle, seed: string, content: Content): Run {
  const { family, trialsWanted, parameters, conditions, providers, trials, warnings } = content;
  const asked = JSON.stringify([
    bundle.id,
    seed,
    family,
    trialsWanted,
    parameters,
    conditions,
    providers.map(({ id }) => id),
  ]);
  const run: Run = {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    id: `simulated-${fingerprint(asked)}`,
    family,
    mode: "simulated",
    status: "complete",
    seed,
    trialsWanted,
    parameters,
    conditions,
    versions: { method: METHOD_VERSION, bundle: bundle.id },
    providers,
    trials,
    warnings,
  };
  const workloads = hashesOf(bundle, parameters);
  if (workloads) run.workloads = workloads;
  return run;
}

export const OWN_PROFILES = "simulated from your own profiles, not only the published ones";
