import type { Run } from "@arena/results";
import { findFamily } from "@arena/results/internal";
import { workloads as catalog, findWorkload } from "@arena/workloads";
import type { RunMode, RunRequest } from "../config/request.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest, type MeasureEnd } from "./types.ts";

/** One measure, and the run that takes it. */
export interface Stage {
  id: string;
  title: string;
  role: "own-work" | "start-up" | "call" | "ability" | "workload" | "check" | "crowd";
  /** Whether the answer rests on it. The others are only shown. */
  decides: boolean;
  /** It is run only if the answer turns out to need it. */
  onDemand?: boolean;
  /** The family's metric that is compared. */
  metric: string;
  request: RunRequest;
}

/** A stage, and what has come of it so far. */
export interface StageResult {
  stage: Stage;
  run?: Run;
  file?: string;
  ended?: MeasureEnd;
  /** The rounds that it has had since the evaluation began or was resumed, and their mean length. */
  pace?: { rounds: number; roundMs: number };
}

/** Shorter than the exec family's sessions, since it is more sandboxes that narrow an interval, not more calls. */
export const CALLS_A_TRIAL = 25;
/** Trials cost a simulation nothing, so it takes them all at once. */
const SIMULATED_TRIALS = 100;
/** Workloads run from the quickest to the slowest, so that a tight budget settles as many as it can. */
const QUICKEST_FIRST = [
  "cold-start",
  "https-fetch",
  "python-import",
  "large-write",
  "git-clone",
  "metadata-storm",
  "hash-chain",
  "npm-install",
  "next-build",
];

/** Checks and the crowd are no timed comparisons. Their stages come after those that are. */
export const isMeasure = ({ stage: { role } }: StageResult) => role !== "check" && role !== "crowd";

export const atOnceIn = ({ stage, run }: StageResult) => (run ?? stage.request).conditions?.concurrency ?? 1;

function workloadsOf({ workloads, replay }: EvaluateRequest): string[] {
  const names = [...new Set(workloads ?? (replay ? [] : catalog.map(({ id }) => id)))];
  // A workload that is not in the list is the user's own, and comes first.
  return names.sort((a, b) => QUICKEST_FIRST.indexOf(a) - QUICKEST_FIRST.indexOf(b));
}

/** The measures, in the order in which they get the budget. `atOnce` is how many sandboxes every account has room for. */
export function stagesFor(request: EvaluateRequest, mode: RunMode, atOnce = 1): Stage[] {
  const { providers, seed, vantage, replay, conditions = {}, usage } = request;
  const usualAtOnce = {
    "own-work": atOnce,
    call: Math.min(atOnce, EVALUATE_DEFAULTS.concurrency),
    workload: 1,
    ability: 1,
  };
  const inSession = {
    "own-work": false,
    "start-up": true,
    call: usage?.callsPerSession !== 0,
    workload: true,
    ability: false,
  };
  const stage = (
    role: keyof typeof inSession,
    id: string,
    title: string,
    metric: string,
    own: Partial<RunRequest> & Pick<RunRequest, "family">,
  ): Stage => {
    const concurrency = role === "start-up" ? undefined : (conditions.concurrency ?? usualAtOnce[role]);
    // The exec family pins an image of its own, which would be a second build. An empty name asks for the usual one.
    const image = conditions.image ?? (role === "call" && mode === "live" ? "" : undefined);
    const trials = mode === "simulated" ? SIMULATED_TRIALS : undefined;
    return {
      id,
      title,
      role,
      decides: replay ? role === "own-work" : inSession[role],
      metric,
      request: { providers, seed, vantage, trials, conditions: { ...conditions, concurrency, image }, ...own },
    };
  };
  return [
    ...(replay ? [stage("own-work", "replay", "Your work", "totalMs", { family: "replay", replay })] : []),
    stage("start-up", "tti", "Start-up", "ttiMs", { family: "tti", parameters: { launch: "sequential" } }),
    stage("call", "exec", "One call", "callMs", { family: "exec", parameters: { calls: CALLS_A_TRIAL } }),
    ...[...new Set(request.also)]
      .filter((family) => family !== "endurance")
      .map((family) => {
        const { title, headline } = findFamily(family);
        return stage("ability", family, title, headline, { family });
      }),
    ...workloadsOf(request).map((name) =>
      stage("workload", name, findWorkload(name)?.title ?? name, "execMs", {
        family: "catalog",
        parameters: { workloads: [name] },
      }),
    ),
  ];
}
