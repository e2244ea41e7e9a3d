import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeReplay, simulateRace } from "@arena/engine";
import { raceResult } from "@arena/results";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import {
  button,
  eventually,
  launchChromium,
  newVisitor,
  overflowPx,
  seriousAxeFindings,
  settled,
} from "./support/browser.ts";
import { serveFiles } from "./support/file-server.ts";
import { madeUpClouds, madeUpComputeSdkFile, madeUpRun } from "./support/runs.ts";
import { arena } from "./support/site.ts";

const BASE = "/some/project";
const folder = mkdtempSync(join(tmpdir(), "arena-static-"));
const FILES = [
  madeUpRun("tti", { day: 1 }),
  madeUpRun("tti", { day: 2 }),
  madeUpRun("exec"),
  madeUpComputeSdkFile(),
  madeUpClouds(),
];
const requested = [];
let browser;
let files;
let page;
let faults;

beforeAll(async () => {
  mkdirSync(join(folder, "runs"));
  for (const [index, text] of FILES.entries()) writeFileSync(join(folder, "runs", `${index}.json`), text);
  [browser] = await Promise.all([launchChromium(), arena(["site", "runs", "--out", "site"], folder)]);
  files = await serveFiles(join(folder, "site"), BASE);
  const options = { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
  ({ page, faults } = await newVisitor(browser, files, options));
  page.on("request", (request) => requested.push(new URL(request.url()).pathname));
});

beforeEach(() => {
  requested.length = 0;
  faults.length = 0;
});

afterAll(async () => {
  await browser?.close();
  files?.stop();
  rmSync(folder, { recursive: true, force: true });
});

async function open(path) {
  await page.goto(BASE + path);
  await settled(page);
}

const shown = () => page.locator("main").innerText();

it.each([
  "/",
  "/race/",
  "/benchmarks/",
  "/benchmarks/tti/",
  "/benchmarks/exec/?view=sessionMs&statistic=mean",
  "/leaderboard/",
  "/providers/",
  "/providers/e2b/",
  "/providers/hare/",
  "/compare/?providers=E2B",
  "/planner/",
  "/workloads/hash-chain/",
  "/methodology/",
])("%s opens directly, and asks for and links to nothing outside the site", async (path) => {
  await open(path);
  expect([await page.getByRole("alert").count(), faults]).toEqual([0, []]);
  expect(await page.title()).not.toContain("Not found");
  const links = await page.locator("a[href], img").evaluateAll((all) => all.map((one) => one.href ?? one.src));
  const own = new Set(links.filter((link) => link.startsWith(files.url)).map((link) => new URL(link).pathname));
  expect(requested.filter((one) => !one.startsWith(`${BASE}/`) || one.includes("/api/"))).toEqual([]);
  for (const link of own) expect([link, (await fetch(files.url + link)).status]).toEqual([link, 200]);
});

it("the planner bills a dropped folder as the command line does, and sends none of it", async () => {
  const at = (seconds) => new Date(Date.UTC(2026, 10, 1, 0, 0, seconds)).toISOString();
  const record = (type, seconds, part) =>
    JSON.stringify({ type, timestamp: at(seconds), message: { role: type, content: [part] } });
  const command = (start) => [
    record("assistant", start, { type: "tool_use", id: `t${start}`, name: "Bash", input: { command: "make" } }),
    record("user", start + 10, { type: "tool_result", tool_use_id: `t${start}`, content: "ok" }),
  ];
  const logs = join(folder, "logs");
  mkdirSync(join(logs, "deeper"), { recursive: true });
  writeFileSync(join(logs, "one.jsonl"), [0, 200].flatMap(command).join("\n"));
  writeFileSync(join(logs, "deeper", "two.jsonl"), [0, 20, 500].flatMap(command).join("\n"));
  writeFileSync(join(logs, ".hidden"), "no trace");
  writeFileSync(join(folder, "untimed.txt"), "make\n");
  const { rows } = JSON.parse(
    (await arena(["plan", "--trace", "logs", "--providers", "e2b", "--json"], folder)).stdout,
  );

  await open("/planner/");
  requested.length = 0;
  const cdp = await page.context().newCDPSession(page);
  const data = { items: [], files: [logs], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await cdp.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await page.getByText("Billed from your 2 logs").waitFor();
  const bill = await page.getByRole("row", { name: /^E2B/ }).innerText();
  for (const { monthlyUsd } of [rows[0], rows[0].paused]) expect(bill).toContain(`$${monthlyUsd.toFixed(2)}`);
  expect(await shown()).not.toContain("leave out");
  expect(requested.filter((path) => !path.startsWith(`${BASE}/assets/`))).toEqual([]);

  const asleep = page.locator(".lanes li", { hasText: "E2B" }).locator('[data-kind="storage"]');
  expect(await asleep.count()).toBe(0);
  await page.getByRole("radio", { name: "Paused" }).check();
  expect(await asleep.count()).toBe(1);

  await page.getByLabel("Choose files").setInputFiles(join(folder, "untimed.txt"));
  expect(await page.getByRole("alert").innerText()).toContain("untimed.txt has no timestamps");
  expect(await shown()).toContain("Billed from your 2 logs");
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 640 });
  expect([await overflowPx(page), await seriousAxeFindings(page), faults]).toEqual([0, [], []]);
  await page.setViewportSize(wide);
  await button(page, "Clear").click();
  await page.getByLabel("Session length").waitFor();
});

it("the front page leads with the site's runs, and crowns nobody who mostly failed", async () => {
  await open("/");
  const quickest = page.locator(".pick", { hasText: "Quickest start" });
  expect(await quickest.innerText()).toMatch(/Daytona.*700 ms\s+ComputeSDK, 2026-03-30/s);
  expect(await page.locator("#trust").textContent()).toMatch(/Vercel Sandbox is not picked: 20/);
});

it("a page reached by clicking, and its choices, survive a reload", async () => {
  await open("/");
  await page.getByRole("link", { name: "real measurements" }).click();
  await page.locator(`a[href^="${BASE}/benchmarks/tti/"]`).first().click();
  await page.getByLabel("Mode", { exact: true }).selectOption({ label: "imported" });
  await page.getByLabel("Rules", { exact: true }).selectOption({ label: "ComputeSDK's" });
  await settled(page);
  const before = await shown();
  await page.reload();
  await settled(page);
  await eventually(shown).toBe(before);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /^Download/ }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(madeUpComputeSdkFile());
});

it("a page loads only its own data, and the simulator only for a race", async () => {
  await open("/benchmarks/exec/");
  expect(requested.filter((path) => /tti|leaderboard|\/raw|simulator/.test(path))).toEqual([]);
  await open("/");
  expect(requested.filter((path) => path.includes("simulator"))).toEqual([]);
  await button(page, "Start race").click();
  await page.locator(".verdict").waitFor();
  expect(requested.filter((path) => path.includes("simulator"))).not.toEqual([]);
});

it("races in the browser, with no ballot and the reason why, and its link plays again", async () => {
  await open("/?workload=hash-chain");
  expect(await shown()).toContain("There is no voting here");
  await button(page, "Start race").click();
  await page.locator(".sides").waitFor();
  const race = await shown();
  expect(race).toMatch(/Hash chain.*There is no voting here/s);
  expect(await page.locator(".ballot").count()).toBe(0);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button(page, "Copy replay link").click();
  await button(page, "Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Race again").click();
  await page.waitForURL((url) => url.href !== link);
  await page.goto(link);
  await settled(page);
  // The workload's name loads apart from the race.
  await eventually(shown).toBe(race);
  expect(faults).toEqual([]);
});

it("plays a token made elsewhere to the same end, in a server's form of the link too", async () => {
  const run = simulateRace({ workload: "hash-chain", providers: ["e2b", "modal"], seed: "1" });
  await page.goto(`${BASE}/replay/${encodeReplay(run)}`);
  await page.locator(".sides").waitFor();
  const clocks = (await page.getByRole("timer").allInnerTexts()).map(Number.parseFloat);
  expect(clocks).toEqual(raceResult(run).sides.map(({ totalMs }) => expect.closeTo(totalMs / 1000, 2)));
});

it("says so when the operator has set nowhere to send a correction", async () => {
  await open("/providers/e2b/");
  expect(await page.locator("#correction").innerText()).toContain("has set no contact and no repository");
});

it("opens a page whose address lacks the closing slash", async () => {
  await page.goto(`${BASE}/compare?providers=modal`);
  await page.getByRole("columnheader", { name: "Modal" }).first().waitFor();
});

it.each(["/replay/?id=cut-off", "/match/?id=abc", "/benchmarks/tti/?run=1", "/providers/?id=nobody", "/no/such/page"])(
  "%s leads back into the site",
  async (path) => {
    await page.goto(BASE + path);
    await page
      .locator(`main a[href^="${BASE}/"]`)
      .getByText(/start|Clear|All providers/i)
      .first()
      .click();
    await settled(page);
    expect(await page.getByRole("alert").count()).toBe(0);
  },
);
