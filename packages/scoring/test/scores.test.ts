import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ceilingScore,
  composite,
  explainScore,
  FAMILY_FORMULAS,
  formulaScore,
  kendallTau,
  minMax,
  rangeScore,
  rankRanges,
  rankSensitivity,
  ranks,
  reliability,
} from "../src/index.ts";

const run = (totalMs, costUsd = 1, reliability = 1) => ({ totalMs, costUsd, reliability });
const field = (...results) => results.map((result, i) => ({ name: `p${i}`, workloads: [result] }));

test("normalization holds at its edges", () => {
  expect(minMax([5, 5, 5])).toEqual([1, 1, 1]);
  expect(minMax([10, 15, 30], { lowerIsBetter: true })).toEqual([1, 0.75, 0]);
  expect(minMax([-1.7e308, 0, 1.7e308])).toEqual([0, 0.5, 1]);
  expect([2500, 20_000].map((ms) => ceilingScore(ms, 10_000))).toEqual([75, 0]);
  expect([0, 102.5, 999].map((rate) => rangeScore(rate, 5, 200))).toEqual([0, 50, 100]);
  expect(reliability(0.9, 0.5, 120_000)).toBe(0.225);
});

test.each([
  ["tti", 84.5],
  ["storage", 95.33],
  ["fork", 98.33],
  ["browser-start", 86],
  ["browser-actions", 97.33],
  ["gateway", 94],
])("the %s formula", (family, expected) => {
  const formula = FAMILY_FORMULAS[family];
  const figures = Object.fromEntries(formula.map(({ metric }) => [metric, { median: 1000, p95: 2000, p99: 3000 }]));
  expect(formula.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 12);
  expect(formulaScore(formula, figures)).toBeCloseTo(expected, 2);
  const explained = explainScore(formula, figures).reduce((sum, { weight, score }) => sum + weight * score, 0);
  expect(formulaScore(formula, figures, 0.5)).toBeCloseTo(explained / 2, 10);
});

test("a missing figure is named, unless nothing succeeded", () => {
  expect(() => formulaScore(FAMILY_FORMULAS.tti, { ttiMs: { median: 1 } })).toThrow("figures.ttiMs.p95 is undefined");
  expect(formulaScore(FAMILY_FORMULAS.tti, {}, 0)).toBe(0);
});

test("the composite weighs its parts, and failed or provisional entries set no scale", () => {
  const contenders = [
    ...field(run(100, 3), run(300, 1, 0.5), null),
    { name: "new", provisional: true, workloads: [run(1, 9)] },
  ];
  const scores = composite(contenders);
  expect(scores.map(({ score }) => score)).toEqual([80, 35, 0, 80]);
  expect(scores.map(({ timeRatio }) => timeRatio)).toEqual([1, 3, null, 0.01]);
  expect(composite(contenders, { weights: { speed: 0, reliability: 1, cost: 3 } })[1].score).toBe(87.5);
  expect(composite([{ name: "x", workloads: [run(5), null] }])[0].score).toBe(50);
  expect(() => composite(field(run(Number.NaN)))).toThrow("field[0].workloads[0].totalMs is NaN");
});

test("a rank that hangs on a rival is named", () => {
  expect(rankSensitivity(field(run(100, 2), run(110, 1), run(1000, 2)))).toEqual([["p2"], ["p2"], []]);
});

test("ranks, rank ranges and Kendall's tau follow their definitions", () => {
  const small = fc.integer({ min: 0, max: 6 });
  fc.assert(
    fc.property(fc.array(fc.tuple(small, small), { minLength: 1 }), fc.boolean(), (rows, lowerIsBetter) => {
      const spans = rows.map(([x, y]) => ({ estimate: x, low: x - y / 4, high: x + y / 2 }));
      const beats = (x, y) => (lowerIsBetter ? x.high < y.low : x.low > y.high);
      expect(rankRanges(spans, { lowerIsBetter })).toEqual(
        spans.map((own) => ({
          rank:
            1 +
            spans.filter(({ estimate }) => (lowerIsBetter ? estimate < own.estimate : estimate > own.estimate)).length,
          best: 1 + spans.filter((rival) => beats(rival, own)).length,
          worst: spans.length - spans.filter((rival) => beats(own, rival)).length,
        })),
      );
      const signs = rows.flatMap(([x, y]) => rows.map(([u, v]) => [Math.sign(x - u), Math.sign(y - v)]));
      const sum = (i, j) => signs.reduce((total, pair) => total + pair[i] * pair[j], 0);
      const tau = sum(0, 1) / Math.sqrt(sum(0, 0) * sum(1, 1));
      expect(
        kendallTau(
          rows.map(([x]) => x),
          rows.map(([, y]) => y),
        ),
      ).toEqual(Number.isNaN(tau) ? null : expect.closeTo(tau, 12));
    }),
    { seed: 4 },
  );
  expect(ranks([70, 90, 70, 10])).toEqual([2, 1, 2, 4]);
});
