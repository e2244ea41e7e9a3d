import { sequentialRatio } from "@arena/scoring";
import type { Measure, PairVerdict, WaitShare } from "../types.ts";
import { among, type Measured, pairedTimes, sideOf, verdictOf } from "./measures.ts";
import { pairsOf, type Try } from "./tries.ts";

/** A measure in the deciding time, and how often it counts there. */
export interface WaitPart extends Measured {
  times: number;
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

export const hasLimits = ({ verdicts, sides }: Measure, contenders: readonly string[]) =>
  sides.length > 0 &&
  among(verdicts, contenders).every(({ high }) => high !== null) &&
  sides.every(({ provider, medianMs }) => medianMs !== null || !contenders.includes(provider));

/**
 * The user's own work alone, or else one session: start-up, the user's number of calls, and one pass of the workloads.
 * Calls and a workload are in it once every contender has completed them often enough to be compared.
 */
export function partsOf(deciding: readonly Measured[], contenders: readonly string[], calls: number): WaitPart[] {
  return deciding
    .filter(
      ({ stage: { role }, measure }) => role === "own-work" || role === "start-up" || hasLimits(measure, contenders),
    )
    .map((measured) => ({ ...measured, times: measured.stage.role === "call" ? calls : 1 }));
}

function sharesOfTry({ trial, ms }: Try, { stage: { role } }: WaitPart): Partial<Record<WaitShare["phase"], number>> {
  if (trial.outcome !== "success") return { unfinished: ms };
  if (role !== "own-work") return { [role === "start-up" ? role : role === "call" ? "calls" : "workloads"]: ms };
  const { startUpMs = 0, uploadMs = 0, setupMs = 0 } = trial.metrics;
  return { "start-up": startUpMs, upload: uploadMs, "set-up": setupMs, steps: ms - startUpMs - uploadMs - setupMs };
}

/** A provider's mean time to a finished run, and where it went. Null if a part never finished there. */
export function waitOf(parts: readonly WaitPart[], provider: string) {
  const waitMs = sumOf(parts.map(({ measure, times }) => times * (sideOf(measure, provider)?.waitMs ?? Number.NaN)));
  if (Number.isNaN(waitMs)) return { waitMs: null, waitShares: [] };
  const shares = new Map<string, number>();
  for (const part of parts) {
    const weight = part.times / (sideOf(part.measure, provider)?.successes ?? 1);
    for (const each of part.tries.get(provider) ?? []) {
      for (const [phase, ms] of Object.entries(sharesOfTry(each, part)))
        shares.set(phase, (shares.get(phase) ?? 0) + ms * weight);
    }
  }
  return { waitMs, waitShares: [...shares].map(([phase, ms]) => ({ phase, ms }) as WaitShare) };
}

/** A part's time between two providers' own: their geometric mean. */
export function sizeOfPart(
  { measure, times }: WaitPart,
  { provider, baseline }: Pick<PairVerdict, "provider" | "baseline">,
): number {
  const [own = 0, base = 0] = [provider, baseline].map((name) => sideOf(measure, name)?.medianMs ?? 0);
  return times * Math.sqrt(own * base);
}

/**
 * The parts' intervals hold together, and the sum's ratio rises with each part's, so their ends give its ends. This needs
 * no more rounds of a part that is settled.
 */
function fromParts(parts: readonly WaitPart[], provider: string, baseline: string): PairVerdict {
  const terms = parts.map((part) => ({
    size: sizeOfPart(part, { provider, baseline }),
    verdict: among(part.measure.verdicts, [provider, baseline])[0],
  }));
  const combine = (end: "ratio" | "low" | "high") => {
    const sum = (power: number) =>
      sumOf(terms.map(({ size, verdict }) => size * (verdict?.[end] ?? Number.NaN) ** power));
    return sum(0.5) / sum(-0.5) || undefined;
  };
  const pairs = Math.min(...terms.map(({ verdict }) => verdict?.pairs ?? 0));
  return verdictOf({ provider, baseline, pairs, ratio: combine("ratio") ?? null }, combine("low"), combine("high"));
}

/** Adds up the first pair of every part, then the second, and so on. The parts' noise partly cancels in these sums. */
function fromSums(parts: readonly WaitPart[], { provider, baseline, pairs }: PairVerdict, level: number): PairVerdict {
  const series = parts.map(({ tries, measure, times }) => ({
    times,
    both: pairedTimes(tries, provider, baseline, measure.level),
  }));
  const sums = (side: 0 | 1) =>
    Array.from({ length: pairs }, (_, i) => sumOf(series.map(({ times, both }) => times * (both[side][i] as number))));
  const { estimate, low, high } = sequentialRatio(sums(0), sums(1), { level });
  return verdictOf({ provider, baseline, pairs, ratio: estimate }, low, high);
}

const widthOf = ({ low, high }: PairVerdict) => (low && high ? high / low : Infinity);

/** Compares every two contenders on the sum of the parts, by whichever of two intervals is the narrower. */
export function compareTotals(parts: readonly WaitPart[], contenders: readonly string[], level: number): PairVerdict[] {
  return pairsOf(contenders).map(([provider, baseline]) => {
    const combined = fromParts(parts, provider, baseline);
    const summed = combined.high === null || parts.length === 1 ? combined : fromSums(parts, combined, level);
    return widthOf(summed) < widthOf(combined) ? summed : combined;
  });
}
