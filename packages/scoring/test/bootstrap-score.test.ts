import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bootstrapScore,
  bootstrapUnits,
  clusterBootstrap,
  formulaScore,
  median,
  scoreTrials,
  summarize,
} from "../src/index.ts";
import { generator, times } from "./support/samples.ts";

const formula = [
  ...["median", "p95", "p99", "min", "max", "mean"].map((statistic) => ({
    metric: "ms",
    statistic,
    weight: 0.125,
    ceiling: 900,
  })),
  { metric: "rate", statistic: "median", weight: 0.25, floor: 1, ceiling: 800 },
];

function plainScore(trials) {
  const valuesOf = (metric) => trials.flatMap(({ values }) => values?.[metric] ?? []);
  const earned = formula.filter(({ metric }) => valuesOf(metric).length > 0);
  const figures = Object.fromEntries(earned.map(({ metric }) => [metric, summarize(valuesOf(metric))]));
  const rate = trials.filter(({ succeeded }) => succeeded).length / trials.length;
  return earned.length > 0 ? formulaScore(earned, figures, rate) : 0;
}

test("a score's interval is what resampling the trials one by one gives", () => {
  const value = fc.integer({ min: 1, max: 1000 });
  const values = fc.record({ ms: fc.array(value, { maxLength: 4 }), rate: value }, { requiredKeys: [] });
  const trial = fc.oneof(fc.constant({ succeeded: false }), fc.record({ succeeded: fc.constant(true), values }));
  const agrees = (trials) => {
    const { estimate, low, high } = bootstrapUnits(trials, plainScore, { resamples: 60, bounds: [0, 100] });
    const found = bootstrapScore(formula, trials, { resamples: 60 });
    expect([scoreTrials(formula, trials), found.low, found.high]).toEqual(
      [estimate, low, high].map((x) => expect.closeTo(x, 9)),
    );
  };
  fc.assert(fc.property(fc.array(trial, { minLength: 1, maxLength: 40, size: "max" }), agrees), {
    seed: 1,
    numRuns: 60,
  });
  const inOrder = (values, failures) =>
    agrees([
      ...values.toSorted((a, b) => a - b).map((ms) => ({ succeeded: true, values: { ms } })),
      ...times(failures, () => ({ succeeded: false })),
    ]);
  fc.assert(fc.property(fc.array(value, { minLength: 1, maxLength: 30, size: "max" }), fc.nat(10), inOrder), {
    seed: 1,
    numRuns: 40,
  });
});

test.each([
  [13, 30],
  [11, 7000],
])("a pooled median of %d uneven clusters of up to %d is what pooling each resample gives", (count, most) => {
  const { below } = generator(4);
  const clusters = times(count, (i) => times(i ? 1 + below(most / 10) : most, () => below(1000) + 50 * i));
  const options = { resamples: 40 };
  expect(clusterBootstrap(clusters, options)).toEqual(clusterBootstrap(clusters, { ...options, statistic: median }));
});

test.each([
  [[{ succeeded: true, values: { ms: [1, Number.NaN] } }], "trials[0].values.ms[1] is NaN"],
  [[{ values: { ms: 1 } }], "trials[0].succeeded is undefined"],
])("bad trials name their place (%#)", (trials, message) =>
  expect(() => bootstrapScore(formula, trials)).toThrow(message),
);
