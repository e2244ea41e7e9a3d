import type { AccountLimits, Size } from "@arena/adapters";
import { entryLimits } from "@arena/engine/internal";
import { type Conditions, formatMs, formatSize } from "@arena/results";
import { plural } from "@arena/results/internal";
import { givenSize } from "./billing.ts";
import type { Participant } from "./participant.ts";

export const VCPU_WINDOW_MS = 600_000;
/** Requests that leave a second apart can arrive a little closer together. */
const RATE_MARGIN = 0.9;

/** A new account's limits, from the feature table and the adapter, with those that the user gave in their place. */
export function limitsOf({ adapter, config }: Participant): AccountLimits {
  if (config.limits === "none" || adapter.kind !== "sandbox") return {};
  const listed = adapter.info.mode === "live" && entryLimits(adapter.info.id);
  return { ...listed, ...adapter.newAccount?.limits, ...config.limits };
}

/** How many sandboxes of a size an account may hold at once. */
export function mostAtOnce(
  { concurrency, totalVcpu, totalMemoryGiB }: AccountLimits,
  { vcpu, memoryGiB }: Size,
): number {
  const bounds = [concurrency ?? Infinity, (totalVcpu ?? Infinity) / vcpu, (totalMemoryGiB ?? Infinity) / memoryGiB];
  return Math.floor(Math.min(...bounds));
}

export function holdsSize(limits: AccountLimits, size: Size): boolean {
  const { maxVcpu = Infinity, maxMemoryGiB = Infinity } = limits;
  return size.vcpu <= maxVcpu && size.memoryGiB <= maxMemoryGiB && mostAtOnce(limits, size) > 0;
}

/** Two names share an account, and so its limits, if they have one endpoint, or else one adapter with the same options. */
export function accountOf({ adapter: { info }, config }: Participant): string {
  return info.endpoint ?? JSON.stringify([info.id, config.options]);
}

/** What a run would ask of each participant's account. */
export interface AccountDemand {
  conditions: Conditions;
  /** The conditions that the user set, which are never changed. */
  asked: Conditions;
  /** Trials at once. */
  concurrency: number;
  /** A burst is another measurement once it is paced or split, so it is left as it is. */
  burst: boolean;
  trials: number;
  sandboxesPerTrial: number;
}

export interface AccountFit {
  concurrency: number;
  createsPerSecond?: number;
  /** What was lowered, and what cannot fit. */
  warnings: string[];
}

function warningsFor(participant: Participant, demand: AccountDemand): string[] {
  const { conditions, asked, concurrency, burst, trials, sandboxesPerTrial } = demand;
  const limits = limitsOf(participant);
  const { maxVcpu, maxMemoryGiB, createsPerSecond: rate, vcpuPerTenMinutes = Infinity } = limits;
  const size = givenSize(participant, conditions);
  const room = mostAtOnce(limits, size);
  const inTenMinutes = Math.floor(vcpuPerTenMinutes / size.vcpu);
  const allows = (what: string, effect: string) => [`allows ${what}, so ${effect}`];
  const cutShort = `a burst of ${concurrency} will be cut short and get no rank. Use --set launch=sequential`;

  if (!holdsSize(limits, size)) {
    const largest = room === 0 ? { vcpu: limits.totalVcpu, memoryGiB: limits.totalMemoryGiB } : {};
    const most = formatSize({ vcpu: maxVcpu ?? largest.vcpu, memoryGiB: maxMemoryGiB ?? largest.memoryGiB });
    return allows(`at most ${most} a sandbox`, `it will refuse ${formatSize(size)}. Lower --vcpu and --memory`);
  }
  const atOnce = `${room} of this size at once`;
  const perSecond = `${plural(rate ?? 0, "create")} a second`;
  const perWindow = `${inTenMinutes} of this size in ten minutes`;
  const tooFast = rate !== undefined && (asked.createsPerSecond ?? Infinity) > rate;
  if (burst) {
    if (concurrency > room) return allows(atOnce, cutShort);
    if (concurrency > inTenMinutes) return allows(perWindow, cutShort);
    return tooFast && concurrency > Math.ceil(rate) ? allows(perSecond, cutShort) : [];
  }
  const refused = "some creates will be refused, and excused";
  const windows = Math.ceil((trials * sandboxesPerTrial) / inTenMinutes) - 1;
  const crowded = Math.min(concurrency, trials) * sandboxesPerTrial > room;
  const lowered = `every provider runs at most ${Math.floor(room / sandboxesPerTrial)} at once`;
  return [
    ...(crowded ? allows(atOnce, asked.concurrency || room < sandboxesPerTrial ? refused : lowered) : []),
    ...(tooFast && asked.createsPerSecond && trials > 1 ? allows(perSecond, refused) : []),
    ...(windows > 0 ? allows(perWindow, `its trials will take over ${formatMs(windows * VCPU_WINDOW_MS)}`) : []),
  ];
}

/** Keeps a run inside every participant's limits. All get the same concurrency and pace, so the smallest account decides. */
export function fitToLimits(participants: readonly Participant[], demand: AccountDemand): AccountFit {
  const { conditions, asked, burst, sandboxesPerTrial } = demand;
  let { concurrency } = demand;
  let rate = Infinity;
  const warnings: string[] = [];
  for (const participant of participants) {
    const { id, adapter, config } = participant;
    const limits = limitsOf(participant);
    const room = Math.floor(mostAtOnce(limits, givenSize(participant, conditions)) / sandboxesPerTrial);
    if (!burst && !asked.concurrency && room > 0) concurrency = Math.min(concurrency, room);
    if (!burst) rate = Math.min(rate, (limits.createsPerSecond ?? Infinity) * RATE_MARGIN);
    const plan = adapter.kind === "sandbox" && adapter.newAccount?.plan;
    const account = config.limits ? `Your ${id} account` : `A new ${id} account${plan ? ` (${plan})` : ""}`;
    const remedy = `If yours allows more, set providers.${id}.limits in arena.config.json.`;
    warnings.push(...warningsFor(participant, demand).map((text) => `${account} ${text}. ${remedy}`));
  }
  const createsPerSecond = asked.createsPerSecond ?? (rate === Infinity ? undefined : Number(rate.toPrecision(3)));
  return { concurrency, createsPerSecond, warnings };
}

/** An account's limits, each as a phrase. */
export function describeLimits(limits: AccountLimits): string[] {
  const { concurrency, createsPerSecond, vcpuPerTenMinutes, maxLifetimeMs } = limits;
  const total = formatSize({ vcpu: limits.totalVcpu, memoryGiB: limits.totalMemoryGiB });
  const each = formatSize({ vcpu: limits.maxVcpu, memoryGiB: limits.maxMemoryGiB });
  return [
    concurrency && `${concurrency} at once`,
    total && `${total} in all`,
    each && `${each} each`,
    createsPerSecond && `${plural(createsPerSecond, "create")} a second`,
    vcpuPerTenMinutes && `${vcpuPerTenMinutes} vCPU created in ten minutes`,
    maxLifetimeMs && `${formatMs(maxLifetimeMs)} a sandbox`,
  ].flatMap((phrase) => phrase || []);
}
