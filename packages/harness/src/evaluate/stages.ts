import { findFamily } from "@arena/results";
import { workloads as catalog, findWorkload } from "@arena/workloads";
import type { RunMode, RunRequest } from "../config/request.ts";
import { EVALUATE_DEFAULTS, type EvaluateRequest } from "./types.ts";

/** One measure, and the run that takes it. */
export interface Stage {
  id: string;
  title: string;
  role: "own-work" | "start-up" | "call" | "ability" | "workload";
  /** The family's metric that is compared. */
  metric: string;
  request: RunRequest;
}

/** Shorter than the exec family's sessions, since it is more sandboxes that narrow an interval, not more calls. */
const CALLS = 25;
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

function workloadsOf({ workloads, replay }: EvaluateRequest): string[] {
  const names = [...new Set(workloads ?? (replay ? [] : catalog.map(({ id }) => id)))];
  // A workload that is not in the list is the user's own, and comes first.
  return names.sort((a, b) => QUICKEST_FIRST.indexOf(a) - QUICKEST_FIRST.indexOf(b));
}

/** The measures, in the order in which they get the budget. */
export function stagesFor(request: EvaluateRequest, mode: RunMode): Stage[] {
  const { providers, seed, vantage, replay, conditions = {} } = request;
  const stage = (
    role: Stage["role"],
    id: string,
    title: string,
    metric: string,
    own: Partial<RunRequest> & Pick<RunRequest, "family">,
  ): Stage => {
    // A round gives one pair however many sandboxes it has. Only calls are cheap enough to be worth a second one.
    const usual = role === "call" && mode === "live" ? EVALUATE_DEFAULTS.concurrency : 1;
    const concurrency = role === "start-up" ? undefined : (conditions.concurrency ?? usual);
    // The exec family pins an image of its own, which would be a second build. An empty name asks for the usual one.
    const image = conditions.image ?? (role === "call" && mode === "live" ? "" : undefined);
    const trials = mode === "simulated" ? SIMULATED_TRIALS : undefined;
    return {
      id,
      title,
      role,
      metric,
      request: { providers, seed, vantage, trials, conditions: { ...conditions, concurrency, image }, ...own },
    };
  };
  return [
    ...(replay ? [stage("own-work", "replay", "Your work", "totalMs", { family: "replay", replay })] : []),
    stage("start-up", "tti", "Start-up", "ttiMs", { family: "tti", parameters: { launch: "sequential" } }),
    stage("call", "exec", "One call", "callMs", { family: "exec", parameters: { calls: CALLS } }),
    ...[...new Set(request.also)].map((family) => {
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
