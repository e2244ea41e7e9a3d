import { logit, pow } from "./portable.ts";

/** A distribution of times. */
export interface Latency {
  medianMs: number;
  p95Ms: number;
  /** The measured curve as `[share, ms]`, rising from share 0 to share 1. With it, no shape is assumed. */
  quantiles?: [share: number, ms: number][];
}

const P95 = logit(0.95);
/** Two published figures say nothing about events rarer than this, so the assumed curve stops here. */
const RAREST = 0.001;

/**
 * The multiple of the median at a share of the distribution, given the ratio of p95 to median. Above the median the
 * curve is log-logistic, which has a long tail. Below it the spread is halved, because latencies have a floor.
 */
export function spreadAt(tailRatio: number, share: number): number {
  const reach = logit(Math.min(1 - RAREST, Math.max(RAREST, share))) / P95;
  return pow(tailRatio, reach < 0 ? reach / 2 : reach);
}

/** The ratio of p95 to median, given the ratio at another share above one half. */
export function tailRatioFrom(ratio: number, share: number): number {
  return pow(ratio, P95 / logit(share));
}

/** The time that this share of the distribution falls under. A uniform share gives a random time. */
export function latencyAt({ medianMs, p95Ms, quantiles }: Latency, share: number): number {
  if (!quantiles) return medianMs * spreadAt(p95Ms / medianMs, share);
  let [fromShare, fromMs] = quantiles[0] ?? [0, medianMs];
  for (const [toShare, toMs] of quantiles) {
    if (share < toShare) return fromMs * pow(toMs / fromMs, (share - fromShare) / (toShare - fromShare));
    fromShare = toShare;
    fromMs = toMs;
  }
  return fromMs;
}

const MEAN_STEPS = 1000;

export function meanMs(latency: Latency): number {
  let sum = 0;
  for (let step = 0.5; step < MEAN_STEPS; step++) sum += latencyAt(latency, step / MEAN_STEPS);
  return sum / MEAN_STEPS;
}
