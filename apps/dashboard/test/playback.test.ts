import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  durationOf,
  LONGEST_PLAY_MS,
  laneAt,
  liveLaneAt,
  speedFor,
  speedLabel,
  ticksFor,
  trackMs,
  withArrival,
} from "../src/race/playback.ts";

function lane(index, [provisionMs, coldStartMs, execMs], outcome = "success") {
  return [
    { type: "phase", lane: index, atMs: 0, phase: "provision" },
    { type: "phase", lane: index, atMs: provisionMs, phase: "cold-start" },
    { type: "phase", lane: index, atMs: provisionMs + coldStartMs, phase: "execution" },
    { type: "finish", lane: index, atMs: provisionMs + coldStartMs + execMs, outcome },
  ];
}

const race = (...lanes) => lanes.flat().sort((a, b) => a.atMs - b.atMs);
const timeline = race(lane(0, [100, 200, 700]), lane(1, [400, 100, 2500]));
const seeded = { seed: 4, numRuns: 200 };

describe("a lane", () => {
  it("grows its current phase and shows nothing of what is to come", () => {
    expect(laneAt(timeline, 0, 250)).toEqual({
      clockMs: 250,
      outcome: undefined,
      stretches: [
        { phase: "provision", ms: 100 },
        { phase: "cold-start", ms: 150 },
      ],
    });
  });

  it("stops its clock at its finish while the other runs on", () => {
    expect(laneAt(timeline, 0, 2000)).toMatchObject({ clockMs: 1000, outcome: "success" });
    expect(laneAt(timeline, 1, 2000)).toMatchObject({ clockMs: 2000, outcome: undefined });
  });

  it("stands at zero until its first phase", () => {
    expect(laneAt(lane(0, [1, 1, 1]), 1, 500)).toEqual({ clockMs: 0, stretches: [], outcome: undefined });
  });

  it("always has phases that add up to its clock", () => {
    const phases = fc.tuple(fc.nat(90_000), fc.nat(90_000), fc.nat(90_000));
    fc.assert(
      fc.property(phases, phases, fc.nat(300_000), (a, b, nowMs) => {
        const { stretches, clockMs } = laneAt(race(lane(0, a), lane(1, b)), 1, nowMs);
        expect(clockMs).toBe(Math.min(nowMs, b[0] + b[1] + b[2]));
        expect(stretches.reduce((sum, { ms }) => sum + ms, 0)).toBe(clockMs);
      }),
      seeded,
    );
  });

  it("reaches the line only if it verifies", () => {
    const failing = race(lane(0, [100, 200, 700]), lane(1, [400, 100, 2500], "provider-failure"));
    expect(trackMs(failing, 0)).toBe(1000);
    expect(trackMs(failing, 1)).toBeGreaterThan(durationOf(failing));
  });
});

describe("the speed", () => {
  it.each([
    [0, "Real time"],
    [20, "Slowed down 10×"],
    [400, "Slowed down 5×"],
    [1500, "Real time"],
    [8000, "Real time"],
    [8001, "Sped up 2×"],
    [95_000, "Sped up 20×"],
  ])("of a race of %i ms is announced as %s", (durationMs, label) => {
    expect(speedLabel(speedFor(durationMs))).toBe(label);
  });

  it("keeps every race short enough to watch", () => {
    fc.assert(
      fc.property(fc.nat(3_600_000), (durationMs) => durationMs / speedFor(durationMs) <= LONGEST_PLAY_MS),
      seeded,
    );
  });
});

it("marks a track with round times", () => {
  expect(ticksFor(2300)).toEqual([0, 500, 1000, 1500, 2000]);
  expect(ticksFor(0)).toEqual([]);
});

describe("a live race", () => {
  const [provision, coldStart, , finish] = lane(0, [100, 200, 700]);

  it("runs a clock on from the lane's latest event, and corrects it at the finish", () => {
    const arrivals = [
      { event: provision, receivedMs: 5000 },
      { event: coldStart, receivedMs: 5130 },
    ];
    expect(liveLaneAt(arrivals, 0, 5180).clockMs).toBe(150);
    expect(liveLaneAt(arrivals, 1, 5180).clockMs).toBe(0);
    expect(liveLaneAt([...arrivals, { event: finish, receivedMs: 9000 }], 0, 9500).clockMs).toBe(1000);
  });

  it("ignores events that a reopened stream repeats", () => {
    const once = withArrival([], { event: provision, receivedMs: 1 });
    expect(withArrival(once, { event: { ...provision }, receivedMs: 2 })).toEqual(once);
    expect(withArrival(once, { event: { ...provision, lane: 1 }, receivedMs: 2 })).toHaveLength(2);
  });
});
