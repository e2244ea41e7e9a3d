import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { PooledStandings } from "../history/pooled.ts";
import { formatPercent } from "../internal/numbers.ts";
import { BY_CHECKS } from "../report/arena-rules.ts";
import type { RankedBy, Report, Standing } from "../report/types.ts";
import { checksAnswer } from "./checks.ts";
import type { ResultView } from "./document.ts";
import { byClass } from "./standings.ts";
import { formatRanked, listOf } from "./words.ts";

export type LeaderRow = Pick<
  Standing,
  "provider" | "name" | "rank" | "rankRange" | "ranked" | "successRate" | "unranked" | "class" | "checks"
>;

/** The order that a page leads with. Its answer, cards, badge and chart are all made from this, so they agree. */
export interface LeadingOrder {
  rankedBy: RankedBy;
  headline: string;
  /** Set when the standings pool several runs. */
  pooledRuns?: number;
  /** Best first, then the unranked. */
  standings: LeaderRow[];
}

/** The name of the time that histories follow. The catalog's workloads are never pooled, so it is one pass of them. */
export function followedLabel({
  family,
  metric,
  statistic = "median",
}: Pick<PooledStandings, "family" | "metric" | "statistic">): string {
  return families[family].ranking.by === "composite"
    ? "One pass"
    : `${metricOf(families[family], metric).label} ${statistic}`;
}

export function pooledRankedBy(pooled: PooledStandings): RankedBy {
  const { family, metric, statistic = "median", rankedBy } = pooled;
  const { ranking, phases = [] } = families[family];
  const { unit, better } = metricOf(families[family], metric);
  if (ranking.by === "checks") return BY_CHECKS;
  if (rankedBy === "time") return { label: followedLabel(pooled), unit, better, statistic };
  if (ranking.by === "phases") return { label: "Mean phases", unit: "phases", better: "higher", outOf: phases.length };
  return {
    label: ranking.by === "composite" ? "Mean composite" : "Mean score",
    unit: "points",
    better: "higher",
    outOf: 100,
  };
}

export function leadersOf(result: Report | PooledStandings): LeadingOrder {
  const row = (from: Omit<LeaderRow, "ranked">, ranked: LeaderRow["ranked"]): LeaderRow => {
    const { provider, name, rank, rankRange, successRate, unranked, checks, class: kind } = from;
    return {
      provider,
      name,
      rank,
      rankRange,
      ranked,
      successRate,
      ...(unranked && { unranked }),
      ...(checks && { checks }),
      ...(kind && { class: kind }),
    };
  };
  if ("headline" in result) {
    const { rankedBy, headline, standings } = result;
    return { rankedBy, headline, standings: standings.map((one) => row(one, one.ranked)) };
  }
  return {
    rankedBy: pooledRankedBy(result),
    headline: result.metric,
    pooledRuns: result.runs,
    standings: result.standings.map((one) => row(one, one[result.rankedBy])),
  };
}

const MOST_NAMED = 3;

/** Who ranks first, and whom the data cannot tell from them. A field of one needs no answer. */
export function answerOf(result: Report | PooledStandings): ResultView["answer"] {
  if (families[result.family].ranking.by === "checks") return checksAnswer(result.standings);
  const { standings, rankedBy, pooledRuns } = leadersOf(result);
  if (standings.length < 2) return undefined;
  const ranked = standings.filter(({ rank }) => rank !== null);
  if (ranked.length === 0) return { headline: "No provider has a rank.", tone: "caution" };
  const names = (rows: LeaderRow[]) =>
    listOf(
      rows.map(({ name }) => name),
      MOST_NAMED,
    );
  const said = byClass(result.family, ranked).map(([label, rows]) => {
    const first = rows.filter(({ rank }) => rank === 1);
    const close = rows.filter(({ rank, rankRange }) => rank !== 1 && rankRange?.best === 1);
    const place = rows.length === 1 ? "is the only one ranked" : first.length > 1 ? "share first place" : "ranks first";
    const value = formatRanked(first[0]?.ranked?.value, rankedBy);
    const figure =
      rankedBy.unit === "phases"
        ? `${value} phases`
        : `a ${rankedBy.statistic ?? rankedBy.label.toLowerCase()} of ${value}`;
    const leader = result.standings.find(({ provider }) => provider === first[0]?.provider);
    const runs = first.length === 1 && leader && "runs" in leader ? leader.runs : Number.POSITIVE_INFINITY;
    const rate = first.length === 1 ? first[0]?.successRate : undefined;
    return {
      headline: `${label ? `${label}: ` : ""}${names(first)} ${place}, with ${figure}.`,
      reasons: [
        runs < (pooledRuns ?? 0) && `${names(first)} took part in only ${runs} of these runs.`,
        rate != null && rate < 0.98 && `${formatPercent(1 - rate)} of ${names(first)}'s trials failed.`,
        close.length > 0 && `${names(close)} could also be first: the data do not settle it.`,
      ].filter((reason) => reason !== false),
    };
  });
  const scope =
    result.mode === "simulated" ? "In this simulation, " : pooledRuns ? `Over the last ${pooledRuns} runs, ` : "";
  return {
    headline: scope + said.map(({ headline }) => headline).join(" "),
    reasons: said.flatMap(({ reasons }) => reasons),
  };
}
