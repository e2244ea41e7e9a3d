import { providerProfiles } from "@arena/engine";
import { report } from "@arena/results";
import { expect, test } from "vitest";
import { withExamples } from "../src/benchmarks/examples.ts";
import { measuredProviders, measuredRows, measurementsOf } from "../src/benchmarks/measurements.ts";
import { startUps } from "../src/benchmarks/start-ups.ts";
import { startUpsSchema } from "../src/schemas/measurements.ts";
import { measuredRun, renamed } from "./support/published.ts";
import { shelfOf } from "./support/shelf.ts";

const from = (name, day, names) =>
  renamed(measuredRun({ day, mode: "imported", source: { name }, versions: {} }), names);

test("a provider's measurements are gathered by source through the table of names, never by spelling", async () => {
  const rows = await measuredRows(
    shelfOf([
      measuredRun(),
      from("ComputeSDK", 0),
      from("ComputeSDK", 1, { modal: "novita" }),
      from("StarSling", 0, { modal: "modal-vm", e2b: "novita" }),
    ]),
  );
  const summary = (id) =>
    measurementsOf(rows, id).sources.map(({ source, measurements: [{ provider, variant, runs }] }) => [
      source?.name,
      provider,
      variant,
      runs,
    ]);
  expect(summary("modal")).toEqual([
    [undefined, "modal", undefined, 1],
    ["ComputeSDK", "modal", "gVisor", 1],
    ["StarSling", "modal-vm", "VM", 1],
  ]);
  expect(summary("e2b")[1]).toEqual(["ComputeSDK", "e2b", undefined, 2]);
  expect(summary("modal-vm")).toEqual(summary("modal"));
  expect(summary("novita")).toEqual([["StarSling", "novita", undefined, 1]]);
  expect(measuredProviders(rows).providers.map(({ name }) => name)).toEqual([
    "E2B",
    "Modal",
    expect.stringMatching(/^novita$/i),
    "novita (ComputeSDK)",
  ]);
  expect(measurementsOf(rows, "constructor")).toEqual({ provider: "constructor", name: "constructor", sources: [] });
});

test("a rank is out of those that are ranked", async () => {
  const run = measuredRun({ providers: ["e2b", "modal", "daytona"] });
  const trials = run.trials.filter(({ provider, index }) => provider !== "daytona" || index < 2);
  const rows = await measuredRows(shelfOf([{ ...run, trials }]));
  expect(rows.map(({ measurement }) => [measurement.rank, measurement.providers])).toEqual([
    [1, 2],
    [2, 2],
    [null, 2],
  ]);
});

const startUpsOf = async (shelf) =>
  Object.fromEntries(startUpsSchema.parse(await startUps(shelf)).providers.map(({ id, startUps }) => [id, startUps]));

test("with no run of a cloud, a start-up is a median as its source published it, or there is none", async () => {
  const ignored = [{ mode: "local" }, { nonStandard: ["another image"] }, { conditions: { warmth: "warm" } }];
  const all = await startUpsOf(withExamples(shelfOf([])));
  expect(await startUpsOf(shelfOf(ignored.map((fields) => measuredRun(fields))))).toEqual(all);
  expect(all.e2b[0]).toMatchObject({ medianMs: 793.1, source: { name: "sandbox-bench" }, date: "2026-11-26" });
  for (const { id, startup } of providerProfiles()) {
    expect(all[id].filter(({ from }) => from !== "published")).toEqual([]);
    if (startup.kind === "assumed") expect(all[id]).toEqual([]);
    else expect(all[id].map(({ medianMs }) => medianMs)).toContain(startup.citations[0].value);
  }
});

test("synced runs lead, even for a provider that never started in them", async () => {
  const run = from("ComputeSDK", 3);
  const failure = { step: "create", class: "error", message: "No." };
  run.trials = run.trials.map((trial) =>
    trial.provider === "modal" ? { ...trial, outcome: "provider-failure", failure } : trial,
  );
  const { e2b, modal } = await startUpsOf(shelfOf([run]));
  const medianMs = report(run).standings[0].metrics.ttiMs.median;
  expect(e2b[0]).toMatchObject({ from: "runs", source: { name: "ComputeSDK" }, date: "2030-01-04", medianMs });
  expect(modal[0]).toMatchObject({ from: "runs", medianMs: null, successRate: 0 });
  const pooled = await startUpsOf(shelfOf([run, from("ComputeSDK", 4)]));
  expect(pooled.e2b[0]).toMatchObject({ runs: 2, date: "2030-01-05", medianMs: expect.any(Number) });
});
