import { expect, test } from "vitest";
import { svgBadge } from "../src/charts/readme.ts";
import { parseParameters } from "../src/families/parameters.ts";
import { compare } from "../src/history/compare.ts";
import { digestRun } from "../src/history/digest.ts";
import { pooledStandings } from "../src/history/pooled.ts";
import { trend } from "../src/history/trend.ts";
import { report } from "../src/report/report.ts";
import { pooledView } from "../src/view/pooled.ts";
import { reportView } from "../src/view/report.ts";
import { cellText } from "../src/view/table.ts";
import { trendView } from "../src/view/trend.ts";

/** `tries` is one letter a try of the idle check: `p` passed, `f` failed. */
function runOf(tries, id = "run") {
  const failure = { step: "idle", class: "wrong-output", message: "It had lost its file." };
  return {
    ...{ format: "arena-run", version: 1, id, family: "endurance", mode: "live", status: "complete" },
    ...{ parameters: parseParameters("endurance", { checks: "idle,pause-cycles" }), conditions: {}, versions: {} },
    providers: [{ id: "acme", notOffered: ["pause-cycles"] }],
    trials: [...tries].map((letter, index) => ({
      ...{ provider: "acme", index, round: index, variant: "idle" },
      ...(letter === "p"
        ? { outcome: "success", metrics: {}, details: { idle: "passed" } }
        : { outcome: "provider-failure", failure, details: { idle: "failed" } }),
    })),
    warnings: [],
  };
}
const rowsOf = (view, nth) => view.sections[nth].blocks[0].rows.map((row) => row.map(cellText));

test.each([
  ["", "not-run"],
  ["p", "passed"],
  ["f", "not-run"],
  ["fp", "not-run"],
  ["fpp", "passed"],
  ["fpf", "failed"],
  ["ff", "failed"],
  ["pppppppff", "failed"],
])("the tries %j give %s", (tries, status) => {
  expect(report(runOf(tries)).standings[0].checks.idle).toBe(status);
});

test("the grid has the checks that were asked for, and a pass says what it covered", () => {
  const view = reportView(report(runOf("p")));
  expect(rowsOf(view, 0)).toEqual([["acme", "passed", "not offered"]]);
  expect(JSON.stringify(view)).toContain(JSON.stringify({ text: "acme", under: "idle" }));
  expect(rowsOf(view, 1)).toEqual([["acme", expect.stringMatching(/a file and a process for 7.* no call, once\.$/)]]);
  expect(reportView(report(runOf(""))).answer.headline).toBe("No check was completed.");
});

test("a failure in one run is not pooled away", () => {
  const runs = [runOf("fff", "a"), runOf("p", "b"), runOf("fpp", "c")];
  const pooled = pooledStandings(runs.map((run) => digestRun(run)));
  const latest = report(runs[2]);
  expect(pooledView(pooled, latest).answer.headline).toBe("acme failed idle.");
  for (const view of [pooledView(pooled, latest), trendView(trend(runs))]) {
    expect(rowsOf(view, 1)).toEqual([["acme", "Failed 4 of 7 tries. It had lost its file."]]);
  }
  expect(svgBadge(latest, { pooled })).toContain("acme: 1 failed (idle), 1 not offered, 4 not run");
  expect(() => compare(runs[0], runs[1])).toThrow("no times to compare");
});
