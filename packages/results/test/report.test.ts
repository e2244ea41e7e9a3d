import { formulaScore } from "@arena/scoring";
import { expect, test } from "vitest";
import { families, nonStandardParameters, parseParameters, report, reportNotes, reweigh } from "../src/index.ts";
import { excused, failed, ok, row, runOf, starts, times } from "./support/runs.ts";

test("a score counts provider failures, and not excused trials", () => {
  const trials = [...times(8, () => ok({ ttiMs: 1000 })), failed(), failed(), excused("missing-tool")];
  const [a] = report(runOf("tti", { a: trials })).standings;
  expect(a.successRate).toBe(0.8);
  expect(a.score).toBeCloseTo(72, 9);
  expect(a.ranked.low).toBeLessThan(60);
  expect(a.failures.map(({ count }) => count)).toEqual([2, 1]);
});

test("equal scores share a rank, and ranges follow the intervals", () => {
  const scored = report(runOf("tti", { a: starts(20, 100), b: starts(20, 100), c: starts(20, 5000), d: starts(4, 1) }));
  expect(scored.standings.map(({ rank }) => rank)).toEqual([1, 1, 3, null]);
  expect(row(scored, "a").rankRange).toEqual({ best: 1, worst: 2 });
  expect(row(scored, "c").rankRange).toEqual({ best: 3, worst: 3 });
  expect(row(scored, "d").ranked).toMatchObject({ low: 0, high: 100, flagged: true });
  expect(JSON.parse(JSON.stringify(scored))).toEqual(scored);
});

test.each([
  [19, ["worst"]],
  [20, ["p95", "worst"]],
  [100, ["p95", "p99"]],
])("%i values show the tails %j", (n, labels) => {
  const [a] = report(runOf("tti", { a: starts(n, 1) }), { intervals: false }).standings;
  expect(a.metrics.ttiMs.tails.map(({ label }) => label)).toEqual(labels);
  expect(a.metrics.ttiMs.histogram.reduce((sum, count) => sum + count)).toBe(n);
});

test("a quota voids the rank of a burst only, and the bare executor never ranks", () => {
  const field = { a: [...starts(10, 100), excused("quota")] };
  const rankOf = (run) => report(run, { intervals: false }).standings[0].rank;
  expect(rankOf(runOf("tti", field))).toBeNull();
  expect(rankOf(runOf("tti", field, { parameters: { launch: "sequential" } }))).toBe(1);
  expect(rankOf(runOf("tti", { a: starts(10, 1) }, { about: { a: { adapter: "local" } } }))).toBeNull();
});

test("a different size is a mismatch, and memory net of the kernel is not", () => {
  const about = { a: { observed: { vcpu: 8, memoryGiB: 3.8 } } };
  const [a] = report(runOf("tti", { a: starts(5, 1) }, { about, conditions: { vcpu: 2, memoryGiB: 4 } })).standings;
  expect(a.mismatches).toEqual([{ condition: "vcpu", requested: "2", observed: "8" }]);
});

test("notes say each thing once, in plain words", () => {
  const loose = { observed: { sizeEnforced: false }, notes: ["It shares the host."] };
  const about = {
    a: loose,
    b: loose,
    c: { observed: loose.observed },
    d: { observed: { vcpu: 8 }, skipped: "no key" },
  };
  const field = { a: starts(5, 1), b: starts(5, 1), c: starts(2, 1), d: [] };
  const scored = report(runOf("tti", field, { about, conditions: { vcpu: 2, memoryGiB: 4 } }), { intervals: false });
  expect(reportNotes(scored)).toEqual([
    "a, b, c: The size is not enforced.",
    "a, b: It shares the host.",
    "c: Not ranked (a rank needs 5 successes, and it has 2).",
    "d: Skipped (no key).",
    "d: Ran with 8 vCPU instead of 2 vCPU.",
  ]);
});

test("exec resamples whole trials", () => {
  const session = (callMs) => ok({}, { series: { callMs, runtimeMs: callMs.map(() => 1) } });
  const run = runOf("exec", {
    steady: times(10, (i) => session(times(20, () => 20 + i))),
    spiky: times(10, () => session([...times(18, () => 10), 500, 500])),
  });
  const scored = report(run);
  expect(scored.standings[0].provider).toBe("spiky");
  const { callMs, sessionMs, latencyMs } = row(scored, "steady").metrics;
  expect([callMs.n, callMs.median, sessionMs.median, latencyMs.median]).toEqual([200, 24.5, 490, 23.5]);
  expect(callMs.high - callMs.low).toBeGreaterThan(4);
  expect(report(run, { view: { statistic: "p95" }, intervals: false }).standings[0].provider).toBe("steady");
});

test("dev-build ranks by phases, failures included, then by time", () => {
  const scored = report(
    runOf("dev-build", {
      broken: times(5, () => failed({ completedPhases: { prepareMs: 7, cacheClearMs: 1 } })),
      slow: times(5, (i) => ok({ totalMs: 900 + i })),
      quick: times(5, (i) => ok({ totalMs: 100 + i })),
    }),
  );
  expect(scored.standings.map(({ provider, rank, score }) => [provider, rank, score])).toEqual([
    ["quick", 1, 7],
    ["slow", 2, 7],
    ["broken", 3, 2],
  ]);
  expect(row(scored, "slow").rankRange).toEqual({ best: 2, worst: 2 });
  expect(row(scored, "broken").metrics.prepareMs.median).toBe(7);
});

const work = (ms) => times(6, (i) => ok({ totalMs: ms + i, execMs: ms + i }, { workload: "hash-chain" }));
const price = (usdPerSecond) => ({ price: { usdPerSecond, estimated: false } });

test("the composite weighs speed, reliability and cost, and can be reweighed", () => {
  const field = { fast: work(998), cheap: [...work(1998), ...times(2, () => failed({ workload: "hash-chain" }))] };
  const run = runOf("catalog", field, { about: { fast: price(1), cheap: price(0.1) } });
  const scored = report(run);
  expect(row(scored, "fast").score).toBeCloseTo(80);
  expect(row(scored, "cheap").score).toBeCloseTo(42.5);
  expect(row(scored, "cheap").ratioToBest).toBeCloseTo(2);
  expect(row(scored, "cheap").ranked.low).toBeLessThan(40);
  expect(scored.composite.leadWith).toBe("ratio");
  const weights = { speed: 0, reliability: 0, cost: 2 };
  expect(reweigh(scored, weights).standings.map(({ score }) => score)).toEqual([100, 0]);
  expect(reweigh(scored, weights).standings[0].provider).toBe("cheap");
  expect(scored.standings[0].provider).toBe("fast");
});

test("a simulation uses the model's chances, and has no intervals", () => {
  const about = { a: { ...price(1), model: { successRate: 0.9, stability: 0.5 } } };
  const [a] = report(runOf("catalog", { a: work(59_998) }, { mode: "simulated", about })).standings;
  expect(a.composite.parts.reliability).toBeCloseTo(0.45);
  expect([a.ranked.low, a.metrics.totalMs.low, a.rankRange]).toEqual([null, null, null]);
});

test("parameters are read from text, and departures are named", () => {
  expect(parseParameters("storage", { sizeBytes: "4MiB" }).sizeBytes).toBe(4_194_304);
  expect(() => parseParameters("tti", { lanch: "burst" })).toThrow('Did you mean "launch"?');
  expect(() => parseParameters("dev-build", { bunUrl: "https://me:key@127.0.0.1/" })).toThrow("no user name");
  expect(nonStandardParameters("exec", parseParameters("exec", { calls: "5" }))).toEqual(["calls is 5, not 100"]);
  expect(nonStandardParameters("tti", parseParameters("tti", { launch: "staggered" }))).toEqual([]);
});

test("every family's score is its formula over the plain summaries, at any size", () => {
  for (const { id, ranking, variants = [undefined] } of Object.values(families)) {
    for (const size of ranking.by === "score" ? [1, 2, 21, 100] : []) {
      const figures = (i) => Object.fromEntries(ranking.terms.map(({ metric }) => [metric, 1 + ((i * 37) % 101)]));
      const trials = variants.flatMap((variant) => times(size, (i) => ok(figures(i), { variant })));
      const [a] = report(runOf(id, { a: [...trials, failed()] }), { intervals: false }).standings;
      expect(a.score, `${id} ${size}`).toBe(formulaScore(ranking.terms, a.metrics, a.successRate));
    }
  }
});
