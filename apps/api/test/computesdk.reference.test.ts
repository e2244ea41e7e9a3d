import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { startArena } from "./support/process.ts";
import { TOKEN } from "./support/published.ts";
import { useSite } from "./support/site.ts";
import { visitor } from "./support/visitor.ts";

const data = process.env.ARENA_REFERENCE_DATA;
if (!data) throw new Error("Set ARENA_REFERENCE_DATA to the folder that holds computesdk/.");
const folder = join(data, "computesdk");
const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));

vi.setConfig({ hookTimeout: 300_000 });
const env = { ARENA_OPERATOR_TOKEN: TOKEN };
const site = useSite(() => env);
const get = (path) => visitor(site.url).get(`/api/${path}`);
let published;

beforeAll(async () => {
  const args = ["publish", folder, "--to", site.url, "--json"];
  const { code, stdout, stderr } = await startArena(args, { env, cwd: site.folder }).ended;
  expect([code, stderr]).toEqual([0, ""]);
  published = stdout.trim().split("\n").map(JSON.parse);
});

test("every file is stored, and comes back as it was", async () => {
  expect(published.filter(({ created }) => created)).toHaveLength(files.length);
  for (const { file, run } of published)
    expect((await get(`runs/${run.id}/raw`)).text).toBe(readFileSync(file, "utf8"));
});

test("under ComputeSDK's rules each page gives the scores that its file states", async () => {
  let compared = 0;
  for (const { file, run } of published) {
    const { standings } = (await get(`benchmarks/${run.family}?run=${run.id}&rules=computesdk`)).body.shown.report;
    for (const { provider, compositeScore } of JSON.parse(readFileSync(file, "utf8")).results) {
      if (compositeScore == null) continue;
      const { score } = standings.find((standing) => standing.provider === provider);
      expect(Math.abs(score - compositeScore), `${file}: ${provider}`).toBeLessThan(0.0101);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(400);
});

test("the index credits the source and keeps the launch modes apart", async () => {
  const filled = (await get("benchmarks")).body.families.filter(({ leaders }) => leaders);
  expect(filled.map(({ family }) => family)).toEqual(["tti", "storage", "browser-start"]);
  const series = filled.flatMap((family) => family.series);
  expect(series.reduce((sum, { runs }) => sum + runs, 0)).toBe(files.length);
  for (const one of series) {
    expect(one).toMatchObject({ mode: "imported", source: { name: "ComputeSDK", licence: "MIT" } });
  }
  for (const { file, run } of published.filter(({ run }) => run.family === "tti")) {
    expect(file).toContain(`${series.find(({ id }) => id === run.series).parameters.launch}_tti`);
  }
});

test("the start-up page opens on the daily bursts, with a next-run range, a badge and a chart", async () => {
  const { series, shown } = (await get("benchmarks/tti")).body;
  expect(series[0].parameters.launch).toBe("burst");
  expect(shown.run.startedAt).toMatch(/^2026-04-20/);
  expect(shown.history.runs).toBeGreaterThan(30);
  const [leader] = shown.report.standings;
  const { points, nextRun } = shown.history.providers.find(({ provider }) => provider === leader.provider);
  expect(points.at(-1)).toMatchObject({ runId: shown.run.id, median: leader.metrics.ttiMs.median });
  expect(nextRun.low).toBeLessThan(nextRun.high);
  for (const picture of ["badge", "chart"]) {
    expect((await get(`benchmarks/tti/${picture}.svg`)).text).toContain("ComputeSDK");
  }
});
