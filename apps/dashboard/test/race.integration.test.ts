import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { LOCAL_PAIR } from "../../api/test/support/local-pair.ts";
import {
  button,
  eventually,
  launchChromium,
  newVisitor,
  overflowPx,
  seriousAxeFindings,
  settled,
} from "./support/browser.ts";
import { startSite } from "./support/site.ts";

let site;
let browser;
let names;

beforeAll(async () => {
  browser = await launchChromium();
  site = await startSite({ env: LOCAL_PAIR.env, config: { providers: LOCAL_PAIR.providers } });
  const { providers } = await (await fetch(`${site.url}/api/providers`)).json();
  names = providers.map(({ name }) => name);
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

const lanes = (page) => page.locator(".lane").allInnerTexts();

async function namesShown(page) {
  const html = await page.content();
  return names.filter((name) => html.includes(name));
}

async function copied(page, label) {
  await button(page, label).click();
  await button(page, "Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describe("a simulated match", () => {
  it("is raced, voted on, revealed and replayed, and stays blind for the next visitor", async () => {
    const { page, faults } = await newVisitor(browser, site, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.clock.install();
    await page.goto("/");
    await page.getByRole("radio", { name: "Simulated" }).check();
    await page.getByRole("radio", { name: "Hash chain" }).check();
    expect(new URL(page.url()).search).toBe("?mode=simulated&workload=hash-chain");

    await page.clock.pauseAt(Date.now() + 3_600_000);
    await button(page, "Start race").click();
    await page.waitForURL(/\/match\//);
    await page.locator(".speed").waitFor();
    await page.clock.runFor(100);
    const early = await page.getByRole("timer").allInnerTexts();
    await page.clock.runFor(100);
    await eventually(() => page.getByRole("timer").allInnerTexts()).not.toEqual(early);
    expect(await page.locator(".speed").innerText()).toMatch(/real time|sped up|slowed down/i);
    expect(await button(page, "A is better").count()).toBe(0);
    await button(page, "Skip").click();
    await page.clock.resume();

    expect(await page.locator(".verdict").innerText()).toMatch(/^(Sandbox [AB] wins|No winner)/);
    expect(await namesShown(page)).toEqual([]);
    expect(await seriousAxeFindings(page)).toEqual([]);

    await button(page, "A is better").click();
    await page.locator(".sides").waitFor();
    const [a, b] = await page.locator(".sides > div").allInnerTexts();
    expect(a).toContain("1012.0 +12.0");
    expect(b).toContain("988.0 −12.0");
    expect(await namesShown(page)).toHaveLength(2);
    expect(await page.evaluate(() => document.activeElement.className)).toContain("verdict");
    expect(await seriousAxeFindings(page)).toEqual([]);
    const revealed = await lanes(page);
    const replayLink = await copied(page, "Copy replay link");

    await page.reload();
    await page.locator(".sides").waitFor();
    expect(await button(page, "A is better").count()).toBe(0);

    const friend = await newVisitor(browser, site, { reducedMotion: "reduce" });
    await friend.page.goto(await copied(page, "Copy blind link"));
    await button(friend.page, "B is better").waitFor();
    expect(await namesShown(friend.page)).toEqual([]);

    await button(friend.page, "B is better").click();
    expect(await friend.page.locator(".race .notice").innerText()).toMatch(/It was not counted\. \S/);
    expect(await namesShown(friend.page)).toHaveLength(2);
    expect(await friend.page.locator(".sides").innerText()).not.toMatch(/elo/i);

    await friend.page.goto(replayLink);
    await friend.page.locator(".sides").waitFor();
    expect(await lanes(friend.page)).toEqual(revealed);
    expect(await button(friend.page, "A is better").count()).toBe(0);

    const matchUrl = page.url();
    await button(page, "Race again").click();
    await page.waitForURL((url) => url.href !== matchUrl);
    await page.getByRole("heading", { name: "Blind race" }).waitFor();
    expect(await namesShown(page)).toEqual([]);
    expect([...faults, ...friend.faults]).toEqual([]);
  });

  it("works by keyboard alone at 360 px, and starts at its result under reduced motion", async () => {
    const viewport = { width: 360, height: 740 };
    const { page, faults } = await newVisitor(browser, site, { reducedMotion: "reduce", viewport });
    async function tabTo(text) {
      for (let presses = 0; presses < 30; presses++) {
        await page.keyboard.press("Tab");
        if ((await page.evaluate(() => document.activeElement.textContent)) === text)
          return page.keyboard.press("Enter");
      }
      throw new Error(`Tab never reached "${text}".`);
    }
    await page.goto("/race?mode=simulated&workload=next-build");
    await settled(page);
    await tabTo("Start race");
    await page.getByRole("heading", { name: "Blind race" }).waitFor();
    expect(await button(page, "Skip").count()).toBe(0);
    expect(await overflowPx(page)).toBe(0);
    await tabTo("Tie");
    await page.getByText("You voted “Tie”").waitFor();
    expect(await overflowPx(page)).toBe(0);
    expect(faults).toEqual([]);
  });

  it("shows the reveal when the vote was already cast in another tab", async () => {
    const { page } = await newVisitor(browser, site, { reducedMotion: "reduce" });
    await page.goto("/?mode=simulated");
    await button(page, "Start race").click();
    await page.waitForURL(/\/match\//);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await button(tab, "Both bad").click();
    await tab.locator(".sides").waitFor();
    await button(page, "B is better").click();
    await expect(page.getByText("You voted “Both bad”").innerText()).resolves.toContain("never the composite");
  });
});

describe("modes", () => {
  it("says why live races are off, and starts nothing in their place", async () => {
    const { page } = await newVisitor(browser, site);
    await page.goto("/");
    await page.getByRole("radio", { name: "Live (off)" }).check();
    expect(await page.locator(".race .notice").innerText()).toContain("ARENA_LIVE");
    expect(await button(page, "Start race").isDisabled()).toBe(true);
  });

  it("follows a local match between real isolators, blind until the vote", async () => {
    const { page, faults } = await newVisitor(browser, site);
    await page.goto("/?mode=local&workload=cold-start");
    await button(page, "Start race").click();
    await button(page, "Tie").waitFor();
    expect(await page.locator(".mode-strip .mode").getAttribute("data-mode")).toBe("local");
    expect(await page.locator(".lane-status").allInnerTexts()).toEqual(
      Array(2).fill(expect.stringMatching(/^verified/i)),
    );
    expect(await page.locator("main").innerText()).not.toMatch(/bubblewrap|first/i);
    await button(page, "Tie").click();
    expect(await page.locator(".sides").innerText()).toMatch(/bubblewrap|first/i);
    expect(await page.locator(".sides").innerText()).toContain("1000.0 no change");

    await page.goto("/leaderboard");
    const ratings = page.getByRole("region", { name: "Ratings from local races" });
    await ratings.waitFor();
    expect((await ratings.getByRole("rowheader").allInnerTexts()).sort()).toEqual(["first", "second"]);
    expect(await page.locator("#crowd").innerText()).toMatch(/live\s+No votes yet/i);
    expect(await page.locator("#crowd").innerText()).toContain("not truly blind");
    expect(faults).toEqual([]);
  });
});

it("races two providers by name from the comparison", async () => {
  const { page, faults } = await newVisitor(browser, site, { reducedMotion: "reduce" });
  await page.goto("/compare?providers=e2b,modal");
  await button(page, "Race them").click();
  await page.waitForURL(/\/replay\//);
  await eventually(() => page.title()).toBe("E2B vs Modal · Arena");
  expect(faults).toEqual([]);
});
