import { formatAmount } from "../../providers/amounts.ts";
import { computesdkBuild } from "../../providers/measurements/computesdk-build.ts";
import { sandboxBench } from "../../providers/measurements/sandbox-bench.ts";
import type { Dataset, DatasetSeries } from "../../providers/measurements/series.ts";
import { starsling, starslingBuilds } from "../../providers/measurements/starsling.ts";
import { median, tidy } from "../../providers/numbers.ts";
import { cited, type Measures, merge } from "./merge.ts";
import { assumed, type Factor, type Sourced } from "./profile.ts";

/** Under gVisor, a bulk write probably ends in the host's cache: Modal's reads as 8 GB/s. */
export const CACHED_WRITES: readonly string[] = ["modal", "beam"];

function uncached(series: DatasetSeries): DatasetSeries {
  const values = Object.entries(series.values).filter(([provider]) => !CACHED_WRITES.includes(provider));
  return { ...series, values: Object.fromEntries(values) };
}

/** Each factor comes only from the kind of work that it predicts. */
const MEASURES: Record<Factor, Measures> = {
  cpu: { "sandbox-bench": [sandboxBench.cpu], starsling: [starsling.cpu] },
  build: { starsling: starslingBuilds, computesdk: [computesdkBuild.typecheck] },
  io: { "sandbox-bench": [uncached(sandboxBench.sequentialWrite)], starsling: [uncached(starsling.sequentialWrite)] },
  smallFiles: { starsling: [starsling.hardLinks] },
  network: { "sandbox-bench": [sandboxBench.clone], starsling: [starsling.clone], computesdk: [computesdkBuild.clone] },
};

export const isRate = (unit: string): boolean => unit.endsWith("/s");

/** A factor is a provider's time over the median time of all that were measured. */
export function deriveFactor(factor: Factor, order: readonly Dataset[]): (provider: string) => Sourced<number> {
  const readings = merge(MEASURES[factor], order);
  const typical = median([...readings.values()].map(({ value }) => value));
  return (provider) => {
    const reading = readings.get(provider);
    if (!reading) {
      const cached = factor === "io" && CACHED_WRITES.includes(provider);
      const why = cached
        ? "Its published figures probably reflect caching"
        : "No source measured this kind of work on it";
      return assumed(1, `${why}, so it gets the field's median.`);
    }
    const { citations, value, unit, scaling } = reading;
    const own = `${formatAmount(tidy(median(citations.map((one) => one.value))))} ${citations[0]?.unit}`;
    const note = [
      `From ${citations[0]?.label}: ${own}${citations.length > 1 ? `, the median of ${citations.length} runs` : ""}.`,
      scaling,
      `The field's median is ${formatAmount(tidy(typical))} ${unit}.`,
    ];
    return {
      value: tidy(isRate(unit) ? typical / value : value / typical),
      ...cited(scaling ? "derived" : "measured", citations, note.filter(Boolean).join(" ")),
    };
  };
}
