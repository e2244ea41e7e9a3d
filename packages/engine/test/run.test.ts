import { report, runSchema } from "@arena/results";
import { expect, test } from "vitest";
import { simulateRace, simulateRun } from "../src/index.ts";
import { SIMULATED_FAMILIES } from "../src/internal.ts";
import { guess, ownProfiles } from "./support/own.ts";

const simulate = (family, providers, more = {}) => simulateRun({ family, providers, seed: "s", ...more });
const metric = (run, name) => report(run).standings[0].metrics[name];
const skipped = (run) => run.providers.filter((provider) => provider.skipped).map(({ id }) => id);

test.each(SIMULATED_FAMILIES)("%s gives a valid, repeatable record with no intervals", (family) => {
  const run = simulate(family, ["e2b", "modal"], { trials: 6 });
  expect(runSchema.parse(run)).toEqual(run);
  expect(simulate(family, ["e2b", "modal"], { trials: 6 })).toEqual(run);
  expect(simulate(family, ["modal"], { trials: 6 }).trials).toEqual(run.trials.filter((t) => t.provider === "modal"));
  const { mode, standings, headline } = report(run);
  expect(mode).toBe("simulated");
  expect(standings[0]).toMatchObject({ rank: 1, metrics: { [headline]: { low: null, high: null } } });
});

test("simulated times reproduce the cited figures", () => {
  const sequential = metric(simulate("tti", ["e2b"], { trials: 5000, parameters: { launch: "sequential" } }), "ttiMs");
  expect(sequential.median / 793.1).toBeCloseTo(1, 1);
  expect(Math.abs(sequential.p95 / 2218.6 - 1)).toBeLessThan(0.1);
  expect(metric(simulate("tti", ["e2b"], { trials: 1000 }), "ttiMs").median / 1134.37).toBeCloseTo(1, 1);
  expect(metric(simulate("exec", ["vercel"]), "callMs").median / 335.9).toBeCloseTo(1, 1);
  expect(metric(simulate("dev-build", ["archil"], { trials: 99 }), "totalMs").median / 45_600).toBeCloseTo(1, 1);
});

test("a provider with no figure behind a family is skipped, and runs no trial", () => {
  const run = simulate("dev-build", ["all"]);
  expect(skipped(run)).toEqual(["codesandbox", "northflank", "declaw", "dedalus", "sprites", "hopx"]);
  expect(run.trials).toHaveLength(12 * 5);
  expect(skipped(simulate("exec", ["e2b", "blaxel"], { trials: 1 }))).toEqual(["blaxel"]);
  expect(skipped(simulate("tti", ["all"], { trials: 1 }))).toEqual(["northflank", "dedalus", "sprites"]);
  expect(skipped(simulate("catalog", ["all"], { trials: 1 }))).toEqual([]);
});

test("trials verify at the success rate times the stability over their minutes", () => {
  const profiles = ownProfiles({ id: "e2b", successRate: guess(0.8), stability: guess(0.7) });
  const run = simulate("dev-build", ["e2b"], { trials: 4000, profiles });
  const verified = run.trials.filter(({ outcome }) => outcome === "success").length / 4000;
  expect(Math.abs(verified - 0.8 * 0.7 ** (99.72 / 60))).toBeLessThan(0.025);
});

test("a build that runs out of time keeps the phases that it completed", () => {
  const run = simulate("dev-build", ["e2b"], { trials: 1, parameters: { timeoutMs: 75_000 } });
  expect(run.trials[0].failure.class).toBe("timeout");
  expect(Object.keys(run.trials[0].completedPhases).at(-1)).toBe("installMs");
  expect(run.nonStandard).toEqual([expect.stringContaining("timeoutMs")]);
});

test("the catalog's first trial is the race of the same seed", () => {
  const run = simulate("catalog", ["e2b"], { parameters: { workloads: "git-clone" } });
  expect(run.trials[0]).toEqual(simulateRace({ workload: "git-clone", providers: ["e2b"], seed: "s" }).trials[0]);
});

test.each([
  ["storage", {}, /no figures for storage/],
  ["exce", {}, /Did you mean "exec"/],
  ["catalog", { parameters: { workloads: "git-clon" } }, /Did you mean "git-clone"/],
  ["tti", { trials: 0 }, /whole number/],
  ["tti", { trials: 1e9 }, /fewer trials/],
  ["exec", { trials: 50_000 }, /calls/],
])("%s with %j is refused", (family, more, message) => {
  expect(() => simulate(family, ["e2b"], more)).toThrow(message);
});
