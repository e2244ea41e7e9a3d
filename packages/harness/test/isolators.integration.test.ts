import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { raceResult, report, verifyFile } from "@arena/results";
import { afterAll, expect, test } from "vitest";
import { run } from "../src/index.ts";

const dataDir = mkdtempSync(join(tmpdir(), "arena-isolators-"));
const options = { dataDir, env: { ...process.env, ARENA_LOCAL_EXEC: "1" } };
const providers = ["bubblewrap", "gvisor"];
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test("bubblewrap and gVisor race each other for real", async () => {
  const race = raceResult(
    await run({ family: "race", providers, parameters: { workload: "metadata-storm" } }, options),
  );
  expect(race.sides.map(({ outcome }) => outcome)).toEqual(["success", "success"]);
  expect(providers).toContain(race.winner);
});

test.each([
  ["exec", { parameters: { calls: 5 }, conditions: { concurrency: 1 } }],
  ["tti", {}],
  ["catalog", { parameters: { workloads: ["cold-start"] } }],
])("%s ranks them, in a file that verifies", async (family, request) => {
  const out = join(dataDir, `${family}.json`);
  const { mode, standings } = report(await run({ family, providers, trials: 5, ...request }, { ...options, out }));
  expect(mode).toBe("local");
  expect(standings.map(({ rank, successRate }) => [rank, successRate])).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect(verifyFile(readFileSync(out), { name: out })).toMatchObject({ ok: true });
});
