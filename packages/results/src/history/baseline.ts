import type { MetricDefinition } from "../families/definition.ts";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import { formatSize, plural } from "../internal/numbers.ts";
import { areComparable } from "./comparable.ts";
import { checkComparable, differencesOf, type Leniency, type NamedRun } from "./conditions.ts";
import { distinctRuns, fingerprintOf } from "./distinct.ts";
import { oldestFirst } from "./history.ts";
import { POOLED_RUNS } from "./pooled.ts";
import { type ProviderSamples, type RunSamples, samplesOf } from "./samples.ts";

/** The latest of the runs that came before `fresh` under its conditions. */
export function baselineOf(
  runs: Iterable<NamedRun>,
  fresh: NamedRun,
  metric: MetricDefinition,
  leniency: Leniency,
  warnings: string[],
): RunSamples[] {
  const print = fingerprintOf(fresh);
  const left = { unlike: 0, later: 0 };
  let stranger: NamedRun | undefined;
  function* usable() {
    for (const run of runs) {
      if (differencesOf(run, fresh, leniency).length > 0)
        [stranger, left.unlike] = [{ ...run, trials: [] }, left.unlike + 1];
      else if (Date.parse(run.startedAt ?? "") > Date.parse(fresh.startedAt ?? "")) left.later++;
      // Undated runs that look alike may be two runs, and the caller knows which file is the new one.
      else if (!run.startedAt || run.startedAt !== fresh.startedAt || fingerprintOf(run) !== print) yield run;
    }
  }
  const earlier = oldestFirst(distinctRuns(usable(), (run) => samplesOf(run, metric), []));
  if (earlier.length === 0 && stranger) checkComparable(stranger, fresh, leniency);
  if (earlier.length === 0) throw new InputError("No run is older than the new one. Give a folder of earlier runs.");
  if (left.unlike > 0)
    warnings.push(`Left out ${plural(left.unlike, "run")} of another family, mode or set of conditions.`);
  if (stranger && differencesOf(stranger, fresh, { acrossCommits: true }).length === 0) {
    warnings.push("To use the runs of other commits too, pass --across-commits.");
  }
  if (left.later > 0) warnings.push(`Left out ${plural(left.later, "run")} made after the new one.`);
  return earlier.slice(-POOLED_RUNS);
}

interface Pairing {
  provider: string;
  earlier: ProviderSamples[];
  now: ProviderSamples | undefined;
  /** Those of `earlier` whose times may be set against `now`. */
  comparable: ProviderSamples[];
}

export function pairingsOf(
  baseline: RunSamples[],
  fresh: RunSamples,
  chosen: readonly string[] | undefined,
  warnings: string[],
): Pairing[] {
  const known = [...new Set([fresh, ...baseline].flatMap(({ providers }) => [...providers.keys()]))];
  const stranger = chosen?.find((name) => !known.includes(name));
  if (stranger !== undefined) throw new InputError(unknownName("provider", stranger, known));
  return [...new Set(chosen ?? known)].flatMap((provider) => {
    const now = fresh.providers.get(provider);
    const earlier = baseline.flatMap(({ providers }) => providers.get(provider) ?? []);
    const [last] = earlier.slice(-1);
    if (!last) warnings.push(`${provider} is only in the new run.`);
    // One that had left before the latest earlier run is missed only when it is asked for.
    if (!last || (!now && !chosen && !baseline.at(-1)?.providers.has(provider))) return [];
    if (!now) return { provider, earlier, comparable: earlier, now };
    const askedAlike = ({ circumstances }: ProviderSamples) =>
      JSON.stringify(circumstances.requested) === JSON.stringify(now.circumstances.requested);
    if (!askedAlike(last))
      throw new InputError(`${provider} asked for different conditions in ${fresh.name} and before it.`);
    // A run with no success has no time to compare, and often no known size.
    const unlike = earlier.filter(
      (run) => run.successes > 0 && now.successes > 0 && !areComparable(run.circumstances, now.circumstances),
    );
    const [before, after] = [unlike.at(-1), now].map((run) => formatSize(run?.circumstances.size));
    const how =
      before && after && before !== after
        ? `had ${before} before, and ${after} now`
        : "had another size, image or kind of result before";
    if (unlike.length > 0)
      warnings.push(`${provider} ${how}, so its times in ${plural(unlike.length, "run")} are left out.`);
    return {
      provider,
      earlier: earlier.filter(askedAlike),
      comparable: earlier.filter((run) => !unlike.includes(run)),
      now,
    };
  });
}

/** One row for each workload of a provider. */
export function rowsOf({ provider, earlier, comparable, now }: Pairing) {
  const workloads = new Set(
    [...earlier, ...(now ? [now] : [])].flatMap(({ samples }) => samples.map(({ workload }) => workload)),
  );
  return [...workloads].map((workload) => {
    const own = (run: ProviderSamples) => run.samples.filter((sample) => sample.workload === workload);
    const [old, [fresh]] = [comparable.flatMap(own), now ? own(now) : []];
    const succeeded = (runs: ProviderSamples[]) => runs.flatMap(own).some(({ successes }) => successes > 0);
    const lost = succeeded(earlier) && !fresh?.successes;
    return {
      names: { provider, ...(workload !== undefined && { workload }) },
      old: old.map(({ clusters }) => clusters),
      fresh: fresh?.clusters ?? [],
      unlike: succeeded(earlier) && !succeeded(comparable),
      loss: lost ? (fresh ? ("no-success" as const) : ("missing" as const)) : undefined,
    };
  });
}
