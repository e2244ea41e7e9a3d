import type { Conditions, Guest, Observed } from "./conditions.ts";
import type { Participant, Run } from "./run.ts";

const DIMENSIONS = ["vcpu", "memoryGiB"] as const;
export type SandboxSize = Pick<Observed, (typeof DIMENSIONS)[number]>;

/** Providers report memory net of what their kernel keeps, so sizes this close count as one class. */
const SIZE_TOLERANCE = 1.1;
/** A guest loses more than that: its kernel and the provider's agent take their share first. */
const GUEST_TOLERANCE = 1.25;

export function sizesDiffer(a: number | undefined, b: number | undefined, tolerance = SIZE_TOLERANCE): boolean {
  return a !== undefined && b !== undefined && Math.max(a, b) / Math.min(a, b) > tolerance;
}

export const differInSize = (a: SandboxSize, b: SandboxSize) =>
  DIMENSIONS.some((name) => sizesDiffer(a[name], b[name]));
const sizeSeenBy = ({ cpus, memoryGiB }: Guest): SandboxSize => ({ vcpu: cpus, memoryGiB });

/**
 * The size that a provider was asked for, and is known to have given. Where its API is silent, a guest that sees less than was asked for
 * settles it. One that sees more settles nothing, since it may be seeing its host.
 */
export function sizesOf({ requested = {}, observed = {} }: Participant, conditions: Conditions) {
  const asked: SandboxSize = {
    vcpu: requested.vcpu ?? conditions.vcpu,
    memoryGiB: requested.memoryGiB ?? conditions.memoryGiB,
  };
  const known = (name: keyof SandboxSize) => {
    const most = Math.max(0, ...(observed.guests ?? []).map((guest) => sizeSeenBy(guest)[name] ?? 0));
    return observed[name] ?? (most > 0 && most * GUEST_TOLERANCE < (asked[name] ?? 0) ? most : undefined);
  };
  const given: SandboxSize =
    observed.sizeEnforced === false ? {} : { vcpu: known("vcpu"), memoryGiB: known("memoryGiB") };
  return { asked, given };
}

export interface SizeMismatch {
  /** True when every provider got the size that it was asked for, so the user configured the difference. */
  configured: boolean;
  /** The providers that did not get the size that they were asked for. None may be ranked against the others. */
  offSize: string[];
}

/** Undefined unless two of a run's providers are known to have had different sizes. */
export function sizeMismatch({
  providers,
  conditions,
}: Pick<Run, "providers" | "conditions">): SizeMismatch | undefined {
  const sized = providers
    .filter(({ skipped }) => skipped === undefined)
    .map((participant) => ({ id: participant.id, ...sizesOf(participant, conditions) }));
  const apart = sized.filter((a) => sized.some((b) => differInSize(a.given, b.given)));
  if (apart.length === 0) return undefined;
  const missed = apart.filter(({ asked, given }) => differInSize(asked, given));
  const unexplained = apart.filter((a) =>
    apart.some((b) => differInSize(a.given, b.given) && !differInSize(a.asked, b.asked)),
  );
  const offSize = (missed.length > 0 ? missed : unexplained).map(({ id }) => id);
  return { configured: offSize.length === 0, offSize };
}

/** What a provider's guests saw that a reader should be told. Both lists are empty when there is nothing. */
export function guestFindings({ guests = [], sizeEnforced, ...reported }: Observed = {}): {
  /** The guests whose cores or memory contradict the provider's API. */
  contradicting: Guest[];
  /** Each CPU model with its number of trials, most first, when the trials landed on more than one. */
  mixedCpus: { cpuModel: string; trials: number }[];
} {
  const contradicts = (guest: Guest) =>
    DIMENSIONS.some((name) => sizesDiffer(sizeSeenBy(guest)[name], reported[name], GUEST_TOLERANCE));
  const counts = new Map<string, number>();
  for (const { cpuModel, trials } of guests) if (cpuModel) counts.set(cpuModel, (counts.get(cpuModel) ?? 0) + trials);
  const models = [...counts].map(([cpuModel, trials]) => ({ cpuModel, trials })).sort((a, b) => b.trials - a.trials);
  return {
    contradicting: sizeEnforced === false ? [] : guests.filter(contradicts),
    mixedCpus: models.length > 1 ? models : [],
  };
}
