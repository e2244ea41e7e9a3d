import { summarize } from "@arena/scoring";
import { families } from "../families/index.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import type { ProviderReason } from "../record/reasons.ts";
import type { Family, Mode, Run } from "../record/run.ts";
import { caveatsOf } from "../report/caveats.ts";
import type { Checked } from "../report/checks.ts";
import { report } from "../report/report.ts";
import type { Report, ReportWarning, Standing, ViewStatistic } from "../report/types.ts";
import { type Circumstances, circumstancesOf } from "./comparable.ts";
import { conditionsKey } from "./conditions.ts";

/** How one provider did in one run: enough to pool it with other runs. */
export interface ParticipantDigest extends Partial<Checked> {
  provider: string;
  name: string;
  successes: number;
  /** Successes and the failures that count under the report's rules. */
  counted: number;
  excused: number;
  score: number | null;
  /** The figure that its own report gives it: the median, or the view's statistic. Null if it has no time. */
  figure: number | null;
  circumstances: Circumstances;
  /** The trials that gave a value of the headline, and how many values they gave. */
  timed: number;
  n: number;
  /** Those values in order, or evenly spaced ones when there are too many to keep. */
  sample: number[];
  /** Why it had no rank, when more trials would not have given it one. */
  reason?: ProviderReason;
}

/** The little that a history needs of a run. Store it, and a year can be drawn without reading a trial. */
export interface RunDigest {
  id: string;
  family: Family;
  mode: Mode;
  startedAt: string | null;
  /** From `conditionsKey`. */
  conditions: string;
  /** The view that its report was ranked by, unless that is the median of the family's headline. */
  view?: { metric: string; statistic: ViewStatistic };
  /** Those that have a time. `figure` is the view's statistic, where that is not the median. */
  providers: {
    provider: string;
    median: number;
    figure?: number;
    successRate: number | null;
    score: number | null;
    circumstances?: Circumstances;
  }[];
  source?: Run["source"];
  /** What sets the run apart from a standard one. */
  caveats?: string[];
  /** Those of its warnings that bear on standings which pool it. */
  warnings?: ReportWarning[];
  /** All that ran, for `pooledStandings`. `history` does not need it, and a digest from 0.1.0 lacks it. */
  participants?: ParticipantDigest[];
}

export interface DigestOptions {
  /** The most values to keep for one provider. Default 200. */
  sampleSize?: number;
}

/** `size` values, one for each equal share of the sorted ones: its middle, or its mean if their mean is to be kept. */
export function thinned(sorted: readonly number[], size: number, statistic: ViewStatistic): number[] {
  const at = (place: number) => Math.floor((place * sorted.length) / size);
  return Array.from({ length: size }, (_, i) =>
    statistic === "mean" ? summarize(sorted.slice(at(i), at(i + 1))).mean : (sorted[at(i + 0.5)] as number),
  );
}

/** A statistic of the headline. For the catalog, whose workloads differ too much to pool, the time of one pass. */
function followed(
  { composite, metrics, outcomes }: Standing,
  headline: string,
  statistic: ViewStatistic,
): number | null {
  if (composite) return composite.totalMs;
  // ComputeSDK's rules give a time to one that only crashed.
  return metrics[headline]?.n && outcomes.success > 0 ? metrics[headline][statistic] : null;
}

const circumstancesIn = ({ provider: id, about, class: kind }: Standing, run: Run) =>
  circumstancesOf({ id, ...about }, run, kind);

/** Outliers and drift are about one run's order of trials, and the caveats say that a run is unfinished or non-standard. */
const POOLED_WARNINGS: ReportWarning["kind"][] = ["run", "reuse", "estimate"];
const MOST_WARNINGS = 20;

/** Reasons that other runs can make up for. */
const TOO_LITTLE_DATA = new Set<ProviderReason["code"]>(["too-few", "no-size-peer", "no-success", "no-figure"]);

function participantsOf(run: Run, scored: Report, sampleSize: number): ParticipantDigest[] {
  const metric = metricOf(families[run.family], scored.headline);
  const clusters = new Map(run.providers.map(({ id }) => [id, [] as (readonly number[])[]]));
  for (const trial of run.trials) {
    const values = valuesOf(trial, metric);
    if (values.length > 0) clusters.get(trial.provider)?.push(values);
  }
  const { statistic = "median" } = scored.rankedBy;
  return scored.standings.flatMap((standing) => {
    const { provider, name, outcomes, score, reason, composite, checks, checkEvidence } = standing;
    const { success: successes, "provider-failure": failures, excused } = outcomes;
    if (successes + failures + excused === 0) return [];
    const own = clusters.get(provider) ?? [];
    const values = composite ? [composite.totalMs ?? []].flat() : own.flat().sort((a, b) => a - b);
    const excuses = scored.rules === "arena";
    return {
      provider,
      name,
      ...(checks && { checks, checkEvidence }),
      successes,
      counted: successes + failures + (excuses ? 0 : excused),
      excused: excuses ? excused : 0,
      score,
      figure: followed(standing, scored.headline, statistic),
      circumstances: circumstancesIn(standing, run),
      timed: values.length > 0 ? own.length : 0,
      n: values.length,
      sample: values.length > sampleSize ? thinned(values, sampleSize, statistic) : values,
      ...(reason && !TOO_LITTLE_DATA.has(reason.code) && { reason }),
    };
  });
}

/** Pass the run's report if there is one already, or to follow another rule set or view. */
export function digestRun(
  run: Run,
  scored: Report = report(run, { intervals: false }),
  { sampleSize = 200 }: DigestOptions = {},
): RunDigest {
  const caveats = caveatsOf(scored);
  const warnings = scored.warnings.filter(({ kind }) => POOLED_WARNINGS.includes(kind)).slice(0, MOST_WARNINGS);
  const [metric, statistic = "median"] = [scored.headline, scored.rankedBy.statistic];
  return {
    id: run.id,
    family: run.family,
    mode: run.mode,
    startedAt: run.startedAt ?? null,
    conditions: conditionsKey(run),
    ...((metric !== families[run.family].headline || statistic !== "median") && { view: { metric, statistic } }),
    providers: scored.standings.flatMap((standing) => {
      const { provider, successRate, score } = standing;
      const median = followed(standing, metric, "median");
      if (median === null) return [];
      const figure = statistic !== "median" && { figure: followed(standing, metric, statistic) ?? median };
      return { provider, median, ...figure, successRate, score, circumstances: circumstancesIn(standing, run) };
    }),
    ...(run.source && { source: run.source }),
    ...(caveats.length > 0 && { caveats }),
    ...(warnings.length > 0 && { warnings }),
    participants: participantsOf(run, scored, sampleSize),
  };
}
