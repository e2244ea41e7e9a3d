import { readdirSync } from "node:fs";
import { join } from "node:path";
import { nonStandardParameters } from "@arena/results";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluationOf } from "../src/evaluate/evaluation.ts";
import { estimateEvaluation, evaluate } from "../src/index.ts";
import { hurriedClock, useCloud } from "./support/cloud.ts";

const world = useCloud();

/** Eleven measures of two sides, whose noise has a part that each round shares. */
function verdictsFor(seed, slowdown, rounds) {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1e6 })), { seed, numRuns: 11 * rounds * 6 });
  const noise = () => Math.exp(0.3 * (draws.pop() / 1e6 - 0.5));
  const results = Array.from({ length: 11 }, (_, id) => {
    const trials = ["a", "b"].flatMap((provider) =>
      Array.from({ length: rounds }, (_, round) => {
        const ms = 100 * noise() * (provider === "b" ? slowdown : 1);
        return [0, 1].map(() => ({ provider, round, outcome: "success", metrics: { ttiMs: ms * noise() } }));
      }).flat(),
    );
    const run = { family: "tti", mode: "local", parameters: {}, providers: [], trials, warnings: [] };
    return { stage: { id, title: "" }, run };
  });
  return evaluationOf("local", ["a", "b"], results, {}).measures.map(({ verdicts }) => verdicts[0].verdict);
}

test("two like sides are too close to call on every measure", () => {
  for (let seed = 1; seed <= 20; seed++) expect(verdictsFor(seed, 1, 5 + seed)).toEqual(Array(11).fill("too-close"));
});

test("a real difference is called, and too few trials are not", () => {
  expect(verdictsFor(1, 2, 10)).toEqual(Array(11).fill("slower"));
  expect(verdictsFor(1, 0.5, 10)).toEqual(Array(11).fill("faster"));
  expect(verdictsFor(1, 10, 2)).toEqual(Array(11).fill("too-few"));
});

test("an evaluation keeps to an entry-level quota and its budget, and leaves nothing running", async () => {
  const stdout = "v20.1.0\nclocks yes\nreused no\nready 42\n";
  const answer = { stdout, stderr: "__SANDBOX_CLOCK 1.00 1.000000 1.00 1.000100\n" };
  world.cloud.options = { quota: { limit: 2 }, answer };
  const folder = join(world.folder, "runs");
  const request = { providers: ["e2b", "twin"], maxMinutes: 8, maxUsd: 0.2, workloads: ["cold-start"] };
  const { mode, measures, providers, spentUsd } = await evaluate(
    request,
    world.options({ folder, onEvent: hurriedClock() }),
  );
  expect(mode).toBe("live");
  expect(readdirSync(folder).sort()).toEqual(["cold-start.json", "exec.json", "tti.json"]);
  expect(measures.flatMap(({ sides }) => sides.map(({ excused }) => excused))).toEqual(Array(6).fill(0));
  expect(measures[2].verdicts).toMatchObject([{ verdict: "too-few", ratio: null }]);
  expect(providers[0].monthlyUsd).toBeGreaterThan(0);
  expect(providers[1].monthlyUsd).toBe(providers[0].monthlyUsd);
  expect(spentUsd).toBeLessThan(0.2);
  expect(world.cloud.stats().alive).toBe(0);
});

test("the whole set-up is checked before anything is created", async () => {
  const providers = ["e2b", "twin"];
  await expect(evaluate({ providers: ["e2b", "daytona"] }, world.options())).rejects.toThrow("DAYTONA_API_KEY");
  await expect(evaluate({ providers, workloads: ["next-biuld"] }, world.options())).rejects.toThrow('"next-build"');
  await expect(evaluate({ providers, usage: { cpuUse: 7 } }, world.options())).rejects.toThrow("CPU use");
  await expect(evaluate({ providers, maxUsd: 0.0001 }, world.options())).rejects.toThrow("too small");
  const refusal = async (maxUsd) => (await estimateEvaluation({ providers, maxUsd }, world.options())).budgetTooSmall;
  expect([await refusal(0.0001), await refusal(0.2)]).toEqual([expect.stringContaining("too small"), undefined]);
  expect(world.cloud.stats().created).toBe(0);
});

test("a changed workload is called non-standard, and the evaluation's own choice of workloads is not", () => {
  const parameters = { workloads: ["git-clone"] };
  const nonStandard = [...nonStandardParameters("catalog", parameters), "git-clone was changed by a variable"];
  const run = { family: "catalog", mode: "local", parameters, nonStandard, providers: [], trials: [], warnings: [] };
  expect(nonStandard).toHaveLength(2);
  expect(evaluationOf("local", ["a", "b"], [{ stage: { title: "Clone" }, run }], {}).warnings).toEqual([
    "Clone: Non-standard: git-clone was changed by a variable.",
  ]);
});

test("a simulated evaluation says so, and shows no interval", async () => {
  const { mode, measures } = await evaluate({ providers: ["e2b", "modal"], seed: "s" }, world.options({ env: {} }));
  expect([mode, measures.length]).toEqual(["simulated", 11]);
  for (const { verdicts } of measures)
    expect(verdicts).toMatchObject([{ ratio: expect.any(Number), low: null, high: null }]);
});
