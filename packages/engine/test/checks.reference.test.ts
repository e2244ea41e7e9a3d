import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { matchProvider } from "@arena/results";
import { median } from "@arena/scoring";
import { expect, test } from "vitest";
import { providerProfiles } from "../src/index.ts";
import { checks } from "../src/providers/measurements/checks.ts";
import { starslingBuilds } from "../src/providers/measurements/starsling.ts";
import { referencePath } from "./support/reference.ts";

const profiles = providerProfiles();
const read = (...path) => JSON.parse(readFileSync(referencePath(...path), "utf8"));

function samplesOf({ dataset, source, metric }) {
  if (dataset === "starsling") {
    return read("starsling", basename(source)).providers.map(({ providerId, metrics }) => ({
      ...matchProvider("StarSling", providerId),
      samples: metrics.find(({ metricId }) => metricId === metric)?.samples ?? [],
    }));
  }
  const folder = source.includes("NodeOps") ? "computesdk-later" : "computesdk";
  return read(folder, basename(dirname(source)), basename(source)).results.map(({ provider, iterations }) => ({
    ...matchProvider("ComputeSDK", provider),
    samples: iterations.flatMap((iteration) => (iteration.error ? [] : (iteration[metric] ?? []))),
  }));
}

const rawBuild = { ...starslingBuilds[0], metric: checks.build.metric };

test.each([...Object.values(checks), rawBuild])("$dataset $label of $date is the raw file's median", (series) => {
  const rows = samplesOf(series).filter(({ provider, variant, samples }) => {
    const profile = profiles.find(({ id }) => id === provider);
    return profile && samples.length > 0 && (!variant || variant === profile.variant);
  });
  expect(Object.keys(series.values).sort()).toEqual(rows.map(({ provider }) => provider).sort());
  for (const { provider, samples } of rows) expect(series.values[provider] / median(samples)).toBeCloseTo(1, 2);
});
