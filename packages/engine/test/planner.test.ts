import fc from "fast-check";
import { expect, test } from "vitest";
import { billUsd, knownPrice, parseUsage, plan, ratesSchema, usageBill } from "../src/index.ts";

const rowOf = (provider, usage) => plan({ ...usage, providers: [provider] }).rows[0];
const lineOf = (row, label) => row.sum.find((line) => line.label === label).text;
const numbersIn = (text) =>
  text
    .match(/[\d,.]+%?/g)
    .map((digits) => Number.parseFloat(digits.replaceAll(",", "")) / (digits.endsWith("%") ? 100 : 1));

test.each([
  ["sessionSeconds", "4m", 240],
  ["sessionSeconds", "1h 30 min", 5400],
  ["sessionSeconds", "2 Days", 172_800],
  ["sessionSeconds", "900ms", 0.9],
  ["sessionsPerDay", "5,000", 5000],
  ["sessionsPerDay", "1\u202f250\u202f000", 1_250_000],
  ["sessionsPerDay", "2.5k", 2500],
  ["cpuUse", "7 %", 0.07],
  ["cpuUse", ".2", 0.2],
  ["cpuUse", "0.25", 0.25],
  ["pauseAfterSeconds", "0", 0],
  ["lingerSeconds", "1h 30m", 5400],
  ["sessionsPerMonth", "50k", 50_000],
  ["memoryGiB", "4 GiB", 4],
  ["memoryGiB", "512MB", 0.5],
  ["vcpu", "2 vCPUs", 2],
])("%s reads %j", (name, text, value) => expect(parseUsage(name, text)).toBe(value));

test.each([
  ["sessionSeconds", "4"],
  ["sessionSeconds", "1h 30"],
  ["sessionSeconds", "31d"],
  ["sessionsPerDay", "1,5"],
  ["sessionsPerDay", "0,500"],
  ["sessionsPerDay", "5,0000"],
  ["sessionsPerDay", "5m"],
  ["sessionsPerDay", "1e3"],
  ["memoryGiB", "4 KiB"],
  ["memoryGiB", "-4"],
  ["cpuUse", "20"],
  ["pauseAfterSeconds", "60"],
  ["vcpu", ""],
])("%s refuses %j", (name, text) => expect(() => parseUsage(name, text)).toThrow(/^Give /));

test("a row shows the rounding that it applies", () => {
  const row = rowOf("namespace", { sessionSeconds: 70, sessionsPerDay: 5000, concurrency: 16 });
  expect(row.rules).toContain("first 15 s of a step free");
  expect(lineOf(row, "Time")).toMatch(/^70 s is billed as 60 s/);
  expect(lineOf(row, "A month")).toBe("$0.003 × 5,000 a day × 30 days = $450.00");
});

test("a session that would round down to nothing is billed one step, marked as assumed", () => {
  const row = rowOf("blaxel", { sessionSeconds: 0.9, callsPerSession: 0 });
  expect(row.sessionUsd).toBeCloseTo(4 * 1.15e-5, 12);
  expect(row.rules).toContain("rounded down to 1 s, at least 1 s (assumed)");
});

test("the printed terms of every sum multiply and add up to the bill, with no floating-point dust", () => {
  const usage = fc.record({
    vcpu: fc.integer({ min: 2, max: 40 }).map((tenths) => tenths / 10),
    memoryGiB: fc.integer({ min: 2, max: 80 }).map((tenths) => tenths / 10),
    sessionSeconds: fc.integer({ min: 1, max: 20_000 }).map((tenths) => tenths / 10),
    cpuUse: fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100),
  });
  const holds = (given) => {
    for (const row of plan(given).rows) {
      const charges = row.sum.filter(({ label }) => ["CPU", "Memory", "Create", "Disk", "Stored"].includes(label));
      const products = charges.map(({ text }) => numbersIn(text.split("=")[0]).reduce((a, b) => a * b));
      expect(products.reduce((a, b) => a + b) / row.sessionUsd).toBeCloseTo(1, 4);
      expect(JSON.stringify([row.rules, row.sum, row.billedSize, row.billedSeconds])).not.toMatch(/[1-9]\d{12}|\de-\d/);
    }
  };
  fc.assert(fc.property(usage, holds), { seed: 17, numRuns: 12 });
});

test("a session shorter than its calls gets a warning that offers minutes", () => {
  expect(plan({ sessionSeconds: 4 }).warnings).toEqual([expect.stringMatching(/too short for its 50 calls.*write 4m/)]);
  expect(plan({ sessionSeconds: 240 }).warnings).toEqual([]);
});

test("own rates in the wrong place are refused, not passed over", () => {
  expect(() => plan({ rates: { e2b: { usdPerVcpuHour: 1, usdPerGiBHour: 1 } } })).toThrow("configured");
});

test("the cheapest firm price leads, and a lower estimate follows with its doubt", () => {
  const { picks, rows } = plan();
  expect(picks[1]).toMatchObject({ label: "Cheapest estimate", provider: "upstash" });
  expect(picks[1].cautions[0]).toMatch(/estimate.*disputed/);
  expect(picks[0]).toMatchObject({
    label: "Cheapest firm price",
    provider: rows.find((row) => !row.estimated).provider,
  });
  expect(plan({ providers: ["e2b", "modal"] }).picks.map(({ label }) => label)).toEqual(["Cheapest", "Least waiting"]);
});

test("limits are checked against the concurrency that the usage cannot do without", () => {
  const { concurrency, leftOut, warnings } = plan({ sessionsPerDay: 1000, sessionSeconds: 3600, concurrency: 5 });
  expect(concurrency).toBe(42);
  expect(leftOut).toMatchObject([{ provider: "dedalus", reason: "at most 20 at once" }]);
  expect(warnings[0]).toMatch(/at least 42 sandboxes/);
});

test("your own rates replace the list price, and with neither there is no bill", () => {
  const rates = { usdPerVcpuHour: 0.036, usdPerGiBHour: 0.009, usdPerHour: 0.012, minimumSeconds: 600 };
  expect(usageBill("acme")).toBeUndefined();
  expect(knownPrice("acme")).toBeUndefined();
  for (const provider of ["acme", "upstash"]) {
    expect(usageBill(provider, {}, { rates })).toMatchObject({
      usd: expect.closeTo(60),
      basis: "own rates",
      estimated: false,
    });
    expect(knownPrice(provider, {}, rates).usdPerSecond * 3600).toBeCloseTo(0.12);
    expect(billUsd(provider, {}, 1000, rates)).toBeCloseTo(0.02);
  }
  expect(rowOf("upstash", { configured: { upstash: { rates } } })).toMatchObject({
    monthlyUsd: expect.closeTo(60),
    estimated: false,
    ownRates: true,
  });
  expect(ratesSchema.safeParse({ minimumSeconds: 60 }).success).toBe(false);
});
