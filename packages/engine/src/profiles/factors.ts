import { computesdkBuild } from "../evidence/computesdk-build.ts";
import { sandboxBench } from "../evidence/sandbox-bench.ts";
import type { Dataset } from "../evidence/series.ts";
import { starsling } from "../evidence/starsling.ts";
import { type Measures, measured, merge } from "./merge.ts";
import { median, tidy } from "./numbers.ts";
import { assumed, type Factor, type Sourced } from "./profile.ts";

const MEASURES: Record<Factor, Measures> = {
  cpu: {
    "sandbox-bench": [sandboxBench.cpu],
    starsling: [starsling.cpu],
    computesdk: [computesdkBuild.typecheck],
  },
  io: {
    "sandbox-bench": [sandboxBench.sequentialWrite, sandboxBench.randomWrite],
    starsling: [starsling.sequentialWrite, starsling.randomWrite],
    // The nearest that this set has: an install mixes disk with network.
    computesdk: [computesdkBuild.install],
  },
  network: {
    "sandbox-bench": [sandboxBench.clone],
    starsling: [starsling.clone],
    computesdk: [computesdkBuild.clone],
  },
};

/** A factor is a provider's slowness over the median slowness of all that were measured. */
export function deriveFactor(factor: Factor, order: readonly Dataset[]): (provider: string) => Sourced<number> {
  const readings = merge(MEASURES[factor], order);
  const typical = median([...readings.values()].map(({ slowness }) => slowness));
  return (provider) => {
    const reading = readings.get(provider);
    if (!reading) return assumed(1, "No data set covers it, so it gets the field's median.");
    const { citations, slowness, scaling } = reading;
    const what = `${citations.length > 1 ? "the geometric mean of " : ""}${citations.map(({ label }) => label).join(" and ")}`;
    const sum = `${slowness.toPrecision(4)} over the field's median of ${typical.toPrecision(4)}`;
    return {
      value: tidy(slowness / typical),
      ...measured(citations, `From ${what}, as a time (a rate is inverted).${scaling} The factor is ${sum}.`),
    };
  };
}
