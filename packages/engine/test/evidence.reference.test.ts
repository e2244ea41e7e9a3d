import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { providerProfiles } from "../src/index.ts";
import { PROFILES_DATE } from "../src/internal.ts";
import { agentMachines } from "../src/providers/measurements/agent-machines.ts";
import { computesdkBuild } from "../src/providers/measurements/computesdk-build.ts";
import { computesdkStartup } from "../src/providers/measurements/computesdk-startup.ts";
import { nickaggarwal } from "../src/providers/measurements/nickaggarwal.ts";
import { sandboxBench } from "../src/providers/measurements/sandbox-bench.ts";
import { citeAll } from "../src/providers/measurements/series.ts";
import { starsling } from "../src/providers/measurements/starsling.ts";
import { priceLists } from "../src/providers/prices/lists.ts";
import { referencePath } from "./support/reference.ts";

const reference = JSON.parse(readFileSync(referencePath("providers.json"), "utf8"));
const profiles = providerProfiles();
const urlOf = (source) => source.replace(/^github:([^@]+)@(\w+):/, "https://github.com/$1/blob/$2/");
const datasets = [sandboxBench, starsling, computesdkStartup, computesdkBuild, agentMachines, nickaggarwal];

test.each(datasets.flatMap(Object.values))(
  "$dataset $metric $statistic holds every row of the profiled variant",
  (series) => {
    const expected = reference.flatMap(({ id, measurements }) => {
      const { variant } = profiles.find((profile) => profile.id === id);
      return measurements
        .filter((row) => ["dataset", "metric", "statistic"].every((key) => row[key] === series[key]))
        .filter(({ conditions }) => !conditions.variant || conditions.variant.startsWith(variant))
        .map(({ value, unit, kind, source, conditions }) => [
          id,
          value,
          unit,
          kind,
          conditions.date,
          conditions.n,
          urlOf(source),
        ]);
    });
    const held = citeAll(series).map(({ provider, value, unit, kind, date, n = null, source }) => [
      ...[provider, value, unit, `third-party-${kind}`],
      ...[date, n, source],
    ]);
    expect(held).toEqual(expected);
  },
);

test.each(reference)(
  "$id has its identity and its price",
  ({ id, name, homepage, isolation, isolationSource, pricing }) => {
    const profile = profiles.find((candidate) => candidate.id === id);
    expect(profile).toMatchObject({ name, homepage, isolation, isolationSource: urlOf(isolationSource) });
    const { tariff, ...list } = priceLists[id];
    const { published, asOf: date, vendorUrlCitedBySource: vendorPage } = pricing;
    expect(list).toMatchObject({ published, date, vendorPage, source: urlOf(pricing.source) });
    expect(tariff).toMatchObject({
      usdPerVcpuSecond: pricing.usdPerVcpuSecond,
      usdPerGiBSecond: pricing.usdPerGibSecond,
    });
    expect(tariff.minimumSeconds ?? 0).toBe(pricing.minimumBilledSeconds ?? 0);
    expect(tariff.incrementSeconds ?? null).toBe(pricing.billingIncrementSeconds);
    expect(tariff.usdPerCreate ?? 0).toBe(pricing.perCreateUsd ?? 0);
    expect(tariff.activeCpuFloor).toBe(pricing.model === "active-cpu" ? (pricing.activeCpuFloor ?? 0) : undefined);
    for (const [i, size] of (tariff.sizes ?? []).entries()) {
      const { vcpu, memoryGb, usdPerHour, usdPerActiveCoreHour } = pricing.sizes[i];
      expect(size).toEqual({ vcpu, memoryGiB: memoryGb, usdPerHour: usdPerHour ?? usdPerActiveCoreHour * vcpu });
    }
  },
);

test("the profile set has the date of the newest measurement", () => {
  const dates = reference.flatMap(({ measurements }) =>
    measurements.flatMap(({ conditions }) => conditions.date ?? []),
  );
  expect(PROFILES_DATE).toBe(dates.sort().at(-1));
});
