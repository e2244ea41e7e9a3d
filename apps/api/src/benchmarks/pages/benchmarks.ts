import { history, type PooledStandings, type PublishedFamily, type Report } from "@arena/results";
import { leadersOf, PUBLISHED_FAMILIES } from "@arena/results/internal";
import { Refusal } from "../../base/errors.ts";
import {
  type Benchmark,
  type BenchmarkQuery,
  type Benchmarks,
  HISTORY_RUNS,
  LEADERS,
  type Leaders,
  NEARBY_RUNS,
  type Series,
  type StoredRun,
} from "../../schemas/runs.ts";
import type { Shelf } from "./shelf.ts";
import { queryOf, type Variant, variantFor } from "./variants.ts";

export interface Selection {
  series: Series;
  run: StoredRun;
  variant: Variant;
  /** Whether the series' latest runs lead, pooled, in place of `run` alone. */
  pooled: boolean;
}

export async function requireRun(shelf: Pick<Shelf, "find">, id: string): Promise<StoredRun> {
  const run = await shelf.find(id);
  if (!run) throw new Refusal(404, "no-run", "There is no such run here.");
  return run;
}

function withdrawal({ withdrawnAt, reason }: NonNullable<StoredRun["withdrawn"]>): Refusal {
  return new Refusal(410, "run-withdrawn", `This run was withdrawn on ${withdrawnAt.slice(0, 10)}: ${reason}`);
}

/** What a query means among a family's series. What is asked for and missing is never replaced. */
export async function select(shelf: Shelf, all: Series[], query: BenchmarkQuery): Promise<Selection | undefined> {
  const asked = query.run === undefined || query.run === "latest" ? undefined : await requireRun(shelf, query.run);
  if (asked?.withdrawn) throw withdrawal(asked.withdrawn);
  const wanted = query.series ?? (asked ? asked.series : all[0]?.id);
  if (wanted === undefined) return undefined;
  const series = all.find(({ id }) => id === wanted);
  if (!series || (asked && asked.series !== series.id)) {
    const detail = asked ? "That is not a measured run of this family and series." : "This family has no such series.";
    throw new Refusal(404, "no-series", detail);
  }
  const variant = variantFor(series, query);
  const pooled = query.run === undefined && series.runs > 1;
  return { series, run: asked ?? (await requireRun(shelf, series.latest.id)), variant, pooled };
}

/** The standings that a page leads with, which its badge and chart draw too: `pooled` if there are any. */
export interface Lead {
  report: Report;
  pooled?: PooledStandings;
}

export async function leadOf(shelf: Shelf, { series, run, variant, ...selection }: Selection): Promise<Lead> {
  const [report, pooled] = await Promise.all([
    shelf.report(run.id, variant),
    selection.pooled ? shelf.pooled(series.id, variant) : undefined,
  ]);
  return { report, pooled };
}

/** What a series leads with when nothing is chosen. */
export function defaultLeadOf(shelf: Shelf, { id, runs, latest }: Series): Promise<Report | PooledStandings> {
  return runs > 1 ? shelf.pooled(id, { rules: "arena" }) : shelf.report(latest.id, { rules: "arena" });
}

async function topOf(shelf: Shelf, series: Series): Promise<Leaders> {
  const { standings, ...about } = leadersOf(await defaultLeadOf(shelf, series));
  const ranked = standings.filter(({ rank }) => rank !== null);
  const top = (ranked.length > 0 ? ranked : standings).slice(0, LEADERS);
  return { ...about, providers: standings.length, standings: top };
}

export async function benchmarksIndex(shelf: Shelf): Promise<Benchmarks> {
  const families: Benchmarks["families"] = [];
  for (const family of PUBLISHED_FAMILIES) {
    const series = await shelf.series(family);
    families.push({ family, series, leaders: series[0] ? await topOf(shelf, series[0]) : null });
  }
  return { families };
}

/** It reads one report and a bounded number of digests, however many runs are stored. */
export async function benchmarkPage(shelf: Shelf, family: PublishedFamily, query: BenchmarkQuery): Promise<Benchmark> {
  const [all, withdrawn] = await Promise.all([shelf.series(family), shelf.withdrawn(family)]);
  const selection = await select(shelf, all, query);
  if (!selection) return { family, series: all, shown: null, withdrawn };
  const { series, run, variant } = selection;
  const [seriesRuns, { report, pooled = null }] = await Promise.all([
    shelf.runsOf(series.id, run),
    leadOf(shelf, selection),
  ]);
  const at = seriesRuns.findIndex(({ id }) => id === run.id);
  const runs = seriesRuns.slice(at, at + HISTORY_RUNS);
  const nearby = seriesRuns.slice(Math.max(0, at - NEARBY_RUNS), at + NEARBY_RUNS + 1);
  // Pooled standings take in an unfinished run that is newer than `run`, so their history does too.
  const drawn = (pooled ? nearby.slice(0, HISTORY_RUNS) : runs).map(({ id }) => id).reverse();
  const shown = {
    series: series.id,
    query: queryOf(variant, { series: series.id, run: query.run }),
    run,
    runs,
    seriesRuns: nearby,
    pooled,
    report,
    history: history(await shelf.digests(series.id, drawn, variant)),
  };
  return { family, series: all, shown, withdrawn };
}
