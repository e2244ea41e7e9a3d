import { readdirSync, readFileSync } from "node:fs";
import { readRun } from "@arena/results";
import { expect, test } from "vitest";
import { BACKTEST, calibrate } from "../src/index.ts";
import { backtest, calibrated, plainMedian } from "./support/backtest.ts";
import { referencePath } from "./support/reference.ts";

const folder = ["computesdk", "burst_tti"];
// The files are daily from 2026-03-15.
const names = readdirSync(referencePath(...folder)).filter((name) => name >= "2026-03-15");
const daily = names.sort().map((name) => readRun(readFileSync(referencePath(...folder, name)), { name }));

test("calibration predicts the next week within the targets, by the published figures", () => {
  const result = backtest(daily, calibrated, BACKTEST);
  expect(result.typicalError).toBeLessThanOrEqual(0.1);
  expect(result.kendallTau).toBeGreaterThanOrEqual(0.8);
  expect(BACKTEST).toMatchObject(result);
});

test("the baselines give their published figures", () => {
  const results = [14, 3].map((days) => backtest(daily, plainMedian(days), BACKTEST));
  expect(BACKTEST.baselines).toMatchObject(
    results.map(({ typicalError, kendallTau }) => ({ typicalError, kendallTau })),
  );
});

test("the fit keeps the tail that ComputeSDK trims", () => {
  const run = daily[names.indexOf("2026-03-17.json")];
  const { burst } = calibrate([run]).profiles.providers.find(({ id }) => id === "e2b");
  expect(new Map(burst.value.quantiles).get(0.99)).toBe(18_290);
});
