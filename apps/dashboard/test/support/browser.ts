import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { expect } from "vitest";

export function launchChromium() {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, as with `apt-get install chromium`.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}

/** A new visitor, with cookies of their own. `faults` gathers console errors and requests to any other host. */
export async function newVisitor(browser, site, options = {}) {
  const context = await browser.newContext({ baseURL: site.url, ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  await context.route(
    (url) => url.origin !== site.url,
    (route) => {
      faults.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return { page, faults };
}

/** Waits until nothing is loading, and every chart is drawn at the width of its panel. */
export async function settled(page) {
  await page.locator("h1").waitFor();
  await page.evaluate(() => document.fonts.ready);
  while (await page.evaluate(stillBusy)) await page.waitForTimeout(50);
}

async function stillBusy() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return document.querySelector('[aria-busy="true"], .chart > :empty') !== null;
}

export async function seriousAxeFindings(page) {
  // Evaluated through the debugger, because the page's content security policy allows no added script.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name });

/** Whether all of each match is on the page's first screen, with nothing scrolled. */
export function onFirstScreen(locator) {
  return locator.evaluateAll(
    (elements) =>
      elements.length > 0 &&
      scrollY === 0 &&
      elements.every((element) => element.getBoundingClientRect().bottom <= innerHeight),
  );
}

/** Holds back the requests to `pattern` until the function that is returned is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** The words among `names` that the page breaks across two lines. */
export function brokenWords(page, names) {
  return page.evaluate(
    (words) => {
      const broken = [];
      const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+/g)) {
          if (!words.includes(word)) continue;
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (range.getClientRects().length > 1) broken.push(word);
        }
      }
      return broken;
    },
    names.flatMap((name) => name.split(/\W+/)),
  );
}

export function overflowPx(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** How much of a table lies beyond the right edge of its frame. */
export const clippedPx = (table) => table.evaluate((box) => box.scrollWidth - box.clientWidth);
