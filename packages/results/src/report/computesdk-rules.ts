import { formulaScore, type ScoreFormula } from "@arena/scoring";
import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { reasonFor } from "../record/reasons.ts";
import type { Run } from "../record/run.ts";
import type { Trial } from "../record/trial.ts";
import { BY_SCORE, byPhases, type Judgement } from "./arena-rules.ts";
import { eraOf } from "./computesdk-eras.ts";
import { exactly, summarizeMetric } from "./metrics.ts";
import type { ParticipantTrials } from "./participants.ts";
import { assignPlaces, breakTies } from "./ranking.ts";
import { phaseScore } from "./scores.ts";
import { blankStanding, withholdRank } from "./standing.ts";
import type { MetricSummary } from "./types.ts";

export const SOURCE = { name: "ComputeSDK", url: "https://github.com/computesdk/benchmarks", licence: "MIT" };

const SCORED = ["tti", "dev-build", "storage", "fork", "browser-start", "browser-actions", "gateway", "timings"];
/** In these families a zero stands for a missing time. */
const ZERO_IS_MISSING = ["dev-build", "browser-actions"];

/** A trial's detail: ComputeSDK calls it a success, though Arena does not. */
export const REPORTED_SUCCESS = "reportedSuccess";

const rejectedKey = (metric: string) => `rejected.${metric}`;

/** A trial's details for times that Arena rejects and ComputeSDK uses. */
export function rejectedDetails(times: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(times).map(([metric, ms]) => [rejectedKey(metric), ms]));
}

const theirSuccess = ({ outcome, details }: Trial) => outcome === "success" || details?.[REPORTED_SUCCESS] === true;

function theirValues(trial: Trial, metric: MetricDefinition): readonly number[] {
  const rejected = trial.details?.[rejectedKey(metric.name)];
  if (typeof rejected === "number") return [rejected];
  return ("reported" in trial && trial.reported?.[metric.name]) || valuesOf(trial, metric);
}

const hundredths = (value: number) => Math.round(value * 100) / 100;

function theirSummary(values: number[], { trims = true, rounds = false } = {}): MetricSummary {
  const cut = trims ? Math.floor(values.length * 0.05) : 0;
  const kept = values.sort((a, b) => a - b).slice(cut, values.length - cut);
  const summary = summarizeMetric([kept.length > 0 ? kept : [0]], "lower", false);
  if (rounds) for (const figure of ["median", "p95", "p99"] as const) summary[figure] = hundredths(summary[figure]);
  const tails = (["p95", "p99"] as const).map((label) => ({ label, value: summary[label] }));
  return { ...summary, n: values.length, trials: values.length, tails };
}

/** ComputeSDK's own rules for the run's era: trimmed tails, every failure counted, and zeros where there is no data. */
export function computeSdkRules(run: Run, family: FamilyDefinition, participants: ParticipantTrials[]): Judgement {
  if (!SCORED.includes(family.id)) {
    throw new InputError(`ComputeSDK has no rules for the ${family.id} family. Use the arena rules.`);
  }
  const { ranking, headline, phases = [] } = family;
  const era = eraOf(run);
  const current = ranking.by === "score" ? ranking.terms : null;
  const terms: ScoreFormula | null = era ? era.terms : current;
  const standings = participants.map((own) => {
    const standing = blankStanding(own, run);
    const ended = own.trials.filter(({ outcome }) => outcome !== "interrupted");
    standing.successRate = ended.length > 0 ? ended.filter(theirSuccess).length / ended.length : 0;
    standing.successInterval = null;
    for (const metric of family.metrics) {
      const all = ended.flatMap((trial) => theirValues(trial, metric));
      const values = ZERO_IS_MISSING.includes(family.id) ? all.filter((value) => value > 0) : all;
      if (values.length > 0 || !metric.detail) standing.metrics[metric.name] = theirSummary(values, era);
    }
    if (terms) standing.score = formulaScore(terms, standing.metrics, standing.successRate);
    else if (ranking.by === "phases" && ended.length > 0) standing.score = phaseScore(ended, phases, false).value;
    const time = own.successes > 0 ? standing.metrics[headline]?.median : undefined;
    if (standing.score !== null) standing.ranked = exactly(hundredths(standing.score));
    else if (time !== undefined) standing.ranked = exactly(time);

    const idle = ranking.by === "phases" ? !standing.score : own.successes === 0;
    const recorded = reasonFor(own.participant, "skipped") ?? reasonFor(own.participant, "unranked");
    withholdRank(standing, recorded ?? (idle ? { code: "no-success" } : undefined), own.participant.unranked);
    return standing;
  });
  const { label, unit, better } = metricOf(family);
  const byTime = { label: `${label} median`, unit, better, statistic: "median" as const };
  const rankedBy = terms ? BY_SCORE : ranking.by === "phases" ? byPhases(phases.length) : byTime;
  assignPlaces(standings, rankedBy.better);
  if (ranking.by === "phases") breakTies(standings, headline);
  return { standings, rankedBy, headline };
}
