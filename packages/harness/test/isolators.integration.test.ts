import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { raceResult, report, verifyFile } from "@arena/results";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startPodman } from "../../adapters/test/support/podman.ts";
import { configSchema, estimate, readiness, run } from "../src/index.ts";

const dataDir = mkdtempSync(join(tmpdir(), "arena-isolators-"));
const options = { dataDir, env: { ...process.env, ARENA_LOCAL_EXEC: "1" } };
const providers = ["bubblewrap", "gvisor"];
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test("bubblewrap and gVisor race each other for real", async () => {
  const race = raceResult(await run({ family: "race", providers, parameters: { workload: "hash-chain" } }, options));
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

test("a container with no image is not ready, so all lists it as a skip", async () => {
  const podman = startPodman();
  onTestFinished(() => podman.stop());
  const configured = {
    container: { options: { ...podman.options, image: undefined } },
    imaged: { adapter: "container", image: podman.image, options: podman.options },
  };
  const withConfig = { ...options, config: configSchema.parse({ providers: configured }) };
  const rows = await readiness("sandbox", withConfig);
  expect(rows.find(({ id }) => id === "container").problems[0].remedy).toContain("arena prepare container");
  const bill = await estimate({ family: "tti", providers: ["all"] }, withConfig);
  expect(bill.providers.map(({ provider }) => provider)).toEqual([...providers, "imaged"]);
  expect(bill.skipped).toMatchObject([{ provider: "container" }]);
});
