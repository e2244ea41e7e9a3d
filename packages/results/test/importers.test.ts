import { describe, expect, test } from "vitest";
import { matchProvider, readRun, report, serializeRun, verifyFile } from "../src/index.ts";
import { UnknownFormatError } from "../src/internal.ts";
import { row, times } from "./support/runs.ts";

const scored = (file, options = {}) => report(readRun(serializeRun(readRun(JSON.stringify(file)))), options);
const faults = (file) => verifyFile(JSON.stringify(file)).discrepancies.map(({ figure }) => figure);

describe("hyperfine", () => {
  const result = {
    command: "make",
    times: [0.1, 0.2, 0.6],
    exit_codes: [0, 2, null],
    mean: 0.3,
    stddev: Math.sqrt(0.07),
  };

  test("a run that exits with another code than 0, or by a signal, gives no time", () => {
    const [make] = scored({ results: [result] }).standings;
    expect([make.metrics.timeMs.median, make.successRate]).toEqual([100, 1 / 3]);
  });

  test("its own figures are verified over all its runs", () => {
    expect(faults({ results: [result] })).toEqual([]);
    expect(faults({ results: [{ ...result, mean: 0.2 }] })).toEqual(["mean"]);
  });

  test("a command that was timed twice gets two rows", () => {
    const results = [result, result, { ...result, parameters: { jobs: "2" } }];
    expect(readRun(JSON.stringify({ results })).providers.map(({ id }) => id)).toEqual([
      "make (1)",
      "make (2)",
      "make (jobs = 2)",
    ]);
  });

  test("missing exit codes are said, and too few are refused", () => {
    const read = (exit_codes) => readRun(JSON.stringify({ results: [{ ...result, exit_codes }] }));
    expect(read(undefined).warnings.join()).toContain("no exit codes");
    expect(() => read([0])).toThrow("3 times and 1 exit codes");
  });
});

describe("StarSling", () => {
  const TASKS = ["git_clone", "cold_install", "build", "lint_biome", "typecheck"];
  /** Each sandbox's samples, in seconds, are the same for all five tasks. */
  const provider = (providerId, sandboxes, more = {}) => ({
    providerId,
    metrics: TASKS.map((task) => ({
      metricId: `realworld_better_auth_task_${task}`,
      samples: sandboxes.flat(),
      replicates: sandboxes.map((samples, index) => ({ index, samples })),
    })),
    ...more,
  });
  const fileOf = (...providers) => ({
    schemaVersion: "4",
    runId: "1",
    generatedAt: "2026-08-01T00:00:00Z",
    targetSpec: { vcpus: 4, memoryGb: 8 },
    providers,
  });
  const gap = (repository, reason) => ({ id: `realworld-${repository}`, outcome: "failed", reason });
  const six = times(6, (i) => [i + 1]);

  test("a sandbox is one trial, however often it repeated a task", () => {
    const [a] = scored(fileOf(provider("a", [times(30, () => 1), times(30, () => 3)]))).standings;
    expect(a.metrics.buildMs).toMatchObject({ n: 60, trials: 2, median: 2000, low: 1000, high: 3000, flagged: true });
    expect([a.metrics.totalMs.median, a.rank]).toEqual([10_000, null]);
  });

  test("each lost sandbox is a failure, though the file gives their reason once", () => {
    const lossy = provider("b", six.slice(0, 3), { gaps: [gap("better-auth", "lost its sandbox")] });
    const result = scored(fileOf(provider("a", six), lossy));
    expect(row(result, "a")).toMatchObject({ rank: 1, successRate: 1 });
    expect(row(result, "b")).toMatchObject({ rank: null, successRate: 0.5 });
  });

  test("a repository that failed for everyone counts against nobody, and another size gets no rank", () => {
    const gaps = [gap("openclaw", "timed out")];
    const large = { gaps, specMatched: false, observedSpecs: { vcpus: 8, memoryGb: 16 } };
    const result = scored(fileOf(provider("a", six, { gaps }), provider("b", six, large), provider("c", six)));
    expect(row(result, "a")).toMatchObject({ rank: 1, successRate: 1, outcomes: { excused: 1 } });
    expect(row(result, "b").unranked).toContain("size");
  });

  test("in schema 8 the listed sandboxes give the failures, and a replaced task keeps apart from the old one", () => {
    const task = (name, replicates) => ({ metricId: `realworld_openclaw_task_${name}`, samples: [], replicates });
    const [a, b] = [provider("a", six), provider("b", six)];
    a.metrics.push(task("lint_extensions_all", [{ index: 0, samples: [230] }]));
    b.metrics.push(
      task(
        "lint_oxlint",
        times(3, (index) => ({ index, samples: [427] })),
      ),
    );
    a.gaps = [
      gap("openclaw", "Partial publication withheld unverified measurements: realworld_openclaw_task_lint_oxlint"),
    ];
    b.gaps = [
      gap("openclaw", "Partial publication withheld unverified measurements: all"),
      gap("openclaw", "not ready"),
    ];
    const cell = (provider, replicate, status) => ({ provider, suite: "realworld-openclaw", replicate, status });
    const cells = [cell("a", 0, "failed"), cell("b", 3, "failed"), cell("b", 4, "failed"), cell("b", 5, "excluded")];
    const result = scored({ ...fileOf(a, b), schemaVersion: "8", experiment: { partial: { cells } } });
    expect(row(result, "a")).toMatchObject({ successRate: 1, metrics: { openclawLintAllMs: { median: 230_000 } } });
    expect(row(result, "a").metrics.openclawLintMs).toBeUndefined();
    expect(row(result, "b").failures).toMatchObject([{ count: 2, message: "not ready" }]);
    expect(result.warnings.filter(({ kind }) => kind === "run")).toEqual([]);
  });

  test("verify finds a sandbox's sample that was altered", () => {
    const file = structuredClone(fileOf(provider("a", six)));
    expect(faults(file)).toEqual([]);
    file.providers[0].metrics[2].replicates[0].samples = [0.5];
    expect(faults(file)).toEqual(["realworld_better_auth_task_build.sumOfSamples"]);
  });
});

test("names are matched by source, and never by spelling", () => {
  expect(matchProvider("StarSling", "daytona")).toEqual({ provider: "daytona", variant: "VM" });
  expect(matchProvider("ComputeSDK", "daytona")).toEqual({ provider: "daytona", variant: "container" });
  for (const name of ["daytona-gpu", "E2B", "constructor"]) expect(matchProvider("StarSling", name)).toBeUndefined();
  expect(matchProvider("toString", "name")).toBeUndefined();
});

test("a file that holds no results is told from a damaged one", () => {
  expect(() => readRun('{"schemaVersion": "1", "runs": []}')).toThrow(UnknownFormatError);
  expect(() => readRun('{"results": [{"command": "a"}]}')).toThrow("at results[0].times");
});
