import { readFileSync } from "node:fs";
import { readRun, report } from "@arena/results";
import { expect, test } from "vitest";

const readme = readFileSync(new URL("../../../packages/scoring/README.md", import.meta.url), "utf8");

test("the scoring README's row is the one in the report that arena score prints", () => {
  const [, times, shown] = readme.match(/const times = (\[.*?\]);.*?```text\n(.*?)\n/s);
  const iterations = JSON.parse(times).map((ttiMs) => ({ ttiMs }));
  const results = [{ provider: "example", mode: "sequential", iterations }];
  const config = { iterations: iterations.length, timeoutMs: 120_000 };
  const file = JSON.stringify({ version: "1.1", timestamp: "2026-01-01T00:00:00.000Z", config, results });

  const [{ score, metrics }] = report(readRun(file, { name: "run.json" })).standings;
  const { median, low, high, p95 } = metrics.ttiMs;
  expect(`score ${score.toFixed(2)}, median ${median} (${low} to ${high}), p95 ${p95}`).toBe(shown);
});
