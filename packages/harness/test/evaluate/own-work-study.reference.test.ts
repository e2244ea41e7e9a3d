import { mean, median } from "@arena/scoring";
import { expect, test } from "vitest";
import { evaluateModels } from "./modelled.ts";

/** The figures in docs/method.md are from 200. Fewer keep CI quick, and need room for chance. */
const REPEATS = Number(process.env.STUDY_REPEATS ?? 25);
const SLACK = REPEATS < 200 ? 0.1 : 0;
const SETTINGS = { "2 at once": 2, "8 at once": 8, "taking turns": 1 };
const faster = 1 / 1.5;
/** Half the usual time, but one run in ten takes so long that the mean is twice the usual. */
const spiky = (id, random, usual) => usual * (id === "replay" && random.uniform() < 0.1 ? 15.5 : 0.5);

/** Evaluates `tested` against a clean rival, on 20 s of work unless `workMs` is given, for 20 minutes. */
async function study(name, tested, { rival = {}, ...options }) {
  const all = [];
  for (let seed = 0; seed < REPEATS; seed++) {
    const found = await evaluateModels({ rival, tested }, { seed, replay: { commands: ["test"] }, ...options });
    all.push({ ...found.recommendation, runs: found.providers[0].successes });
  }
  const share = (is) => mean(all.map((each) => Number(is(each))));
  const shares = {
    tested: share(({ provider }) => provider === "tested"),
    rival: share(({ provider }) => provider === "rival"),
    equal: share(({ kind }) => kind === "equal"),
    tradeOff: share(({ kind }) => kind === "trade-off"),
    open: share(({ kind }) => kind === "too-close"),
  };
  const cells = Object.entries(shares).map(([outcome, value]) => `${outcome} ${Math.round(value * 1000) / 10}%`);
  console.log(`${name} (${options.atOnce}): ${cells.join(", ")}, median runs ${median(all.map(({ runs }) => runs))}`);
  return shares;
}

for (const [setting, atOnce] of Object.entries(SETTINGS)) {
  // Taking turns leaves room for about 30 runs each, and a rate of 10% shows no failure in 30 one time in 24.
  const allowed = atOnce === 1 ? 0.08 : 0.05;

  test.each([
    ["fails 10% of runs", { factor: faster, failing: 0.1 }],
    ["hangs in 10% of runs", { factor: faster, hanging: 0.1 }],
    ["has twice the mean", { draw: spiky }],
  ])(`${setting}: a typically faster provider that %s is seldom recommended`, async (name, model) => {
    expect((await study(name, model, { atOnce })).tested).toBeLessThan(allowed + SLACK);
  });

  test(`${setting}: a clean provider that is 1.5 times as fast is recommended`, async () => {
    expect((await study("1.5 times as fast", { factor: faster }, { atOnce })).tested).toBeGreaterThan(0.9);
  });

  test(`${setting}: of two equal providers, one is seldom recommended`, async () => {
    const { tested, rival, equal, open } = await study("equal", {}, { atOnce });
    expect(tested + rival).toBeLessThan(0.05);
    if (atOnce > 1) expect(equal).toBeGreaterThan(open);
  });
}

test("luck that a round's sandboxes share does not pick between equal providers", async () => {
  const lucky = { luck: 0.2 };
  const { tested, rival } = await study("equal, shared luck", lucky, { rival: lucky, atOnce: 8 });
  expect(tested + rival).toBeLessThan(0.05);
});

test("three minutes of work get a verdict on two sandboxes each", async () => {
  const long = { atOnce: 2, workMs: 180_000 };
  expect((await study("long, 1.5 times as fast", { factor: faster }, long)).tested).toBeGreaterThan(0.9);
  const { tested, rival } = await study("long, equal", {}, long);
  expect(tested + rival).toBeLessThan(0.05);
  // Twelve runs show no failure 28% of the time.
  expect((await study("long, fails 10% of runs", { factor: faster, failing: 0.1 }, long)).tested).toBeLessThan(
    0.35 + SLACK,
  );
});

test("a flaky suite, which fails 5% of runs on both, still mostly gets its answer", async () => {
  const { tested, rival } = await study(
    "flaky on both",
    { factor: faster, failing: 0.05 },
    { rival: { failing: 0.05 }, atOnce: 2 },
  );
  expect([tested > 0.5, rival < 0.05]).toEqual([true, true]);
});
