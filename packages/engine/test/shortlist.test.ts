import fc from "fast-check";
import { expect, test } from "vitest";
import { plan, providerProfiles, shortlist } from "../src/index.ts";
import { bestFigures, publishedStartUps } from "../src/internal.ts";

const run = (medianMs, more = {}) => ({
  from: "runs",
  group: "synced",
  source: { name: "Lab" },
  date: "2026-12-01",
  launch: "burst",
  size: null,
  medianMs,
  successRate: 1,
  ...more,
});

const answer = (runs = {}) =>
  shortlist(
    providerProfiles().map(({ id, name }) => ({
      id,
      name,
      startUps: [...[runs[id] ?? []].flat(), ...publishedStartUps(id)],
    })),
  );
const bestAt = ({ picks }, wanted) => picks.find((pick) => pick.bestAt.some(({ label }) => label === wanted));
const FIELD = { e2b: run(300), daytona: run(400), modal: run(500) };

test("with no runs, the picks have the planner's bills and one source's published start-ups", () => {
  const fresh = answer();
  const { rows, summary } = plan();
  expect(fresh.usage).toBe(summary);
  for (const { provider, monthlyUsd, startUp } of fresh.picks) {
    expect(monthlyUsd).toBe(rows.find((row) => row.provider === provider).monthlyUsd);
    expect(startUp).toMatchObject({ source: { name: "ComputeSDK" }, date: "2026-11-06", comparable: true });
  }
  expect(bestAt(fresh, "Lowest firm price").provider).toBe(rows.find((row) => row.cheapestFirm).provider);
  // The published median is 364.26 ms. Blaxel's profile holds a rescaled one.
  expect(bestAt(fresh, "Quickest start")).toMatchObject({ provider: "blaxel", startUp: { figure: "364 ms" } });
  expect(fresh.limits.join(" ")).toMatch(
    /sandbox-bench .* found Modal the quickest to start, and did not measure Blaxel/,
  );
  expect(bestAt(fresh, "Quickest start").cautions.join()).not.toContain("Modal");
  expect(fresh.passedOver).toContainEqual(expect.stringMatching(/^Upstash Box may cost less .* an estimate/));
});

test("runs lead, and a quicker figure from another data set neither wins nor passes as comparable", () => {
  const synced = answer({ e2b: run(3000), daytona: run(4000), modal: run(5000) });
  expect(synced.startUps.source.name).toBe("Lab");
  expect(bestAt(synced, "Quickest start").provider).toBe("e2b");
  expect(synced.field.filter(({ startUp }) => startUp.comparable)).toHaveLength(3);
});

test("the quickest of old runs says that later figures disagree, and a quicker unranked pick says why it lost", () => {
  const old = (ms, more) => run(ms, { date: "2026-08-01", ...more });
  const synced = answer({ e2b: old(300), daytona: old(400), modal: old(500), beam: old(1, { unranked: "one run" }) });
  expect(bestAt(synced, "Quickest start").cautions).toContain(
    "Later measurements found Modal and Blaxel the quickest to start.",
  );
  expect(bestAt(synced, "Quickest commands").cautions).toContain("Its start-up cannot be compared: one run.");
});

test("of two sets of runs the wider leads, unless it is stale", () => {
  const both = (date) => {
    const wide = (ms) => run(ms, { group: "wide", date });
    return answer({
      e2b: [run(1), wide(9)],
      daytona: [run(2), wide(9)],
      modal: [run(3), wide(9)],
      vercel: wide(8),
    });
  };
  expect(bestAt(both("2026-11-20"), "Quickest start").provider).toBe("vercel");
  expect(bestAt(both("2026-06-01"), "Quickest start").provider).toBe("e2b");
});

test.each([
  ["mostly failed", { successRate: 0.2 }],
  ["is unranked", { unranked: "too few successes" }],
  ["was last measured long ago", { date: "2026-06-01" }],
  ["is undated", { date: null }],
])("a provider that %s is not the quickest", (_, more) => {
  expect(bestAt(answer({ ...FIELD, vercel: run(1, more) }), "Quickest start").provider).toBe("e2b");
});

test("a provider that fails is not picked for its price either, and the answer says why", () => {
  const { provider, name } = bestAt(answer(), "Lowest firm price");
  const failing = answer({ [provider]: run(null, { successRate: 0 }) });
  expect(failing.picks.map((pick) => pick.provider)).not.toContain(provider);
  expect(failing.passedOver).toContainEqual(expect.stringMatching(`^${name} is not picked: 0.*Lab, 2026-12-01`));
});

test("the doubt about Runloop comes with it when it is picked", () => {
  const pick = bestAt(answer({ ...FIELD, runloop: run(1) }), "Quickest start");
  expect([pick.provider, pick.cautions[0]]).toEqual(["runloop", expect.stringContaining("closed")]);
});

test("whatever the runs, no pick failed often in them, and none is provisional", () => {
  const profiles = providerProfiles();
  const measured = fc.tuple(fc.integer({ min: 1, max: 9999 }), fc.constantFrom(0.1, 0.89, 0.9, 1));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...profiles.map(({ id }) => id)), measured), (given) => {
      const runs = Object.entries(given).map(([id, [ms, successRate]]) => [id, run(ms, { successRate })]);
      for (const { provider } of answer(Object.fromEntries(runs)).picks) {
        expect(given[provider]?.[1] ?? 1).toBeGreaterThanOrEqual(0.9);
        expect(profiles.find(({ id }) => id === provider).provisional).toBeUndefined();
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a figure is the best only if it is on every number that it shows", () => {
  const best = (...all) => bestFigures(all.map((costs) => ({ costs, kind: "measured" }))).map(({ costs }) => costs);
  expect(best([133.7, 303], [134, 177])).toEqual([[134, 177]]);
  expect(best([100, 303], [134, 177])).toEqual([]);
  expect(best([1], [1])).toEqual([]);
  expect(
    bestFigures([
      { costs: [1], kind: "assumed" },
      { costs: [2], kind: "measured" },
    ]),
  ).toEqual([]);
});
