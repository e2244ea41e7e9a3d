import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { filterByFit, leaderboard, providerProfiles } from "@arena/engine";
import { families } from "@arena/results";
import { BENCHMARK_FAMILIES } from "@arena/results/internal";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  brokenWords,
  clippedPx,
  eventually,
  launchChromium,
  newVisitor,
  onFirstScreen,
  overflowPx,
  seriousAxeFindings,
  settled,
} from "./support/browser.ts";
import { MARKUP, madeUpComputeSdkFile, madeUpRun } from "./support/runs.ts";
import { arena, startSite } from "./support/site.ts";

const OPERATOR = {
  ARENA_OPERATOR_NAME: "Example Org",
  ARENA_OPERATOR_CONTACT: "mailto:arena@example.org",
  ARENA_REPOSITORY: "https://git.example.org/org/arena",
};

const NAMES = providerProfiles().map(({ name }) => name);

let site;
let browser;
let page;
let faults;

beforeAll(async () => {
  browser = await launchChromium();
  site = await startSite({ env: { ...OPERATOR, ARENA_EXAMPLES: "off" } });
  ({ page, faults } = await newVisitor(browser, site, { reducedMotion: "reduce" }));
});

afterAll(async () => {
  await browser?.close();
  await site?.stop();
});

async function open(path) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(path);
  await settled(page);
}

/** Wide in light, then 360 px in dark. */
async function expectSound(path, mode, { axe = true } = {}) {
  faults.length = 0;
  await page.emulateMedia({ colorScheme: "light" });
  await open(path);
  const strip = await page.locator(".mode-strip .mode").evaluateAll((all) => all.map(({ dataset }) => dataset.mode));
  expect(strip).toEqual(mode ? [mode] : []);
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined|\de-\d|[-−]0\.0\b|\d fraction/);
  expect(await page.title()).toMatch(/^.+ · Arena$/);
  expect(await page.getByRole("alert").count()).toBe(0);
  if (axe) expect(await seriousAxeFindings(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await settled(page);
  if (axe) expect(await seriousAxeFindings(page)).toEqual([]);
  await page.evaluate(() =>
    document.querySelectorAll("details").forEach((details) => {
      details.open = true;
    }),
  );
  expect(await overflowPx(page)).toBe(0);
  expect(await brokenWords(page, NAMES)).toEqual([]);
  expect(faults).toEqual([]);
}

const table = (name) => page.getByRole("region", { name, exact: true });
const leader = () => table("Standings").getByRole("rowheader").first().innerText();

async function choose(label, option) {
  await page.getByLabel(label, { exact: true }).selectOption({ label: option });
  await settled(page);
}

describe("with an empty database", () => {
  it.each([
    ["/", undefined],
    ["/leaderboard", "simulated"],
    ["/compare", undefined],
    ["/providers/blaxel", undefined],
    ["/planner", "simulated"],
    ["/workloads", undefined],
    ["/workloads/npm-install", undefined],
    ["/methodology", undefined],
    ["/no/such/page", undefined],
  ])("%s is sound", (path, mode) => expectSound(path, mode));

  it("with votes, the leaderboard's tables fit a laptop and a phone", async () => {
    for (const choice of ["a", "b", "a"]) {
      const { id } = await (await page.request.post("/api/matches", { data: {} })).json();
      expect((await page.request.post(`/api/matches/${id}/vote`, { data: { choice } })).ok()).toBe(true);
    }
    await eventually(async () => {
      await open("/leaderboard");
      return table("Ratings from simulated races").count();
    }).toBe(1);
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      for (const name of ["Ranked providers", "Ratings from simulated races"]) {
        expect([width, name, await clippedPx(table(name))]).toEqual([width, name, 0]);
      }
    }
  });

  it("a replay is sound", async () => {
    // A race of release 0.1.0, in which the second side fails.
    const token = "r9s7npj414jkuWyJnaXQtY2xvbmUiLFsiY2xvdWRmbGFyZSIsImhvcHgiXSwiMSJd";
    await expectSound(`/replay/${token}`, "simulated");
    expect(await page.locator(".clock").last().innerText()).toBe("No time");
  });

  it("the first page opens on cloud providers, each with a bill and a dated start-up, and loads no charts", async () => {
    await open("/");
    const picks = page.locator(".pick");
    expect(await picks.count()).toBeGreaterThan(1);
    expect(await onFirstScreen(picks.locator(".facts"))).toBe(true);
    for (const text of await picks.allInnerTexts()) expect(text).toMatch(/\$\d.* m?s\s+ComputeSDK, 2026-\d\d-\d\d/s);
    const scripts = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(scripts.filter((name) => /\/charts|\/api\/leaderboard/.test(name))).toEqual([]);
    expect(await page.locator("#next pre").innerText()).toContain("arena evaluate");
    expect(await page.locator("#field").textContent()).toContain("Runloop closed");
    expect(await page.locator("footer").innerText()).not.toContain("Every figure follows from raw trials");
  });

  it("a pick has the same figures on its own page, in Compare and in the planner", async () => {
    const [{ provider, name, bill, startUp }] = (await (await page.request.get("/api/shortlist")).json()).picks;
    for (const path of [`/providers/${provider}`, "/compare"]) {
      await open(path);
      expect(await table("Measured start-ups").locator(".figure").first().innerText()).toBe(startUp.figure);
      expect(await page.locator("#start-up").innerText()).toContain(`${name} ${bill}`);
    }
    await open("/planner?sessions=100");
    expect(await page.getByRole("row").filter({ hasText: name }).first().innerText()).toContain(bill);
    await open("/planner?sessions=1");
    expect(await page.locator("main").innerText()).toContain("1 session a day");
  });

  it("Compare, the list of providers and a provider's page filter by feature", async () => {
    const rows = providerProfiles().map(({ id, name }) => ({ provider: id, name }));
    const { kept, leftOut } = filterByFit(rows, { features: ["gpu"] });
    const [[has], [lacks]] = [kept, leftOut];
    await open(`/compare?providers=${has.provider},${lacks.provider}`);
    await page.getByRole("checkbox", { name: "GPUs" }).check();
    await page.getByText(`${lacks.name}: ${lacks.reason}`).waitFor();
    expect(await table("Providers side by side").getByRole("columnheader").allInnerTexts()).toEqual([has.name]);
    await open("/providers?require=gpu");
    expect(await table("Simulated profiles").getByRole("rowheader").count()).toBe(kept.length);
    await open(`/providers/${lacks.provider}`);
    await page.getByRole("checkbox", { name: "GPUs" }).check();
    expect(await page.locator("#features .notice").innerText()).toMatch(new RegExp(`^${lacks.name}: .*${has.name}`));
  });

  it("Compare does not call a long tail the best for a median that is level", async () => {
    await open("/compare?providers=daytona,e2b");
    const best = page.getByRole("row", { name: /^Exec round trip/ }).locator(".best");
    expect(await best.allInnerTexts()).toEqual(["134 ms median, 193 ms p95"]);
  });

  it.each(["/providers/e2b#correction", "/compare#race", "/methodology#corrections", "/#race"])(
    "%s opens at its section",
    async (path) => {
      await page.goto("about:blank");
      await open(path);
      const { y } = await page.locator(path.slice(path.indexOf("#"))).boundingBox();
      expect([y > -1, y < 700]).toEqual([true, true]);
    },
  );

  it("the top of a provider's page leads to corrections", async () => {
    await open("/providers/e2b");
    expect(await onFirstScreen(page.getByRole("link", { name: "Send a correction" }))).toBe(true);
  });

  it("an empty family gives the command that fills it", async () => {
    await open("/leaderboard?data=measured");
    expect(await page.locator("pre").innerText()).toMatch(/arena bench catalog .* arena publish /);
  });

  it("what-if weights live in the address and leave the official table alone", async () => {
    await open("/leaderboard");
    const order = () => page.getByRole("list", { name: "What-if order" }).innerText();
    const [official, before] = [await table("Ranked providers").innerText(), await order()];
    await page.getByRole("slider", { name: "Speed" }).fill("0");
    await page.waitForURL(/speed=0/);
    const after = await order();
    expect(after).not.toBe(before);
    await open(page.url());
    expect([await table("Ranked providers").innerText(), await order()]).toEqual([official, after]);
  });

  it("the planner bills a usage by the list price, and refuses one that is no number", async () => {
    await open("/planner?sessions=10&seconds=1h&cpu=1");
    // 300 hours of 2 vCPU at $0.000014 a second and 4 GiB at $0.0000045.
    expect(await page.getByRole("row", { name: /^E2B/ }).innerText()).toContain("$49.68");
    await page.getByLabel("vCPUs").fill("many");
    await page.getByText("No plan yet").waitFor();
  });

  it.each(["providers", "workloads", "leaderboard"])("compare says when its %s fail, and tries again", async (what) => {
    await page.route(`**/api/${what}`, (route) => route.abort());
    await open("/compare");
    expect(await page.getByRole("alert").innerText()).toContain("The server did not answer");
    await page.unroute(`**/api/${what}`);
    await page.getByRole("button", { name: "Try again" }).click();
    await table("Providers side by side").waitFor();
  });

  it.each([360, 800, 1280])("no name breaks in mid-word among all providers at %i px", async (width) => {
    await open(`/compare?providers=${NAMES}`);
    await page.setViewportSize({ width, height: 800 });
    expect(await table("Providers side by side").getByRole("columnheader").count()).toBe(NAMES.length);
    expect(await brokenWords(page, NAMES)).toEqual([]);
  });

  it("an address may name providers in any case", async () => {
    await open("/compare?providers=E2B,%20MODAL,e2b,nobody&b=Daytona");
    expect(await table("Providers side by side").getByRole("columnheader").allInnerTexts()).toEqual(["E2B", "Modal"]);
    expect(await page.getByText("There is no profile").innerText()).toBe("There is no profile for nobody.");
    expect(await page.getByLabel("Lane B").inputValue()).toBe("daytona");
    await open("/providers/E2B");
    expect(await page.title()).toBe("E2B · Arena");
  });

  it("the leaderboard says who a requirement leaves out, and why", async () => {
    await open("/leaderboard?require=gpu");
    const { kept, leftOut } = filterByFit(leaderboard().standings, { features: ["gpu"] });
    const listed = await table("Ranked providers").getByRole("link").allInnerTexts();
    expect(listed.map((name) => name.replace(/[*†]/g, "").trim())).toEqual(
      kept.filter(({ rank }) => rank).map(({ name }) => name),
    );
    const reasons = await page.locator("#left-out li").allInnerTexts();
    expect(reasons.sort()).toEqual(leftOut.map(({ name, reason }) => `${name}: ${reason}`).sort());
    expect(reasons).not.toEqual([]);
  });

  it("a correction is prefilled, and offers a benchmark only where there is an adapter", async () => {
    await open("/providers/e2b");
    const issue = new URL(await page.getByRole("link", { name: "Open a prefilled issue" }).getAttribute("href"));
    expect(issue.origin + issue.pathname).toBe(`${OPERATOR.ARENA_REPOSITORY}/issues/new`);
    expect(issue.searchParams.get("body")).toContain(`${site.url}/providers/e2b`);
    expect(await page.getByRole("link", { name: "Write to Example Org" }).getAttribute("href")).toContain("subject=");
    const command = () => page.locator("#correction pre").last().innerText();
    expect(await command()).toContain("arena bench catalog --providers e2b");

    const meta = await (await page.request.get("/api/meta")).json();
    await page.route("**/api/meta", (route) => route.fulfill({ json: { ...meta, adapters: [] } }), { times: 1 });
    await open("/providers/e2b");
    expect((await arena((await command()).split(" ").slice(1), tmpdir())).stdout).toContain("E2B");
  });

  it.each(["hash-chain", "python-import"])("the hash of %s follows from its page", async (id) => {
    await open(`/workloads/${id}`);
    const downloading = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download those bytes" }).click();
    const bytes = readFileSync(await (await downloading).path());
    await page.getByText(createHash("sha256").update(bytes).digest("hex")).waitFor();
    const printed = await page.locator("details pre").allTextContents();
    expect(bytes.toString()).toBe(`${printed[1] ?? ""}\0${printed[0]}`);
  });

  it.each(["/providers/constructor", "/workloads/__proto__", "/benchmarks/race"])("%s is not found", async (path) => {
    await open(path);
    expect(await page.title()).toBe("Not found · Arena");
  });
});

describe("with published runs", () => {
  beforeAll(async () => {
    for (const family of BENCHMARK_FAMILIES) await site.publish(madeUpRun(family, { day: 3 }));
    await site.publish(madeUpRun("tti", { day: 2 }));
    await site.publish(madeUpRun("tti", { vantage: "far away" }));
    await site.publish(madeUpRun("exec", { conditions: { ...families.exec.defaults.conditions, memoryGiB: 8 } }));
    await site.publish(madeUpComputeSdkFile());
  });

  it.each(BENCHMARK_FAMILIES)("the page of %s is sound, and keeps markup as text", async (family) => {
    await expectSound(`/benchmarks/${family}`, "live", { axe: ["tti", "exec", "catalog"].includes(family) });
    expect(await page.getByRole("rowheader").first().innerText()).toMatch(/^Hare/);
    expect(await page.getByRole("region", { name: /^Failures/ }).textContent()).toContain(MARKUP);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  });

  it.each([
    ["/benchmarks", undefined],
    ["/providers", undefined],
    ["/providers/marked-up", undefined],
    ["/leaderboard?data=measured", "live"],
  ])("%s is sound and shows them", async (path, mode) => {
    await expectSound(path, mode);
    expect(await page.locator("main").innerText()).toContain(MARKUP);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  });

  it("a provider with no profile has a page of its measurements, by source", async () => {
    await open("/providers");
    await page.getByRole("link", { name: "Hare", exact: true }).click();
    await page.locator("#measured").waitFor();
    expect(await page.locator("#measured h3").allInnerTexts()).toEqual([expect.stringMatching(/live.*operator/is)]);
    expect(await page.locator("#profile").count()).toBe(0);
    // A source's name that is in no table is never guessed to be the same provider.
    await page.goBack();
    await page.getByRole("link", { name: "hare (ComputeSDK)" }).click();
    expect(await page.locator("#measured h3").innerText()).toMatch(/imported.*ComputeSDK/is);
  });

  it("a phone shows the leader on its first screen, and reaches every other benchmark", async () => {
    await open("/benchmarks/exec");
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByLabel("Benchmark", { exact: true }).selectOption("tti");
    await page.waitForURL(/tti/);
    await settled(page);
    expect(await onFirstScreen(page.locator("#standings .answer"))).toBe(true);
    expect(await clippedPx(table("Standings"))).toBe(0);
  });

  it("a run's page gives the id that withdraws it", async () => {
    await open("/benchmarks/files");
    const { shown } = await (await page.request.get("/api/benchmarks/files")).json();
    expect(await page.getByText("Run id:").innerText()).toContain(shown.run.id);
  });

  it("a provider's page has its row of the endurance grid", async () => {
    const rows = [];
    for (const path of ["/benchmarks/endurance", "/providers/hare"]) {
      await open(path);
      rows.push(await table("Checks").getByRole("row", { name: /^Hare/ }).getByRole("cell").allInnerTexts());
    }
    expect(rows[0]).toContain("passed");
    expect(rows[1]).toEqual(rows[0]);
  });

  it("no chart of the dev build clips a label", async () => {
    await open("/benchmarks/dev-build");
    const labels = await page.locator(".chart svg text").evaluateAll((all) =>
      all.map((text) => {
        const [own, chart] = [text, text.ownerSVGElement].map((one) => one.getBoundingClientRect());
        return { text: text.textContent, clipped: own.left < chart.left - 1 || own.right > chart.right + 1 };
      }),
    );
    expect(labels).not.toEqual([]);
    expect(labels.filter(({ clipped }) => clipped)).toEqual([]);
  });

  it("filters keep vantages and modes apart, and an import is credited under either rule set", async () => {
    await open("/benchmarks/tti");
    await page.getByText("The median of each of 2 runs").waitFor();
    await choose("Vantage", "far away");
    await page.getByText("need two runs").waitFor();
    await choose("Mode", "imported");
    await page.getByText(/^Measured by ComputeSDK/).waitFor();
    expect(await leader()).toMatch(/^tortoise/i);
    await choose("Rules", "ComputeSDK's");
    await eventually(leader).toMatch(/^hare/i);
    const raw = await page.getByRole("link", { name: "Download raw trials" }).getAttribute("href");
    expect(await (await page.request.get(raw)).text()).toBe(madeUpComputeSdkFile());
  });

  it("exec has its view, statistic and size selectors", async () => {
    await open("/benchmarks/exec");
    await page.getByRole("radio", { name: "Session" }).click();
    await settled(page);
    await page.getByRole("radio", { name: "mean" }).click();
    await settled(page);
    await choose("Size", "2 vCPU, 8 GiB");
    await open(page.url());
    // Hare's six sessions are three calls each, of 101 ms on average plus 0, 7, ... 35.
    expect(await table("Standings").locator(".figure").first().innerText()).toBe("356 ms");
    expect(await page.locator("dt", { hasText: "Conditions" }).locator("..").innerText()).toContain("8 GiB");
  });
});
