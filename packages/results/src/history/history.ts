import { nextRunRange } from "@arena/scoring";
import { families } from "../families/index.ts";
import { InputError } from "../internal/errors.ts";
import type { Family, Mode } from "../record/run.ts";
import { groupBy } from "../report/participants.ts";
import type { ViewStatistic } from "../report/types.ts";
import { comparableRuns } from "./comparable.ts";
import type { RunDigest } from "./digest.ts";

export interface HistoryPoint {
  runId: string;
  startedAt: string | null;
  median: number;
  /** The statistic of the history, where that is not the median. */
  figure?: number;
  successRate: number | null;
  score: number | null;
}

export interface ProviderHistory {
  provider: string;
  /** Oldest first. A run that is not comparable with the others, such as one at the wrong size, is left out. */
  points: HistoryPoint[];
  /** Where the next run's figure should fall. Null with one run, and in a simulation. */
  nextRun: { low: number; high: number; flagged: boolean } | null;
}

export interface History {
  family: Family;
  mode: Mode;
  metric: string;
  /** Missing for the median. */
  statistic?: ViewStatistic;
  runs: number;
  providers: ProviderHistory[];
}

function nextRunOf(points: HistoryPoint[]): ProviderHistory["nextRun"] {
  const medians = points.map(({ median, figure }) => figure ?? median).filter((median) => median > 0);
  const range = medians.length > 0 ? nextRunRange(medians) : null;
  return range && { low: range.low, high: range.high, flagged: range.flagged };
}

/** Undated runs keep the order given. */
export function oldestFirst<Dated extends { startedAt?: string | null }>(runs: readonly Dated[]): Dated[] {
  const timeOf = ({ startedAt }: Dated) => Date.parse(startedAt ?? "") || 0;
  return runs.toSorted((a, b) => timeOf(a) - timeOf(b));
}

/** Each provider's medians over time, or the figures of the digests' view, with its next-run range. */
export function history(digests: readonly RunDigest[]): History {
  const [first] = digests;
  if (!first) throw new InputError("A history needs one run or more.");
  const stranger = digests.find(({ conditions }) => conditions !== first.conditions);
  if (stranger) throw new InputError(`Runs ${first.id} and ${stranger.id} differ in family, mode or conditions.`);
  const { family, mode, view } = first;
  if (digests.some((digest) => JSON.stringify(digest.view) !== JSON.stringify(view))) {
    throw new InputError("These digests follow different views. Make them all from reports of one view.");
  }
  const all = oldestFirst(digests).flatMap(({ id, startedAt, providers }) =>
    providers.map((one) => ({ runId: id, startedAt, ...one })),
  );
  const providers = [...groupBy(all, ({ provider }) => provider)].map(([provider, own]) => {
    const points = comparableRuns(own).map(({ provider: _, circumstances, ...point }) => point);
    return { provider, points, nextRun: mode === "simulated" ? null : nextRunOf(points) };
  });
  const { metric = families[family].headline, statistic = "median" } = view ?? {};
  return { family, mode, metric, ...(statistic !== "median" && { statistic }), runs: digests.length, providers };
}
