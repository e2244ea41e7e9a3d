import { report } from "@arena/results";
import { expect, test } from "vitest";
import { leaderboard, leaderboardRun, providerProfiles } from "../src/index.ts";
import { DATASETS } from "../src/internal.ts";
import { currentBundle } from "../src/simulator/bundle/frozen.ts";
import { scoresIn } from "../src/simulator/leaderboard/other-orders.ts";
import { guess, ownProfiles } from "./support/own.ts";

const board = leaderboard();
const ranked = ({ standings }) => standings.filter(({ rank }) => rank !== null);
const scores = (result) => ranked(result).map(({ provider, score }) => [provider, score]);

test("the leaderboard is the report of its raw trials, from the current bundle", () => {
  expect(board).toMatchObject({
    mode: "simulated",
    family: "catalog",
    run: { versions: { bundle: currentBundle.id } },
  });
  expect(scores(board)).toEqual(scores(report(leaderboardRun())));
  expect(leaderboard()).toEqual(board);
});

test("exactly the provisional are unranked, and they move nobody's score", () => {
  const provisional = providerProfiles().filter((profile) => profile.provisional);
  const unranked = board.standings.filter(({ rank }) => rank === null);
  expect(new Set(unranked.map(({ provider }) => provider))).toEqual(new Set(provisional.map(({ id }) => id)));
  const profiles = ownProfiles({ id: "northflank", cpu: guess(0.01), io: guess(100) });
  expect(scores(leaderboard({ profiles }))).toEqual(scores(board));
});

test("each rank lies in its range, and some depend on the order of the data sets", () => {
  for (const { rank, rankRange } of ranked(board)) expect(rank >= rankRange.best && rank <= rankRange.worst).toBe(true);
  expect(ranked(board).some(({ rankRange }) => rankRange.best < rankRange.worst)).toBe(true);
});

test("the median trial stands at the profile's median, and rows carry provenance", () => {
  const e2b = board.standings.find(({ provider }) => provider === "e2b");
  const [{ provisionMs, coldStartMs, execMs }] = e2b.composite.workloads;
  expect(provisionMs + coldStartMs).toBe(793);
  expect(execMs).toBe(Math.round(134 + currentBundle.workloads[0].cpuMs * currentBundle.providers[0].cpu));
  expect(e2b.provenance).toMatchObject({
    measured: 8,
    derived: 0,
    assumed: 0,
    figures: { cpu: { source: "sandbox-bench" } },
  });
});

test("a calibrated file ranks only its own providers", () => {
  const profiles = { ...ownProfiles({ id: "e2b" }, { id: "modal" }), rankOthers: false };
  const own = leaderboard({ profiles });
  expect(
    ranked(own)
      .map(({ provider }) => provider)
      .sort(),
  ).toEqual(["e2b", "modal"]);
  expect(own.composite.leadWith).toBe("ratio");
});

test("the short cut that ranks other orders gives the official scores in the official order", () => {
  const steady = providerProfiles().map(({ id }) => ({ id, successRate: guess(1), stability: guess(0.999999) }));
  const profiles = ownProfiles(...steady);
  const official = new Map(scores(leaderboard({ profiles })));
  const quick = scoresIn(DATASETS, { ranked: [...official.keys()], profiles });
  expect(quick).toHaveLength(12);
  for (const { name, score } of quick) expect(score).toBeCloseTo(official.get(name), 9);
});
