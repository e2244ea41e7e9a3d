import { serializeRun } from "@arena/results";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ok, runOf, starts, times } from "../../../packages/results/test/support/runs.ts";
import { benchmarkPage } from "./support/benchmark-page.ts";
import { launchChromium, newVisitor, settled } from "./support/browser.ts";
import { madeUpComputeSdkFile, madeUpRun } from "./support/runs.ts";
import { startSite } from "./support/site.ts";

let site;
let browser;
let page;
let visitor;

const onDay = (day, more) => ({ id: `day ${day}`, startedAt: `2025-01-0${day}T00:00:00.000Z`, ...more });
const publish = (...run) => site.publish(serializeRun(runOf(...run)));

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
  ({ page } = await newVisitor(browser, site));
  visitor = benchmarkPage(page);
});

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

it("an example says that it is one, beside the command that replaces it", async () => {
  await visitor.open("/benchmarks/tti");
  expect(await visitor.text()).toMatch(/This is an example\.[\s\S]*arena sync[\s\S]*arena bench tti/);
  expect(await page.locator(".mode-strip .mode").getAttribute("data-mode")).toBe("local");
});

it("the front page names no example", async () => {
  await visitor.open("/");
  expect(await visitor.text()).not.toMatch(/bubblewrap|example/i);
});

it("standings lead with the runs pooled, say their age, and every single run can be chosen", async () => {
  for (const [i, ms] of [100, 100, 1000].entries())
    await publish("tti", { a: starts(5, ms), b: starts(5, 900) }, onDay(i + 1));
  await publish("tti", { a: starts(5, 100), b: starts(5, 900) }, onDay(4, { status: "interrupted" }));
  await visitor.open("/benchmarks/tti");
  expect(await visitor.text()).toMatch(
    /Over the last \d runs, a ranks first[\s\S]*This data is \d+ (months|years) old/,
  );
  expect(await visitor.text()).not.toContain("This is an example");
  expect(await visitor.expectImagesAgree()).toMatch(/\d runs to 2025/);
  await visitor.choose("Run", "2025-01-03 00:00 UTC");
  expect(await visitor.names()).toEqual(["b", "a"]);
  await visitor.expectImagesAgree();
  await visitor.choose("Run", "2025-01-01 00:00 UTC");
  expect((await visitor.options("Run")).slice(1)).toEqual(
    ["04 00:00 UTC, interrupted", "03 00:00 UTC", "02 00:00 UTC", "01 00:00 UTC"].map((day) => `2025-01-${day}`),
  );
});

it("the images and the link follow the view and the statistic", async () => {
  const sessions = (callMs) => times(5, () => ok({}, { series: { callMs, runtimeMs: [1, 1, 1] } }));
  await publish("exec", { steady: sessions([20, 20, 20]), spiky: sessions([9, 9, 500]) }, onDay(1));
  await visitor.open("/benchmarks/exec");
  expect(await visitor.expectImagesAgree()).toContain("spiky #1");
  await page.getByRole("radio", { name: "p95" }).click();
  await page.getByRole("columnheader", { name: "By p95" }).waitFor();
  expect(await visitor.expectImagesAgree()).toContain("steady #1 · call p95");
});

it("the images follow the rules, which outlast a change of settings", async () => {
  await site.publish(madeUpComputeSdkFile());
  await site.publish(madeUpComputeSdkFile().replaceAll("concurrent", "sequential").replace("T00:00", "T01:00"));
  await visitor.open("/benchmarks/tti");
  await visitor.choose("Mode", "imported");
  expect(await visitor.expectImagesAgree()).toMatch(/burst.*Arena's rules.*tortoise/);
  await visitor.choose("Rules", "ComputeSDK's");
  await visitor.choose(
    "Settings",
    (await visitor.options("Settings")).find((label) => label.includes("sequential")),
  );
  expect(await visitor.expectImagesAgree()).toMatch(/sequential.*ComputeSDK's rules.*hare/);
});

it("a run against an overridden endpoint is marked on its page and its badge", async () => {
  const about = { a: { notes: ["STEEL_URL points it at https://stand-in.test, not at https://api.steel.dev."] } };
  const sessions = (totalMs) => times(5, () => ok({ totalMs, createMs: 1, connectMs: totalMs }));
  await publish("browser-start", { a: sessions(10), b: sessions(900) }, onDay(1, { about }));
  await visitor.open("/benchmarks/browser-start");
  expect((await visitor.text()).match(/Its endpoint was https:\/\/stand-in.test/g)).toHaveLength(1);
  expect(await visitor.expectImagesAgree()).toContain("endpoint overridden");
});

it("a View keeps the runs pooled, and the history follows it", async () => {
  for (const day of [1, 2, 3]) await site.publish(madeUpRun("real-tasks", { day }));
  await visitor.open("/benchmarks/real-tasks");
  await page.getByRole("group", { name: "View" }).getByRole("radio").last().click();
  await settled(page);
  expect(await visitor.text()).toContain("Over the last 3 runs");

  const sessions = times(5, () => ok({}, { series: { callMs: [20, 20, 20], runtimeMs: [1, 1, 1] } }));
  for (const day of [2, 3]) await publish("exec", { steady: sessions }, onDay(day));
  await visitor.open("/benchmarks/exec?view=sessionMs&provider=steady");
  await page.getByText("The next-run ranges as a table").click();
  expect(
    await visitor
      .table("Next-run ranges")
      .getByRole("row", { name: /^steady/ })
      .innerText(),
  ).toContain("\t60 ms");
});

it("pooled runs keep their warnings and their own medians, explain a wide interval, and date their history", async () => {
  for (const [i, middle] of [320, 329, 338].entries()) {
    const trials = [100, middle - 2, middle + 2, 1400].flatMap((ms) =>
      times(2, () => ok({ totalMs: ms, createMs: 1, connectMs: 1 })),
    );
    await publish(
      "browser-start",
      { a: trials },
      {
        id: `minute ${i}`,
        startedAt: `2025-02-01T09:5${7 + i}:00.000Z`,
        host: { vantage: "minutes apart" },
        warnings: i === 0 ? ["The clock drifted."] : [],
      },
    );
  }
  await visitor.open("/benchmarks/browser-start");
  await visitor.choose("Vantage", "minutes apart");
  const text = await page.locator("main").textContent();
  expect(text).toContain("In 1 of these runs: The clock drifted.");
  expect(text).toContain("Fewer than five runs are too few to resample");
  expect(await visitor.table("Standings").innerText()).toMatch(/320( ms)?\W+(to )?338 ms/);
  const labels = await page.locator(".chart svg text").allTextContents();
  expect(labels.filter((label) => label.endsWith("UTC")).map((label) => label.slice(0, 5))).toEqual([
    "09:57",
    "09:58",
    "09:59",
  ]);
});

it("pooled runs of two eras give each one's formula", async () => {
  // Their files held each provider's extremes for as long as those were scored.
  const older = JSON.parse(madeUpComputeSdkFile().replace("2026-04-01", "2026-03-10"));
  const summary = { ttiMs: { min: 200, max: 9000, median: 220, p95: 239, p99: 9000, avg: 660 } };
  for (const result of older.results) Object.assign(result, { summary, compositeScore: 50 });
  await site.publish(JSON.stringify(older));
  const { series } = await (await page.request.get("/api/benchmarks/tti")).json();
  const { id } = series.find(({ mode, runs }) => mode === "imported" && runs === 2);
  await visitor.open(`/benchmarks/tti?series=${id}&rules=computesdk`);
  expect(await visitor.text()).toMatch(/For the runs of 2026-03-10:.*For the runs of 2026-04-01:/s);
});
