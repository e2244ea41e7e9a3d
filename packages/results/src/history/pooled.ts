import { median } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { describeReason, type ProviderReason } from "../record/reasons.ts";
import type { Family, Mode, Run } from "../record/run.ts";
import { type Checked, poolChecks } from "../report/checks.ts";
import { estimateOf } from "../report/metrics.ts";
import { groupBy, SUCCESSES_FOR_A_RANK } from "../report/participants.ts";
import { placesOf, type RankPlace } from "../report/ranking.ts";
import type { FigureWithInterval, ReportWarning, ViewStatistic } from "../report/types.ts";
import { comparableRuns } from "./comparable.ts";
import { type ParticipantDigest, type RunDigest, thinned } from "./digest.ts";
import { history, oldestFirst, type ProviderHistory } from "./history.ts";

/** How many of the latest runs standings pool. */
export const POOLED_RUNS = 14;

export interface PooledStanding extends RankPlace, Partial<Checked> {
  provider: string;
  name: string;
  /** Its class in the latest run that showed one. Providers rank only within a class. */
  class?: string;
  unranked?: string;
  reason?: ProviderReason;
  /** The mean of its runs' scores, so a run that failed whole counts as 0. Null in a family that has no score. */
  score: FigureWithInterval | null;
  /** The median, or the view's statistic, of all its comparable runs' values. Both intervals resample whole runs. */
  time: FigureWithInterval | null;
  /** The pooled runs that it took part in, and when the last of them began. */
  runs: number;
  lastRunAt: string | null;
  successRate: number | null;
  /** Trials that failed, out of those that counted. Excused trials are in neither. */
  failures: number;
  counted: number;
  excused: number;
  runsWithFailures: number;
  runsWithNoSuccess: number;
  /** Runs whose times are left out, since it had another size, configuration or class in them. */
  runsSetAside: number;
  /** The lowest and highest of its runs' own figures, and the share by which a run typically misses the middle one. Null with one run. */
  variation: { lowest: number; highest: number; typical: number } | null;
  nextRun: ProviderHistory["nextRun"];
}

export interface PooledStandings {
  family: Family;
  mode: Mode;
  metric: string;
  /** Missing for the median. */
  statistic?: ViewStatistic;
  source?: Run["source"];
  /** What sets any of the runs apart from a standard one. */
  caveats?: string[];
  /** What the runs warn of, newest first, and in how many runs. */
  runWarnings: (ReportWarning & { runs: number })[];
  /** Set if ComputeSDK scored some of the runs by an older rule. Each rule, oldest first: no `era` is the current one. */
  eras?: { era?: string; from: string | null; to: string | null }[];
  rankedBy: "score" | "time";
  /** How many runs were pooled, and when the first and the last began. */
  runs: number;
  from: string | null;
  to: string | null;
  /** Best first, then the unranked. */
  standings: PooledStanding[];
}

export interface PoolOptions {
  /** How many of the latest runs to pool. Default 14. */
  last?: number;
  /** Default: the score in a family that has one, since it includes the failures. */
  rankBy?: "score" | "time";
  /** The runs that a rank needs, where that many are pooled. Default 3, since one day says little of the next. */
  fewestRuns?: number;
}

type Appearance = ParticipantDigest & { startedAt: string | null };

/** One list for each run. Samples that were thinned are scaled alike, so that each run keeps its weight. */
function clustersOf(timed: readonly Appearance[], statistic: ViewStatistic): number[][] {
  const kept = timed.reduce((least, { sample, n }) => Math.min(least, sample.length / n), 1);
  return timed.map(({ sample, n }) =>
    kept < 1 ? thinned(sample, Math.max(1, Math.round(n * kept)), statistic) : sample,
  );
}

function variationOf(medians: number[]): PooledStanding["variation"] {
  if (medians.length < 2) return null;
  const middle = median(medians);
  const typical = middle > 0 ? median(medians.map((value) => Math.abs(value / middle - 1))) : 0;
  return { lowest: Math.min(...medians), highest: Math.max(...medians), typical };
}

function standingOf(
  all: Appearance[],
  past: ProviderHistory | undefined,
  { intervals, fewestRuns, statistic }: { intervals: boolean; fewestRuns: number; statistic: ViewStatistic },
): PooledStanding {
  const sum = (key: "successes" | "counted" | "excused" | "timed", among = all) =>
    among.reduce((total, one) => total + one[key], 0);
  const { provider, name, startedAt } = all.at(-1) as Appearance;
  const withTimes = all.filter(({ n }) => n > 0);
  const comparable = comparableRuns(withTimes);
  // A run with no time has only failures, which count whatever its size was.
  const alike = all.filter((one) => one.counted > 0 && (one.n === 0 || comparable.includes(one)));
  const kind = (comparable.length > 0 ? comparable : all).findLast((one) => one.circumstances.class)?.circumstances
    .class;
  // Only runs that could rank it give it a score. A burst that a quota cut short still gives its successes' times.
  const fair = alike.filter((one) => !one.reason);
  const used = fair.length > 0 ? fair : alike;
  const timedRuns = comparable.filter(
    ({ reason }) => fair.length === 0 || !reason || reason.code === "burst-cut-short",
  );
  const clusters = clustersOf(timedRuns, statistic);
  const scores = used.flatMap(({ score }) => (score === null ? [] : [[score]]));
  const [counted, successes, timed] = [sum("counted"), sum("successes"), sum("timed", used)];
  const tooFew = (of: "successes" | "runs", needed: number, has: number) =>
    has < needed ? ({ code: "too-few", of, needed, has } as const) : undefined;
  const reason =
    (fair.length === 0 ? all.findLast((one) => one.reason)?.reason : undefined) ??
    tooFew("successes", SUCCESSES_FOR_A_RANK, timed) ??
    tooFew("runs", fewestRuns, fair.length);
  return {
    provider,
    name,
    ...(kind !== undefined && { class: kind }),
    rank: null,
    rankRange: null,
    ...(reason && { unranked: describeReason(reason), reason }),
    score: scores.length > 0 ? estimateOf(scores, "mean", intervals) : null,
    time: clusters.length > 0 ? estimateOf(clusters, statistic, intervals) : null,
    ...poolChecks(all),
    runs: all.length,
    lastRunAt: startedAt,
    successRate: counted > 0 ? successes / counted : null,
    failures: counted - successes,
    counted,
    excused: sum("excused"),
    runsWithFailures: all.filter((one) => one.successes < one.counted).length,
    runsWithNoSuccess: all.filter((one) => one.counted > 0 && one.successes === 0).length,
    runsSetAside: withTimes.length - comparable.length,
    variation: variationOf(timedRuns.flatMap(({ figure }) => figure ?? [])),
    nextRun: past?.nextRun ?? null,
  };
}

/** Those that share a score, as builds that complete every phase do, are placed among themselves by time. */
function breakTiesByTime(standings: PooledStanding[]): void {
  const ranked = standings.filter(({ rank }) => rank !== null);
  for (const [shared, tied] of groupBy(ranked, ({ rank }) => rank ?? 0)) {
    const places = placesOf(
      tied.map(({ time }) => time),
      "lower",
    );
    for (const [i, standing] of tied.entries()) standing.rank = shared - 1 + (places[i]?.rank ?? 1);
  }
}

const spanOf = (runs: RunDigest[]) => ({ from: runs[0]?.startedAt ?? null, to: runs.at(-1)?.startedAt ?? null });

/** Standings over the latest runs of one family, mode and set of conditions, from their digests in any order. */
export function pooledStandings(digests: readonly RunDigest[], options: PoolOptions = {}): PooledStandings {
  const { family, mode, metric, statistic, providers } = history(digests);
  const { ranking, classes }: FamilyDefinition = families[family];
  const { last = POOLED_RUNS, fewestRuns = 3, rankBy = ranking.by === "metric" ? "time" : "score" } = options;
  if (!(last >= 1)) throw new InputError("Pool one run or more.");
  const latest = oldestFirst(digests).slice(-last);
  const appearances = latest.flatMap(({ id, participants, startedAt }) => {
    if (!participants) throw new InputError(`The digest of run ${id} is too old to pool. Make it again from the run.`);
    return participants.map((one) => ({ ...one, startedAt }));
  });
  const standings = [...groupBy(appearances, ({ provider }) => provider)].map(([id, own]) =>
    standingOf(
      own,
      providers.find(({ provider }) => provider === id),
      {
        intervals: mode !== "simulated",
        fewestRuns: Math.min(fewestRuns, latest.length),
        statistic: statistic ?? "median",
      },
    ),
  );
  for (const alike of groupBy(standings, (row) => row.class).values()) {
    const places = placesOf(
      alike.map((row) => (row.unranked === undefined ? row[rankBy] : null)),
      rankBy === "score" ? "higher" : metricOf(families[family], metric).better,
    );
    for (const [i, standing] of alike.entries()) Object.assign(standing, places[i]);
  }
  if (rankBy === "score" && ranking.by === "phases") breakTiesByTime(standings);
  const [end, order] = [Number.MAX_SAFE_INTEGER, Object.keys(classes?.labels ?? {})];
  const group = (row: PooledStanding) => (row.rank === null ? end : order.indexOf(row.class ?? ""));
  standings.sort(
    (a, b) => group(a) - group(b) || (a.rank ?? 0) - (b.rank ?? 0) || (a.time?.value ?? end) - (b.time?.value ?? end),
  );
  const caveats = [...new Set(latest.flatMap((digest) => digest.caveats ?? []))];
  const warnings = latest.toReversed().flatMap((digest) => digest.warnings ?? []);
  const eras = [...groupBy(latest, ({ source }) => source?.era)].map(([era, runs]) => ({ era, ...spanOf(runs) }));
  const { era: _, ...source } = latest.at(-1)?.source ?? {};
  return {
    family,
    mode,
    metric,
    ...(statistic && { statistic }),
    ...("name" in source && { source }),
    ...(caveats.length > 0 && { caveats }),
    runWarnings: [...groupBy(warnings, ({ message }) => message).values()].flatMap((alike) =>
      alike.slice(0, 1).map((warning) => ({ ...warning, runs: alike.length })),
    ),
    ...(eras.some(({ era }) => era) && { eras }),
    rankedBy: rankBy,
    runs: latest.length,
    ...spanOf(latest),
    standings,
  };
}
