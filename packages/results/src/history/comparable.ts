import type { Conditions } from "../record/conditions.ts";
import type { Participant, Run } from "../record/run.ts";
import { differInSize, type SandboxSize, sizesOf } from "../record/sizes.ts";

/** What a provider's times in one run hang on, beyond the conditions that the whole run shares. */
export interface Circumstances {
  /** The size that it is known to have given. */
  size?: SandboxSize;
  /** Set when that is not the size that it was asked for. */
  offSize?: true;
  /** Where its own configuration departed from the run's conditions. */
  requested?: Conditions;
  /** Set when it did not run the image that the work was to have. */
  otherImage?: true;
  /** As `Standing.class`. */
  class?: string;
}

export function circumstancesOf(participant: Participant, run: Pick<Run, "conditions">, kind?: string): Circumstances {
  const { asked, given } = sizesOf(participant, run.conditions);
  return {
    ...((given.vcpu ?? given.memoryGiB) !== undefined && { size: given }),
    ...(differInSize(asked, given) && { offSize: true }),
    ...(participant.requested && { requested: participant.requested }),
    ...(participant.observed?.otherImage && { otherImage: true }),
    ...(kind !== undefined && { class: kind }),
  };
}

/** Whether one provider's times in two runs may be pooled or compared. Standings, history and the gate all ask this. */
export function areComparable(a: Circumstances = {}, b: Circumstances = {}): boolean {
  return (
    a.offSize === b.offSize &&
    a.otherImage === b.otherImage &&
    !differInSize(a.size ?? {}, b.size ?? {}) &&
    JSON.stringify(a.requested) === JSON.stringify(b.requested) &&
    (a.class ?? b.class) === (b.class ?? a.class)
  );
}

/**
 * Of one provider's timed runs, oldest first, those that are comparable with its latest at the size that was asked for.
 * One that never gave that size is held to its latest run.
 */
export function comparableRuns<Timed extends { circumstances?: Circumstances }>(runs: readonly Timed[]): Timed[] {
  const standard = runs.findLast(({ circumstances }) => !circumstances?.offSize) ?? runs.at(-1);
  return runs.filter(({ circumstances }) => areComparable(circumstances, standard?.circumstances));
}
