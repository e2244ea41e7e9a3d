import { InputError, type PublishedFamily, type RunDigest } from "@arena/results";
import { Refusal } from "../../base/errors.ts";
import { describeIssues } from "../../base/issues.ts";
import { type Benchmark, benchmarkQuerySchema, type ListedRun, type StoredRun } from "../../schemas/runs.ts";
import { benchmarkPage } from "./benchmarks.ts";
import type { Shelf } from "./shelf.ts";
import { DIGESTS_A_FILE, type FamilyFile, sitePaths } from "./site-paths.ts";
import type { Variant } from "./variants.ts";

/** Gives the JSON that a static site keeps for a path. For a missing file it rejects with a `status` of 404. */
export type LoadFile = (path: string) => Promise<unknown>;

function siteShelf(loadFile: LoadFile): Shelf {
  const loading = new Map<string, Promise<unknown>>();
  function load<Content>(path: string): Promise<Content> {
    if (!loading.has(path)) loading.set(path, loadFile(path));
    return loading.get(path) as Promise<Content>;
  }
  const runsOf = (series: string) => load<ListedRun[]>(sitePaths.runs(series));

  async function digests(series: string, ids: string[], variant: Variant): Promise<RunDigest[]> {
    const positions = new Map((await runsOf(series)).map(({ id }, position) => [id, position]));
    return Promise.all(
      ids.map(async (id) => {
        const position = positions.get(id) ?? 0;
        const file = await load<RunDigest[]>(sitePaths.digests(series, variant, Math.floor(position / DIGESTS_A_FILE)));
        return file[position % DIGESTS_A_FILE] as RunDigest;
      }),
    );
  }

  return {
    series: async (family) => (await load<FamilyFile>(sitePaths.family(family))).series,
    withdrawn: async (family) => (await load<FamilyFile>(sitePaths.family(family))).withdrawn,
    runsOf,
    find: (id) =>
      load<StoredRun>(sitePaths.run(id)).catch((error) => (error.status === 404 ? undefined : Promise.reject(error))),
    report: (id, { rules = "arena", view }) => load(sitePaths.report(id, { rules, view })),
    digests,
    pooled: (series, variant) => load(sitePaths.pooled(series, variant)),
  };
}

/**
 * The answer to `GET /api/benchmarks/FAMILY?QUERY`, put together from a static site's files by the code that a server
 * runs. It rejects with the `status`, `code` and `message` that a server would refuse with.
 */
export async function benchmarkFromSite(path: string, load: LoadFile): Promise<Benchmark> {
  const { pathname, searchParams } = new URL(path, "http://site");
  const { data: query, error } = benchmarkQuerySchema.safeParse(Object.fromEntries(searchParams));
  if (error) throw new Refusal(400, "invalid-request", describeIssues(error.issues, "link"));
  try {
    return await benchmarkPage(siteShelf(load), pathname.split("/").at(-1) as PublishedFamily, query);
  } catch (error) {
    throw error instanceof InputError ? new Refusal(400, "invalid-request", error.message) : error;
  }
}
