import { verifyFile } from "@arena/results";
import { PUBLISHED_FAMILIES } from "@arena/results/internal";
import { expect, test } from "vitest";
import { EXAMPLES } from "../examples/index.ts";
import { withExamples } from "../src/benchmarks/examples.ts";
import { benchmarkPage, benchmarksIndex } from "../src/benchmarks/pages/benchmarks.ts";
import { measuredRun } from "./support/published.ts";
import { shelfOf } from "./support/shelf.ts";

test("every example is a complete local run that verifies and states its machine's load", () => {
  expect(EXAMPLES.length).toBeGreaterThan(3);
  for (const example of EXAMPLES) {
    const text = JSON.stringify(example);
    expect(verifyFile(text).discrepancies).toEqual([]);
    expect(example).toMatchObject({ status: "complete", host: { vantage: "arena-example" } });
    expect(example.warnings).toContainEqual(expect.stringMatching(/load average/));
    expect(text).not.toMatch(/\/(tmp|root|home|work)\//);
  }
});

test("an example stands in for an empty family only, and is labelled", async () => {
  const { families } = await benchmarksIndex(withExamples(shelfOf([measuredRun()])));
  expect(families.map(({ family }) => family)).toEqual(PUBLISHED_FAMILIES);
  const flags = (id) => families.find(({ family }) => family === id).series.map(({ example }) => example);
  expect([flags("tti"), flags("storage"), flags("gateway")]).toEqual([[undefined], [true], []]);
  const { shown } = await benchmarkPage(withExamples(shelfOf([])), "tti", {});
  expect([shown.report.mode, shown.pooled]).toEqual(["local", null]);
});
