import type { Family, Mode } from "../record/run.ts";

export type Rules = "arena" | "computesdk";

export interface MetricSummary {
  n: number;
  median: number;
  p95: number;
  p99: number;
  /** The median's 95% interval. Null in a simulated report. */
  low: number | null;
  high: number | null;
}

export interface Standing {
  provider: string;
  /** Null for an unranked row. */
  rank: number | null;
  score: number | null;
  /** From 0 to 1. Null when no trial counted. */
  successRate: number | null;
  metrics: Record<string, MetricSummary>;
}

export interface Report {
  family: Family;
  mode: Mode;
  rules: Rules;
  standings: Standing[];
}
