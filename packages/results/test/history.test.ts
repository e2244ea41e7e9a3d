import { expect, test } from "vitest";
import { compare, digestRun, history, trend } from "../src/index.ts";
import { excused, ok, runOf, starts, times } from "./support/runs.ts";

const day = (i, from, more = {}) =>
  runOf("tti", { a: starts(21, from) }, { id: `day-${i}`, startedAt: `2026-04-${10 + i}T00:00:00Z`, ...more });
const days = times(12, (i) => day(i, 1000 + 100 * ((i * 5) % 12)));

test("a trend resamples whole runs, and its next-run range is wider still", () => {
  const [a] = trend(days).standings;
  expect(a.median).toBe((1514 + 1600) / 2);
  expect(a.high - a.low).toBeGreaterThan(300);
  expect(a.nextRun.low).toBeLessThan(a.low);
  expect(a.nextRun.high).toBeGreaterThan(a.high);
});

test("digests alone give the same history, in any order", () => {
  const [a] = history(days.map((run) => digestRun(run)).reverse()).providers;
  expect(trend(days).standings[0]).toMatchObject(a);
});

test("a run given twice counts once", () => {
  expect(trend([days[0], days[0]])).toMatchObject({ runs: 1, standings: [{ low: null, nextRun: null }] });
});

test.each([{ mode: "local" }, { conditions: { vcpu: 8 } }, { parameters: { launch: "sequential" } }])(
  "never mixes %j",
  (more) => {
    expect(() => trend([days[0], day(1, 1, more)])).toThrow("differ in");
    expect(() => compare(days[0], day(1, 1, more))).toThrow("differ in");
  },
);

test.each([
  [1000, "unchanged"],
  [1050, "slower"],
  [1200, "regression"],
  [800, "faster"],
])("1000 ms to %i ms is %s", (ms, verdict) => {
  expect(compare(day(0, 1000), day(1, ms))).toMatchObject({
    regressed: verdict === "regression",
    changes: [{ verdict }],
  });
});

test("too few trials cannot fail the gate", () => {
  expect(compare(runOf("tti", { a: starts(3, 1) }), runOf("tti", { a: starts(3, 900) })).regressed).toBe(false);
});

test("a dozen unchanged providers seldom fail the gate, and one that doubled does", () => {
  let state = 1;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const sample = (scale) => times(20, () => ok({ ttiMs: scale * Math.exp(uniform() + uniform()) }));
  const field = (first) =>
    runOf(
      "tti",
      times(12, (i) => [`p${i}`, sample(i === 0 ? first : 500)]),
    );
  const unchanged = times(12, () => compare(field(500), field(500)));
  expect(unchanged[0].level).toBeCloseTo(1 - 0.05 / 12, 10);
  expect(unchanged.filter(({ regressed }) => regressed).length).toBeLessThanOrEqual(1);
  expect(compare(field(500), field(1000)).changes[0].verdict).toBe("regression");
}, 60_000);

test("excused trials are no fall in the success rate", () => {
  const { warnings } = compare(runOf("tti", { a: starts(9, 1) }), runOf("tti", { a: [excused("quota")] }));
  expect(warnings).toEqual([
    "a has no counted trial in the new run.",
    "Nothing was tested: each side needs 5 successes.",
  ]);
});
