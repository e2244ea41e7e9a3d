import { setImmediate as breathe } from "node:timers/promises";
import type { PublishedFamily } from "@arena/results";
import { PUBLISHED_FAMILIES, severalAtOnce } from "@arena/results/internal";
import type { Series } from "../../schemas/runs.ts";
import { leadOf, requireRun } from "../pages/benchmarks.ts";
import { DIGESTS_A_FILE, type FamilyFile, fitsAFileName, sitePaths } from "../pages/site-paths.ts";
import { queryOf, type Variant, variantsOf } from "../pages/variants.ts";
import type { Scorers } from "../scorer/scorer.ts";
import type { Picture } from "../scorer/tasks.ts";
import type { ShelfOfFiles } from "../stored-shelf.ts";
import type { Draft, WriteAnswer } from "./draft.ts";
import { rawPath } from "./intake.ts";

type WriteJob = () => Promise<unknown>;
type Chosen = Record<string, string | undefined>;

const PICTURES = ["badge", "chart"] as const;

class BenchmarkWriter {
  constructor(
    private readonly shelf: ShelfOfFiles,
    private readonly draft: Draft,
    private readonly scorers: Scorers,
  ) {}

  async jobsFor(family: PublishedFamily): Promise<WriteJob[]> {
    const { shelf, draft } = this;
    const file: FamilyFile = { series: await shelf.series(family), withdrawn: await shelf.withdrawn(family) };
    draft.answer(sitePaths.family(family), file);
    const jobs: WriteJob[] = file.withdrawn.map(
      ({ id }) =>
        () =>
          this.writeAbout(id),
    );
    for (const [position, series] of file.series.entries()) {
      const runs = await shelf.runsOf(series.id);
      draft.answer(sitePaths.runs(series.id), runs);
      const ids = runs.map(({ id }) => id);
      for (const id of ids) jobs.push(() => this.writeAbout(id, series.example));
      for (const variant of variantsOf(series)) {
        for (const id of ids) jobs.push(() => this.writeReport(series, id, variant));
        // Pooling is slow, so it starts first, unless it would only wait for a view's scores.
        jobs[variant.view ? "push" : "unshift"](() => this.writeLead(series, variant, position === 0));
        jobs.push(() => this.writeHistory(series, ids, variant));
      }
    }
    return jobs;
  }

  private async writeAbout(id: string, isExample = false): Promise<void> {
    this.draft.answer(sitePaths.run(id), await requireRun(this.shelf, id));
    if (isExample) for await (const text of this.shelf.raw(id)) this.draft.answer(rawPath(id), String(text));
  }

  private async writeReport(series: Series, id: string, variant: Variant): Promise<void> {
    const isLatest = id === series.latest.id;
    const spellings = (isLatest ? [id, "latest"] : [id]).map((run) => ({ series: series.id, run }));
    await this.draft.step(["run's page", variant, spellings], async (answer) => {
      const lead = { report: await this.shelf.report(id, variant) };
      answer(sitePaths.report(id, variant), lead.report);
      for (const picture of PICTURES) await this.draw(answer, series, variant, { picture, lead }, spellings);
    });
  }

  /** What a README embeds: the leader, each provider and the chart, at addresses that outlast a day. */
  private async writeLead(series: Series, variant: Variant, isDefault: boolean): Promise<void> {
    const pooled = series.runs > 1;
    const run = await requireRun(this.shelf, series.latest.id);
    const lead = await leadOf(this.shelf, { series, run, variant, pooled });
    if (lead.pooled) this.draft.answer(sitePaths.pooled(series.id, variant), lead.pooled);
    const { standings } = lead.pooled ?? lead.report;
    const spellings = isDefault && !series.example ? [{ series: series.id }, {}] : [{ series: series.id }];
    await this.draft.step(["series' pictures", variant, spellings, lead], async (answer) => {
      for (const picture of PICTURES) await this.draw(answer, series, variant, { picture, lead }, spellings);
      for (const { provider } of standings.filter((row) => fitsAFileName(row.provider))) {
        await this.draw(answer, series, variant, { picture: "badge", lead, provider }, spellings);
      }
    });
  }

  private async writeHistory(series: Series, ids: string[], variant: Variant): Promise<void> {
    for (let file = 0; file * DIGESTS_A_FILE < ids.length; file++) {
      const some = ids.slice(file * DIGESTS_A_FILE, (file + 1) * DIGESTS_A_FILE);
      this.draft.answer(
        sitePaths.digests(series.id, variant, file),
        await this.shelf.digests(series.id, some, variant),
      );
    }
  }

  private async draw(
    answer: WriteAnswer,
    { family }: Series,
    variant: Variant,
    wanted: Picture,
    spellings: Chosen[],
  ): Promise<void> {
    const svg = await this.scorers.run("draw", () => wanted);
    for (const chosen of spellings) {
      const query = queryOf(variant, { ...chosen, provider: wanted.provider });
      answer(`/api/benchmarks/${family}/${wanted.picture}.svg?${query}`, svg);
    }
  }
}

/** Writes what `benchmarkFromSite` reads, and the badge and chart of everything that a page can show. */
export async function writeBenchmarks(
  shelf: ShelfOfFiles,
  draft: Draft,
  scorers: Scorers,
  onProgress: (done: number, all: number) => void,
): Promise<void> {
  const writer = new BenchmarkWriter(shelf, draft, scorers);
  const jobs = (await Promise.all(PUBLISHED_FAMILIES.map((family) => writer.jobsFor(family)))).flat();
  let done = 0;
  await severalAtOnce(scorers.busyWith, jobs, async (job) => {
    await job();
    onProgress(++done, jobs.length);
    // A job that is reused never waits, and would keep the scorers' answers from being heard.
    await breathe();
  });
}
