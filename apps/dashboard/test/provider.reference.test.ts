/** The front page and a provider's page, on ComputeSDK's and StarSling's real files. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchChromium, newVisitor, overflowPx, PHONE, seriousAxeFindings, settled } from "./support/browser.ts";
import { startSite } from "./support/site.ts";

if (!process.env.ARENA_REFERENCE_DATA) throw new Error("Set ARENA_REFERENCE_DATA to the reference data's folder.");
const read = (path) => readFileSync(join(process.env.ARENA_REFERENCE_DATA, path), "utf8");

const BURSTS = ["06-09", "06-10", "08-07"].map((day) => `computesdk-later/burst_tti/2026-${day}.json`);
const FILES = [...BURSTS, "computesdk-later/sandbox-dax/2026-08-07.json", "starsling/31066359914.json"];

let browser;
let site;
let page;
let faults;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
  for (const path of FILES) await site.publish(read(path));
  ({ page, faults } = await newVisitor(browser, site, PHONE));
}, 240_000);

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

async function expectSound(path) {
  await page.goto(path);
  await settled(page);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|\[object|Infinity|\de-\d|[-−]0\.0\b/);
  expect([await overflowPx(page), await seriousAxeFindings(page), faults]).toEqual([0, [], []]);
}

it("a provider's page sets the two sources apart, ahead of its simulated profile", async () => {
  await expectSound("/providers/e2b");
  const sources = await page.locator("#measured h3").allInnerTexts();
  expect(sources.map((text) => /ComputeSDK|StarSling/.exec(text)?.[0]).sort()).toEqual(["ComputeSDK", "StarSling"]);
  expect(await page.locator("#measured ~ #profile").count()).toBe(1);
});

it("the front page leads with the published runs, and a pick's own page agrees", async () => {
  await expectSound("/");
  const pick = page.locator(".pick", { hasText: "Quickest start" });
  expect(await pick.innerText()).toMatch(/ComputeSDK, 2026-08-07.*3 runs/s);
  const figure = await pick.locator("dd > span").last().innerText();
  await expectSound(await pick.locator("h2 a").getAttribute("href"));
  expect(await page.locator("#start-up .figure").first().innerText()).toBe(figure);
});
