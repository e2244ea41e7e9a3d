import { type Fit, type Usage, usageBill } from "@arena/engine";
import { formatSize, type Guest, type Participant, type Run, sizeMismatch } from "@arena/results";
import type { RunMode } from "../config/request.ts";
import type { Config } from "../config/schema.ts";
import { sideOf } from "./measures.ts";
import { failedMore, type Outcomes, provenWorse } from "./reliability.ts";
import type { EvaluatedProvider, LeftOut, Measure } from "./types.ts";

/** What an evaluation knows before any trial. */
export interface Brief {
  mode: RunMode;
  /** Every provider that was named, with how it meets the required features and limits. */
  fits: Map<string, Fit>;
  usage: Usage;
  config?: Config;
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
  const sized =
    records.findLast(({ observed }) => observed?.vcpu ?? observed?.sizeEnforced === false) ?? records.at(-1);
  const guests = mergeGuests(records.flatMap(({ observed }) => observed?.guests ?? []));
  return {
    ...sized,
    id: provider,
    observed: sized?.observed && { ...sized.observed, ...(guests.length > 0 && { guests }) },
    notes: [...new Set(records.flatMap(({ notes = [] }) => notes))],
    outages: records.flatMap(({ outages = [] }) => outages),
  };
}

function billOf(
  { id, adapter = id, requested, observed, price }: Participant,
  { mode, usage, config }: Brief,
  bootMs: number,
) {
  if (mode === "local") return { usdPerHour: 0, monthlyUsd: null, estimatedPrice: false };
  const sizeOf = (name: "vcpu" | "memoryGiB") => observed?.[name] ?? requested?.[name] ?? usage[name];
  const given = { ...usage, vcpu: sizeOf("vcpu"), memoryGiB: sizeOf("memoryGiB") };
  const bill = usageBill(adapter, given, { rates: config?.providers[id]?.rates, bootSeconds: bootMs / 1000 });
  return {
    usdPerHour: bill && price ? price.usdPerSecond * 3600 : null,
    monthlyUsd: bill?.usd ?? null,
    priceBasis: bill?.basis,
    estimatedPrice: bill?.estimated ?? false,
    priceDate: bill?.priceDate,
  };
}

function whyNotComparable(
  record: Participant,
  runs: readonly Run[],
  measures: readonly Measure[],
  tried: number,
): LeftOut | undefined {
  if (runs.some((run) => sizeMismatch(run)?.offSize.includes(record.id))) {
    return {
      kind: "size",
      reason: `it gave ${formatSize(record.observed) || "a size"}, which is not the size that was asked for`,
    };
  }
  if (record.unranked) return { kind: "unranked", reason: record.unranked };
  const problem = measures.map((measure) => sideOf(measure, record.id)?.problem).find(Boolean);
  return tried === 0 && problem ? { kind: "unmeasured", reason: `none of its trials counted: ${problem}` } : undefined;
}

export const describeFailures = ({ successes, failures }: Outcomes) =>
  `failed ${failures} of ${successes + failures} trials`;

/** Each provider over all measures, with the first two steps of the decision: who is left out, and why. */
export function providersOf(
  brief: Brief,
  runs: readonly Run[],
  measures: readonly Measure[],
  level: number,
): EvaluatedProvider[] {
  const rows = [...brief.fits].map(([provider, fit]): EvaluatedProvider => {
    const record = recordOf(provider, runs);
    const sides = measures.flatMap((measure) => sideOf(measure, provider) ?? []);
    const total = (outcome: keyof Outcomes) => sides.reduce((sum, side) => sum + side[outcome], 0);
    const [successes, failures] = [total("successes"), total("failures")];
    const startUp = measures.find(({ id }) => id === "tti");
    const lacks: LeftOut | undefined =
      fit.status === "lacks" ? { kind: "lacks", reason: `it has ${fit.reason}` } : undefined;
    return {
      provider,
      isolation: record.isolation,
      observed: record.observed,
      notes: [...(record.unranked ? [record.unranked] : []), ...(record.notes ?? [])],
      successes,
      failures,
      successRate: successes + failures > 0 ? successes / (successes + failures) : null,
      waitMs: null,
      leftOut: lacks ?? whyNotComparable(record, runs, measures, successes + failures),
      unconfirmed: [
        ...(fit.status === "unknown" ? [fit.reason ?? ""] : []),
        ...fit.unknownLimits,
        ...fit.plans.map((plan) => `needs ${plan}`),
      ],
      ...billOf(record, brief, (startUp && sideOf(startUp, provider)?.medianMs) ?? 0),
    };
  });
  return rows.map((row) => {
    if (row.leftOut) return row;
    const better = rows.find(
      (rival) => !rival.leftOut && failedMore(row, rival) && provenWorse(runs, row.provider, rival.provider, level),
    );
    if (!better) return row;
    const reason = `it ${describeFailures(row)}, where ${better.provider} ${describeFailures(better)}`;
    return { ...row, leftOut: { kind: "unreliable", reason } };
  });
}
