import { COMPOSITE_WEIGHTS } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { CHECKS } from "../families/endurance.ts";
import { metricOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import type { Run } from "../record/run.ts";
import { checksOf } from "./checks.ts";
import { scoreCatalog, workloadsOf } from "./composite.ts";
import { estimateOf, summarizeMetric } from "./metrics.ts";
import { clustersOf, type ParticipantTrials, whyUnranked } from "./participants.ts";
import { assignPlaces, breakTies } from "./ranking.ts";
import { normalWeights } from "./reweigh.ts";
import { phaseScore, scoreOf } from "./scores.ts";
import { blankStanding, withholdRank } from "./standing.ts";
import { type RankedBy, type Report, type ReportOptions, type Standing, VIEW_STATISTICS } from "./types.ts";

export type Judgement = Pick<Report, "standings" | "rankedBy" | "headline" | "composite">;
type Ranked = Partial<Judgement> & { rankedBy: RankedBy };

interface ScoredField {
  family: FamilyDefinition;
  /** In the same order as `standings`. */
  participants: ParticipantTrials[];
  standings: Standing[];
  intervals: boolean;
}

export const BY_SCORE: RankedBy = { label: "Score", unit: "points", better: "higher", outOf: 100 };
export const BY_CHECKS: RankedBy = { label: "Checks passed", unit: "checks", better: "higher", outOf: CHECKS.length };
const FIELD_FOR_MIN_MAX = 5;

export function byPhases(outOf: number): RankedBy {
  return { label: "Phases", unit: "phases", better: "higher", outOf };
}

function byMetric(field: ScoredField, names: string[] | undefined, view: ReportOptions["view"] = {}): Ranked {
  const { metric: headline = field.family.headline, statistic = "median" } = view;
  const known = names ?? [field.family.headline];
  if (!known.includes(headline)) throw new InputError(unknownName(`${field.family.id} view`, headline, known));
  if (!VIEW_STATISTICS.includes(statistic)) throw new InputError(unknownName("statistic", statistic, VIEW_STATISTICS));
  const metric = metricOf(field.family, headline);
  for (const [i, standing] of field.standings.entries()) {
    const summary = standing.metrics[headline];
    if (!summary) continue;
    standing.ranked =
      statistic === "median" || !field.intervals
        ? { value: summary[statistic], low: summary.low, high: summary.high, flagged: summary.flagged }
        : estimateOf(clustersOf(field.participants[i]?.trials ?? [], metric), statistic, true);
  }
  const { label, unit, better } = metric;
  return { rankedBy: { label: `${label} ${statistic}`, unit, better, statistic }, headline };
}

function rankFigures(field: ScoredField, run: Run, options: ReportOptions): Ranked {
  const { family, participants, standings, intervals } = field;
  const { ranking, phases = [] } = family;
  if (ranking.by === "metric") return byMetric(field, ranking.views, options.view);
  if (ranking.by === "checks") {
    for (const [i, { participant, trials }] of participants.entries()) {
      Object.assign(standings[i] ?? {}, checksOf(run, participant, trials));
    }
    return { rankedBy: BY_CHECKS };
  }
  if (ranking.by === "composite") {
    const [workloads, weights] = [workloadsOf(run), normalWeights(options.weights ?? COMPOSITE_WEIGHTS)];
    scoreCatalog(standings, participants, { workloads, weights, intervals });
    const few = standings.filter(({ unranked }) => unranked === undefined).length < FIELD_FOR_MIN_MAX;
    const leadWith = few ? "ratio" : "score";
    return { rankedBy: { ...BY_SCORE, label: "Composite" }, composite: { weights, workloads, leadWith } };
  }
  for (const [i, standing] of standings.entries()) {
    const { counted } = participants[i] as ParticipantTrials;
    if (counted.length === 0) continue;
    standing.ranked =
      ranking.by === "score"
        ? scoreOf(counted, family, ranking.terms, intervals)
        : phaseScore(counted, phases, intervals);
    standing.score = standing.ranked.value;
  }
  return { rankedBy: ranking.by === "score" ? BY_SCORE : byPhases(phases.length) };
}

/** Nothing trimmed, excused trials left out, and an interval on whatever ranks. */
export function arenaRules(
  run: Run,
  family: FamilyDefinition,
  participants: ParticipantTrials[],
  options: ReportOptions,
): Judgement {
  const intervals = run.mode !== "simulated" && options.intervals !== false;
  const standings = participants.map((own) => {
    const standing = blankStanding(own, run);
    withholdRank(standing, whyUnranked(own, run, family), own.participant.unranked);
    for (const metric of family.metrics) {
      const clusters = clustersOf(own.trials, metric);
      if (clusters.length > 0) standing.metrics[metric.name] = summarizeMetric(clusters, metric.better, intervals);
    }
    return standing;
  });
  const ranked = rankFigures({ family, participants, standings, intervals }, run, options);
  assignPlaces(standings, ranked.rankedBy.better);
  if (family.ranking.by === "phases") breakTies(standings, family.headline);
  return { standings, headline: family.headline, ...ranked };
}
