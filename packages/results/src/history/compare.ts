import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import { formatPercent, formatRatio, formatValue, plural } from "../internal/numbers.ts";
import type { Family, Mode } from "../record/run.ts";
import { SUCCESSES_FOR_A_RANK } from "../report/participants.ts";
import { VIEW_STATISTICS, type ViewStatistic } from "../report/types.ts";
import { baselineOf, pairingsOf, rowsOf } from "./baseline.ts";
import { checkComparable, type Leniency, type NamedRun } from "./conditions.ts";
import { type RunSamples, samplesOf } from "./samples.ts";
import { type SuccessChange, successChange } from "./success-change.ts";
import { isEnough, type TimeChange, timeChange, VALUES_FOR_A_P95 } from "./time-change.ts";

export interface CompareOptions extends Leniency {
  /** The slowdown to tolerate, as a share. Default 0.1. */
  threshold?: number;
  /** Default: the family's headline. */
  metric?: string;
  /** Default: the median. */
  statistic?: ViewStatistic;
  /** The providers to judge. Default: all. */
  providers?: readonly string[];
}

export interface Change extends Omit<TimeChange, "verdict"> {
  provider: string;
  workload?: string;
  /** `regression` and the last three fail the gate. `missing` and `no-success` are for one that succeeded before.
   * `not-comparable` is for one that has another size than in every earlier run. */
  verdict: TimeChange["verdict"] | "not-comparable" | "less-reliable" | "no-success" | "missing";
}

export interface Comparison {
  family: Family;
  mode: Mode;
  metric: string;
  statistic: ViewStatistic;
  threshold: number;
  /** Each interval's level: 0.95 for one row, and higher for more, so that all hold together 95% of the time. */
  level: number;
  /** The earlier runs that were used, oldest first, and the new one. */
  baseline: { name: string; startedAt?: string }[];
  judged: { name: string; startedAt?: string };
  /** True when the repository differs from that of an earlier run, so that a change need not be the provider's. */
  codeChanged: boolean;
  /** Whether something got worse: a time, a success rate, or a provider that no longer succeeds. */
  regressed: boolean;
  /** False after a regression, and when nothing could be tested. */
  passed: boolean;
  /** Why it did not pass. */
  reasons: string[];
  changes: Change[];
  success: SuccessChange[];
  warnings: string[];
}

/** Bonferroni's correction. A farther tail needs more resamples to rest on. */
function testsAt(count: number) {
  return { level: 1 - 0.05 / Math.max(1, count), resamples: Math.min(50_000, Math.max(10_000, 1000 * count)) };
}

const nameOfRow = ({ provider, workload }: Change) => (workload ? `${provider} on ${workload}` : provider);

const moved = ({ before, after }: Pick<Change, "before" | "after">, unit: string) =>
  `from ${formatValue(before, unit)} to ${formatValue(after, unit)}`;

export function tailWarnings(changes: Change[], unit: string): string[] {
  return changes.flatMap(({ tail, ...change }) =>
    tail ? `${nameOfRow(change)} has a much worse tail: its ${tail.label} went ${moved(tail, unit)}.` : [],
  );
}

function findingsOf(changes: Change[], success: SuccessChange[], { unit }: MetricDefinition, statistic: ViewStatistic) {
  const fall = ({ provider, before, after }: SuccessChange) =>
    `${provider}'s success rate fell from ${formatPercent(before)} to ${formatPercent(after)}`;
  const reasons = changes.flatMap((change) => {
    const { provider, verdict, ratio } = change;
    const excused = success.find((row) => row.provider === provider)?.excused;
    const aside = excused ? ` (${plural(excused, "trial")} excused: check the account)` : "";
    if (verdict === "missing") return `${provider} succeeded before, and is missing from the new run.`;
    if (verdict === "no-success") return `${nameOfRow(change)} succeeded before, and has no success now${aside}.`;
    return verdict === "regression"
      ? `${nameOfRow(change)} is ${formatRatio(ratio)} as slow: its ${statistic} went ${moved(change, unit)}.`
      : [];
  });
  const stillSucceeding = success.filter(({ successes }) => successes > 0);
  const slipped = stillSucceeding.filter(({ fell, before, after }) => !fell && (after ?? 1) < (before ?? 0));
  return {
    reasons: [...new Set(reasons), ...stillSucceeding.filter(({ fell }) => fell).map((row) => `${fall(row)}.`)],
    warnings: [
      ...tailWarnings(changes, unit),
      ...slipped.map((row) => `${fall(row)}, which could be chance.`),
      ...success
        .filter(({ counted, excused }) => counted === 0 && excused > 0)
        .map(({ provider }) => `${provider} has no counted trial in the new run.`),
    ],
  };
}

/**
 * Sets a new run against an old one, provider by provider, and workload by workload in the catalog. Given several
 * earlier runs, it allows for the day-to-day change that they show.
 */
export function compare(old: NamedRun | Iterable<NamedRun>, fresh: NamedRun, options: CompareOptions = {}): Comparison {
  if (!(Symbol.iterator in old)) checkComparable(old, fresh, options);
  const family: FamilyDefinition = families[fresh.family];
  if (family.ranking.by === "checks") {
    throw new InputError(`${family.id} has no times to compare. \`arena trend\` pools its checks over several runs.`);
  }
  const { threshold = 0.1, metric: name = family.headline, statistic = "median" } = options;
  const names = family.metrics.map((metric) => metric.name);
  if (!names.includes(name)) throw new InputError(unknownName(`${family.id} metric`, name, names));
  if (!VIEW_STATISTICS.includes(statistic)) throw new InputError(unknownName("statistic", statistic, VIEW_STATISTICS));
  if (!(threshold >= 0)) throw new InputError("The threshold must be 0 or more.");
  const metric = metricOf(family, name);
  const notes =
    fresh.status === "complete" ? [] : ["The new run did not finish. Only the trials that had ended are judged."];
  const baseline = Symbol.iterator in old ? baselineOf(old, fresh, metric, options, notes) : [samplesOf(old, metric)];
  const judged = samplesOf(fresh, metric);
  const pairings = pairingsOf(baseline, judged, options.providers, notes);

  const success = pairings.map(({ provider, earlier, now }) =>
    successChange(provider, earlier, now, testsAt(pairings.length).level),
  );
  const rows = pairings.flatMap(rowsOf);
  const tested = rows.filter(
    (row) => isEnough(row.fresh, statistic) && row.old.some((run) => isEnough(run, statistic)),
  ).length;
  const test = { metric, statistic, threshold, ...testsAt(tested) };
  const changes = rows.map(({ names, old, fresh, loss, unlike }): Change => {
    const change = timeChange(old, fresh, test);
    const fell = change.verdict !== "regression" && success.some((row) => row.provider === names.provider && row.fell);
    return {
      ...names,
      ...change,
      verdict: loss ?? (fell ? "less-reliable" : unlike ? "not-comparable" : change.verdict),
    };
  });

  const { reasons, warnings } = findingsOf(changes, success, metric, statistic);
  const regressed = reasons.length > 0;
  const needs = `each side needs ${SUCCESSES_FOR_A_RANK} successes${statistic === "p95" ? ` and ${VALUES_FOR_A_P95} values` : ""}${rows.some(({ unlike }) => unlike) ? ", at the same size" : ""}`;
  const untested = tested === 0 ? [`Nothing was tested: ${needs}.`] : [];
  const about = ({ name, startedAt }: RunSamples) => ({ name, startedAt });
  return {
    family: fresh.family,
    mode: fresh.mode,
    metric: name,
    statistic,
    threshold,
    level: test.level,
    baseline: baseline.map(about),
    judged: about(judged),
    codeChanged: baseline.some(({ code }) => code !== judged.code),
    regressed,
    passed: !regressed && tested > 0,
    reasons: [...reasons, ...untested],
    changes,
    success,
    warnings: [...warnings, ...notes, ...(fresh.mode === "imported" ? fresh.warnings : []), ...untested],
  };
}
