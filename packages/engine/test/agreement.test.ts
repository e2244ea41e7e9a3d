import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agreements, baseDurations, profileFigures, providerProfiles } from "../src/index.ts";

const all = agreements();

test.each(["metadata-storm", "next-build"])(
  "%s orders six providers as the run that was in view during the fit does",
  (id) => {
    const { tau, providers } = all.find(({ workload, leftOut }) => workload === id && leftOut === "run");
    expect(providers).toHaveLength(6);
    expect(tau).toBeGreaterThanOrEqual(0.7);
  },
);

test("these two, within one source, are the only ones that agree, as the methodology page and the docs say", () => {
  const good = all.filter(({ verdict }) => verdict === "good").map(({ workload, leftOut }) => `${workload} ${leftOut}`);
  expect(good).toEqual(["metadata-storm run", "next-build run"]);
});

test("every workload is tested, and no profile cites a file that it is tested against", () => {
  expect(new Set(all.map(({ workload }) => workload))).toEqual(new Set(Object.keys(baseDurations())));
  const cited = providerProfiles()
    .flatMap(profileFigures)
    .flatMap(({ citations = [] }) => citations);
  for (const { against } of all) {
    expect(cited.filter(({ dataset, date }) => dataset === against.dataset && date === against.date)).toEqual([]);
  }
});

test("with a source left out whole, a provider that only it covers is not predicted", () => {
  const { providers } = all.find(({ workload, leftOut }) => workload === "next-build" && leftOut === "source");
  expect(providers.map(({ provider }) => provider).sort()).toEqual(["e2b", "modal", "namespace", "runloop", "vercel"]);
});

test("the docs give every workload's tau as it is now", () => {
  const lines = readFileSync(new URL("../../../docs/reference/simulator.md", import.meta.url), "utf8").split("\n");
  for (const { workload, leftOut, tau, providers } of all) {
    const cells = lines.findLast((line) => line.startsWith(`| \`${workload}\``)).split("|");
    expect(cells[leftOut === "run" ? 3 : 4].trim(), workload).toBe(`${tau.toFixed(2)} (${providers.length})`);
  }
});
