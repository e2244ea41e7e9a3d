import { families } from "../families/index.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import type { ProviderReason } from "../record/reasons.ts";
import type { Family, Mode, Run } from "../record/run.ts";
import { caveatsOf } from "../report/caveats.ts";
import type { Checked } from "../report/checks.ts";
import { report } from "../report/report.ts";
import type { Report, Standing } from "../report/types.ts";
import { conditionsKey } from "./conditions.ts";

/** How one provider did in one run: enough to pool it with other runs. */
export interface ParticipantDigest extends Partial<Checked> {
  provider: string;
  name: string;
  /** As `Standing.class`: providers rank only within a class. */
  class?: string;
  successes: number;
  /** Successes and the failures that count under the report's rules. */
  counted: number;
  excused: number;
  score: number | null;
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
  /** Those that have a time. */
  providers: { provider: string; median: number; successRate: number | null; score: number | null }[];
  source?: Run["source"];
  /** What sets the run apart from a standard one. */
  caveats?: string[];
  /** All that ran, for `pooledStandings`. `history` does not need it, and a digest from 0.1.0 lacks it. */
  participants?: ParticipantDigest[];
}

export interface DigestOptions {
  /** The most values to keep for one provider. Default 200. */
  sampleSize?: number;
}

/** `size` of the sorted values, each from the middle of an equal share of them. */
export function evenlySpaced(sorted: readonly number[], size: number): number[] {
  return Array.from({ length: size }, (_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / size)] as number);
}

/** The headline's median. For the catalog, whose workloads differ too much to pool, the time of one pass. */
function followed({ composite, metrics }: Standing, headline: string): number | null {
  if (composite) return composite.totalMs;
  return metrics[headline]?.n ? metrics[headline].median : null;
}

/** Reasons that other runs can make up for. */
const TOO_LITTLE_DATA = new Set<ProviderReason["code"]>(["too-few", "no-success", "no-figure"]);

function participantsOf(run: Run, scored: Report, sampleSize: number): ParticipantDigest[] {
  const metric = metricOf(families[run.family], scored.headline);
  const clusters = new Map(run.providers.map(({ id }) => [id, [] as (readonly number[])[]]));
  for (const trial of run.trials) {
    const values = valuesOf(trial, metric);
    if (values.length > 0) clusters.get(trial.provider)?.push(values);
  }
  return scored.standings.flatMap((standing) => {
    const { provider, name, outcomes, score, reason, composite, checks, checkEvidence, class: kind } = standing;
    const { success: successes, "provider-failure": failures, excused } = outcomes;
    if (successes + failures + excused === 0) return [];
    const own = clusters.get(provider) ?? [];
    const values = composite ? [composite.totalMs ?? []].flat() : own.flat().sort((a, b) => a - b);
    const excuses = scored.rules === "arena";
    return {
      provider,
      name,
      ...(kind !== undefined && { class: kind }),
      ...(checks && { checks, checkEvidence }),
      successes,
      counted: successes + failures + (excuses ? 0 : excused),
      excused: excuses ? excused : 0,
      score,
      timed: values.length > 0 ? own.length : 0,
      n: values.length,
      sample: evenlySpaced(values, Math.min(values.length, sampleSize)),
      ...(reason && !TOO_LITTLE_DATA.has(reason.code) && { reason }),
    };
  });
}

/** Pass the run's report if there is one already, or to follow another rule set. */
export function digestRun(
  run: Run,
  scored: Report = report(run, { intervals: false }),
  { sampleSize = 200 }: DigestOptions = {},
): RunDigest {
  const caveats = caveatsOf(scored);
  return {
    id: run.id,
    family: run.family,
    mode: run.mode,
    startedAt: run.startedAt ?? null,
    conditions: conditionsKey(run),
    providers: scored.standings.flatMap((standing) => {
      const { provider, successRate, score } = standing;
      const median = followed(standing, scored.headline);
      return median === null ? [] : [{ provider, median, successRate, score }];
    }),
    ...(run.source && { source: run.source }),
    ...(caveats.length > 0 && { caveats }),
    participants: participantsOf(run, scored, sampleSize),
  };
}
