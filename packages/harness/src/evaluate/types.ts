import type { RequiredFeature, Usage } from "@arena/engine";
import type { Conditions, Observed, ViewNote } from "@arena/results";
import type { RunMode, RunRequest } from "../config/request.ts";

export const EVALUATE_DEFAULTS = { maxMinutes: 20, maxUsd: 5, concurrency: 2 } as const;

/** The families that an evaluation measures only when asked. */
export const OPTIONAL_MEASURES = ["files", "pause", "snapshot"] as const;

export interface EvaluateRequest
  extends Pick<RunRequest, "providers" | "maxMinutes" | "maxUsd" | "seed" | "vantage" | "replay"> {
  conditions?: Omit<Conditions, "warmth">;
  /** When left out: the catalog, or none if `replay` gives the user's own work. */
  workloads?: string[];
  also?: (typeof OPTIONAL_MEASURES)[number][];
  /** A provider that is known to lack one of these is left out, and nothing is spent on it. */
  require?: RequiredFeature[];
  /** The pattern of use that the waiting time and the monthly bill are for. */
  usage?: Partial<Usage>;
}

export interface MeasuredSide {
  provider: string;
  successes: number;
  failures: number;
  excused: number;
  successRate: number | null;
  medianMs: number | null;
  /** Nearest-rank, so with under 20 values it is the worst one. */
  p95Ms: number | null;
  /** How many values the median and p95 come from. */
  n: number;
  /** The first failure or excuse, or why the provider was left out. */
  problem?: string;
}

/** One provider's time over another's, with an interval that is valid whenever measuring stopped. */
export interface Verdict {
  provider: string;
  /** Of the two, the one that was named first. */
  baseline: string;
  /** It is about the rounds in which both succeeded. `not-comparable`: their sizes or their abilities differ. */
  verdict: "faster" | "slower" | "too-close" | "too-few" | "not-comparable";
  /** Whether more trials would change nothing: the interval is beyond the margin, or wholly within it. */
  settled: boolean;
  /** The median of the rounds' ratios. */
  ratio: number | null;
  /** Null in a simulation, and with too few pairs. */
  low: number | null;
  high: number | null;
  pairs: number;
}

export interface Measure {
  id: string;
  title: string;
  /** The confidence of its intervals. */
  level: number;
  /** Why no trial was run. */
  notRun?: string;
  /** Why it has too few trials for a verdict. */
  cutShort?: string;
  sides: MeasuredSide[];
  /** One for every two providers. */
  verdicts: Verdict[];
  /** The run file that the figures follow from. */
  file?: string;
}

export interface LeftOut {
  /** `lacks` and `unreliable` count against the provider. With the others, nothing could be concluded about it. */
  kind: "lacks" | "unreliable" | "size" | "unranked" | "unmeasured";
  reason: string;
}

export interface EvaluatedProvider {
  provider: string;
  isolation?: string;
  observed?: Observed;
  notes: string[];
  /** Over all measures. */
  successes: number;
  failures: number;
  successRate: number | null;
  /** The deciding time: the user's own work, or one session. */
  waitMs: number | null;
  leftOut?: LeftOut;
  /** What the table of features and limits cannot confirm, or confirms only for a dearer plan. */
  unconfirmed: string[];
  /** These two are null where no price is known. */
  usdPerHour: number | null;
  /** For the evaluation's `usage`, under the provider's billing rules. */
  monthlyUsd: number | null;
  priceBasis?: "own rates" | "list price";
  estimatedPrice: boolean;
  priceDate?: string;
}

/** The time that the recommendation rests on. */
export interface DecidingTime {
  basis: "own-work" | "session";
  /** The measures that add up to it, and how often each counts. */
  parts: { measure: string; times: number }[];
  /** One for every two providers that were not left out. */
  verdicts: Verdict[];
}

export interface Recommendation {
  provider: string | null;
  /** `equal`: settled, with no difference that matters. `too-close`: more measuring could still give an answer. */
  kind: "recommended" | "trade-off" | "equal" | "too-close" | "none";
  headline: string;
  reasons: string[];
  /** A rough estimate of the further minutes that would settle a `too-close` answer. */
  minutesToSettle?: number;
}

export interface Evaluation {
  mode: RunMode;
  recommendation: Recommendation;
  deciding: DecidingTime;
  /** The confidence of the standard measures' intervals, raised so that all of them hold together 95% of the time. */
  level: number;
  /** How far beyond 1 a whole interval must lie for a verdict, as a factor. */
  margin: number;
  measures: Measure[];
  providers: EvaluatedProvider[];
  usage: Usage;
  /** By this call. Trials of a provider with no price are not in it. */
  spentUsd: number;
  /** How many things that it made could not be confirmed gone. `sweep` destroys them. */
  leftovers: number;
  /** Where, when and under what conditions it was measured. */
  measured: { from?: string; to?: string; host?: string; conditions: Conditions };
  /** What was noticed, each with its weight. `warnings` has the texts of those that are not minor. */
  notes: ViewNote[];
  warnings: string[];
}
