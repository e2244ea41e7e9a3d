import { setTimeout as sleep } from "node:timers/promises";
import { readRun, report, serializeRun } from "@arena/results";
import { expect, onTestFinished, test, vi } from "vitest";
import { conformance, FileLedger, sweep } from "../src/index.ts";
import { classOf } from "./support/cloud.ts";
import { useBench } from "./support/store.ts";

const world = useBench();
const storage = (request = {}, more = {}) => world.bench("storage", request, more);

test("every preset is measured with bytes of its own, and touches only its own keys", async () => {
  const run = await storage({ providers: ["all"], trials: 5, conditions: { concurrency: 3 } });
  const { mode, standings } = report(readRun(serializeRun(run), { name: "run.json" }));
  expect(mode).toBe("live");
  expect(standings.map(({ provider, successRate }) => `${provider} ${successRate}`).sort()).toEqual([
    "gcs 1",
    "r2 1",
    "s3 1",
    "tigris 1",
  ]);
  for (const { metrics } of run.trials) expect((metrics.throughputMbps * metrics.downloadMs) / 400).toBeCloseTo(1, 2);
  const puts = world.proxy.requests.filter(({ operation }) => operation === "put");
  expect(new Set(puts.map(({ headers }) => headers["x-amz-content-sha256"])).size).toBe(20);
  for (const { key } of world.proxy.requests) expect(key).toMatch(/^arena\/(probe\/|\w+\/[0-9a-f]{32}\/object)$/);
  expect(JSON.stringify(run)).not.toContain(world.proxy.env.AWS_SECRET_ACCESS_KEY);
});

test("a delay shows in its own step's time", async () => {
  world.proxy.faults.inject("put", { kind: "delay", ms: 300 });
  world.proxy.faults.inject("get", { kind: "delay", ms: 300 }, { skip: 1 });
  const [first, second] = (await storage({ trials: 2 })).trials;
  expect(Math.min(first.metrics.uploadMs, second.metrics.downloadMs)).toBeGreaterThan(295);
});

test("trials that run one at a time share one connection, clean-up included", async () => {
  const before = world.proxy.connections();
  await storage({ trials: 3 });
  const tcpProbes = 10;
  expect(world.proxy.connections() - before).toBe(tcpProbes + 1);
});

test("the download waits until the ledger has been written", async () => {
  const downloadsMeanwhile = [];
  const spy = vi.spyOn(FileLedger.prototype, "setResource").mockImplementation(async () => {
    await sleep(200);
    downloadsMeanwhile.push(world.proxy.count("get"));
  });
  onTestFinished(() => spy.mockRestore());
  await storage();
  expect(downloadsMeanwhile).toEqual([0]);
});

test.each([
  ["a flipped bit", "get", { kind: "answer" }, "wrong-output at verify"],
  ["a short body", "get", { kind: "answer", stdout: "short" }, "wrong-output at verify"],
  ["a long body", "get", { kind: "answer", stdout: "x".repeat(50_001) }, "wrong-output at download"],
  ["a cut body", "get", { kind: "cut-output", keepBytes: 100 }, "error at download"],
  ["a download's 503", "get", { kind: "status", status: 503 }, "error at download"],
  ["an upload's 500", "put", { kind: "status", status: 500 }, "error at upload"],
  ["an upload's lost reply", "put", { kind: "lost-reply" }, "error at upload"],
  ["an upload that was not stored", "put", { kind: "ignore" }, "error at download"],
])("%s fails the trial in one attempt, with no timing", async (_, operation, fault, expected) => {
  world.proxy.faults.inject(operation, fault);
  const { trials, warnings } = await storage();
  expect(trials.map(classOf)).toEqual([`provider-failure ${expected}`]);
  expect(trials[0].metrics).toBeUndefined();
  // After a hang-up, a write that cannot be stored asks whether the key may write.
  expect(world.proxy.count(operation)).toBe(fault.kind === "lost-reply" ? 2 : 1);
  expect(warnings.join()).not.toContain("sweep");
});

test("an upload that lands after its deadline is still removed", async () => {
  world.proxy.faults.inject("put", { kind: "delay", ms: 600 });
  const { trials } = await storage({ parameters: { transferTimeoutMs: 100 } });
  expect(trials.map(classOf)).toEqual(["provider-failure timeout at upload"]);
  expect(world.proxy.count("delete")).toBe(1);
});

test("a delete that does not happen fails the trial, and is left to a sweep", async () => {
  world.proxy.faults.script = (operation) => (operation === "delete" ? { kind: "status", status: 500 } : undefined);
  const { trials } = await storage();
  expect(trials.map(classOf)).toEqual(["provider-failure unconfirmed-destroy at destroy"]);
  world.proxy.reset();
  expect((await sweep(world.options())).map(({ result }) => result)).toEqual(["destroyed"]);
});

test("a wrong key is excused, and ends the provider's run", async () => {
  const { trials } = await storage({ trials: 50 }, { env: { AWS_ACCESS_KEY_ID: "someone-else" } });
  expect(trials.map(classOf)).toEqual(Array(2).fill("excused credentials at upload"));
});

test("named endpoints each use their own keys", async () => {
  const store = (name) => ({
    adapter: "s3",
    options: {
      endpoint: world.proxy.url,
      bucket: "bench",
      accessKeyIdVariable: `${name}_ID`,
      secretAccessKeyVariable: "SECRET",
    },
  });
  const env = { LAB_ID: world.proxy.env.AWS_ACCESS_KEY_ID, OLD_ID: "revoked", SECRET: "lab-secret" };
  const { trials } = await storage(
    { providers: ["lab", "old"] },
    { env, providers: { lab: store("LAB"), old: store("OLD") } },
  );
  expect(new Set(trials.map(({ provider, outcome }) => `${provider} ${outcome}`))).toEqual(
    new Set(["lab success", "old excused"]),
  );
});

test.each([
  [{}, { env: { ARENA_LIVE: "" } }, /ARENA_LIVE/],
  [{}, { env: { AWS_SECRET_ACCESS_KEY: "" } }, /AWS_SECRET_ACCESS_KEY is not set/],
  [{}, { env: { ARENA_S3_BUCKET: "missing" } }, /no bucket missing/],
  [{ conditions: { region: "eu-west-1" } }, {}, /providers.s3.options.region/],
  [{ trials: 10_000, conditions: { concurrency: 10_000 }, parameters: { sizeBytes: "5GiB" } }, {}, /in memory/],
])("a wrong set-up is refused before any upload (%#)", async (request, more, message) => {
  await expect(storage(request, more)).rejects.toThrow(message);
  expect(world.proxy.count("put")).toBe(0);
});

test("the conformance kit runs through the ledger, and leaves it empty", async () => {
  const { kind, cases, warnings } = await conformance("tigris", world.options());
  expect([kind, warnings, new Set(cases.map(({ outcome }) => outcome))]).toEqual(["storage", [], new Set(["passed"])]);
  expect(await sweep(world.options())).toEqual([]);
});
