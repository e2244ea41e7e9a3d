import type { CompositeParts } from "@arena/scoring";
import type { Conditions } from "../record/conditions.ts";
import type { ProviderReason, RunReason } from "../record/reasons.ts";
import type { Family, Mode, Participant, Run } from "../record/run.ts";
import type { FailureClass, Outcome } from "../record/trial.ts";
import type { Checked } from "./checks.ts";
import type { ReplayBreakdown } from "./replay.ts";

export const RULES = ["arena", "computesdk"] as const;
export type Rules = (typeof RULES)[number];

export const VIEW_STATISTICS = ["median", "mean", "p95"] as const;
export type ViewStatistic = (typeof VIEW_STATISTICS)[number];

/** A figure and its 95% interval. The ends are null in a simulated report, and where one unit allows no interval. */
export interface FigureWithInterval {
  value: number;
  low: number | null;
  high: number | null;
  /** True when there were too few independent units for the interval to be trusted. */
  flagged: boolean;
}

export interface RankRange {
  best: number;
  worst: number;
}

export interface MetricSummary {
  n: number;
  median: number;
  /** Nearest-rank at any size, as scores use it. Tables show `tails`. */
  p95: number;
  p99: number;
  /** The median's 95% interval. Null in a simulated report, and where one unit allows no interval. */
  low: number | null;
  high: number | null;
  /** True when there were too few trials for the interval to be trusted. */
  flagged: boolean;
  /** The trials behind the `n` values. */
  trials: number;
  mean: number;
  min: number;
  q1: number;
  q3: number;
  max: number;
  /** What a table may show: p95 from 20 values and p99 from 100, else the worst value. */
  tails: { label: "p95" | "p99" | "worst"; value: number }[];
  /** Counts in the bins of `Report.bins`. Only for the metric that the report follows. */
  histogram?: number[];
}

export interface FailureCause {
  outcome: "provider-failure" | "excused";
  class: FailureClass;
  step: string;
  count: number;
  /** The most frequent message. */
  message: string;
}

export interface Mismatch {
  condition: keyof Conditions;
  requested: string;
  observed: string;
}

export type { CompositeParts };

/** One provider on one workload. Times and cost are those of its median verified trial, and null without one. */
export interface WorkloadRow {
  workload: string;
  successes: number;
  /** Successes and provider failures. */
  counted: number;
  totalMs: number | null;
  provisionMs: number | null;
  coldStartMs: number | null;
  execMs: number | null;
  costUsd: number | null;
  /** Total time over the field's lowest. */
  ratioToBest: number | null;
  /** Each from 0 to 1. */
  parts: CompositeParts;
  /** From 0 to 100. */
  score: number;
}

export interface CompositeStanding {
  /** Means over the workloads, each from 0 to 1. */
  parts: CompositeParts;
  /** One pass through the workloads. Null unless every one has a verified trial. */
  totalMs: number | null;
  costUsd: number | null;
  costEstimated: boolean;
  /** Rivals whose removal changes this provider's place among the rest. */
  dependsOn: string[];
  workloads: WorkloadRow[];
}

/** An endurance report's standings have `checks`, and no rank. */
export interface Standing extends Partial<Checked> {
  provider: string;
  /** The name to show. */
  name: string;
  /** Null for an unranked row. */
  rank: number | null;
  /** The ranks that the intervals allow. Null for an unranked row, and in a simulation unless the engine sets it. */
  rankRange: RankRange | null;
  /** Why there is no rank, as a sentence and as a code. */
  unranked?: string;
  reason?: ProviderReason;
  /** In a family whose kinds of result rank apart, its kind: `memory` or `files`. Its rank is among that kind. */
  class?: string;
  /** From 0 to 100, or the median count of phases completed. Null in a family that has no score. */
  score: number | null;
  /** Whatever `Report.rankedBy` names: the score, or a time. */
  ranked: FigureWithInterval | null;
  /** The headline's median over the best ranked one. For the catalog, the geometric mean over workloads. */
  ratioToBest: number | null;
  /** From 0 to 1. Null when no trial counted. */
  successRate: number | null;
  /** Wilson's 95% interval. */
  successInterval: { low: number; high: number } | null;
  outcomes: Record<Outcome, number>;
  /** A metric with no value is left out. */
  metrics: Record<string, MetricSummary>;
  /** Most frequent first. */
  failures: FailureCause[];
  mismatches: Mismatch[];
  /** An unconfirmed report that should give a buyer pause, such as that the vendor has closed. */
  doubt?: string;
  /** What the run recorded about this provider: isolation, SDK, endpoint, price and notes. */
  about: Omit<Participant, "id" | "name" | "unranked">;
  composite?: CompositeStanding;
}

export interface ReportWarning {
  kind:
    | "run"
    | "non-standard"
    | "unfinished"
    | "few-trials"
    | "outliers"
    | "drift"
    | "reuse"
    | "estimate"
    | "field"
    | "rules";
  provider?: string;
  reason?: RunReason;
  /** A whole sentence, which names the provider if there is one. */
  message: string;
}

export interface RankedBy {
  label: string;
  /** A metric's unit, `points` or `phases`. */
  unit: string;
  better: "lower" | "higher";
  /** The most there can be: 100 points, or 7 phases. */
  outOf?: number;
  /** Set when a metric ranks, rather than a score. */
  statistic?: ViewStatistic;
}

/** Plain JSON that holds all that a table or a page needs. */
export interface Report {
  family: Family;
  mode: Mode;
  rules: Rules;
  /** Best first, then the unranked. */
  standings: Standing[];
  rankedBy: RankedBy;
  /** The metric that tables lead with and histograms count. */
  headline: string;
  /** The edges of the histograms' bins, shared by all providers and evenly spaced on a log scale. */
  bins: number[];
  composite?: {
    weights: CompositeParts;
    workloads: string[];
    /** With fewer than five providers min-max says little, and the time ratio leads. */
    leadWith: "score" | "ratio";
  };
  /** For ComputeSDK's files: providers that the other rule set ranks differently. */
  rankChanges?: { provider: string; arena: number | null; computesdk: number | null }[];
  /** For `replay`: where the time went, and the steps that differ most. */
  replay?: ReplayBreakdown;
  warnings: ReportWarning[];
  /** The record, less its trials and providers. */
  run: Omit<
    Run,
    "format" | "version" | "family" | "mode" | "providers" | "trials" | "timeline" | "warnings" | "reasons" | "replay"
  >;
}

export interface ReportOptions {
  rules?: Rules;
  /** For a family with views: the metric and statistic that rank the standings. */
  view?: { metric?: string; statistic?: ViewStatistic };
  /** For the catalog: other weights than 0.5, 0.3 and 0.2. They need not sum to 1. */
  weights?: CompositeParts;
  /** False leaves out every interval and rank range, which is much quicker. */
  intervals?: boolean;
}
