import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { OFFLINE } from "../../../packages/adapters/test/stand-ins/browser-fleet.ts";
import { startBrowserbase } from "../../../packages/adapters/test/stand-ins/browsers.ts";
import { startGateway } from "../../../packages/adapters/test/stand-ins/gateway.ts";
import { startWiki } from "../../../packages/adapters/test/stand-ins/wiki.ts";
import { arena, scratch, startArena } from "./support/cli.ts";

const wiki = await startWiki();
beforeEach(() => void Object.assign(wiki, { visits: [], hangOn: undefined }));
afterAll(wiki.close);

function project(providers, env) {
  const cwd = scratch();
  writeFileSync(join(cwd, "arena.config.json"), JSON.stringify({ providers }));
  return { cwd, env };
}

/** Local Chromium, marked so that its processes can be counted. */
function local() {
  const mark = `--test-mark=${crypto.randomUUID()}`;
  const place = project({ chromium: { options: { args: [...OFFLINE, mark] } } }, { ARENA_LOCAL_EXEC: "1" });
  const alive = () => execFileSync("ps", ["axww", "-o", "command="], { encoding: "utf8" }).split(mark).length - 1;
  return { id: "chromium", place, alive };
}

async function hosted() {
  const standIn = await startBrowserbase({ chromium: true });
  onTestFinished(standIn.close);
  return {
    id: "browserbase",
    place: project({}, { ...standIn.env, ARENA_LIVE: "1" }),
    alive: () => standIn.cloud.stats().alive,
  };
}

const browse = (family, id) => [
  "bench",
  family,
  "--providers",
  id,
  "--trials",
  "1",
  "--set",
  `url=${wiki.article()}`,
  "--out",
  "run.json",
];

async function benchAndVerify(args, place) {
  const { code, stdout, stderr } = await arena([...args, "--json"], place);
  expect(code, stderr).toBe(0);
  expect(await arena(["verify", "run.json"], place)).toMatchObject({ code: 0 });
  return JSON.parse(stdout);
}

test("a proxy of one's own is measured beside the control, and the file verifies", async () => {
  const server = await startGateway({ firstTokenMs: 20 });
  onTestFinished(server.close);
  const proxy = {
    adapter: "openai-compatible",
    options: { baseUrl: `${server.url}/v1`, apiKeyVariable: "OPENAI_API_KEY" },
  };
  const place = project({ proxy }, { ...server.env, ARENA_LIVE: "1" });
  const args = ["bench", "gateway", "--providers", "proxy,anthropic", "--trials", "5", "--out", "run.json"];
  const { mode, standings } = await benchAndVerify(args, place);
  expect([mode, ...standings.map(({ provider, rank, successRate }) => [provider, rank, successRate])]).toEqual([
    "live",
    ["proxy", 1, 1],
    ["anthropic", null, 1],
  ]);
  expect(standings[0].metrics.warmTtftMs.median).toBeGreaterThanOrEqual(20);
});

test.each(["browser-start", "browser-actions"])("%s runs on local Chromium, and the file verifies", async (family) => {
  const { id, place, alive } = local();
  expect(await benchAndVerify(browse(family, id), place)).toMatchObject({
    mode: "local",
    standings: [{ successRate: 1 }],
  });
  expect(alive()).toBe(0);
});

describe.each([
  ["local Chromium", local],
  ["a hosted browser", hosted],
])("%s", (_, start) => {
  async function stopInMidSession(signal) {
    const { id, place, alive } = await start();
    wiki.hangOn = "Web_browser";
    const { child, ended } = startArena(browse("browser-actions", id), place);
    await vi.waitFor(() => expect(wiki.visits).toContain("Web_browser"), 120_000).finally(() => child.kill(signal));
    await ended;
    return { place, alive };
  }

  test("is released on Ctrl-C", async () => {
    const { place, alive } = await stopInMidSession("SIGINT");
    expect(alive()).toBe(0);
    expect(JSON.parse(readFileSync(join(place.cwd, "run.json"), "utf8"))).toMatchObject({
      status: "interrupted",
      trials: [{ outcome: "interrupted" }],
    });
  });

  test("is released by a sweep after kill -9", async () => {
    const { place, alive } = await stopInMidSession("SIGKILL");
    const before = alive();
    expect(await arena(["sweep"], place)).toMatchObject({ code: 0 });
    expect([before > 0, alive()]).toEqual([true, 0]);
  });
});
