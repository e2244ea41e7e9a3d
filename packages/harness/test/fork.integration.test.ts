import { expect, test } from "vitest";
import { configSchema } from "../src/internal.ts";
import { classOf } from "./support/cloud.ts";
import { useBench } from "./support/store.ts";

const world = useBench();
const fork = (provider, request = {}, more = {}) => world.bench("fork", { providers: [provider], ...request }, more);

test.each([
  ["s3", "copy", /^Copy-based/, 18],
  ["tigris", "native", /^Native/, 0],
])("%s is labelled %s, and stays out of the user's bucket", async (provider, forkMethod, label, copies) => {
  const { trials, providers } = await fork(provider, { trials: 2, conditions: { concurrency: 2 } });
  expect(trials).toMatchObject(Array(2).fill({ outcome: "success", details: { forkMethod } }));
  expect(Object.keys(trials[0].metrics).sort()).toEqual([
    "forkFirstReadMs",
    "forkFromLiveMs",
    "forkFromSnapshotMs",
    "seedMs",
    "snapshotCreateMs",
  ]);
  expect(providers[0].notes[0]).toMatch(label);
  expect(providers[0].sdk.includes("@tigrisdata/storage")).toBe(provider === "tigris");
  expect(world.proxy.count("copy")).toBe(copies);
  const inTheirs = world.proxy.requests.filter(({ bucket }) => bucket === "bench");
  expect(new Set(inTheirs.map(({ operation }) => operation))).toEqual(new Set(["list"]));
});

const broken = { kind: "status", status: 500 };
const lost = { kind: "lost-reply" };

test.each([
  ["s3", "create-bucket", 0, lost, "error at create-bucket"],
  ["s3", "put", 1, broken, "error at seed"],
  ["s3", "copy", 1, broken, "error at snapshot"],
  ["s3", "create-bucket", 2, lost, "error at fork-from-snapshot"],
  ["s3", "copy", 7, lost, "error at fork-from-live"],
  ["s3", "get", 0, { kind: "answer" }, "wrong-output at verify"],
  ["s3", "get", 1, { kind: "answer" }, "wrong-output at verify"],
  ["tigris", "snapshot", 0, lost, "error at snapshot"],
  ["tigris", "fork", 0, lost, "error at fork-from-snapshot"],
  ["tigris", "fork", 1, { kind: "ignore" }, "error at verify"],
])("%s tears everything down after a fault in %s %i", async (provider, operation, skip, fault, expected) => {
  world.proxy.faults.inject(operation, fault, { skip });
  const { trials, warnings } = await fork(provider);
  expect(trials.map(classOf)).toEqual([`provider-failure ${expected}`]);
  expect(warnings.join()).not.toContain("sweep");
});

test("a limit on buckets is excused, and the trial is made up", async () => {
  world.proxy.faults.inject("create-bucket", { kind: "status", status: 400, message: "TooManyBuckets" }, { skip: 3 });
  expect((await fork("s3")).trials.map(classOf)).toEqual(["excused quota at fork-from-live", "success"]);
});

test.each([
  ["s3", "copy", "snapshot"],
  ["s3", "put", "seed"],
  ["tigris", "fork", "fork-from-snapshot"],
])("%s tears everything down when stopped during a %s", async (provider, during, step) => {
  const stop = new AbortController();
  world.proxy.faults.script = (operation) => {
    if (operation !== during) return undefined;
    stop.abort();
    return { kind: "delay", ms: 100 };
  };
  const { status, trials } = await fork(provider, { trials: 3 }, { signal: stop.signal });
  expect([status, trials]).toMatchObject(["interrupted", [{ outcome: "interrupted", step }]]);
});

test("GCS's buckets are made and deleted at its rate, and the waits are off the clock", async () => {
  const bucketGapMs = 150;
  const config = configSchema.parse({ providers: { gcs: { options: { bucketGapMs } } } });
  const start = performance.now();
  const [{ outcome, metrics }] = (await fork("gcs", {}, { config })).trials;
  const timedMs = Object.values(metrics).reduce((sum, ms) => sum + ms);
  expect(outcome).toBe("success");
  expect(world.proxy.count("create-bucket") + world.proxy.count("delete-bucket")).toBe(8);
  expect(performance.now() - start).toBeGreaterThan(Math.max(7 * bucketGapMs, timedMs + 3 * bucketGapMs));
});
