import type { z } from "zod";
import type { Conditions } from "../record/conditions.ts";
import type { Family, RunParameters } from "../record/run.ts";

export type ProviderKind = "sandbox" | "storage" | "browser" | "gateway";

export interface MetricDefinition {
  /** Carries its unit: `ttiMs`. */
  name: string;
  label: string;
  unit: string;
  better: "lower" | "higher";
}

/** What a family measures and how it scores. Tables and pages are drawn from this; the steps are in the harness. */
export interface FamilyDefinition<Parameters extends RunParameters = RunParameters> {
  id: Family;
  title: string;
  kind: ProviderKind;
  summary: string;
  procedure: string[];
  /** Checks the family's own settings and fills in their defaults. */
  parameters: z.ZodType<Parameters>;
  defaults: { trials: number; conditions: Conditions };
  metrics: MetricDefinition[];
  /** The metric that progress displays, histograms and trends follow. */
  headline: string;
}
