import type { ScoreFormula } from "@arena/scoring";
import type { z } from "zod";
import type { Conditions } from "../record/conditions.ts";
import type { Family, RunParameters } from "../record/run.ts";
import type { Success } from "../record/trial.ts";

export type ProviderKind = "sandbox" | "storage" | "browser" | "gateway";

export interface MetricDefinition {
  /** Carries its unit: `ttiMs`. A trial holds it under this name, in `metrics` or in `series`. */
  name: string;
  label: string;
  unit: string;
  better: "lower" | "higher";
  /** Only trials of this variant hold it. */
  variant?: string;
  /** Shown on request, and left out of the main table. */
  detail?: boolean;
  /** Works the values out from a trial's other figures, so that they cannot disagree. */
  derive?: (trial: Success) => readonly number[] | undefined;
}

export type Ranking =
  /** By the headline's median. `views` are metrics that can also rank, by median, mean or p95. */
  | { by: "metric"; views?: string[] }
  /** By the sum of the terms, times the success rate. */
  | { by: "score"; terms: ScoreFormula }
  /** By the median count of phases completed, then by the headline. Failed trials count too. */
  | { by: "phases" }
  /** By speed, reliability and cost over the workloads. */
  | { by: "composite" }
  /** Not at all: each check is passed or failed. */
  | { by: "checks" };

/** What a family measures and how it scores. Tables and pages are drawn from this; the steps are in the harness. */
export interface FamilyDefinition<Parameters extends RunParameters = RunParameters> {
  id: Family;
  title: string;
  kind: ProviderKind;
  summary: string;
  procedure: string[];
  /** Checks the family's own settings and fills in their defaults. Each may be given as text. */
  parameters: z.ZodType<Parameters>;
  /** Parameters that the method leaves open. Any other that departs from its default makes a run non-standard. */
  choices: string[];
  defaults: {
    /** For each provider, and for each workload or variant. */
    trials: number;
    conditions: Conditions;
    /** The image to use where a provider takes one. */
    image?: string;
  };
  /** The resource classes that the method publishes. */
  sizes?: { vcpu: number; memoryGiB: number }[];
  /** Kinds of trial, each run `trials` times. */
  variants?: string[];
  metrics: MetricDefinition[];
  /** The metric that progress displays, histograms and trends follow. */
  headline: string;
  /** Metrics that follow one another in a trial, in order. */
  phases?: string[];
  ranking: Ranking;
  /**
   * Kinds of result that are not comparable, so that each ranks apart. A trial names its own in `details[detail]`.
   * `labels` has the most demanding first.
   */
  classes?: { detail: string; title: string; labels: Record<string, string> };
  /** Whether the simulator can produce this family. */
  simulated: boolean;
  /** True when these settings launch all trials at once, so that a quota which cuts them short voids the rank. */
  isBurst?: (parameters: RunParameters) => boolean;
}

export function time(name: string, label: string, more: Partial<MetricDefinition> = {}): MetricDefinition {
  return { name, label, unit: "ms", better: "lower", ...more };
}

export function rate(name: string, label: string, unit: string): MetricDefinition {
  return { name, label, unit, better: "higher" };
}
