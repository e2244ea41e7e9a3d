import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLAN_DEFAULTS, parseUsage, simulateRun } from "@arena/engine";
import { REQUIRABLE } from "@arena/engine/internal";
import { serializeRun } from "@arena/results";
import { expect, test } from "vitest";
import { createProgram } from "../src/program.ts";
import { arena, scratch } from "./support/cli.ts";

test("the leaderboard stays simulated under ARENA_LIVE, and says who is unranked", async () => {
  const { code, stdout } = await arena(["leaderboard"], { env: { ARENA_LIVE: "1" } });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Mode: simulated/);
  expect(stdout).toMatch(/Northflank.*: .*provisional/i);
});

test("an unknown provider exits 2 with the nearest name", async () => {
  expect(await arena(["providers", "modl"])).toMatchObject({ code: 2, stderr: expect.stringContaining('"modal"?') });
});

test("plan reads units, and its help gives the library's defaults", async () => {
  const { stdout } = await arena([
    "plan",
    "--session-length",
    "1h",
    "--cpu-use",
    "10%",
    "--providers",
    "e2b",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    usage: { sessionSeconds: 3600, cpuUse: 0.1 },
    rows: [{ monthlyUsd: expect.closeTo(3000 * 0.1656, 6) }],
  });
  const { options } = createProgram().commands.find((command) => command.name() === "plan");
  const flags = ["--sessions-per-day", "--session-length", "--calls-per-session", "--cpu-use", "--vcpu", "--memory"];
  const stated = Object.keys(PLAN_DEFAULTS).map((name, i) =>
    parseUsage(name, /default: ([^,)]+)/.exec(options.find(({ long }) => long === flags[i]).description)[1]),
  );
  expect(stated).toEqual(Object.values(PLAN_DEFAULTS));
});

test("calibrate writes profiles that --profiles reads, and never replaces a run", async () => {
  const cwd = scratch();
  const run = simulateRun({ family: "tti", providers: ["e2b"], seed: "s" });
  const text = serializeRun({ ...run, mode: "live", providers: [{ id: "e2b" }], startedAt: "2026-12-01T00:00:00Z" });
  writeFileSync(join(cwd, "run.json"), text);
  expect((await arena(["calibrate", "run.json", "--out", "run.json"], { cwd })).code).toBe(2);
  expect(readFileSync(join(cwd, "run.json"), "utf8")).toBe(text);
  expect((await arena(["calibrate", "run.json", "--out", "mine.json"], { cwd })).code).toBe(0);
  const { stdout } = await arena(["providers", "e2b", "--profiles", "mine.json"], { cwd });
  expect(stdout).toContain("measured, your live runs, 2026-12-01");
});

test("plan takes values as people type them, and says who was left out and why", async () => {
  const usage = ["--session-length", "4m", "--sessions-per-day", "5,000", "--memory", "4 GiB"];
  const { stdout } = await arena(["plan", ...usage, "--require", "pause", "--require", "GPUs", "--details"]);
  expect(stdout).toContain("5,000 sessions a day of 4 min");
  expect(stdout).toMatch(/Left out\n- E2B: no GPUs\n/);
  expect(stdout).toMatch(/no source says, either way\n- Hopx: GPUs unknown\n/);
  expect(stdout).toMatch(/A month +\$[\d.]+ × 5,000 a day × 30 days/);
});

test("a wrong feature exits 2, and the help lists every right one", async () => {
  expect(await arena(["leaderboard", "--require", "gpo"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/--require.*"gpu"\?/),
  });
  const { options } = createProgram().commands.find((command) => command.name() === "leaderboard");
  expect(options.find(({ long }) => long === "--require").description).toContain(Object.keys(REQUIRABLE).join(", "));
});
