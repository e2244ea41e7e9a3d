import fc from "fast-check";
import { expect, test } from "vitest";
import { latencyAt, meanMs, tailRatioFrom } from "../src/simulator/random/latency.ts";
import { exp, ln } from "../src/simulator/random/portable.ts";
import { stream } from "../src/simulator/random/stream.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("the portable functions agree with Math", () => {
  const property = fc.property(between(1e-12, 1e12), between(-50, 50), (x, power) => {
    expect(ln(x)).toBeCloseTo(Math.log(x), 12);
    expect(exp(power) / Math.exp(power)).toBeCloseTo(1, 12);
  });
  fc.assert(property, { seed: 1 });
});

test("a published latency passes through its median and p95", () => {
  const latency = { medianMs: 800, p95Ms: 2000 };
  expect(latencyAt(latency, 0.5)).toBeCloseTo(800, 6);
  expect(latencyAt(latency, 0.95)).toBeCloseTo(2000, 6);
  expect(tailRatioFrom(latencyAt(latency, 0.91) / 800, 0.91)).toBeCloseTo(2.5, 9);
  expect(meanMs({ medianMs: 100, p95Ms: 100 })).toBeCloseTo(100, 9);
});

test("a measured curve is followed on a log scale", () => {
  const quantiles = [0, 0.5, 1].map((share) => [share, 10 * 100 ** share]);
  const at = (share) => Math.round(latencyAt({ medianMs: 100, p95Ms: 800, quantiles }, share));
  expect([0, 0.25, 0.5, 0.75, 1].map(at)).toEqual([10, 32, 100, 316, 1000]);
});

test("a latency never falls as the share rises", () => {
  const property = fc.property(between(0, 1), between(0, 1), between(1, 20), (a, b, ratio) => {
    const at = (share) => latencyAt({ medianMs: 100, p95Ms: 100 * ratio }, share);
    expect(at(Math.min(a, b))).toBeLessThanOrEqual(at(Math.max(a, b)) + 1e-9);
  });
  fc.assert(property, { seed: 2 });
});

test("the first draws of seeds that count up are evenly spread", () => {
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(stream(String(seed), "e2b", "hash-chain")() * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
