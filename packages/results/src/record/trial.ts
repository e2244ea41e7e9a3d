import * as z from "zod";
import { workCauseSchema } from "./replay.ts";

/** Failures that count against the provider. */
export const PROVIDER_FAILURES = ["error", "timeout", "wrong-output", "unconfirmed-destroy", "unknown"] as const;
/** Failures that belong to whoever ran the benchmark: shown, but not counted. */
export const EXCUSES = ["credentials", "quota", "balance", "missing-tool", "host-overload", "own-fault"] as const;

export type FailureClass = (typeof PROVIDER_FAILURES)[number] | (typeof EXCUSES)[number];

/** The bound keeps sums and ratios finite. It is over thirty thousand years in milliseconds. */
const amount = z.number().nonnegative().max(1e15);
const count = z.int().nonnegative();
/** Named numbers. Each name carries its unit: `ttiMs`, `downloadMbps`. */
const figures = z.record(z.string(), amount);

const common = {
  provider: z.string().min(1),
  /** Counts from 0 for each provider, top-ups included. */
  index: count,
  round: count,
  /** The workload, in a race or the catalog. */
  workload: z.string().optional(),
  /** The kind of trial, in a family that has several: the gateway's `cold` and `warm`. */
  variant: z.string().optional(),
  /** When the trial began, counted from the start of the run. */
  offsetMs: amount.optional(),
  /** Only where a measured trial did not succeed: how long it ran until it failed or was cut. It is no timing. */
  elapsedMs: amount.optional(),
  /** Facts about the trial that are not scored, such as a reused sandbox or estimated token counts. */
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
};

const cause = {
  step: z.string(),
  message: z.string(),
  /** The end of what the failed step printed. */
  outputTail: z.string().optional(),
  /** Only in a replay: the failed step's exit status, and why it failed. */
  status: z.int().optional(),
  cause: workCauseSchema.optional(),
};

/** Only `dev-build` has these: the times of the phases that completed before the one that failed. */
const completedPhases = figures.optional();

/** Only in an import: figures that the source kept for a failed trial. Only its own rules count them. */
const reported = z.record(z.string(), z.array(amount)).optional();

export const trialSchema = z.discriminatedUnion("outcome", [
  z.object({
    ...common,
    outcome: z.literal("success"),
    metrics: figures,
    /** Figures taken many times in one trial, such as each call of `exec`. */
    series: z.record(z.string(), z.array(amount)).optional(),
    costUsd: amount.optional(),
  }),
  z.object({
    ...common,
    outcome: z.literal("provider-failure"),
    failure: z.object({ ...cause, class: z.enum(PROVIDER_FAILURES) }),
    completedPhases,
    reported,
  }),
  z.object({
    ...common,
    outcome: z.literal("excused"),
    failure: z.object({ ...cause, class: z.enum(EXCUSES) }),
    completedPhases,
    reported,
  }),
  z.object({ ...common, outcome: z.literal("interrupted"), step: z.string() }),
]);

export type Trial = z.infer<typeof trialSchema>;
export type Outcome = Trial["outcome"];
export type Success = Extract<Trial, { outcome: "success" }>;
export type FailedTrial = Extract<Trial, { failure: unknown }>;

export function isExcuse(failureClass: FailureClass): failureClass is (typeof EXCUSES)[number] {
  return (EXCUSES as readonly string[]).includes(failureClass);
}
