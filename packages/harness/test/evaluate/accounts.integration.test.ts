import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyFile } from "@arena/results";
import { expect, test } from "vitest";
import { estimateEvaluation, evaluate, resumeEvaluation } from "../../src/index.ts";
import { hurriedClock, useCloud } from "../support/cloud.ts";

const world = useCloud();

const stdout = "v20.1.0\nclocks yes\nreused no\nready 42\n";
const answer = { stdout, stderr: "__SANDBOX_CLOCK 1.00 1.000000 1.00 1.000100\n" };

test("an evaluation keeps to a quota and its budget, leaves nothing running, and can be topped up", async () => {
  world.cloud.options = { quota: { limit: 2 }, answer };
  const folder = join(world.folder, "runs");
  const options = world.options({ folder, onEvent: hurriedClock() });
  const request = { providers: ["e2b", "twin"], maxMinutes: 8, maxUsd: 0.2, workloads: ["cold-start"] };
  const first = await evaluate(request, options);
  expect(first.measures.map(({ verdicts }) => verdicts[0]?.pairs >= 9)).toEqual([true, false, false]);
  expect(first.measures[1].cutShort).toEqual({ code: "out-of-time" });
  expect(first.providers[1].monthlyUsd).toBe(first.providers[0].monthlyUsd);
  expect([first.mode, first.providers[0].monthlyUsd > 0, first.spentUsd < 0.2]).toEqual(["live", true, true]);

  await expect(evaluate(request, options)).rejects.toThrow("--overwrite");
  await expect(resumeEvaluation(folder, { providers: ["e2b", "modal"] }, options)).rejects.toThrow(
    "compared e2b, twin",
  );
  const second = await resumeEvaluation(folder, { maxMinutes: 11, usage: { sessionsPerDay: 200 } }, options);
  expect(second.measures[1].verdicts[0].pairs).toBeGreaterThanOrEqual(9);
  expect(second.providers[0].monthlyUsd).toBeCloseTo(2 * first.providers[0].monthlyUsd);
  expect(second.measures.flatMap(({ sides }) => sides.map(({ excused }) => excused))).toEqual(Array(6).fill(0));

  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  expect(files.sort()).toEqual(["cold-start.json", "exec.json", "tti.json"]);
  for (const name of files) expect(verifyFile(readFileSync(join(folder, name))).discrepancies).toEqual([]);
  expect([second.leftovers, world.cloud.stats().alive]).toEqual([0, 0]);
});

test("sandboxes that cannot be destroyed are counted, and named first", async () => {
  world.cloud.options = { answer };
  world.cloud.faults.inject("destroy", { kind: "status", status: 500 }, { times: Infinity });
  const request = { providers: ["e2b", "twin"], workloads: [], maxMinutes: 0.02 };
  const { leftovers, notes, recommendation } = await evaluate(request, world.options({ limits: { destroyMs: 200 } }));
  expect([leftovers > 0, leftovers, recommendation.provider]).toEqual([true, world.cloud.stats().alive, null]);
  expect(notes[0]).toEqual({ weight: "decisive", text: expect.stringContaining("arena sweep") });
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

test("a provider that lacks a required feature is left out unmeasured, and with none left it says so", async () => {
  const request = { providers: ["e2b", "modal"], require: ["gpu"], workloads: [] };
  const { recommendation, providers } = await evaluate(request, world.options({ env: {} }));
  expect(recommendation).toMatchObject({
    provider: "modal",
    reasons: expect.arrayContaining([expect.stringMatching(/^e2b is left out because it has no GPUs/)]),
  });
  expect(providers[0]).toMatchObject({ successes: 0, leftOut: { kind: "lacks" } });
  await expect(evaluate({ ...request, providers: ["e2b", "vercel"] }, world.options({ env: {} }))).rejects.toThrow(
    "None of these",
  );
});

test("a simulated evaluation says so, and shows no interval", async () => {
  const { mode, measures, recommendation } = await evaluate(
    { providers: ["e2b", "modal"], seed: "s" },
    world.options({ env: {} }),
  );
  expect([mode, measures.length]).toEqual(["simulated", 11]);
  expect(recommendation.headline).toMatch(/^In this simulation/);
  for (const { verdicts } of measures)
    expect(verdicts).toMatchObject([{ ratio: expect.any(Number), low: null, high: null }]);
});
