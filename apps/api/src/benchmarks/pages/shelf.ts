import type { PooledStandings, PublishedFamily, Report, ReportOptions, RunDigest } from "@arena/results";
import type { ListedRun, Series, StoredRun, WithdrawnRun } from "../../schemas/runs.ts";
import type { Variant } from "./variants.ts";

/** Where the benchmark pages get their runs: a database, files in memory, or a static site as a browser reads it. */
export interface Shelf {
  /** The family's default series comes first. */
  series(family: PublishedFamily): Promise<Series[]>;
  withdrawn(family: PublishedFamily): Promise<WithdrawnRun[]>;
  /** The runs that stand in a series, newest first. It may leave out those over `NEARBY_RUNS` from `near`. */
  runsOf(series: string, near?: StoredRun): Promise<ListedRun[]>;
  find(id: string): Promise<StoredRun | undefined>;
  report(id: string, options: ReportOptions): Promise<Report>;
  /** What a history needs of some runs of one series, in the order of `ids`. */
  digests(series: string, ids: string[], variant: Variant): Promise<RunDigest[]>;
  /** The series' latest runs, pooled. */
  pooled(series: string, variant: Variant): Promise<PooledStandings>;
}
