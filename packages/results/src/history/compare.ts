import { clusterRatioInterval, median } from "@arena/scoring";
import { InputError } from "../errors.ts";
import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { formatPercent } from "../format/numbers.ts";
import type { Family, Mode } from "../record/run.ts";
import { clustersOf, type Entrant, entrantsOf, SUCCESSES_FOR_A_RANK } from "../report/entrants.ts";
import { type Clusters, pooled } from "../report/metrics.ts";
import { unknownName } from "../text/nearest-name.ts";
import { checkComparable, type NamedRun, nameOf } from "./conditions.ts";

export interface CompareOptions {
  /** The slowdown to tolerate, as a share. Default 0.1. */
  threshold?: number;
  /** Default: the family's headline. */
  metric?: string;
}

export interface Change {
  provider: string;
  workload?: string;
  /** Medians. */
  before: number | null;
  after: number | null;
  /** How many times slower the new run is, with its 95% interval. Below 1 is faster, for a rate too. */
  ratio: number | null;
  low: number | null;
  high: number | null;
  /** `regression` is significant and over the threshold; `slower` is significant but within it. */
  verdict: "regression" | "slower" | "faster" | "unchanged" | "too-few-trials";
}

export interface Comparison {
  family: Family;
  mode: Mode;
  metric: string;
  threshold: number;
  regressed: boolean;
  changes: Change[];
  warnings: string[];
}

function changeOf(old: Clusters, fresh: Clusters, lowerIsBetter: boolean, threshold: number) {
  const [before = null, after = null] = [old, fresh].map((side) => (side.length > 0 ? median(pooled(side)) : null));
  if (Math.min(old.length, fresh.length) < SUCCESSES_FOR_A_RANK) {
    return { before, after, ratio: null, low: null, high: null, verdict: "too-few-trials" } as const;
  }
  // A clock too coarse for the work gives zeros, which no ratio can be taken to.
  const floored = (side: Clusters) => side.map((values) => values.map((value) => Math.max(value, 1e-6)));
  const [top, bottom] = lowerIsBetter ? [fresh, old] : [old, fresh];
  const { estimate: ratio, low, high } = clusterRatioInterval(floored(top), floored(bottom));
  const slowdown = ratio > 1 + threshold ? "regression" : "slower";
  return { before, after, ratio, low, high, verdict: low > 1 ? slowdown : high < 1 ? "faster" : "unchanged" } as const;
}

const rateOf = ({ successes, counted }: Entrant) => (counted.length > 0 ? successes / counted.length : 0);

/** Sets a new run against an old one, provider by provider, and workload by workload in the catalog. */
export function compare(old: NamedRun, fresh: NamedRun, options: CompareOptions = {}): Comparison {
  checkComparable(old, fresh);
  const family: FamilyDefinition = families[old.family];
  const { threshold = 0.1, metric: name = family.headline } = options;
  const names = family.metrics.map((metric) => metric.name);
  if (!names.includes(name)) throw new InputError(unknownName(`${family.id} metric`, name, names));
  if (!(threshold >= 0)) throw new InputError("The threshold must be 0 or more.");
  const metric = metricOf(family, name);
  const earlier = new Map(entrantsOf(old).map((entrant) => [entrant.participant.id, entrant]));
  const [changes, warnings]: [Change[], string[]] = [[], []];
  for (const now of entrantsOf(fresh)) {
    const provider = now.participant.id;
    const then = earlier.get(provider);
    earlier.delete(provider);
    if (!then) {
      warnings.push(`${provider} is only in the new run.`);
      continue;
    }
    if (JSON.stringify(then.participant.requested) !== JSON.stringify(now.participant.requested)) {
      throw new InputError(`${provider} asked for different conditions in ${nameOf(old)} and ${nameOf(fresh)}.`);
    }
    if (rateOf(now) < rateOf(then)) {
      warnings.push(
        `${provider}'s success rate fell from ${formatPercent(rateOf(then))} to ${formatPercent(rateOf(now))}.`,
      );
    }
    for (const workload of new Set([...then.trials, ...now.trials].map((trial) => trial.workload))) {
      const sample = ({ trials }: Entrant) =>
        clustersOf(
          trials.filter((trial) => trial.workload === workload),
          metric,
        );
      const change = changeOf(sample(then), sample(now), metric.better === "lower", threshold);
      changes.push({ provider, ...(workload !== undefined && { workload }), ...change });
    }
  }
  if (changes.length === 0) throw new InputError(`${nameOf(old)} and ${nameOf(fresh)} have no provider in common.`);
  for (const provider of earlier.keys()) warnings.push(`${provider} is only in the old run.`);
  const regressed = changes.some(({ verdict }) => verdict === "regression");
  return { family: old.family, mode: old.mode, metric: name, threshold, regressed, changes, warnings };
}
