/** The race as visitors really meet it: on a phone, on a slow line, with a heavy finger or an old link. */

import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { workloads } from "../../../packages/workloads/src/index.ts";
import {
  button,
  eventually,
  holdRequests,
  launchChromium,
  newVisitor,
  onFirstScreen,
  overflowPx,
  PHONE,
  settled,
} from "./support/browser.ts";
import { startSite } from "./support/site.ts";

let site;
let browser;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

const STILL = { reducedMotion: "reduce" };

/** A visitor at `path`. `posts` gathers what they send. A `frozen` clock keeps a race running until it is moved on. */
async function visit(path, { frozen = false, ...options } = {}) {
  const { page } = await newVisitor(browser, site, options);
  const posts = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postDataJSON()));
  if (frozen) await page.clock.setFixedTime(Date.now());
  await page.goto(path);
  await settled(page);
  return { page, posts };
}

async function raceAgain(page) {
  const before = page.url();
  await button(page, "Race again").click();
  await page.waitForURL((url) => url.href !== before);
}

describe("at 360 by 640", () => {
  it("start, race and vote need no scrolling, round after round", async () => {
    const { page } = await visit("/", { ...PHONE, frozen: true });
    expect(await onFirstScreen(page.locator(".pick h2").first())).toBe(true);
    await page.getByRole("link", { name: "Race", exact: true }).tap();
    await settled(page);
    const start = button(page, "Start race");
    expect(await onFirstScreen(start)).toBe(true);
    for (const choice of await page.getByRole("combobox").all()) {
      expect((await choice.boundingBox()).y).toBeLessThan((await start.boundingBox()).y);
    }
    await start.tap();
    for (let round = 0; round < 3; round++) {
      await button(page, "Skip").waitFor();
      expect(await onFirstScreen(page.locator(".lane"))).toBe(true);
      await button(page, "Skip").tap();
      await button(page, "Both bad").waitFor();
      expect(await onFirstScreen(page.locator(".ballot button"))).toBe(true);
      await button(page, "Tie").tap();
      await button(page, "Race again").waitFor();
      expect(await onFirstScreen(button(page, "Race again"))).toBe(true);
      expect(await overflowPx(page)).toBe(0);
      await raceAgain(page);
    }
  });

  it("the ballot is on the first screen for every workload", async () => {
    const { page } = await visit("/", { ...PHONE, ...STILL });
    for (const { id } of workloads) {
      const match = await (await page.request.post("/api/matches", { data: { workload: id } })).json();
      await page.goto(`/match/${match.id}`);
      await settled(page);
      expect([id, await onFirstScreen(page.locator(".ballot button"))]).toEqual([id, true]);
    }
  });

  it("a screen that is shorter still is scrolled to the ballot", async () => {
    const { page } = await visit("/", { ...PHONE, viewport: { width: 640, height: 360 }, frozen: true });
    await button(page, "Start race").tap();
    await button(page, "Skip").tap();
    const bottom = () => button(page, "Both bad").evaluate((choice) => choice.getBoundingClientRect().bottom);
    await eventually(bottom).toBeLessThanOrEqual(360);
  });
});

it("a reload carries on with a race, and does not play a finished one again", async () => {
  const { page } = await visit("/?workload=next-build", { frozen: true });
  await button(page, "Start race").click();
  await button(page, "Skip").waitFor();
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 500);
  const clocks = () => page.getByRole("timer").allInnerTexts();
  await eventually(clocks).not.toContain("0.000s");
  const before = await clocks();
  await page.reload();
  await button(page, "Skip").waitFor();
  expect(await clocks()).toEqual(before);
  await button(page, "Skip").click();
  await page.reload();
  await button(page, "Tie").waitFor();
});

it.each([
  ["/?warmth=warm", { mode: "simulated", warmth: "warm" }],
  ["/?workload=git-clone", { mode: "simulated", warmth: "cold", workload: "git-clone" }],
])("Race again repeats the choices of %s, after a reload too", async (path, choices) => {
  const { page, posts } = await visit(path, STILL);
  await button(page, "Start race").click();
  await button(page, "Tie").click();
  await raceAgain(page);
  await page.reload();
  await button(page, "Tie").click();
  await raceAgain(page);
  expect(posts.filter(({ choice }) => !choice)).toEqual([choices, choices, choices]);
});

describe.each([
  ["/", "Start race", "**/api/matches"],
  ["/compare", "Race them", "**/api/races"],
])("on %s, %s", (path, name, route) => {
  it("leaves a visitor on the page that they moved to", async () => {
    const { page } = await visit(path);
    const release = await holdRequests(page, route);
    await button(page, name).click();
    await button(page, "Starting…").waitFor();
    await page.getByRole("link", { name: "Workloads", exact: true }).click();
    const answered = page.waitForEvent("requestfinished", (request) => request.method() === "POST");
    release();
    await answered;
    await settled(page);
    expect(new URL(page.url()).pathname).toBe("/workloads");
  });

  it("starts one race when pressed twice in one instant", async () => {
    const { page, posts } = await visit(path, STILL);
    await button(page, name).evaluate((pressed) => [pressed.click(), pressed.click()]);
    await page.locator(".verdict").waitFor();
    expect(posts).toHaveLength(1);
  });
});

it("the second click of a double click presses nothing", async () => {
  const { page, posts } = await visit("/", { frozen: true });
  await button(page, "Start race").dblclick();
  await button(page, "Skip").dblclick();
  await button(page, "Tie").dispatchEvent("click", { detail: 2 });
  await settled(page);
  expect([await page.locator(".ballot").count(), posts.length]).toEqual([1, 1]);
  await button(page, "Watch again").dblclick();
  await settled(page);
  expect(await button(page, "Skip").count()).toBe(1);
});

describe("a vote", () => {
  async function atBallot() {
    const { page } = await visit("/", STILL);
    await button(page, "Start race").click();
    await button(page, "Tie").waitFor();
    return page;
  }

  it("that hangs says so, gives up, and can be cast again", async () => {
    const page = await atBallot();
    await page.evaluate(() => {
      const timeout = new AbortController();
      window.timeOut = () => timeout.abort();
      const real = AbortSignal.timeout;
      AbortSignal.timeout = () => {
        AbortSignal.timeout = real;
        return timeout.signal;
      };
    });
    const release = await holdRequests(page, "**/vote");
    await button(page, "Tie").click();
    await page.getByText("Sending your vote, “Tie”…").waitFor();
    await page.evaluate(() => window.timeOut());
    expect(await page.getByRole("alert").innerText()).toContain("did not answer within 15 s");
    release();
    await button(page, "Tie").click();
    await page.getByText("You voted “Tie”").waitFor();
  });

  it("on a match that has expired meanwhile leads to a new race", async () => {
    const page = await atBallot();
    await page.route("**/api/matches/**", (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(/matches\/[^/]+/, "matches/expired"),
      }),
    );
    await button(page, "Tie").click();
    await page.getByRole("link", { name: "Start a new race" }).click();
    await button(page, "Start race").waitFor();
  });

  it("leaves two links that stay labelled with no clipboard", async () => {
    const page = await atBallot();
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await button(page, "Tie").click();
    await button(page, "Copy replay link").click();
    await button(page, "Copy blind link").click();
    expect(await page.getByLabel("Copy replay link").inputValue()).toContain(`${site.url}/replay/r`);
    expect(await page.getByLabel("Copy blind link").inputValue()).toBe(page.url());
  });
});

describe("a bad link", () => {
  it.each(["/match/gone", "/match/gone?fbclid=x", "/replay/gone?utm_source=x", "/match/%E0%A4%A", "/replay/%"])(
    "%s leads to a new race",
    async (path) => {
      const { page } = await visit(path);
      expect(await page.getByRole("alert").getByRole("link").allInnerTexts()).toEqual(["START A NEW RACE"]);
    },
  );

  it.each([
    "/benchmarks/tti?rules=mine",
    "/benchmarks/exec?run=1&statistic=mode",
    "/leaderboard?data=measured&series=x",
  ])("%s is explained in plain words, and its filters can be cleared", async (path) => {
    const { page } = await visit(path);
    expect(await page.getByRole("alert").innerText()).not.toMatch(/querystring|Invalid (option|string)|"\|"/);
    await page.getByRole("link", { name: "Clear the filters" }).click();
    await settled(page);
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});

it("a mode that is still starting says so, and opens by itself", async () => {
  const { page } = await visit("/");
  const meta = await (await page.request.get("/api/meta")).json();
  const modes = [{ mode: "simulated", available: false, starting: true, reason: "Nearly there.", workloads: [] }];
  await page.route("**/api/meta", (route) => route.fulfill({ json: { ...meta, modes } }));
  await page.reload();
  expect(await page.locator(".race .notice").innerText()).toBe("Nearly there.");
  expect(await button(page, "Start race").isDisabled()).toBe(true);
  await page.unroute("**/api/meta");
  await button(page, "Start race").click();
  await page.waitForURL(/\/match\//);
});
