import { entryLimits } from "@arena/engine/internal";
import { expect, test } from "vitest";
import { countGuest, readGuest } from "../src/families/guest.ts";
import { estimate } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";
import { fitToLimits, limitsOf } from "../src/providers/account-limits.ts";
import { buildParticipant } from "../src/providers/participant.ts";

const account = (id, limits, config = {}) => ({
  id,
  config,
  adapter: { kind: "sandbox", info: { id: "unlisted", mode: "live" }, newAccount: { plan: "Free", limits } },
});
const slow = account("slow", { concurrency: 20, createsPerSecond: 1, maxVcpu: 8 });
const small = (config) => account("small", { totalMemoryGiB: 10, maxVcpu: 4, maxMemoryGiB: 8 }, config);
const demand = { conditions: {}, asked: {}, concurrency: 10, burst: false, trials: 100, sandboxesPerTrial: 1 };
const fit = (participants, more = {}) => fitToLimits(participants, { ...demand, ...more });

test("every provider gets the concurrency and the pace of the smallest account", () => {
  expect(fit([slow, small()])).toMatchObject({
    concurrency: 2,
    createsPerSecond: 0.9,
    warnings: [expect.stringMatching(/at most 2 at once/)],
  });
  expect(fit([small()], { sandboxesPerTrial: 2 }).concurrency).toBe(1);
});

test("an account with more says so, for one limit or for all", () => {
  expect(fit([small({ limits: { totalMemoryGiB: 20 } })]).concurrency).toBe(5);
  expect(fit([small({ limits: "none" })])).toEqual({ concurrency: 10, warnings: [] });
});

test.each([
  ["a concurrency that was asked for", small(), { asked: { concurrency: 10 } }, /2 of this size at once.*refused/],
  ["a burst", slow, { burst: true }, /1 create a second.*burst of 10.*launch=sequential/],
  ["a size", small(), { conditions: { vcpu: 8, memoryGiB: 16 } }, /at most 4 vCPU, 8 GiB.*refuse 8 vCPU, 16 GiB/],
  ["many creates", account("v", { vcpuPerTenMinutes: 40 }), {}, /20 of this size in ten minutes.*over 40/],
])("%s past a limit is left as it is, and said", (_, participant, more, warning) => {
  expect(fit([participant], more)).toEqual({ concurrency: 10, warnings: [expect.stringMatching(warning)] });
});

test("a dry run bills the user's own rates", async () => {
  const env = { ARENA_LIVE: "1", E2B_API_KEY: "e2b_0000", E2B_API_URL: "http://127.0.0.1:1" };
  const config = configSchema.parse({ providers: { e2b: { rates: { usdPerHour: 6 } } } });
  const request = { family: "race", providers: ["e2b"], parameters: { workload: "cold-start" } };
  expect((await estimate(request, { env, config })).atMostUsd).toBeCloseTo(1, 10);
});

test("a guest's size is the smaller of its host's and its own limits", () => {
  const host = "guest-cpus 64\r\nguest-model  AMD   EPYC\r\nguest-kib   263921000 kB\r\n";
  expect(readGuest(`${host}guest-quota 200000 100000\nguest-bytes 4294967296`)).toEqual({
    cpus: 2,
    memoryGiB: 4,
    cpuModel: "AMD EPYC",
  });
  expect(readGuest(`${host}guest-quota max 100000\nguest-bytes max`)).toMatchObject({ cpus: 64, memoryGiB: 252 });
  expect(readGuest("guest-cpus \nbash: nproc: not found")).toBeUndefined();
});

test("guests that saw the same are counted together", () => {
  const observed = {};
  for (const cpuModel of ["a", "b", "a"]) countGuest(observed, { cpuModel });
  expect(observed.guests).toEqual([
    { cpuModel: "a", trials: 2 },
    { cpuModel: "b", trials: 1 },
  ]);
});

test.each([
  ["e2b", { concurrency: 20, createsPerSecond: 1, maxVcpu: 8, maxLifetimeMs: 3_600_000 }],
  ["daytona", { totalVcpu: 10, totalMemoryGiB: 10, maxVcpu: 4 }],
  ["modal", { concurrency: 100 }],
  ["vercel", { concurrency: 10, vcpuPerTenMinutes: 40, maxVcpu: 4, maxLifetimeMs: 2_700_000 }],
  ["runloop", { concurrency: 3, maxVcpu: 2, maxMemoryGiB: 4, maxLifetimeMs: 3_600_000 }],
  ["dedalus", { concurrency: 5, maxVcpu: 4, maxMemoryGiB: 16 }],
])("a run on %s keeps to the limits that its stand-in enforces, each of which is written once", async (id, limits) => {
  const built = await buildParticipant(id, {}, "sandbox", {});
  expect(limitsOf(built)).toMatchObject(limits);
  expect(Object.keys(built.adapter.newAccount.limits).filter((name) => name in entryLimits(id))).toEqual([]);
});
