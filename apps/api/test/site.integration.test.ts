import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFile } from "@arena/dashboard/layout";
import { serializeRun } from "@arena/results";
import { afterAll, beforeAll, expect, test } from "vitest";
import { benchmarkFromSite } from "../src/benchmarks/pages/site.ts";
import { DIGESTS_A_FILE } from "../src/benchmarks/pages/site-paths.ts";
import { buildSite } from "../src/index.ts";
import { startPostgres } from "./support/postgres.ts";
import { measuredRun, misstated, renamed, TOKEN, unfinished, upload } from "./support/published.ts";
import { useSite } from "./support/site.ts";
import { visitor } from "./support/visitor.ts";

let postgres;
afterAll(() => postgres?.stop());
const server = useSite(async () => {
  postgres = await startPostgres();
  return { DATABASE_URL: postgres.url, ARENA_OPERATOR_TOKEN: TOKEN, ARENA_EXAMPLES: "on" };
});
const out = join(server.folder, "site");
const options = { env: {}, dashboardDir: join(server.folder, "dashboard") };
const imported = { mode: "imported", source: { name: "ComputeSDK" } };
const days = Array.from({ length: DIGESTS_A_FILE + 2 }, (_, day) => measuredRun({ day, ...imported }));
const texts = [
  ...[unfinished(days[0]), ...days, unfinished(measuredRun({ day: 99, ...imported }))].map(serializeRun),
  serializeRun(renamed(measuredRun({ family: "exec", parameters: { calls: 3 } }), { modal: "../云 <b>" })),
  serializeRun(measuredRun({ family: "exec", day: 1, parameters: { calls: 3 } })),
  misstated(days[1]),
];
const files = texts.map((_, i) => join(server.folder, `${i}.json`));
const read = (path) => readFileSync(join(out, dataFile(path)), "utf8");
const loaded = [];
async function load(path) {
  loaded.push(path);
  if (!existsSync(join(out, dataFile(path)))) throw { status: 404 };
  return JSON.parse(read(path));
}
const served = (path) => visitor(server.url).get(path);
/** A site knows neither when a server stored a run nor when it replaced one. */
const undated = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (/^(stored|withdrawn)At$/.test(key) ? undefined : value)));
let built;

beforeAll(async () => {
  for (const [i, text] of texts.entries()) writeFileSync(files[i], text);
  // The server has the wrong summary first, so that it too has a file to replace.
  for (const text of [texts[0], texts.at(-1), ...texts.slice(1, -1)]) await upload(server.url, text);
  built = await buildSite(files, out, options);
});

test("every page, badge and chart is what a server with the same files gives", async () => {
  expect(built.runs).toBe(days.length + 3);
  const { seriesRuns } = (await served("/api/benchmarks/tti")).body.shown;
  for (const [family, query] of [
    ["tti", ""],
    ["tti", "rules=computesdk"],
    ["tti", "run=latest&fbclid=1"],
    ...[0, 1, 20, -1].map((at) => ["tti", `run=${seriesRuns.at(at).id}&rules=computesdk`]),
    ["exec", "view=latencyMs&statistic=p95"],
    ["exec", "view=callMs"],
    ["storage", ""],
  ]) {
    const path = `/api/benchmarks/${family}?${query}`;
    const page = await benchmarkFromSite(path, load);
    expect(undated(page), path).toEqual(undated((await served(path)).body));
    const images = ["badge", "chart"].map((name) => `/api/benchmarks/${family}/${name}.svg?${page.shown.query}`);
    for (const file of [...images, `/api/runs/${page.shown.run.id}/raw`])
      expect(read(file), file).toBe((await served(file)).text);
  }
  const odd = `/api/measurements/${encodeURIComponent("../云 <b>")}`;
  for (const path of [
    "benchmarks",
    "leaderboard",
    "providers",
    "workloads",
    "measurements",
    "measurements/e2b",
    "start-ups",
    "shortlist",
  ]
    .map((path) => `/api/${path}`)
    .concat(odd)) {
    expect(await load(path), path).toEqual((await served(path)).body);
  }
  expect(read("/api/benchmarks/tti/badge.svg?provider=modal")).toBe(
    (await served("/api/benchmarks/tti/badge.svg?provider=modal")).text,
  );
});

test("a bad link is refused in the server's words, and a page loads only its own data", async () => {
  const { withdrawn, shown } = (await served("/api/benchmarks/tti")).body;
  for (const query of ["rules=mine", `run=${"0".repeat(64)}`, `run=${withdrawn[0].id}`, "statistic=p95"]) {
    const { status, code, detail } = (await served(`/api/benchmarks/tti?${query}`)).body;
    await expect(benchmarkFromSite(`/api/benchmarks/tti?${query}`, load)).rejects.toMatchObject({
      status,
      code,
      message: expect.stringContaining(detail.replace(/^.* withdrawn on [\d-]+/, "")),
    });
  }
  loaded.length = 0;
  await benchmarkFromSite(`/api/benchmarks/tti?run=${shown.seriesRuns.at(-1).id}`, load);
  expect(loaded).toHaveLength(5);
  expect(readFileSync(join(out, "benchmarks/tti/index.html"), "utf8")).toMatch(/<title>.*measured by ComputeSDK/);
});

test("a rebuild drops old data and keeps what is not the site's, and nothing else is ever replaced", async () => {
  const [broken, other] = ["broken.json", "other.json"].map((name) => join(server.folder, name));
  for (const [path, text] of [
    [broken, "{"],
    [other, '{"name":"x"}'],
    [join(out, "CNAME"), "mine"],
  ])
    writeFileSync(path, text);
  const [earlier] = readdirSync(join(out, "data/runs")).map((id) => join(out, "data/runs", id, "raw.json"));
  await expect(buildSite([broken], out, options)).rejects.toThrow(/No file holds results.*broken\.json/);
  expect(existsSync(earlier)).toBe(true);

  const off = { ...options, env: { ARENA_EXAMPLES: "off" } };
  const again = await buildSite([broken, other, files[5], earlier], out, off);
  expect(again.files.map(({ state }) => state)).toEqual(["refused", "skipped", "read"]);
  expect([readdirSync(join(out, "data/runs")).length, readFileSync(join(out, "CNAME"), "utf8")]).toEqual([1, "mine"]);

  rmSync(out, { recursive: true });
  mkdirSync(join(out, "data"), { recursive: true });
  await expect(buildSite([files[5]], out, off)).rejects.toThrow(/holds data, which the site would replace/);
  expect(readdirSync(out)).toEqual(["data"]);
});
