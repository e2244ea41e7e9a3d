import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serializeRun } from "@arena/results";
import { creditRun } from "@arena/results/internal";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { buildId } from "../src/base/build-id.ts";
import { sha256 } from "../src/base/ids.ts";
import { inThisProcess, Scorer } from "../src/benchmarks/scorer/scorer.ts";
import { buildSite } from "../src/index.ts";
import { measuredRun, unfinished } from "./support/published.ts";
import { PAGE } from "./support/site.ts";

vi.mock("../src/base/build-id.ts", () => ({ buildId: vi.fn(() => "one release") }));
const tasks = vi.spyOn(Scorer.prototype, "run").mockImplementation(inThisProcess.run);
const folder = mkdtempSync(join(tmpdir(), "arena rebuild-"));
const at = (...parts) => join(folder, ...parts);
const options = { env: { ARENA_EXAMPLES: "off" }, dashboardDir: at("dashboard") };
const runOf = (day) => measuredRun({ day, mode: "imported", source: { name: "ComputeSDK" } });
const save = (name, run) => writeFileSync(at("runs", `${name}.json`), serializeRun(run));
const given = () => readdirSync(at("runs")).map((name) => at("runs", name));

function contentOf(site) {
  const files = readdirSync(at(site), { recursive: true }).filter((file) => statSync(at(site, file)).isFile());
  return Object.fromEntries(files.map((file) => [file, sha256(readFileSync(at(site, file)))]));
}

/** Builds into the standing site, holds it to a build from nothing, and gives the number of files that were read anew. */
async function rebuild() {
  tasks.mockClear();
  const built = await buildSite(given(), at("site"), options);
  const examined = tasks.mock.calls.filter(([task]) => task === "examine").length;
  rmSync(at("full"), { recursive: true, force: true });
  expect(built).toEqual(await buildSite(given(), at("full"), options));
  expect(contentOf("site")).toEqual(contentOf("full"));
  return examined;
}

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const name of ["dashboard", "runs"]) mkdirSync(at(name));
  writeFileSync(at("dashboard/index.html"), PAGE);
  for (let day = 0; day < 16; day++) save(day, runOf(day));
  save("part", unfinished(runOf(3)));
  await buildSite(given(), at("site"), options);
});

afterAll(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

test("with nothing new, nothing is scored or drawn, and no file changes", async () => {
  const before = contentOf("site");
  tasks.mockClear();
  await buildSite(given(), at("site"), options);
  expect([tasks.mock.calls, contentOf("site")]).toEqual([[], before]);
});

test("after a new run, only that file is read, and the site is a full build's", async () => {
  save(16, runOf(16));
  expect(await rebuild()).toBe(1);
});

test("removed and changed files, and damage to the site, are noticed", async () => {
  for (const day of [16, 15, 3]) rmSync(at("runs", `${day}.json`));
  const changed = runOf(9);
  changed.trials[0].metrics.ttiMs += 1;
  save(9, changed);
  const [first, second] = [0, 1].map((day) => at("site/data/runs", sha256(serializeRun(runOf(day)))));
  writeFileSync(join(first, "raw.json"), "{}");
  rmSync(join(second, "report.json"));
  expect(await rebuild()).toBe(2);
});

test("another version of Arena reuses nothing", async () => {
  buildId.mockReturnValue("the next");
  expect(await rebuild()).toBe(given().length);
});

test("a run and its synced copy count once, and one that an export withdraws stays out in any file", async () => {
  const [own, withdrawn] = [measuredRun(), measuredRun({ day: 1 })];
  mkdirSync(at("export/runs"), { recursive: true });
  const files = [own, withdrawn].map((run, i) => {
    save(`synced-${i}`, creditRun(run, { name: "The Lab" }));
    writeFileSync(at("export/runs", `${i}.json`), serializeRun(run));
    return [at("runs", `synced-${i}.json`), at("export/runs", `${i}.json`)];
  });
  const { startedAt: when } = withdrawn;
  const why = { withdrawnAt: when, reason: "An outage.", replacedBy: null };
  const runs = [{ file: "runs/1.json", id: sha256(serializeRun(withdrawn)), storedAt: when, withdrawn: why }];
  const manifest = { format: "arena-export", version: 2, runs, votes: [], replays: [] };
  writeFileSync(at("export/arena-export.json"), JSON.stringify(manifest));
  expect((await buildSite(files.flat(), at("other"), options)).runs).toBe(1);
});
