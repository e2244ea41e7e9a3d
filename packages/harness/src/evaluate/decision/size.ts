import type { Size } from "@arena/engine";
import type { Participant } from "@arena/results";
import { sizesDiffer } from "@arena/results/internal";
import type { Exclusion, SizeUse } from "../types.ts";
import type { Try } from "./tries.ts";

/** A peak over this share of the memory leaves too little for the kernel, and for a worse run. */
const NEARLY_FULL = 0.8;
/** An advised size has this many times what the worst run used. */
const HEADROOM = { memory: 2, cpu: 1.5 };
const SMALLEST: Size = { vcpu: 1, memoryGiB: 0.5 };

const powerOfTwoFrom = (least: number) => 2 ** Math.ceil(Math.log2(least));
const worstOf = (values: number[]) => (values.length > 0 ? Math.max(...values) : undefined);

/** The memory of each try that was killed for lack of it, or 0 where that is unknown. */
const memoryKills = (tries: readonly Try[]) =>
  tries.flatMap(({ trial }) =>
    "failure" in trial && trial.failure.cause?.code === "out-of-memory" ? (trial.failure.cause.memoryGiB ?? 0) : [],
  );

/** Where sizes are compared, a time counts only for the size that really ran. */
export function whyNotItsSize({ observed = {} }: Participant, asked: Size | undefined): Exclusion | undefined {
  if (!asked) return undefined;
  if (observed.sizeEnforced === false)
    return { kind: "unranked", detail: "it was not held to its size. Compare sizes on a provider that enforces them" };
  const isOther = sizesDiffer(observed.vcpu, asked.vcpu) || sizesDiffer(observed.memoryGiB, asked.memoryGiB);
  return isOther ? { kind: "size" } : undefined;
}

function adviceFor({ vcpu, memoryGiB, peakMemoryMiB, peakCores, outOfMemory }: SizeUse, killedAtGiB: number) {
  if (outOfMemory > 0) return { kind: "too-small", vcpu, memoryGiB: 2 * Math.max(memoryGiB, killedAtGiB) } as const;
  if (peakMemoryMiB === undefined) return undefined;
  const peakGiB = peakMemoryMiB / 1024;
  if (peakGiB > NEARLY_FULL * memoryGiB) return { kind: "nearly-too-small", vcpu, memoryGiB: 2 * memoryGiB } as const;
  const halved = (now: number, needed: number) => (powerOfTwoFrom(needed) <= now / 2 ? powerOfTwoFrom(needed) : now);
  const smaller = {
    vcpu: halved(vcpu, Math.max(SMALLEST.vcpu, HEADROOM.cpu * (peakCores ?? vcpu))),
    memoryGiB: halved(memoryGiB, Math.max(SMALLEST.memoryGiB, HEADROOM.memory * Math.max(peakGiB, killedAtGiB))),
  };
  return smaller.vcpu < vcpu || smaller.memoryGiB < memoryGiB
    ? ({ kind: "too-large", ...smaller } as const)
    : undefined;
}

/**
 * How much of its size the user's work took on a provider, at its worst. A killed run has no peak, so a size at which any
 * provider ran out of memory is never advised.
 */
export function sizeUseOf({ id, observed }: Participant, given: Size, tries: ReadonlyMap<string, Try[]>): SizeUse {
  const own = tries.get(id) ?? [];
  const finished = own.flatMap(({ trial, ms }) => (trial.outcome === "success" ? { ms, trial } : []));
  const cores = finished.flatMap(({ trial: { metrics, series } }) => {
    const { cpuMs, setupMs = 0, sessionMs = 0 } = metrics;
    // The guest's clock leaves out the round trips, in which no core is needed.
    const busyMs = (series?.runtimeMs ?? series?.stepMs ?? [sessionMs]).reduce((sum, ms) => sum + ms, setupMs);
    return cpuMs === undefined || busyMs === 0 ? [] : cpuMs / busyMs;
  });
  const use: SizeUse = {
    ...given,
    peakMemoryMiB: worstOf(finished.flatMap(({ trial }) => trial.metrics.peakMemoryMiB ?? [])),
    peakCores: worstOf(cores),
    outOfMemory: memoryKills(own).length,
  };
  if (observed?.sizeEnforced === false) return use;
  return { ...use, advice: adviceFor(use, worstOf(memoryKills([...tries.values()].flat())) ?? 0) };
}
