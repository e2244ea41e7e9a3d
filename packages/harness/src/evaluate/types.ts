import type { Basis, Invoice, RequiredFeature, Size, Usage, UsageBill } from "@arena/engine";
import type {
  CheckEvidence,
  CheckId,
  CheckStatus,
  Conditions,
  FailedTrial,
  Observed,
  RunParameters,
  ViewNote,
} from "@arena/results";
import type { Coverage } from "@arena/traces";
import type { RunMode, RunRequest } from "../config/request.ts";

/** `concurrency` is for an account whose limits are unknown, and for calls. */
export const EVALUATE_DEFAULTS = { maxMinutes: 20, maxUsd: 5, concurrency: 2 } as const;

/** The families that an evaluation measures only when asked. */
export const OPTIONAL_MEASURES = ["files", "pause", "snapshot", "endurance"] as const;

export interface EvaluateRequest
  extends Pick<RunRequest, "providers" | "maxMinutes" | "maxUsd" | "seed" | "vantage" | "replay"> {
  /** Its `concurrency` is how many sandboxes the test itself holds on each provider. */
  conditions?: Omit<Conditions, "warmth">;
  /** When left out: the catalog, or none if `replay` gives the user's own work. */
  workloads?: string[];
  /** `endurance` adds the checks that the work does not need. */
  also?: (typeof OPTIONAL_MEASURES)[number][];
  /** Also runs `usage.concurrency` sessions of the user's own work at once. */
  crowd?: boolean;
  /** A provider that is known to lack one of these is left out, and nothing is spent on it. */
  require?: RequiredFeature[];
  /** The pattern of use that the monthly bill is for. */
  usage?: Partial<Usage>;
  /** Compares each provider at each of these, under names such as `e2b-1x2`. One provider is then enough. */
  sizes?: Size[];
}

/** Why a measure got no more trials. */
export type MeasureEnd =
  | { code: "out-of-time" | "out-of-money" | "interrupted" | "too-many-failures" | "not-needed" | "no-room" }
  | { code: "error"; detail: string };

/** One try at the work. A failed or cut one has the time that it ran for. */
export interface TimedTry {
  ms: number;
  finished: boolean;
}

export interface MeasuredSide {
  provider: string;
  successes: number;
  /** Tries that did not finish, unless the cause was the account or this machine. */
  failures: number;
  /** Those others. They count in no rate and no wait. */
  excused: number;
  successRate: number | null;
  /** The time of all tries over those that finished. */
  waitMs: number | null;
  medianMs: number | null;
  /** Nearest-rank, so with under 20 values it is the worst one. */
  p95Ms: number | null;
  /** How many values the median and p95 come from. */
  n: number;
  tries: TimedTry[];
  /** Its commonest failure, or else its first excuse. */
  failure?: FailedTrial["failure"];
}

/** One provider's time over another's, with an interval that is valid whenever measuring stopped. */
export interface PairVerdict {
  provider: string;
  /** Of the two, the one that was named first. */
  baseline: string;
  /** It is about the pairs in which both finished. `not-comparable`: their sizes or their abilities differ. */
  verdict: "faster" | "slower" | "too-close" | "too-few" | "not-comparable";
  /** Whether more trials would change nothing: the interval is beyond the margin, or wholly within it. */
  settled: boolean;
  /** The median of the pairs' ratios. */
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
  rounds: number;
  /** Why no trial was run. */
  notRun?: MeasureEnd;
  /** Why it has too few trials for a verdict. */
  cutShort?: MeasureEnd;
  sides: MeasuredSide[];
  /** One for every two providers. */
  verdicts: PairVerdict[];
  /** The run file that the figures follow from. */
  file?: string;
}

/** Why a provider is out of the comparison. Only `lacks`, `failed-check` and `unreliable` count against it, and make a rival the winner. */
export type Exclusion =
  | { kind: "lacks"; detail: string }
  | { kind: "failed-check"; check: CheckId; detail: string }
  | { kind: "unreliable"; rival: string }
  /** The work never finished there, for a cause that the user can mend. */
  | { kind: "cannot-run"; failure: FailedTrial["failure"] }
  | { kind: "size" }
  | { kind: "unranked" | "unmeasured"; detail: string };

/** A share of a provider's wait. `unfinished` is the time of failed and cut tries. */
export interface WaitShare {
  phase: "start-up" | "upload" | "set-up" | "steps" | "calls" | "workloads" | "unfinished";
  ms: number;
}

/** A month's invoice under one policy. */
export type Month = Omit<Invoice, "reading" | "charges">;

/** What came of pausing a provider's sandboxes. Only `worked` lets a saving count. */
export type PauseProof = "worked" | "failed" | "ends-processes" | "not-offered" | "not-tested";

/** A month of finished sessions, which pay for the failed attempts too. */
export interface MonthlyBill {
  /** The one that the answer rests on. It is `paused` only where that worked, and changes the answer. */
  policy: "running" | "paused";
  running: Month;
  /** Missing where a pause has no price, or would change nothing. */
  paused?: Month & Pick<UsageBill, "resume"> & { proof: PauseProof };
  /** What was billed. With the user's own work, the session's length and CPU use are this provider's means. */
  usage: UsageBill["usage"];
  /** Where each of those figures comes from, and the idle time between calls. */
  basis: UsageBill["usageBasis"] & { gaps: Basis | "none" };
  /** More than 1 where long absences split the trace. */
  sessionsARun: number;
}

/** The size that a provider gave, and the most of it that a finished run of the user's work took. */
export interface SizeUse extends Size {
  peakMemoryMiB?: number;
  /** A run's CPU time over the time in which its commands ran. */
  peakCores?: number;
  /** The runs that were killed for lack of memory. */
  outOfMemory: number;
  /** A better size. Its bill is for keeping it running, if it took no longer. It has no time, since it was not run. */
  advice?: Size & { kind: "too-large" | "nearly-too-small" | "too-small"; monthlyUsd?: number };
}

/** A provider at one of the request's `sizes`. */
export interface SizedProvider extends Size {
  provider: string;
}

export interface EvaluatedProvider {
  provider: string;
  /** What the name stands for, where sizes are compared. */
  sized?: SizedProvider;
  isolation?: string;
  observed?: Observed;
  /** The image that it ran, where it is known to have had one, and whether Arena built it. */
  image?: { name: string; built: boolean };
  notes: string[];
  /** Of the user's own work alone, or without any, of the session's measures. */
  successes: number;
  failures: number;
  successRate: number | null;
  /** The highest rate of failure that these counts leave open, at 95%. */
  failureRateAtMost: number | null;
  /** The mean time to a finished run or session, with the time of failed tries in it. */
  waitMs: number | null;
  /** These add up to `waitMs`. */
  waitShares: WaitShare[];
  leftOut?: Exclusion;
  /** What the table of features and limits cannot confirm, or confirms only for a dearer plan. */
  unconfirmed: string[];
  /** These two are null where no price is known. */
  usdPerHour: number | null;
  /** The whole invoice under `bill.policy`. Also null if no run of the user's work finished. */
  monthlyUsd: number | null;
  bill?: MonthlyBill;
  size?: SizeUse;
  priceBasis?: "own rates" | "list price";
  estimatedPrice: boolean;
  priceDate?: string;
}

export type AnswerKind = "recommended" | "trade-off" | "equal" | "too-close" | "none";

/** What the decision found. The page puts it into words. */
export type Finding =
  /** `only`: every rival was ruled out. */
  | { kind: "recommended"; code: "best" | "only"; leader: string }
  | { kind: "trade-off"; code: "time-or-money" }
  /** The typical run and the mean wait disagree: `spiky` waits longer than `steady`, though it is typically no slower. */
  | { kind: "trade-off"; code: "tail"; spiky: string; steady: string }
  | { kind: "equal"; code: "equal" }
  /** `doubted` failed more than a rival, too often to pass and too seldom to be left out. */
  | { kind: "too-close"; code: "failures"; doubted: string[]; leader?: string }
  /** The leader failed a try of a check that the work needs, and has yet to have its other tries. */
  | { kind: "too-close"; code: "check"; leader: string; check: CheckId }
  | { kind: "too-close"; code: "too-few" | "overlap" }
  | { kind: "none"; code: "fails-everywhere" | "too-few-providers" };

/** The time that the recommendation rests on. */
export interface DecidingTime {
  basis: "own-work" | "session";
  /** The measures that add up to it, and how often each counts. */
  parts: { measure: string; times: number }[];
  /** One for every two providers that were not left out. */
  verdicts: PairVerdict[];
  /** Whether there were too few rounds, so that each sandbox in a round made a pair of its own. */
  pairedBySandbox: boolean;
}

export interface Recommendation {
  provider: string | null;
  /** `equal`: settled, with no difference that matters. `too-close`: more measuring could still give an answer. */
  kind: AnswerKind;
  headline: string;
  reasons: string[];
  /** A rough estimate of the further minutes that would settle a `too-close` answer. */
  minutesToSettle?: number;
}

/** The user's own work, as far as it may be shared. */
export interface EvaluatedWork {
  repository?: { name: string; commit?: string; dirty?: boolean };
  files: number;
  steps: number;
  /** The trace's format. Missing when the steps were given as commands. */
  format?: string;
  /** How much of the trace the steps stand for. */
  coverage?: Coverage;
  /** The SHA-256 of the repository, the set-up and the steps. A repeat of the test has the same. */
  hashes: Record<string, string>;
}

/** An endurance check that the work needs, or that was asked for. */
export interface EvaluatedCheck {
  check: CheckId;
  /** Whether failing it rules a provider out or, for `pause-cycles`, takes away its saving. */
  needed: boolean;
  /** The `endurance` family's, with the length that it was given. */
  parameters: RunParameters;
  /** About how long one try takes. */
  tryMs: number;
  /** Empty if it was not run. */
  sides: ({ provider: string; status: CheckStatus } & CheckEvidence)[];
  /** Why it was not run, or not to its end. */
  ended?: MeasureEnd;
  file?: string;
}

/** What became of a crowd on one provider. The four counts add up to its sessions. */
export interface CrowdSide {
  provider: string;
  finished: number;
  failed: number;
  /** Refused by the account's quota, which is no failure. */
  overQuota: number;
  /** Not started, cut off or otherwise excused. */
  other: number;
  mostAtOnce: number;
  /** Of those that finished, from create to the last step. */
  medianMs: number | null;
  slowestMs: number | null;
  /** The median of `runsAlone` finished runs that had the provider to themselves. */
  aloneMs: number | null;
  runsAlone: number;
  failure?: FailedTrial["failure"];
}

export interface EvaluatedCrowd {
  sessions: number;
  /** Empty if it was not run. */
  sides: CrowdSide[];
  ended?: MeasureEnd;
  file?: string;
}

/** Whether a provider's plan allows the usage's sessions at once. Null where no limit is known. */
export interface ConcurrencyAllowed {
  provider: string;
  allows: boolean | null;
  detail: string;
}

export interface Evaluation {
  mode: RunMode;
  recommendation: Recommendation;
  finding: Finding;
  deciding: DecidingTime;
  work?: EvaluatedWork;
  /** The decision again with the set-up's time taken out, as if it were built into the image. Only with a set-up. */
  prebuilt?: { finding: Finding; waits: { provider: string; waitMs: number | null }[] };
  /** The confidence of the standard measures' intervals, raised so that all of them hold together 95% of the time. */
  level: number;
  /** How far beyond 1 a whole interval must lie for a verdict, as a factor. */
  margin: number;
  measures: Measure[];
  checks: EvaluatedCheck[];
  /** Only where `usage.concurrency` was given, and the providers have plans. `needed` is more if the volume takes more. */
  concurrency?: { sessions: number; needed: number; providers: ConcurrencyAllowed[] };
  crowd?: EvaluatedCrowd;
  providers: EvaluatedProvider[];
  /** The providers whose saving from pausing changes the answer, or would if it were shown to work. */
  pausing: string[];
  usage: Usage;
  /** The parts of `usage` that the user did not give. */
  assumed: (keyof Usage)[];
  /** The command that repeats the test. `withheld` names the shell variables that stand for what is private. */
  repeat: { command: string; withheld: string[] };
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
