import { simulateRun } from "@arena/engine";
import { digestRun, history, report } from "@arena/results";
import { expect, test } from "vitest";
import { runOf, starts } from "../../../packages/results/test/support/runs.ts";
import { loadCharts } from "../src/report/index.ts";

const { document, historyChart, speedCostChart } = await loadCharts();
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
