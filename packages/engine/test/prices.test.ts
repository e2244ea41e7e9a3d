import { median } from "@arena/scoring";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { billUsd, hourlyUsd, plan, priceOf, providerProfiles, usageBill } from "../src/index.ts";

const ids = providerProfiles().map(({ id }) => id);
const size = { vcpu: 2, memoryGiB: 4 };

describe("rates", () => {
  test.each([
    ["e2b", 2, 4, 2 * 0.0504 + 4 * 0.0162],
    ["cloudflare", 2, 4, 2 * 0.072 + 6 * 0.009],
    ["vercel", 2, 8, 4 * 0.128 + 8 * 0.0212],
    ["blaxel", 4, 4, 8 * 0.0414],
    ["namespace", 2, 8, 4 * 0.09],
    ["codesandbox", 2, 8, 0.2972],
    ["codesandbox", 32, 32, 2 * 1.1888],
    ["upstash", 4, 8, 4 * 0.2],
  ])("%s at %d vCPU and %d GiB", (id, vcpu, memoryGiB, usd) => {
    expect(hourlyUsd(priceOf(id, { vcpu, memoryGiB }))).toBeCloseTo(usd, 5);
  });

  test("four prices are estimates, and an unknown provider gets the peers' median", () => {
    expect(ids.filter((id) => priceOf(id).estimated)).toEqual(["blaxel", "codesandbox", "namespace", "upstash"]);
    const usdPerSecond = median(ids.map((id) => priceOf(id).usdPerSecond));
    expect(priceOf("constructor", size)).toEqual({ usdPerSecond, estimated: true });
  });
});

describe("bills", () => {
  test.each([
    ["e2b", 1.2, 2],
    ["daytona", 0.247, 0.247],
    ["cloudflare", 0.07, 0.07],
    ["blaxel", 5.9, 5],
    ["codesandbox", 61, 120],
    ["namespace", 5, 60],
    ["namespace", 75, 60],
    ["namespace", 76, 120],
  ])("%s bills %d s as %d s", (id, seconds, billed) => {
    expect(billUsd(id, size, seconds * 1000) / priceOf(id).usdPerSecond / billed).toBeCloseTo(1, 2);
  });

  test("Vercel's minimum applies to memory alone", () => {
    expect(billUsd("vercel", size, 10_000)).toBeCloseTo((2 * 0.128 * 10 + 4 * 0.0212 * 60) / 3600 + 6e-7, 8);
  });

  test("a longer life never costs less", () => {
    const property = fc.property(fc.constantFrom(...ids), fc.nat(200_000), fc.nat(70_000), (id, ms, more) => {
      expect(billUsd(id, size, ms + more)).toBeGreaterThanOrEqual(billUsd(id, size, ms));
    });
    fc.assert(property, { seed: 4 });
  });
});

describe("plan", () => {
  const hour = { sessionsPerDay: 1, sessionSeconds: 3600, diskGiB: 0 };
  const rowOf = (id, usage) => plan({ ...usage, providers: [id] }).rows[0];

  test.each([
    ["e2b", 0.1, 0.1656],
    ["vercel", 0.1, 0.1 * 0.256 + 0.0848],
    ["tensorlake", 0.1, 0.2 * 0.14 + 0.06],
    ["tensorlake", 0.5, 0.5 * 0.14 + 0.06],
    ["upstash", 0, 0],
  ])("an hour a day on %s at a CPU use of %d", (id, cpuUse, usd) => {
    expect(rowOf(id, { ...hour, cpuUse }).sessionUsd).toBeCloseTo(usd, 5);
    expect(usageBill(id, { ...hour, cpuUse }).usd).toBe(rowOf(id, { ...hour, cpuUse }).monthlyUsd);
  });

  test("boot time is billed only where the provider does so", () => {
    expect(["runloop", "e2b"].map((id) => rowOf(id, hour).billedSeconds)).toEqual([3601, 3600]);
  });

  test("waiting grows with calls, and an assumed round trip is marked", () => {
    const row = rowOf("beam", { callsPerSession: 100 });
    expect(row.callsMs / 6520).toBeCloseTo(1.05, 1);
    expect(row).toMatchObject({ waitMs: row.startupMs + row.callsMs, assumed: [] });
    expect([1, 0].map((callsPerSession) => rowOf("blaxel", { callsPerSession }).assumed)).toEqual([["roundTrip"], []]);
  });

  test("going up in price, each best trade-off waits less than all before it", () => {
    const usages = fc.record({ sessionSeconds: fc.integer({ min: 1, max: 7200 }), callsPerSession: fc.nat(500) });
    const property = fc.property(usages, (usage) => {
      let least = Infinity;
      for (const row of plan(usage).rows) {
        expect(row.bestTradeOff).toBe(!row.provisional && row.waitMs < least);
        least = Math.min(least, row.waitMs);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 15 });
  });

  test.each([{ cpuUse: 25 }, { sessionsPerDay: Number.NaN }, { vcpu: "2" }])("%j is refused", (usage) => {
    expect(() => plan(usage)).toThrow(/give a number from/);
  });
});
