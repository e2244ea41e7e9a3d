import type { PooledStandings, PublishedFamily, ReportOptions } from "@arena/results";
import { POOLED_RUNS, severalAtOnce } from "@arena/results/internal";
import { HISTORY_RUNS, type Series } from "../schemas/runs.ts";
import { type Variant, variantName } from "./pages/variants.ts";
import type { PackedRun } from "./runs/pack.ts";
import { byPrecedence } from "./runs/series.ts";
import { describeRun, listedRun, withdrawnRun } from "./runs/store.ts";
import type { TaskRunner } from "./scorer/scorer.ts";
import type { Score } from "./scorer/tasks.ts";
import type { ShelfOfFiles } from "./stored-shelf.ts";

export interface HeldRun extends Omit<PackedRun, "parts"> {
  /** Those that have been worked out. Any other is, when it is wanted. */
  scores: Score[];
  text(): Promise<string> | string;
}

/** Gives what `work` gives, perhaps from an earlier time with the same inputs. */
export type Remember = <Value>(inputs: unknown[], work: () => Promise<Value>) => Promise<Value>;

const newestFirst = ({ row: a }: HeldRun, { row: b }: HeldRun) => b.startedMs - a.startedMs || (a.id < b.id ? 1 : -1);

/** A fixed set of runs, shown just as a database that held them would show them. */
export class MemoryShelf implements ShelfOfFiles {
  private readonly byId: Map<string, HeldRun>;
  private readonly standing = new Map<string, HeldRun[]>();
  private readonly pools = new Map<string, Promise<PooledStandings>>();

  /** `held` is in the order of storing. */
  constructor(
    private readonly held: HeldRun[],
    private readonly scorer: TaskRunner,
    private readonly remember: Remember = (_, work) => work(),
  ) {
    this.byId = new Map(held.map((run) => [run.row.id, run]));
    for (const run of held.toSorted(newestFirst)) {
      const { series, withdrawn } = run.row;
      if (series && !withdrawn) this.standing.set(series, [...(this.standing.get(series) ?? []), run]);
    }
  }

  async series(family: PublishedFamily): Promise<Series[]> {
    const all = [...this.standing].flatMap(([id, runs]) => {
      const { row, kind } = this.latestOf(id) as HeldRun;
      return kind?.family === family ? [{ id, runs: runs.length, ...kind, latest: listedRun(row) }] : [];
    });
    return all.sort(byPrecedence);
  }

  async withdrawn(family: PublishedFamily) {
    return this.held.flatMap(({ row }) => (row.family === family ? withdrawnRun(row) : [])).reverse();
  }

  async runsOf(series: string) {
    return (this.standing.get(series) ?? []).map(({ row }) => listedRun(row));
  }

  async find(id: string) {
    const run = this.byId.get(id);
    return run && describeRun(run.row);
  }

  async *raw(id: string) {
    yield await (this.byId.get(id) as HeldRun).text();
  }

  async report(id: string, options: ReportOptions) {
    const { row } = this.byId.get(id) as HeldRun;
    // Only the report that a series leads with is wanted again and again.
    const leads = this.latestOf(row.series ?? "")?.row.id === id;
    return JSON.parse(
      await (leads ? this.partOf("report", id, options) : this.scoreOf(id, options).then((s) => s.report)),
    );
  }

  digests(_: string, ids: string[], variant: Variant) {
    return this.partsOf("digest", ids, variant);
  }

  pooled(series: string, variant: Variant): Promise<PooledStandings> {
    const key = `${series} ${variantName(variant)}`;
    const pool = async () => {
      const ids = (await this.runsOf(series))
        .slice(0, HISTORY_RUNS)
        .map(({ id }) => id)
        .reverse();
      // The runs before the pooled ones give only the next-run ranges.
      const earlier = await this.partsOf("digest", ids.slice(0, -POOLED_RUNS), variant);
      const digests = [...earlier, ...(await this.partsOf("poolable", ids.slice(-POOLED_RUNS), variant))];
      return this.remember(["pool", ids, variant], () => this.scorer.run("pool", () => digests));
    };
    if (!this.pools.has(key)) this.pools.set(key, pool());
    return this.pools.get(key) as Promise<PooledStandings>;
  }

  private latestOf(series: string): HeldRun | undefined {
    const runs = this.standing.get(series);
    return runs?.find(({ row }) => row.about.status === "complete") ?? runs?.[0];
  }

  /** One at a time, since a scorer lets only so many tasks wait. */
  private partsOf(part: "digest" | "poolable", ids: string[], variant: Variant) {
    return severalAtOnce(1, ids, (id) => this.partOf(part, id, variant));
  }

  private partOf<Part extends keyof Score>(part: Part, id: string, options: ReportOptions): Promise<Score[Part]> {
    return this.remember([part, id, variantName(options)], async () => (await this.scoreOf(id, options))[part]);
  }

  private async scoreOf(id: string, options: ReportOptions): Promise<Score> {
    const { scores, text } = this.byId.get(id) as HeldRun;
    const kept = scores.find(({ variant }) => variant === variantName(options));
    if (kept) return kept;
    const score = await this.scorer.run("score", async () => ({ id, file: await text(), options }));
    scores.push(score);
    return score;
  }
}
