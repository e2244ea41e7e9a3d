import { InputError } from "../internal/errors.ts";
import type { Run } from "../record/run.ts";
import { report } from "../report/report.ts";
import { checkComparable, type NamedRun } from "./conditions.ts";
import { digestRun } from "./digest.ts";
import { distinctRuns } from "./distinct.ts";
import { type History, history, oldestFirst, type ProviderHistory } from "./history.ts";
import { type PooledStanding, type PooledStandings, pooledStandings } from "./pooled.ts";

export interface TrendStanding extends ProviderHistory, Omit<PooledStanding, "time"> {
  /** Of all runs' values pooled. The interval resamples whole runs, and is null with one. */
  median: number;
  low: number | null;
  high: number | null;
  flagged: boolean;
  /** The runs that gave it a time, and all that it took part in. */
  runs: number;
  runsEntered: number;
}

export interface Trend extends Omit<History, "providers">, Pick<PooledStandings, "from" | "to" | "caveats"> {
  source?: Run["source"];
  standings: TrendStanding[];
  parameters: Run["parameters"];
  /** Those that ran, and have no time in any run. In an endurance trend, that is all of them. */
  untimed: PooledStanding[];
  warnings: string[];
}

export interface TrendOptions {
  /** Pool only this many of the latest runs. Default: all. */
  last?: number;
}

/** Pools runs of one family, mode and set of conditions, and ranks by the headline's median. Give a generator to save memory. */
export function trend(given: readonly NamedRun[] | Iterable<NamedRun>, { last = Infinity }: TrendOptions = {}): Trend {
  let first: NamedRun | undefined;
  const warnings: string[] = [];
  const keep = (run: NamedRun) => {
    first ??= { ...run, trials: [] };
    checkComparable(first, run);
    return digestRun(run, report(run, { intervals: false }), { sampleSize: Infinity });
  };
  const digests = distinctRuns(given, keep, warnings);
  if (!first) throw new InputError("A trend needs one run or more.");
  const {
    standings,
    rankedBy: _,
    runWarnings,
    eras,
    ...about
  } = pooledStandings(digests, { last, rankBy: "time", fewestRuns: 1 });
  const points = new Map(history(oldestFirst(digests).slice(-last)).providers.map((one) => [one.provider, one.points]));
  const untimed = standings.filter(({ time }) => !time);
  if (untimed.some(({ checks }) => !checks))
    warnings.push(`No run has a time for: ${untimed.map(({ provider }) => provider).join(", ")}.`);
  return {
    ...about,
    ...(first.source && { source: first.source }),
    standings: standings.flatMap(({ time, ...row }) => {
      if (!time) return [];
      const { value: median, ...interval } = time;
      const own = points.get(row.provider) ?? [];
      return { ...row, median, ...interval, runs: own.length, runsEntered: row.runs, points: own };
    }),
    parameters: first.parameters,
    untimed,
    warnings: [...warnings, ...runWarnings.map(({ message }) => message)],
  };
}
