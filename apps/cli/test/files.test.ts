import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestRun, history, readRun, report, serializeRun } from "@arena/results";
import { expect, test } from "vitest";
import { htmlPage, loadCharts, renderReport } from "../src/report/index.ts";
import { arena, scratch } from "./support/cli.ts";

const csv = (name, from) => `provider,ms\n${Array.from({ length: 12 }, (_, i) => `${name},${from + i}\n`).join("")}`;

test("the file commands answer with their exit codes", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "old.csv"), csv("a", 100));
  writeFileSync(join(cwd, "new.csv"), csv("a", 200));
  writeFileSync(join(cwd, "run.json"), serializeRun(readRun(csv("a", 100))).replace('"median": 105.5', '"median": 1'));
  const lines = [
    "score new.csv old.csv --json",
    "compare old.csv new.csv",
    "verify run.json",
    "verify gone.csv run.json",
  ];
  const [scored, compared, verified, missing] = await Promise.all(lines.map((line) => arena(line.split(" "), { cwd })));
  const reports = scored.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(reports.map(({ standings }) => standings[0].metrics.timeMs.median)).toEqual([205.5, 105.5]);
  expect([scored.code, compared.code, verified.code, missing.code]).toEqual([0, 1, 1, 2]);
  expect(compared.stdout).toContain("regression");
  expect(verified.stdout).toContain("a timeMs.median: the file states 1, and its trials give 105.5");
  expect(missing.stderr).toContain("gone.csv");
  expect(missing.stdout).toBe(verified.stdout);
}, 90_000);

test("a name stays text in the terminal, the page and the pictures", async () => {
  const run = readRun(csv("<script>&\u001b[2J", 100));
  const { svgBadge, svgChart, historyChart, document } = await loadCharts();
  const scored = report(run);
  const past = historyChart(history([digestRun(run), digestRun(run)]), { document }).outerHTML;
  expect(renderReport(scored)).not.toContain("\u001b");
  for (const markup of [await htmlPage(run), svgBadge(scored), svgChart(scored, { document }), past]) {
    expect(markup).not.toContain("<script");
    expect(markup).toMatch(/(&lt;|&#60;)script/);
  }
  expect(() => svgBadge({ ...scored, mode: "simulated" })).toThrow("measured runs only");
  expect(() => svgChart({ ...scored, mode: "simulated" }, { document })).toThrow("measured runs only");
}, 60_000);

test.each(["csv", "svg", "badge"])("with --format %s, warnings go to stderr", async (format) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "times.csv"), `${csv("alpha", 100)}ALPHA,120\n`);
  const { code, stdout, stderr } = await arena(["score", "times.csv", "--format", format], { cwd });
  expect(code).toBe(0);
  expect(stderr).toContain('warning: "alpha" and "ALPHA" are scored apart');
  expect(stdout).not.toContain("scored apart");
});
