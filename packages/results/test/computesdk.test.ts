import { expect, test } from "vitest";
import { digestRun, readRun, report, serializeRun, verifyFile } from "../src/index.ts";
import { markdownReport } from "../src/internal.ts";
import { theirFile, times } from "./support/runs.ts";

// Through Arena's own file, which must keep all that either rule set needs.
const scored = (text, rules) => report(readRun(serializeRun(readRun(text))), { rules, intervals: false }).standings[0];
const ramp = times(100, (i) => ({ ttiMs: 100 * (i + 1) }));

test("their rules trim five from each end, and Arena's trim nothing", () => {
  const file = theirFile([{ iterations: ramp }]);
  expect(scored(file, "computesdk").metrics.ttiMs).toMatchObject({ median: 5050, p95: 9100, p99: 9500 });
  expect(scored(file, "arena").metrics.ttiMs).toMatchObject({ median: 5050, p95: 9500, p99: 9900 });
});

test("each era has its own formula", () => {
  const old = { iterations: ramp, summary: { ttiMs: { min: 100 } } };
  expect(scored(theirFile([old]), "computesdk").score).toBeNull();
  expect(scored(theirFile([{ ...old, compositeScore: 0 }]), "computesdk").score).toBeCloseTo(30.8);
  const scoreOn = (day, row) => scored(theirFile([row], `${day}T01:00:00Z`), "computesdk").score;
  const storage = { mode: "storage", iterations: [{ uploadMs: 30_000, downloadMs: 0, throughputMbps: 1000 }] };
  expect(scoreOn("2026-04-16", storage)).toBeCloseTo(100);
  expect(scoreOn("2026-04-17", storage)).toBeCloseTo(60);
  const browser = { mode: "browser", iterations: [{ createMs: 6000, totalMs: 6000 }] };
  expect(scoreOn("2026-04-22", browser)).toBeCloseTo(90);
  expect(scoreOn("2026-04-23", browser)).toBeCloseTo(40);
});

const fork = { snapshotCreateMs: 6000, forkFromSnapshotMs: 6000, forkFromLiveMs: 6000, forkFirstReadMs: 6000 };
const actions = [{ type: "screenshot", durationMs: 3000, success: true }];
const session = (taskMs, actionsCompleted) => ({ taskMs, actionsCompleted, actionsPerSecond: 5, actions });
const build = { totalMs: 50, phasesCompleted: 2, phasesTotal: 7, prepareMs: 9, cacheClearMs: 1, error: "x" };

test.each([
  [
    "snapshot-fork",
    [
      { ...fork, verified: true },
      { ...fork, verified: false },
    ],
    45,
    45,
  ],
  ["browser-throughput", [session(3000, 10), session(9000, 4)], 33.75, 37],
  [
    "ai-gateway",
    [
      { mode: "cold", coldE2eMs: 2000, ttftMs: 1 },
      { mode: "warm", ttftMs: 4000, outputTokensPerSec: 200 },
    ],
    86.5,
    86.5,
  ],
  ["sandbox-dax", [build], 2, 2],
])("scores %s under both rule sets", (mode, iterations, theirs, ours) => {
  const file = theirFile([{ mode, iterations }]);
  expect(scored(file, "computesdk").score).toBeCloseTo(theirs);
  expect(scored(file, "arena").score).toBeCloseTo(ours);
});

test.each([
  ["Acme quota exceeded.", "quota"],
  ["insufficient balance: have $0.00", "balance"],
  ["exit code 127: bash: node: command not found", "missing-tool"],
  ["Unauthorized", "credentials"],
  ['exit code 127: {"error":"Not Found"}', "error"],
  ["Sandbox creation timed out", "timeout"],
  ["429 org limit exceeded for concurrent_sessions: 10/10", "quota"],
  ["Failed to create a session: HTTP 429", "quota"],
  ['{"code":402}', "balance"],
  ["Your credit balance is too low to access the API", "balance"],
  ["Deployment plan large exceeds your project deployment resource allowance", "quota"],
  ["prepare: no_package_manager_found", "missing-tool"],
  ["API error (status 400): Image 'minimal' is not registered in the server", "own-fault"],
  ["403 Forbidden", "credentials"],
  ['API error 429: {"message":"sandbox terminated: out of memory"}', "error"],
  ["Sandbox sb-429 stopped at line 402, after 429 ms", "error"],
  ["Script exited with code 429", "error"],
  ["Failed: 429 ms passed without a reply", "error"],
  ["memory limit exceeded", "error"],
])("classes %j as %s", (error, cause) => {
  expect(readRun(theirFile([{ iterations: [{ ttiMs: 0, error }] }])).trials[0].failure.class).toBe(cause);
});

test("a key that worked in the same run excuses nothing", () => {
  expect(scored(theirFile([{ iterations: [{ ttiMs: 1 }, { error: "Unauthorized" }] }]), "arena").successRate).toBe(0.5);
});

test("verify allows for rounding, and no more", () => {
  const stating = (compositeScore) => verifyFile(theirFile([{ iterations: [{ ttiMs: 1000.4 }], compositeScore }]));
  expect(stating(90).ok).toBe(true);
  expect(stating(90.02).discrepancies).toMatchObject([{ provider: "a", figure: "score", stated: 90.02 }]);
});

test.each([
  ["runs backwards", { prepareMs: -5, cloneMs: 20 }, ["cloneMs"]],
  ["is too long only with the others", { prepareMs: 700, cloneMs: 700 }, []],
  [
    "is too long in a build that failed",
    { prepareMs: 20, cloneMs: 9000, phasesCompleted: 5, error: "x" },
    ["prepareMs"],
  ],
])("a phase that %s is not used, though their rules keep it", (_, phases, kept) => {
  const file = theirFile([{ mode: "sandbox-dax", iterations: [{ totalMs: 1000, ...phases }] }]);
  expect(Object.keys(scored(file, "arena").metrics).filter((name) => name !== "totalMs")).toEqual(kept);
  expect(scored(file, "computesdk").metrics.cloneMs.median).toBe(phases.cloneMs);
  expect(readRun(file).warnings).toHaveLength(1);
});

test("under their rules a build that crashed is nobody's yardstick, and its success cell agrees with itself", () => {
  const builds = (provider, totalMs, phasesCompleted) => ({
    provider,
    mode: "sandbox-dax",
    iterations: [{ totalMs, prepareMs: 9, phasesCompleted, phasesTotal: 7 }],
  });
  const run = readRun(theirFile([builds("whole", 40_000, 7), builds("crashed", 1000, 1)]));
  const result = report(run, { rules: "computesdk" });
  expect(result.standings.map(({ ratioToBest }) => ratioToBest)).toEqual([1, null]);
  expect(markdownReport(result)).toContain("100% (1/1, Arena fails 1)");
  expect(digestRun(run, result).providers.map(({ provider }) => provider)).toEqual(["whole"]);
});

test("a browser score may follow the exact pace or the rounded summary, and nothing else", () => {
  const figures = (value) => ({ median: value, p95: value });
  const summary = {
    taskMs: figures(2990),
    actionsPerSecond: figures(3.34),
    perActionType: { screenshot: figures(3000) },
  };
  const iterations = [{ ...session(2990, 10), actionsPerSecond: 3.34 }];
  const stating = (compositeScore) => theirFile([{ mode: "browser-throughput", iterations, summary, compositeScore }]);
  expect([67.39, 67.37, 67.35, 67.41].map((score) => verifyFile(stating(score)).ok)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(scored(stating(67.37), "computesdk").score).toBeCloseTo(67.375, 3);
});
