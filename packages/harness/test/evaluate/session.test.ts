import { fitOf } from "@arena/engine";
import { usageOf } from "@arena/engine/internal";
import { nonStandardParameters } from "@arena/results";
import { renderText } from "@arena/results/terminal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { failureRateAtMost } from "../../src/evaluate/decision/reliability.ts";
import { evaluationOf } from "../../src/evaluate/evaluation.ts";
import { evaluationView } from "../../src/index.ts";
import { evaluateModels } from "./modelled.ts";

const said = ({ recommendation }) => [recommendation.headline, ...recommendation.reasons].join(" ");
const verdictsOf = ({ measures }) => Object.fromEntries(measures.map(({ id, verdicts }) => [id, verdicts[0]?.verdict]));
const seeds = (count, evaluate) => Promise.all(Array.from({ length: count }, (_, seed) => evaluate(seed)));
const replay = { commands: ["npm test"] };

test("a clear case names the provider, and ends in under half its budget", async () => {
  const found = await evaluateModels(
    { a: { usd: 0.2, factor: 1.5 }, b: { usd: 0.2 } },
    { workloads: ["hash-chain", "large-write"] },
  );
  expect(found.recommendation).toMatchObject({ provider: "b", kind: "recommended", headline: "Use b." });
  expect(found.recommendation.reasons).toEqual([
    expect.stringMatching(/^One session waits [\d.]+ s on b, against [\d.]+ s on a, on average\. We are 95% sure/),
    expect.stringMatching(/^Each finished (\d+) of \1 trials\. A failure rate of up to 3% on b/),
    "A month costs $50.00 on b, against $50.00 on a, at 100 sessions a day (assumed), each 5 min long (assumed).",
  ]);
  expect(found.spentShare).toBeLessThan(0.5);
});

test.each([
  [
    "no slower and cheaper",
    { a: { usd: 0.1, noise: 0.01 }, b: { usd: 0.2, noise: 0.01 } },
    "a",
    "recommended",
    /\$25\.00 on a/,
  ],
  [
    "faster and dearer",
    { a: { usd: 0.1, factor: 2 }, b: { usd: 0.2 } },
    null,
    "trade-off",
    /b saves [\d.]+ s a session, and costs 100% more than a/,
  ],
  ["alike", { a: { usd: 0.2, noise: 0.01 }, b: { usd: 0.204, noise: 0.01 } }, null, "equal", /^They are equal/],
  ["faster with no price", { a: { usd: 0.1, factor: 2 }, b: {} }, "b", "recommended", /No price is known for b/],
  [
    "the best of three",
    { a: { factor: 2 }, b: { factor: 1.5 }, c: {} },
    "c",
    "recommended",
    /on c, against .* on b and .* on a/,
  ],
  [
    "one of two alike, ahead of a third",
    { a: { factor: 2 }, b: { noise: 0.01 }, c: { noise: 0.01 } },
    null,
    "equal",
    /none is faster than all/,
  ],
  [
    "of another size",
    { a: { size: { vcpu: 2, memoryGiB: 0.5 } }, b: { factor: 2, size: { vcpu: 2, memoryGiB: 4 } } },
    null,
    "none",
    /a is left out because it gave 2 vCPU, 0.5 GiB/,
  ],
  [
    "always failing, like its rival",
    { a: { failing: 1 }, b: { failing: 1 } },
    null,
    "none",
    /^Every trial failed on every provider\. On a and b: The create failed/,
  ],
  [
    "the only one that works",
    { a: { failing: 1 }, b: {} },
    "b",
    "recommended",
    /a is left out because it finished 0 of \d+ trials/,
  ],
])("a provider that is %s", async (_, models, provider, kind, words) => {
  const found = await evaluateModels(models);
  expect(found.recommendation).toMatchObject({ provider, kind });
  expect(said(found)).toMatch(words);
});

test("three providers are all compared with each other, and one with no price has no bill", async () => {
  const { measures, providers } = await evaluateModels({ a: { usd: 0.1 }, b: { usd: 0.3 }, c: {} }, { minutes: 3 });
  expect(measures[0].verdicts.map(({ provider, baseline }) => provider + baseline)).toEqual(["ba", "ca", "cb"]);
  expect(providers.map(({ monthlyUsd }) => monthlyUsd)).toEqual([expect.closeTo(25), expect.closeTo(75), null]);
});

test.each([20, 0.7])(
  "a fast provider that fails a third of its trials is not recommended, with %d minutes",
  async (minutes) => {
    const all = await seeds(12, (seed) =>
      evaluateModels({ steady: {}, acme: { factor: 0.5, failing: 1 / 3 } }, { seed, minutes }),
    );
    expect(all.map(({ recommendation }) => recommendation.provider)).not.toContain("acme");
    for (const found of all) expect(said(found)).toMatch(/acme (is left out because it finished |finished )?\d+ of/);
    if (minutes === 20)
      expect(new Set(all.map(({ recommendation }) => recommendation.provider))).toEqual(new Set(["steady"]));
  },
);

test("with failures that both share, the faster is mostly recommended, and the slower never", async () => {
  const all = await seeds(12, (seed) =>
    evaluateModels({ a: { factor: 1.5, failing: 0.05 }, b: { failing: 0.05 } }, { seed, replay }),
  );
  expect(all.filter(({ recommendation }) => recommendation.provider === "b").length).toBeGreaterThan(6);
  expect(all.map(({ recommendation }) => recommendation.provider)).not.toContain("a");
});

test("the user's own work comes first, and decides alone", async () => {
  const found = await evaluateModels(
    { a: { factor: { replay: 0.5 } }, b: { factor: { tti: 0.2, exec: 0.2 } } },
    { replay },
  );
  expect([found.measures[0].id, found.deciding.basis]).toEqual(["replay", "own-work"]);
  expect(said(found)).toMatch(/^Use a\. Your work takes/);
});

test("a tight budget settles the quick measures, and says what it left out", async () => {
  const workloads = ["next-build", "hash-chain", "npm-install", "large-write"];
  const found = await evaluateModels({ a: { factor: 1.6 }, b: {} }, { workloads, minutes: 1.5 });
  expect(verdictsOf(found)).toMatchObject({
    tti: "faster",
    exec: "faster",
    "large-write": "faster",
    "next-build": undefined,
  });
  expect(found.deciding.parts.map(({ measure }) => measure)).toEqual(["tti", "exec", "large-write"]);
  expect(renderText(evaluationView(found))).toMatch(/No verdict on .*Next.js.*There was not enough time/s);
});

test("the budget that it says would settle an open case mostly does", async () => {
  const models = { a: { factor: 1.12 }, b: {} };
  const outcomes = await seeds(12, async (seed) => {
    const { minutesToSettle } = (await evaluateModels(models, { replay, seed, minutes: 8 })).recommendation;
    return minutesToSettle
      ? (await evaluateModels(models, { replay, seed, minutes: 8 + minutesToSettle })).recommendation.provider
      : [];
  });
  const tried = outcomes.flat();
  expect(tried.length).toBeGreaterThan(4);
  expect(tried.filter((provider) => provider === "b").length / tried.length).toBeGreaterThan(0.5);
});

test("like providers get no recommendation and no verdict", async () => {
  const all = await seeds(4, (seed) =>
    evaluateModels({ a: {}, b: {} }, { seed, minutes: 6, workloads: ["hash-chain"] }),
  );
  expect(new Set(all.map(({ recommendation }) => recommendation.provider))).toEqual(new Set([null]));
  expect(new Set(all.flatMap((found) => Object.values(verdictsOf(found))))).toEqual(new Set(["too-close"]));
});

test("a changed workload is called non-standard, and the evaluation's own choice of workloads is not", () => {
  const question = { mode: "local", fits: new Map(["a", "b"].map((id) => [id, fitOf(id)])), usage: usageOf({}) };
  const stage = { id: "git-clone", title: "Clone", role: "workload", decides: true, metric: "execMs" };
  const parameters = { workloads: ["git-clone"] };
  const planned = nonStandardParameters("catalog", parameters);
  const nonStandard = [...planned, "git-clone was changed by a variable"];
  const run = { family: "catalog", parameters, nonStandard, conditions: {}, providers: [], trials: [], warnings: [] };
  expect(nonStandard).toHaveLength(2);
  expect(evaluationOf({ providers: ["a", "b"] }, question, [{ stage, run }]).warnings).toEqual([
    "Clone: Non-standard: git-clone was changed by a variable.",
  ]);
});

test("the limit on the failure rate is Clopper and Pearson's", () => {
  const limit = (failures, tried) => failureRateAtMost({ failures, successes: tried - failures });
  // From scipy.stats.beta.ppf(0.95, failures + 1, successes).
  expect([limit(0, 7), limit(0, 29), limit(1, 20), limit(10, 100)]).toEqual(
    [0.34816, 0.09814, 0.21611, 0.16372].map((rate) => expect.closeTo(rate, 4)),
  );
});

test("whatever the providers do, the figures add up, and the one recommended has the shortest wait", async () => {
  const share = fc.constantFrom(0, 0, 0.1, 0.6, 1);
  const model = fc.record({
    factor: fc.constantFrom(0.5, 1, 2),
    noise: fc.constantFrom(0.01, 0.8),
    failing: share,
    hanging: share,
  });
  const holds = fc.asyncProperty(model, model, fc.constantFrom(1, 2, 8), async (a, b, atOnce) => {
    const found = await evaluateModels({ a, b }, { replay, atOnce, minutes: 5 });
    const waits = found.providers.filter(({ leftOut }) => !leftOut).map(({ waitMs }) => waitMs);
    for (const { provider, waitMs, waitShares } of found.providers) {
      expect(waitShares.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(waitMs ?? 0);
      if (provider === found.recommendation.provider) expect(waitMs).toBe(Math.min(...waits));
    }
    expect(found.spentShare).toBeLessThanOrEqual(1);
    expect(renderText(evaluationView(found))).not.toMatch(/NaN|undefined|Infinity|null/);
  });
  await fc.assert(holds, { seed: 22, numRuns: 60 });
});
