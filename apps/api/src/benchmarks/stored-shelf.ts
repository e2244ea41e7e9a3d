import type { PooledStandings, PublishedFamily, Report, ReportOptions } from "@arena/results";
import { POOLED_RUNS } from "@arena/results/internal";
import type { Db } from "../database/database.ts";
import { HISTORY_RUNS, NEARBY_RUNS, type StoredRun } from "../schemas/runs.ts";
import type { Shelf } from "./pages/shelf.ts";
import { type Variant, variantName } from "./pages/variants.ts";
import { listSeries } from "./runs/series.ts";
import { findRun, latestRuns, listWithdrawn, rawOf, runsNear } from "./runs/store.ts";
import type { Scores } from "./scores.ts";

/** A shelf that has its runs' files too. */
export interface ShelfOfFiles extends Shelf {
  raw(id: string): AsyncIterable<Uint8Array | string>;
}

/** The runs in the database. */
export class StoredShelf implements ShelfOfFiles {
  /** For each series and way of scoring, the last pooled standings and the runs that they pool. */
  private readonly pools = new Map<string, { runs: string; standings: Promise<PooledStandings> }>();

  constructor(
    private readonly db: Db,
    private readonly scores: Scores,
  ) {}

  series = (family: PublishedFamily) => listSeries(this.db, family);
  withdrawn = (family: PublishedFamily) => listWithdrawn(this.db, family);
  runsOf = (series: string, near?: StoredRun) =>
    near ? runsNear(this.db, series, near, NEARBY_RUNS) : latestRuns(this.db, series, Number.MAX_SAFE_INTEGER);
  find = (id: string) => findRun(this.db, id);
  raw = (id: string) => rawOf(this.db, id);
  digests = (_: string, ids: string[], variant: Variant) => this.scores.get("digest", ids, variant);

  async report(id: string, options: ReportOptions): Promise<Report> {
    const [json = ""] = await this.scores.get("report", [id], options);
    return JSON.parse(json);
  }

  async pooled(series: string, variant: Variant): Promise<PooledStandings> {
    const ids = (await latestRuns(this.db, series, HISTORY_RUNS)).map(({ id }) => id).reverse();
    const key = `${series} ${variantName(variant)}`;
    const kept = this.pools.get(key);
    if (kept?.runs === String(ids)) return kept.standings;
    const standings = this.pool(ids, variant);
    this.pools.set(key, { runs: String(ids), standings });
    standings.catch(() => this.pools.delete(key));
    return standings;
  }

  /** The runs before the pooled ones give only the next-run ranges. */
  private async pool(ids: string[], variant: Variant): Promise<PooledStandings> {
    const earlier = await this.scores.get("digest", ids.slice(0, -POOLED_RUNS), variant);
    const latest = await this.scores.get("poolable", ids.slice(-POOLED_RUNS), variant);
    return this.scores.forVisitors.run("pool", () => [...earlier, ...latest]);
  }
}
