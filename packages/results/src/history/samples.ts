import { median, summarize } from "@arena/scoring";
import type { MetricDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { classOf } from "../families/values.ts";
import { type Clusters, pooled } from "../report/metrics.ts";
import { clustersOf, groupBy, isSuccess, trialsByParticipant } from "../report/participants.ts";
import type { ViewStatistic } from "../report/types.ts";
import { type Circumstances, circumstancesOf } from "./comparable.ts";
import { codeOf, type NamedRun, nameOf } from "./conditions.ts";

/** One provider's trials of one workload in one run. */
export interface WorkloadSample {
  workload?: string;
  clusters: Clusters;
  successes: number;
}

export interface ProviderSamples {
  circumstances: Circumstances;
  successes: number;
  counted: number;
  excused: number;
  samples: WorkloadSample[];
}

/** All that a comparison keeps of a run. A provider that was skipped is left out. */
export interface RunSamples {
  name: string;
  startedAt?: string;
  /** The hash of the repository that a replay ran in. */
  code?: string;
  providers: Map<string, ProviderSamples>;
}

export function samplesOf(run: NamedRun, metric: MetricDefinition): RunSamples {
  const ran = trialsByParticipant(run).filter(({ trials }) => trials.length > 0);
  const providers = ran.map(({ participant, trials, counted, successes }) => {
    const samples = [...groupBy(trials, ({ workload }) => workload)].map(([workload, alike]) => ({
      workload,
      clusters: clustersOf(alike, metric),
      successes: alike.filter(isSuccess).length,
    }));
    const excused = trials.filter(({ outcome }) => outcome === "excused").length;
    const circumstances = circumstancesOf(participant, run, classOf(families[run.family], trials));
    return [participant.id, { circumstances, successes, counted: counted.length, excused, samples }] as const;
  });
  return { name: nameOf(run), startedAt: run.startedAt, code: codeOf(run), providers: new Map(providers) };
}

/** A clock too coarse for the work gives zeros, which no ratio can be taken to. */
export const aboveZero = (value: number) => Math.max(value, 1e-6);

/** A statistic of the pooled values. The tails of a rate are at its low end. */
export function figureOf(
  clusters: Clusters,
  statistic: ViewStatistic | "p99" | "max",
  { better }: MetricDefinition,
): number {
  const values = pooled(clusters);
  if (better === "lower" || statistic === "mean") return summarize(values)[statistic];
  return statistic === "median" ? median(values) : -summarize(values.map((value) => -value))[statistic];
}

/** How many times worse `after` is than `before`. */
export function slowdown(before: number, after: number, { better }: MetricDefinition): number {
  return better === "lower" ? aboveZero(after) / aboveZero(before) : aboveZero(before) / aboveZero(after);
}
