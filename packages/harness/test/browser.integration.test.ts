import "../../adapters/test/stand-ins/base/guard.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { families } from "@arena/results";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { browserStandIns, KEY } from "../../adapters/test/stand-ins/browsers.ts";
import { startWiki } from "../../adapters/test/stand-ins/wiki.ts";
import { conformance, FileLedger, run } from "../src/index.ts";
import { classOf } from "./support/cloud.ts";

const wiki = await startWiki();
const dataDir = mkdtempSync(join(tmpdir(), "arena browser-"));
beforeEach(() => void Object.assign(wiki, { visits: [], hangOn: undefined }));
afterAll(() => {
  wiki.close();
  rmSync(dataDir, { recursive: true, force: true });
});

/** A vendor's stand-in, which must hold no session when the test ends. */
async function vendor(id, chromium = true) {
  const standIn = await browserStandIns[id]({ chromium });
  onTestFinished(async () => {
    const { alive } = standIn.cloud.stats();
    await standIn.close();
    expect([alive, await new FileLedger(dataDir).abandoned()]).toEqual([0, []]);
  });
  const options = { env: { ...standIn.env, ARENA_LIVE: "1" }, dataDir };
  const bench = (family, parameters, more) =>
    run(
      { family, providers: [id], trials: 1, parameters: { url: wiki.article(), ...parameters } },
      { ...options, ...more },
    );
  return { ...standIn, options, bench };
}

test.each(Object.keys(browserStandIns))("%s conforms", async (id) => {
  const { cases } = await conformance(id, (await vendor(id)).options);
  expect(cases.filter(({ outcome }) => outcome !== "passed").map(({ outcome }) => outcome)).toEqual(
    id === "hyperbrowser" ? ["skipped"] : [],
  );
});

test("browser-start times four steps, which add up to the total", async () => {
  const { bench, cloud } = await vendor("browserbase");
  cloud.options.delays = { destroy: 80 };
  const record = await bench("browser-start");
  const { totalMs, createMs, connectMs, navigateMs, releaseMs } = record.trials[0].metrics;
  expect(createMs + connectMs + navigateMs + releaseMs).toBeCloseTo(totalMs, 1);
  expect(releaseMs).toBeGreaterThanOrEqual(79);
  expect(record.providers[0].observed.region).toBe("us-west-2");
  expect(wiki.visits).toEqual(["Web_browser"]);
});

test("browser-actions times ten actions, and clicks the first link to an article", async () => {
  const record = await (await vendor("steel")).bench("browser-actions");
  const [trial] = record.trials;
  expect(classOf(trial), trial.failure?.message).toBe("success");
  const { metrics, series } = trial;
  const counts = Object.fromEntries(Object.entries(series).map(([name, values]) => [name, values.length]));
  expect(counts).toEqual({ navigateMs: 1, waitMs: 3, screenshotMs: 2, readMs: 2, clickMs: 1, backMs: 1 });
  expect(
    Object.values(series)
      .flat()
      .reduce((sum, ms) => sum + ms),
  ).toBeCloseTo(metrics.taskMs, 1);
  expect(metrics.actionsPerSecond).toBeCloseTo(10_000 / metrics.taskMs, 2);
  expect(Object.keys({ ...metrics, ...series }).sort()).toEqual(
    families["browser-actions"].metrics.map(({ name }) => name).sort(),
  );
  expect([...new Set(wiki.visits)]).toEqual(["Web_browser", "Hypertext"]);
  expect(JSON.stringify(record)).not.toContain(KEY);
});

test("a browser that dies part-way gives no timings", async () => {
  const { bench, cloud } = await vendor("kernel");
  wiki.hangOn = "Hypertext";
  const timer = setInterval(() => wiki.visits.includes("Hypertext") && cloud.remove([...cloud.machines.keys()][0]), 20);
  const { trials } = await bench("browser-actions").finally(() => clearInterval(timer));
  expect(trials.map(classOf)).toEqual([
    expect.stringMatching(/^provider-failure error at (click|wait) \(action [56]\)/),
  ]);
  expect(Object.keys(trials[0])).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/metrics|series|completedPhases/)]),
  );
});

test.each([
  ["Missing", "navigate (action 1)"],
  ["Dead_end", "click (action 5)"],
])("the article %s is our own fault", async (title, step) => {
  const controller = new AbortController();
  const stopAfterOne = { signal: controller.signal, onEvent: ({ type }) => type === "trial" && controller.abort() };
  const { trials } = await (await vendor("kernel")).bench(
    "browser-actions",
    { url: wiki.article(title) },
    stopAfterOne,
  );
  expect(trials.map(classOf)).toEqual([`excused own-fault at ${step}`]);
});

test("a session that takes no connection is released, and its token is not recorded", async () => {
  const { bench, fleet } = await vendor("hyperbrowser", false);
  const record = await bench("browser-start");
  expect(record.trials.map(classOf)).toEqual(["provider-failure error at connect"]);
  expect(JSON.stringify(record)).not.toContain([...fleet.history.values()][0].details.token);
});

test("a session whose create reply is lost is found and released", async () => {
  const { bench, cloud } = await vendor("steel", false);
  cloud.faults.inject("create", { kind: "lost-reply" });
  expect((await bench("browser-start")).trials.map(classOf)).toEqual(["provider-failure error at create"]);
  expect(cloud.created).toBe(1);
});

test("a release that fails fails the trial, and is made again", async () => {
  const { bench, cloud } = await vendor("kernel");
  cloud.faults.inject("destroy", { kind: "status", status: 500 });
  expect((await bench("browser-start")).trials.map(classOf)).toEqual(["provider-failure error at release"]);
});
