import { wilson } from "@arena/scoring";
import { families } from "../families/index.ts";
import { classOf } from "../families/values.ts";
import { abridge } from "../internal/abridge.ts";
import { describeReason, type ProviderReason } from "../record/reasons.ts";
import type { Participant, Run } from "../record/run.ts";
import { sizesDiffer } from "../record/sizes.ts";
import type { FailedTrial, Trial } from "../record/trial.ts";
import { groupBy, type ParticipantTrials } from "./participants.ts";
import type { FailureCause, Mismatch, Standing } from "./types.ts";

/** What a mismatch has in place of a value. */
export const NOT_ENFORCED = "not enforced";
export const THE_DEFAULT = "the default";

const mostFirst = <Item>(groups: Map<string, Item[]>) => [...groups.values()].sort((a, b) => b.length - a.length);

function failuresOf(trials: readonly Trial[]): FailureCause[] {
  const failed = trials.filter((trial) => "failure" in trial);
  return mostFirst(groupBy(failed, ({ failure }) => `${failure.class} ${failure.step}`)).map((alike) => {
    const [commonest = alike] = mostFirst(groupBy(alike, (trial) => trial.failure.message));
    const { outcome, failure } = commonest[0] as FailedTrial;
    const message = abridge(failure.message.trim());
    return { outcome, class: failure.class, step: failure.step, count: alike.length, message };
  });
}

/** Where a provider gave, or was configured for, something other than the run's conditions. */
function mismatchesOf(
  { requested = {}, observed = {}, chosenImage }: Participant,
  run: Run,
  trials: number,
): Mismatch[] {
  const found: Mismatch[] = [];
  const note = (condition: Mismatch["condition"], wanted: unknown, got: unknown) =>
    found.push({ condition, requested: String(wanted ?? THE_DEFAULT), observed: String(got) });
  for (const size of ["vcpu", "memoryGiB"] as const) {
    const [wanted, got] = [run.conditions[size], observed[size] ?? requested[size]];
    if (wanted !== undefined && observed.sizeEnforced === false) note(size, wanted, NOT_ENFORCED);
    else if (sizesDiffer(wanted, got)) note(size, wanted, got);
  }
  // What was built from the run's image has a name of its own.
  const isBuiltFromIt = chosenImage?.origin === "built" && requested.image === undefined;
  for (const name of isBuiltFromIt ? (["region"] as const) : (["region", "image"] as const)) {
    const [wanted, got] = [run.conditions[name], observed[name] ?? requested[name]];
    if ((wanted ?? requested[name]) !== undefined && got !== undefined && got !== wanted) note(name, wanted, got);
  }
  const { concurrency } = run.conditions;
  const reached = observed.concurrency;
  if (concurrency !== undefined && reached && reached < Math.min(concurrency, trials)) {
    note("concurrency", concurrency, reached);
  }
  return found;
}

/** `recorded` is the run's own sentence for the reason, which may say more than its code does. */
export function withholdRank(standing: Standing, reason: ProviderReason | undefined, recorded?: string): void {
  if (!reason) return;
  const { skipped } = standing.about;
  standing.reason = reason;
  standing.unranked = skipped === undefined ? (recorded ?? describeReason(reason)) : `skipped: ${skipped}`;
}

/** What every rule set says of a provider alike. Figures and ranks are filled in afterwards. */
export function blankStanding(own: ParticipantTrials, run: Run): Standing {
  const { participant, trials, counted, successes, sizeFault } = own;
  const kind = classOf(families[run.family], trials);
  const { id, name = id, unranked: _, ...about } = participant;
  const outcomes = { success: 0, "provider-failure": 0, excused: 0, interrupted: 0 };
  for (const { outcome } of trials) outcomes[outcome]++;
  const interval = counted.length > 0 && run.mode !== "simulated" ? wilson(successes, counted.length) : null;
  return {
    provider: id,
    name,
    rank: null,
    rankRange: null,
    ...(sizeFault && { unranked: describeReason(sizeFault), reason: sizeFault }),
    ...(kind && { class: kind }),
    score: null,
    ranked: null,
    ratioToBest: null,
    successRate: counted.length > 0 ? successes / counted.length : null,
    successInterval: interval && { low: interval.low, high: interval.high },
    outcomes,
    metrics: {},
    failures: failuresOf(trials),
    mismatches: mismatchesOf(participant, run, trials.length),
    about,
  };
}
