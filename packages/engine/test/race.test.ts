import { raceResult, runSchema } from "@arena/results";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { decodeReplay, encodeReplay, priceOf, simulateRace } from "../src/index.ts";
import { currentBundle } from "../src/simulator/bundle/frozen.ts";
import { guess, ownProfiles } from "./support/own.ts";

const ids = currentBundle.providers.map(({ id }) => id);
const requests = fc.record({
  workload: fc.constantFrom(...currentBundle.workloads.map(({ id }) => id)),
  providers: fc.shuffledSubarray(ids, { minLength: 2, maxLength: 2 }),
  seed: fc.string({ unit: "binary", maxLength: 40 }),
  conditions: fc.record({ warmth: fc.constantFrom("cold", "warm"), vcpu: fc.constantFrom(2, 4) }),
});
const always = (check) => fc.assert(fc.property(requests, check), { seed: 3, numRuns: 200 });
const demo = { workload: "hash-chain", providers: ["e2b", "daytona"], seed: "demo" };

afterEach(() => vi.restoreAllMocks());

test("a race is a valid record in whole milliseconds, whose timeline and cost follow from its trials", () => {
  always((request) => {
    const run = simulateRace(request);
    expect(runSchema.parse(run)).toEqual(run);
    const times = run.timeline.map(({ atMs }) => atMs);
    expect(times).toEqual(times.map(Math.round).sort((a, b) => a - b));
    for (const [lane, side] of raceResult(run).sides.entries()) {
      const last = run.timeline.findLast((event) => event.lane === lane);
      expect(last).toMatchObject({ type: "finish", outcome: side.outcome });
      if (side.outcome !== "success") continue;
      expect([last.atMs, side.provisionMs + side.coldStartMs + side.execMs]).toEqual([side.totalMs, side.totalMs]);
      expect(side.totalMs === side.execMs).toBe(request.conditions.warmth === "warm");
      expect(side.costUsd).toBeCloseTo(
        (priceOf(side.provider, request.conditions).usdPerSecond * side.execMs) / 1000,
        12,
      );
    }
  });
});

test("a side's draws depend on neither its opponent nor its lane", () => {
  always((request) => {
    const alone = request.providers.map((id) => simulateRace({ ...request, providers: [id] }).trials[0]);
    expect(simulateRace(request).trials).toEqual(alone);
    expect(simulateRace({ ...request, providers: request.providers.toReversed() }).trials).toEqual(alone.toReversed());
  });
});

test("a token gives back the same record, and needs no escaping", () => {
  always((request) => {
    const run = simulateRace(request);
    expect(encodeReplay(run)).toMatch(/^[\w-]+$/);
    expect(JSON.stringify(decodeReplay(encodeReplay(run)))).toBe(JSON.stringify(run));
  });
});

test("a race uses none of the functions that engines may round differently", () => {
  const spies = ["exp", "log", "pow", "log2", "log1p", "cos", "sin", "random"].map((name) => vi.spyOn(Math, name));
  simulateRace(demo);
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test("a cut, foreign or oversized token is refused", () => {
  const token = encodeReplay(simulateRace(demo));
  for (let end = 0; end < token.length; end++)
    expect(() => decodeReplay(token.slice(0, end))).toThrow(/whole replay token/);
  expect(() => decodeReplay(token + "A".repeat(5000))).toThrow(/whole replay token/);
  expect(() => decodeReplay(`r000000000000${token.slice(13)}`)).toThrow(/needs bundle 000000000000/);
});

test("a race from someone's own profiles says so, and has no token", () => {
  const run = simulateRace({ ...demo, profiles: ownProfiles({ id: "e2b", successRate: guess(0) }) });
  expect(raceResult(run).winner).toBe("daytona");
  expect(run.nonStandard).toEqual([expect.stringContaining("your own profiles")]);
  expect(() => encodeReplay(run)).toThrow(/built-in profiles/);
});

test.each([
  [{ providers: ["e2b", "daytna"] }, /Did you mean "daytona"/],
  [{ providers: ["__proto__"] }, /Unknown provider/],
  [{ workload: "hashchain" }, /Did you mean "hash-chain"/],
  [{ workload: "constructor" }, /Unknown workload/],
  [{ providers: ["e2b", "e2b"] }, /named twice/],
  [{ providers: [] }, /at least one/],
  [{ providers: ["e2b", "modal", "beam"] }, /one side or two/],
  [{ seed: "s".repeat(201) }, /200 characters/],
  [{ conditions: { vcpu: 0 } }, /above 0/],
])("%j is refused", (change, message) => {
  const refusal = expect.objectContaining({ code: "ARENA_INPUT", message: expect.stringMatching(message) });
  expect(() => simulateRace({ ...demo, ...change })).toThrow(refusal);
});
