import type { ScoreFormula } from "./formula.ts";

export type ScoredFamily = "tti" | "storage" | "fork" | "browser-start" | "browser-actions" | "gateway";

/** The official formula of each benchmark family that has a score. The weights and ceilings are ComputeSDK's. */
export const FAMILY_FORMULAS: Readonly<Record<ScoredFamily, ScoreFormula>> = {
  tti: [
    { metric: "ttiMs", statistic: "median", weight: 0.6, ceiling: 10_000 },
    { metric: "ttiMs", statistic: "p95", weight: 0.25, ceiling: 10_000 },
    { metric: "ttiMs", statistic: "p99", weight: 0.15, ceiling: 10_000 },
  ],
  storage: [
    { metric: "downloadMs", statistic: "median", weight: 0.35, ceiling: 30_000 },
    { metric: "downloadMs", statistic: "p95", weight: 0.15, ceiling: 30_000 },
    { metric: "downloadMs", statistic: "p99", weight: 0.05, ceiling: 30_000 },
    { metric: "uploadMs", statistic: "median", weight: 0.25, ceiling: 30_000 },
    { metric: "uploadMs", statistic: "p95", weight: 0.1, ceiling: 30_000 },
    { metric: "uploadMs", statistic: "p99", weight: 0.05, ceiling: 30_000 },
    { metric: "throughputMbps", statistic: "median", weight: 0.05, floor: 1, ceiling: 1000 },
  ],
  fork: [
    { metric: "snapshotCreateMs", statistic: "median", weight: 0.4, ceiling: 60_000 },
    { metric: "forkFromSnapshotMs", statistic: "median", weight: 0.35, ceiling: 60_000 },
    { metric: "forkFromLiveMs", statistic: "median", weight: 0.15, ceiling: 60_000 },
    { metric: "forkFirstReadMs", statistic: "median", weight: 0.1, ceiling: 60_000 },
  ],
  "browser-start": [
    { metric: "totalMs", statistic: "median", weight: 0.4, ceiling: 10_000 },
    { metric: "totalMs", statistic: "p95", weight: 0.2, ceiling: 10_000 },
    { metric: "totalMs", statistic: "p99", weight: 0.1, ceiling: 10_000 },
    { metric: "createMs", statistic: "median", weight: 0.3, ceiling: 10_000 },
  ],
  "browser-actions": [
    { metric: "actionsPerSecond", statistic: "median", weight: 0.4, floor: 0, ceiling: 10 },
    { metric: "taskMs", statistic: "median", weight: 0.25, ceiling: 30_000 },
    { metric: "taskMs", statistic: "p95", weight: 0.2, ceiling: 30_000 },
    { metric: "screenshotMs", statistic: "median", weight: 0.15, ceiling: 30_000 },
  ],
  gateway: [
    { metric: "coldE2eMs", statistic: "median", weight: 0.3, ceiling: 20_000 },
    { metric: "coldE2eMs", statistic: "p95", weight: 0.15, ceiling: 20_000 },
    { metric: "warmTtftMs", statistic: "median", weight: 0.3, ceiling: 20_000 },
    { metric: "warmTtftMs", statistic: "p95", weight: 0.15, ceiling: 20_000 },
    { metric: "outputTokensPerSec", statistic: "median", weight: 0.1, floor: 5, ceiling: 200 },
  ],
};
