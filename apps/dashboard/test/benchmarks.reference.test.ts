import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import build from "../../../scripts/build.mjs";
import { benchmarkPage } from "./support/benchmark-page.ts";
import { launchChromium, newVisitor, overflowPx, seriousAxeFindings, settled } from "./support/browser.ts";
import { startSite } from "./support/site.ts";

const DATA = process.env.ARENA_REFERENCE_DATA;
if (!DATA) throw new Error("Set ARENA_REFERENCE_DATA to the folder that holds ComputeSDK's result files.");

const FOLDERS = {
  "dev-build": "computesdk-later/sandbox-dax",
  fork: "computesdk-later/snapshot-fork/small",
  "browser-actions": "computesdk-later/browser-throughput",
  gateway: "computesdk-later/ai-gateway",
  storage: "computesdk/storage/10mb",
};
const filesOf = (family) =>
  readdirSync(join(DATA, FOLDERS[family]))
    .sort()
    .map((name) => readFileSync(join(DATA, FOLDERS[family], name), "utf8"));

let site;
let browser;
let page;
let faults;
let visitor;

beforeAll(async () => {
  build();
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
  for (const file of Object.keys(FOLDERS).flatMap(filesOf)) await site.publish(file);
  ({ page, faults } = await newVisitor(browser, site, { reducedMotion: "reduce" }));
  visitor = benchmarkPage(page);
}, 600_000);

afterAll(async () => {
  await browser?.close();
  await site?.stop();
}, 60_000);

async function expectSound() {
  const text = await visitor.text();
  expect(text).toContain("Measured by ComputeSDK");
  expect(text).toContain("ComputeSDK measured this by its own procedure");
  expect(text).not.toMatch(/NaN|Infinity|\de-\d|[-−]0\.0\b/);
  expect(await visitor.table("Standings").innerText()).not.toMatch(/undefined|\s0 ms/);
  const notices = await page.locator(".notice").allInnerTexts();
  expect(notices).toEqual([...new Set(notices)]);
  expect(faults).toEqual([]);
}

it.each(["dev-build", "fork", "browser-actions", "gateway"])(
  "the page of %s is sound on real files",
  async (family) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await visitor.open(`/benchmarks/${family}`);
    await expectSound();
    expect(await page.locator(".chart svg").count()).toBeGreaterThan(1);
    expect(await seriousAxeFindings(page)).toEqual([]);
    await page.setViewportSize({ width: 360, height: 640 });
    await settled(page);
    expect(await overflowPx(page)).toBe(0);

    await page.setViewportSize({ width: 1280, height: 800 });
    await visitor.open(`/benchmarks/${family}?run=latest&rules=computesdk`);
    await expectSound();
    expect(await visitor.text()).not.toMatch(/excused|95% interval/i);
    const raw = await page.getByRole("link", { name: "Download raw trials" }).getAttribute("href");
    const { results } = await (await page.request.get(raw)).json();
    expect((await visitor.names()).toSorted()).toEqual(results.map(({ provider }) => provider).sort());
    // The file's own scores are the outside answer for what the page must show under its rules.
    const best = results.reduce((a, b) => (b.compositeScore > a.compositeScore ? b : a));
    if (best.compositeScore !== undefined) {
      expect((await visitor.names())[0]).toBe(best.provider);
      expect(await visitor.table("Standings").locator(".figure").first().innerText()).toBe(
        best.compositeScore.toFixed(2),
      );
    }
    expect(await visitor.expectImagesAgree()).toContain("ComputeSDK's rules");
  },
);

it("the Ranking section gives the formula of the run's own era", async () => {
  const terms = () => visitor.table("The terms of the score of Object storage").innerText();
  await visitor.open("/benchmarks/storage?rules=computesdk");
  await visitor.choose(
    "Run",
    (await visitor.options("Run")).find((label) => label.startsWith("2026-04-30")),
  );
  expect(await terms()).toContain("Upload");
  await visitor.choose(
    "Run",
    (await visitor.options("Run")).find((label) => label.startsWith("2026-04-16")),
  );
  expect(await terms()).not.toContain("Upload");
});
