import type { Fit, Usage, UsageRequest } from "@arena/engine";
import type { Guest, Participant, Run } from "@arena/results";
import { isMendable, sizeMismatch } from "@arena/results/internal";
import type { RunMode } from "../../config/request.ts";
import type { Config } from "../../config/schema.ts";
import type { CheckPlan } from "../checks.ts";
import type { CrowdPlan } from "../crowd.ts";
import type { EvaluatedProvider, Exclusion, SizedProvider } from "../types.ts";
import { commonest, type Measured, sideOf } from "./measures.ts";
import { failedMore, type Outcomes, provenWorse, triedBy } from "./reliability.ts";
import { whyNotItsSize } from "./size.ts";

/** What an evaluation knows before any trial. */
export interface Question {
  mode: RunMode;
  /** Every provider that was named, with how it meets the required features and limits. */
  fits: Map<string, Fit>;
  usage: Usage;
  /** The part of the usage that the user gave, and the features that they require. */
  typed?: UsageRequest;
  sized?: ReadonlyMap<string, SizedProvider>;
  region?: string;
  config?: Config;
  /** A simulation has neither. */
  checks?: CheckPlan;
  crowd?: CrowdPlan;
}

/** A provider after the decision's first two steps: can it run the work, and does it finish? */
export interface Screened extends Outcomes {
  record: Participant;
  fit: Fit;
  leftOut?: Exclusion;
}

function mergeGuests(guests: readonly Guest[]): Guest[] {
  const merged = new Map<string, Guest>();
  for (const { trials, ...seen } of guests) {
    const key = JSON.stringify(seen);
    merged.set(key, { ...seen, trials: trials + (merged.get(key)?.trials ?? 0) });
  }
  return [...merged.values()];
}

/** What all the runs say of one provider, as one record. */
export function recordOf(provider: string, runs: readonly Run[]): Participant {
  const records = runs.flatMap(({ providers }) => providers.filter(({ id, skipped }) => id === provider && !skipped));
  const sized = records.find(({ observed }) => observed?.vcpu ?? observed?.sizeEnforced === false) ?? records[0];
  const guests = mergeGuests(records.flatMap(({ observed }) => observed?.guests ?? []));
  return {
    ...sized,
    id: provider,
    observed: sized?.observed && { ...sized.observed, ...(guests.length > 0 && { guests }) },
    notes: [...new Set(records.flatMap(({ notes = [] }) => notes))],
    outages: records.flatMap(({ outages = [] }) => outages),
  };
}

export function imageOf(
  { requested, chosenImage, observed }: Participant,
  run: Run | undefined,
): EvaluatedProvider["image"] {
  const named = observed?.otherImage === undefined ? requested?.image || run?.conditions.image : requested?.image;
  const name = named || chosenImage?.name || observed?.image;
  return name ? { name, built: !named && chosenImage?.origin === "built" } : undefined;
}

function whyItCannotRun(own: Screened, runs: readonly Run[], deciding: readonly Measured[]): Exclusion | undefined {
  const { record, fit } = own;
  const { id } = record;
  if (fit.status === "lacks") return { kind: "lacks", detail: fit.reason ?? "" };
  if (runs.some((run) => sizeMismatch(run)?.offSize.includes(id))) return { kind: "size" };
  if (record.unranked) return { kind: "unranked", detail: record.unranked };
  if (own.successes > 0) return undefined;
  const failure = commonest(deciding.flatMap(({ measure }) => sideOf(measure, id)?.failure ?? []));
  const canMend = failure && (failure.class === "missing-tool" || isMendable(failure.cause));
  if (triedBy(own) > 0) return canMend ? { kind: "cannot-run", failure } : undefined;
  const setBack = runs
    .flatMap(({ providers }) => providers)
    .find((one) => one.id === id && (one.skipped ?? one.stopped));
  const detail = failure?.message ?? setBack?.skipped ?? setBack?.stopped;
  return detail === undefined ? undefined : { kind: "unmeasured", detail };
}

/** Counts each provider's tries in the measures that decide, and says who is left out, and why. */
export function screen(
  { fits, sized }: Question,
  runs: readonly Run[],
  deciding: readonly Measured[],
  level: number,
  failedCheck: (provider: string) => Exclusion | undefined,
): Screened[] {
  const rows = [...fits].map(([provider, fit]): Screened => {
    const sides = deciding.flatMap(({ stage, measure }) => {
      const side = sideOf(measure, provider);
      // A workload that its image cannot run is left out of the session, and says nothing of how often the rest fails.
      return side && !(stage.role === "workload" && side.failure?.class === "missing-tool") ? side : [];
    });
    const total = (outcome: keyof Outcomes) => sides.reduce((sum, side) => sum + side[outcome], 0);
    const own = { record: recordOf(provider, runs), fit, successes: total("successes"), failures: total("failures") };
    const cannotRun = whyNotItsSize(own.record, sized?.get(provider)) ?? whyItCannotRun(own, runs, deciding);
    return { ...own, leftOut: cannotRun ?? failedCheck(provider) };
  });
  return rows.map((own) => {
    const isBetter = (rival: Screened) =>
      !rival.leftOut && failedMore(own, rival) && provenWorse(deciding, own.record.id, rival.record.id, level);
    const better = own.leftOut ? undefined : rows.find(isBetter);
    return better ? { ...own, leftOut: { kind: "unreliable", rival: better.record.id } } : own;
  });
}
