import { fingerprint } from "@arena/results/internal";
import { workloadSummaries } from "@arena/workloads";
import { expect, test } from "vitest";
import { baseDurations, decodeReplay, leaderboardRun, simulateRace } from "../src/index.ts";
import { deriveBundle, ENGINE_VERSION } from "../src/simulator/bundle/bundle.ts";
import { currentBundle, frozenBundles } from "../src/simulator/bundle/frozen.ts";
import goldens from "./goldens.generated.json" with { type: "json" };
import { outline } from "./support/golden-races.ts";

test("the current bundle equals the derivation (if not: pnpm --filter @arena/engine freeze)", () => {
  expect(currentBundle).toEqual(deriveBundle());
});

test("no frozen bundle was edited, and this engine can run each one", () => {
  for (const { id, hashes, ...content } of frozenBundles) {
    expect(fingerprint(JSON.stringify(content))).toBe(id);
    expect(content.engine).toBe(ENGINE_VERSION);
  }
});

test("every bundle has golden races, and none is gone (if not: pnpm --filter @arena/engine goldens)", () => {
  expect(goldens.map(({ bundle }) => bundle)).toEqual(frozenBundles.map(({ id }) => id));
});

test.each(goldens)("the tokens of bundle $bundle still give their races", ({ races }) => {
  for (const { token, ...race } of races) expect(outline(decodeReplay(token))).toEqual(race);
  const endings = new Set(races.flatMap(({ sides }) => sides.map((side) => side[1])));
  expect(endings).toEqual(new Set(["success", "create", "ready", "exec"]));
});

test("the bundle times the whole catalog, and network time comes from cited figures", () => {
  expect(currentBundle.workloads.map(({ id }) => id)).toEqual(workloadSummaries.map(({ id }) => id));
  for (const { id, network } of workloadSummaries) {
    expect(Boolean(baseDurations()[id].network?.citations.length), id).toBe(network);
  }
});

test("simulated records hold the catalog's hashes (if not: pnpm --filter @arena/engine freeze)", () => {
  const hashes = Object.fromEntries(workloadSummaries.map(({ id, hash }) => [id, hash]));
  expect(leaderboardRun().workloads).toEqual(hashes);
  const race = simulateRace({ workload: "hash-chain", providers: ["e2b"], seed: "demo" });
  expect(race.workloads).toEqual({ "hash-chain": hashes["hash-chain"] });
});
