import { existsSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { FIXED_PAGES, pageAddress, sitePage } from "@arena/dashboard/layout";
import { leaderboard, providerProfiles, shortlist } from "@arena/engine";
import { InputError } from "@arena/results";
import { PUBLISHED_FAMILIES } from "@arena/results/internal";
import { workloads } from "@arena/workloads";
import { builtDashboard } from "../../base/dashboard.ts";
import { ServerError } from "../../base/errors.ts";
import { correctionsNotice, type Env, readSettings, type ServerSettings } from "../../base/settings.ts";
import { describeHost } from "../../matches/modes.ts";
import { crowdsOf } from "../../matches/votes/crowd.ts";
import { MATCH_MODES, type Meta } from "../../schemas/index.ts";
import { withExamples } from "../examples.ts";
import { measuredProviders, measuredRows, measurementsOf } from "../measurements.ts";
import { MemoryShelf, type Remember } from "../memory-shelf.ts";
import { benchmarksIndex } from "../pages/benchmarks.ts";
import type { Shelf } from "../pages/shelf.ts";
import { fitsAFileName } from "../pages/site-paths.ts";
import { providersAnswer } from "../providers.ts";
import { SCORER_LIMITS, Scorers } from "../scorer/scorer.ts";
import { startUps } from "../start-ups.ts";
import { benchmarkTitle, type PageTitle, pageTitle, withTitle } from "../titles.ts";
import { writeBenchmarks } from "./benchmarks.ts";
import type { Draft } from "./draft.ts";
import { isSite, writeSite } from "./folder.ts";
import { type SiteFile, takeIn } from "./intake.ts";

const MOST_SCORERS = 8;
const NO_VOTING = "This site is a set of files with no server, so it cannot hide who races or count a vote.";

export interface SiteOptions {
  /** Holds the operator's name, contact and repository. Defaults to `process.env`. */
  env?: Env;
  /** A folder to use in place of the built dashboard. */
  dashboardDir?: string;
  onProgress?(progress: { step: "scoring" | "drawing"; done: number; all: number }): void;
}

export interface BuiltSite {
  /** The runs that stand on its pages, each counted once. */
  runs: number;
  pages: number;
  files: SiteFile[];
  warnings: string[];
}

function metaOf(settings: ServerSettings): Meta {
  const modes = MATCH_MODES.map((mode) => ({ mode, available: false, reason: NO_VOTING, workloads: [] }));
  return { ...describeHost(settings), mode: "simulated", modes, site: { builtAt: new Date().toISOString() } };
}

/** Writes each provider's measurements, and gives the names of all that have a page, by id. */
async function writeProviders(shelf: Shelf, draft: Draft): Promise<Map<string, string>> {
  const rows = await measuredRows(shelf);
  draft.answer("/api/measurements", measuredProviders(rows));
  const measured = rows.flatMap(({ id, measurement }) => [id, measurement.provider]);
  const names = new Map<string, string>();
  for (const id of new Set([...providerProfiles().map((profile) => profile.id), ...measured.filter(fitsAFileName)])) {
    const measurements = measurementsOf(rows, id);
    draft.answer(`/api/measurements/${encodeURIComponent(id)}`, measurements);
    names.set(id, measurements.name);
  }
  return names;
}

/** Each page has a file of its own, so a link to it survives a reload on any file server, and has its own title. */
async function writePages(shelf: Shelf, draft: Draft, providers: Map<string, string>): Promise<number> {
  const titles = new Map<string, PageTitle | undefined>(FIXED_PAGES.map((path) => [path, pageTitle(path.slice(1))]));
  for (const { id } of workloads) titles.set(`/workloads/${id}`, pageTitle("workloads", id));
  for (const [id, name] of providers)
    titles.set(`/providers/${encodeURIComponent(id)}`, pageTitle("providers", id, name));
  for (const id of PUBLISHED_FAMILIES) {
    titles.set(`/benchmarks/${id}`, (await benchmarkTitle(shelf, id, {})) ?? pageTitle("benchmarks", id));
  }
  const html = await readFile(join(draft.folder, "index.html"), "utf8");
  for (const [path, title] of titles) {
    const { folder, id } = pageAddress(path);
    if (id === undefined) draft.write(`${folder}index.html`, sitePage(withTitle(html, title), folder));
  }
  return titles.size;
}

/** Builds the read-only dashboard into `out` from result files. One that cannot be read is reported and left out. */
export async function buildSite(files: readonly string[], out: string, options: SiteOptions = {}): Promise<BuiltSite> {
  const { env = process.env, dashboardDir = builtDashboard(), onProgress } = options;
  const settings = readSettings(env);
  if (!existsSync(join(dashboardDir, "index.html")))
    throw new ServerError("The dashboard is not built. Run `pnpm build`.");
  // The last build's own copies would keep a deleted run alive.
  const given = files.filter((file) => !(isSite(out) && resolve(file).startsWith(resolve(out, "data") + sep)));
  const scorers = new Scorers(MOST_SCORERS, { ...SCORER_LIMITS, niceness: 0 });

  async function fill(draft: Draft): Promise<BuiltSite> {
    let done = 0;
    const onFile = () => onProgress?.({ step: "scoring", done: ++done, all: given.length });
    const { held, outcomes } = await takeIn(given, draft, scorers, onFile);
    if (held.length === 0) {
      throw new InputError(`No file holds results, so no site was built. ${outcomes[0]?.notes[0] ?? ""}`.trim());
    }
    const remember: Remember = (inputs, work) => draft.step(inputs, work);
    const own = new MemoryShelf(held, scorers, remember);
    const shelf = settings.examples ? withExamples(own, remember) : own;
    await writeBenchmarks(shelf, draft, scorers, (done, all) => onProgress?.({ step: "drawing", done, all }));
    draft.answer("/api/benchmarks", await benchmarksIndex(shelf));
    draft.answer("/api/meta", metaOf(settings));
    draft.answer("/api/leaderboard", { ...leaderboard(), crowd: crowdsOf([], new Map()) });
    draft.answer("/api/providers", providersAnswer());
    draft.answer("/api/workloads", { workloads });
    const measured = await startUps(shelf);
    draft.answer("/api/start-ups", measured);
    draft.answer("/api/shortlist", shortlist(measured.providers));
    await cp(dashboardDir, draft.folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });
    // Without it, GitHub Pages leaves out every file whose name starts with an underscore.
    draft.write(".nojekyll", "");
    const pages = await writePages(shelf, draft, await writeProviders(shelf, draft));
    const runs = held.filter(({ row }) => row.series && !row.withdrawn).length;
    return { runs, pages, files: outcomes, warnings: [correctionsNotice(settings) ?? []].flat() };
  }
  return writeSite(out, fill).finally(() => scorers.stop());
}
