import fc from "fast-check";
import { expect, test } from "vitest";
import {
  drift,
  geometricMean,
  mean,
  median,
  medianBy,
  outliers,
  quantile,
  quantiles,
  sampleWarnings,
  summarize,
} from "../src/index.ts";
import { risingOrder, select } from "../src/numeric/order.ts";
import { generator, times } from "./support/samples.ts";

const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const share = fc.double({ min: 0, max: 1, noNaN: true });

test("linear quartiles match NumPy's, and leave the input alone", () => {
  expect(quantiles(Object.freeze([500, 468, 454, 469]), [0.25, 0.5, 0.75])).toEqual([464.5, 468.5, 476.75]);
  const typed = Float64Array.of(3, 1, 2);
  expect([median(typed), ...typed]).toEqual([2, 3, 1, 2]);
});

test("nearest rank is not thrown by rounding at any whole percent", () => {
  const values = times(100, (i) => i + 1);
  expect(values.map((percent) => quantile(values, percent / 100, { method: "nearest-rank" }))).toEqual(values);
  expect(summarize(values)).toEqual({ n: 100, min: 1, median: 50.5, mean: 50.5, p95: 95, p99: 99, max: 100 });
});

test("every quantile and the mean of a constant sample is that constant", () => {
  fc.assert(
    fc.property(finite, fc.integer({ min: 1, max: 40 }), share, (value, n, p) => {
      const values = times(n, () => value);
      return quantile(values, p) === value && mean(values) === value;
    }),
    { seed: 1 },
  );
});

test("quantiles rise with p and stay within the sample, at any magnitude", () => {
  fc.assert(
    fc.property(fc.array(finite, { minLength: 1 }), share, share, (values, p, q) => {
      const [low, high] = quantiles(values, [Math.min(p, q), Math.max(p, q)]);
      return Math.min(...values) <= low && low <= high && high <= Math.max(...values);
    }),
    { seed: 2 },
  );
});

test("means survive overflow and cancellation", () => {
  expect(mean([1e16, 3, -1e16])).toBe(1);
  expect(mean([1.5e308, 1.7e308]) / 1e308).toBeCloseTo(1.6, 12);
  expect(geometricMean([0.5, 2, 8])).toBeCloseTo(2, 12);
});

test("the median item of an even count is the lower one", () => {
  expect(medianBy(["aaaa", "a", "aaa", "aa"], (text) => text.length)).toBe("aa");
});

test.each([
  [() => quantile([1, Number.NaN], 0.5), "quantile: values[1] is NaN"],
  [() => mean([1, 2, Infinity]), "mean: values[2] is Infinity"],
  [() => median([]), "median: values is empty"],
  [() => median(["1"]), 'median: values[0] is "1"'],
  [() => quantile([1], 95), "quantile: p is 95"],
  [() => quantile([1], 0.5, { method: "nearest" }), 'quantile: method is "nearest"'],
])("bad input names its place (%#)", (call, message) => expect(call).toThrow(message));

test("outliers and drift are reported, and steady timings are not", () => {
  const { normal } = generator(3);
  const steady = times(100, () => 100 * Math.exp(0.1 * normal()));
  expect(sampleWarnings(steady)).toEqual([]);
  expect(outliers(steady.with(7, 2000))).toEqual([7]);
  expect(outliers([...times(99, () => 100), 101])).toEqual([]);
  expect(outliers([...times(99, () => 100), 900])).toEqual([99]);
  expect(drift(steady.map((value, i) => value + i)).drifting).toBe(true);
  expect(drift(times(100, (i) => 1000 + i / 100)).drifting).toBe(false);
  expect(sampleWarnings(steady.map((value, i) => value + i).with(0, 9000)).map(({ kind }) => kind)).toEqual([
    "outliers",
    "drift",
  ]);
});

test("the order by bytes is that of a plain sort, with negatives, zeros and ties", () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          finite,
          fc.integer({ min: -2, max: 2 }),
          fc.nat(9).map((x) => 1e15 + x),
        ),
        { size: "medium" },
      ),
      (values) => {
        const order = Array.from(risingOrder(values));
        expect(order.map((i) => values[i] + 0)).toEqual(Array.from(Float64Array.from(values).sort(), (x) => x + 0));
        expect(new Set(order).size).toBe(values.length);
      },
    ),
    { seed: 3 },
  );
});

test("selecting gives what sorting would put there, in long lists with and without ties", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), fc.constantFrom(2, 50, 1e9), fc.nat(1000), (size, kinds, place) => {
      const { below } = generator(size);
      const values = Float64Array.from(times(size, () => below(kinds)));
      const index = Math.min(size - 1, Math.floor((place / 1000) * size));
      expect(select(values.slice(), index)).toBe(values.sort()[index]);
    }),
    { seed: 3 },
  );
});
