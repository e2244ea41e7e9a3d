import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { valuesOf } from "../families/values.ts";
import { type ProviderReason, reasonFor } from "../record/reasons.ts";
import type { Participant, Run } from "../record/run.ts";
import { sizeMismatch } from "../record/sizes.ts";
import type { Trial } from "../record/trial.ts";

export const SUCCESSES_FOR_A_RANK = 5;

/** One provider with its trials, in the order in which they began. */
export interface ParticipantTrials {
  participant: Participant;
  trials: Trial[];
  /** Successes and provider failures. */
  counted: Trial[];
  successes: number;
  /** Set when the run's sizes are known to differ in a way that leaves it nobody to be ranked against. */
  sizeFault?: ProviderReason;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const isSuccess = (trial: Trial) => trial.outcome === "success";

/** Those given another size than they were asked for get no rank, and neither does a lone rival of theirs. */
function sizeFaults(run: Run): Map<string, ProviderReason> {
  const { offSize = [] } = sizeMismatch(run) ?? {};
  if (offSize.length === 0) return new Map();
  const ran = run.providers.filter(({ skipped }) => skipped === undefined);
  const alone = ran.length - offSize.length < 2;
  return new Map(
    ran.flatMap(({ id }): [string, ProviderReason][] => {
      if (offSize.includes(id)) return [[id, { code: "off-size" }]];
      return alone ? [[id, { code: "no-size-peer" }]] : [];
    }),
  );
}

export function trialsByParticipant(run: Run): ParticipantTrials[] {
  const faults = sizeFaults(run);
  const byProvider = groupBy(run.trials, ({ provider }) => provider);
  return run.providers.map((participant) => {
    const trials = (byProvider.get(participant.id) ?? []).sort((a, b) => a.index - b.index);
    const counted = trials.filter(({ outcome }) => outcome === "success" || outcome === "provider-failure");
    const sizeFault = faults.get(participant.id);
    return {
      participant,
      trials,
      counted,
      successes: counted.filter(isSuccess).length,
      ...(sizeFault && { sizeFault }),
    };
  });
}

/** A metric's values, one list for each trial that has any. */
export function clustersOf(trials: readonly Trial[], metric: MetricDefinition): (readonly number[])[] {
  return trials.map((trial) => valuesOf(trial, metric)).filter((values) => values.length > 0);
}

/** Why a provider gets no rank, if there is a reason. */
export function whyUnranked(own: ParticipantTrials, run: Run, family: FamilyDefinition): ProviderReason | undefined {
  const { participant, trials, counted, successes } = own;
  const recorded = reasonFor(participant, "skipped") ?? reasonFor(participant, "unranked");
  if (recorded) return recorded;
  if (family.ranking.by === "checks") return { code: "checks-only" };
  if (participant.adapter === "local") return { code: "no-sandbox" };
  if (own.sizeFault) return own.sizeFault;
  const refused = trials.filter(
    (trial) => trial.outcome === "excused" && ["quota", "balance"].includes(trial.failure.class),
  ).length;
  if (refused > 0 && family.isBurst?.(run.parameters)) return { code: "burst-cut-short", trials: refused };
  const [has, of] =
    family.ranking.by === "phases"
      ? ([counted.length, "counted trials"] as const)
      : ([successes, "successes"] as const);
  return has < SUCCESSES_FOR_A_RANK ? { code: "too-few", of, needed: SUCCESSES_FOR_A_RANK, has } : undefined;
}
