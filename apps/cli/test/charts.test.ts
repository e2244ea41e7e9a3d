import { simulateRun } from "@arena/engine";
import { digestRun, history, pooledStandings, report } from "@arena/results";
import { expect, test } from "vitest";
import { ok, runOf, starts, times } from "../../../packages/results/test/support/runs.ts";
import { loadCharts } from "../src/report/index.ts";

const { document, historyChart, speedCostChart, svgBadge, svgChart } = await loadCharts();
const textsOf = (chart) => [...chart.querySelectorAll("text")].map(({ textContent }) => textContent);

test("a next-run range from two runs is left out, and does not stretch the history's axis", () => {
  const past = history([400, 900].map((ms) => digestRun(runOf("tti", { a: starts(5, ms) }))));
  expect(past.providers[0].nextRun).toMatchObject({ flagged: true, high: expect.toSatisfy((ms) => ms > 1e6) });
  const ticks = textsOf(historyChart(past, { document })).filter((text) => /^[\d.]+\s(ms|s|min|h)$/.test(text));
  expect([ticks[0], ticks.at(-1)]).toEqual(["400 ms", "1 s"]);
});

test("speed against cost can show one workload alone", () => {
  const scored = report(simulateRun({ family: "catalog", providers: ["e2b", "modal"], trials: 3, seed: "s" }));
  const [a, b] = scored.standings.map(({ composite }) => composite);
  Object.assign(a, { totalMs: 1000 });
  Object.assign(b, { totalMs: 2000 });
  Object.assign(a.workloads[0], { totalMs: 200, costUsd: 1 });
  Object.assign(b.workloads[0], { totalMs: 100, costUsd: 1 });
  const firstIsQuicker = (workload) => {
    const [x, y] = speedCostChart(scored, { document, workload }).querySelectorAll("circle");
    return Number(x.getAttribute("cx")) < Number(y.getAttribute("cx"));
  };
  expect([firstIsQuicker(undefined), firstIsQuicker(a.workloads[0].workload)]).toEqual([true, false]);
});

const QUICK = { intervals: false };
const field = { a: starts(5, 100), b: starts(5, 900), c: starts(2, 50) };
const imagesOf = (scored, options) => [svgBadge(scored, options), svgChart(scored, { document, ...options })];

test("an image says what it measures and under which rules, and keys its grey bars", () => {
  const run = runOf("tti", field, { parameters: { launch: "sequential" } });
  for (const [rules, name] of [
    ["arena", "Arena&#39;s rules"],
    ["computesdk", "ComputeSDK&#39;s rules"],
  ]) {
    for (const image of imagesOf(report(run, { ...QUICK, rules }))) {
      expect(image).toContain(name);
      expect(image).toContain("sequential");
      expect(image).not.toMatch(/overridden|non-standard|sizes differ|unfinished/);
    }
  }
  expect(svgChart(report(run, QUICK), { document })).toContain(">not ranked<");
});

test("a badge follows the view and the statistic", () => {
  const session = (callMs) => ok({}, { series: { callMs, runtimeMs: callMs.map(() => 1) } });
  const run = runOf("exec", {
    steady: times(5, () => session([20, 20, 20])),
    spiky: times(5, () => session([9, 9, 500])),
  });
  const badge = (statistic) => svgBadge(report(run, { ...QUICK, view: { statistic } }));
  expect(badge("median")).toContain("spiky #1 · call median 9 ms");
  expect(badge("p95")).toContain("steady #1 · call p95 20 ms");
});

test.each([
  ["endpoint overridden", { about: { b: { reasons: { redirectedTo: "https://x.test" } } } }],
  ["endpoint overridden", { about: { b: { endpoint: "http://127.0.0.1:4000" } } }],
  ["non-standard", { nonStandard: ["command is true, not node -v"] }],
  ["sizes differ", { about: { a: { observed: { vcpu: 1 } }, b: { observed: { vcpu: 8 }, requested: { vcpu: 8 } } } }],
  ["unfinished", { status: "interrupted" }],
])("every image is marked: %s", (mark, more) => {
  const run = runOf("tti", field, more);
  for (const image of imagesOf(report(run, QUICK), { provider: "a" }))
    expect(image).toMatch(new RegExp(`<text[^>]*>[^<]*${mark}`));
});

test("images of pooled standings show the pool's leader, not the latest run's", () => {
  const days = [100, 100, 1000].map((ms, day) =>
    runOf(
      "tti",
      { a: starts(5, ms), b: starts(5, 900) },
      { id: `${day}`, startedAt: `2026-03-0${day + 1}T00:00:00.000Z` },
    ),
  );
  const [latest, pooled] = [report(days[2], QUICK), pooledStandings(days.map((run) => digestRun(run)))];
  expect(svgBadge(latest)).toContain(">b #1");
  expect(svgBadge(latest, { pooled })).toContain(">a #1");
  expect(svgChart(latest, { document, pooled })).toContain("3 runs to 2026-03-03");
});

test("a history of many providers gives each a panel with its whole name, quickest first", () => {
  const names = times(27, (i) => `provider-${i}`);
  const run = runOf(
    "tti",
    names.map((name, i) => [name, starts(5, 3000 - 100 * i)]),
  );
  const past = history(
    [1, 2].map((day) => digestRun({ ...run, id: `${day}`, startedAt: `2026-03-0${day}T00:00:00.000Z` })),
  );
  const titles = textsOf(historyChart(past, { document, width: 400 })).filter((text) => names.includes(text));
  expect(titles.toSorted()).toEqual(names.toSorted());
  expect(titles[0]).toBe("provider-26");
});
