import { formatAmount } from "../../providers/amounts.ts";
import { agentMachines } from "../../providers/measurements/agent-machines.ts";
import { computesdkStartup } from "../../providers/measurements/computesdk-startup.ts";
import { sandboxBench } from "../../providers/measurements/sandbox-bench.ts";
import { cite, type Dataset, type DatasetSeries } from "../../providers/measurements/series.ts";
import { median, tidy } from "../../providers/numbers.ts";
import { type Latency, tailRatioFrom } from "../random/latency.ts";
import { cited, merge } from "./merge.ts";
import { assumed, type Sourced } from "./profile.ts";

/** ComputeSDK drops 5 of 100 values from each end, so its p95 is the 86th of 90: the 91st of all. */
const TRIMMED_P95 = 0.91;

function published(medians: DatasetSeries, tails: DatasetSeries, provider: string): Sourced<Latency> | undefined {
  const [middle, tail] = [cite(medians, provider), cite(tails, provider)];
  if (!middle || !tail) return undefined;
  if (medians.dataset !== "computesdk") {
    const value = { medianMs: tidy(middle.value), p95Ms: tidy(tail.value) };
    return { value, ...cited("measured", [middle, tail], "The published median and p95.") };
  }
  const p95Ms = tidy(middle.value * tailRatioFrom(tail.value / middle.value, TRIMMED_P95));
  const note = "The published median. The published p95 is trimmed, so it is read as the p91 and extended.";
  return { value: { medianMs: tidy(middle.value), p95Ms }, ...cited("derived", [middle, tail], note) };
}

const withMedian = ({ medianMs, p95Ms }: Latency, wantedMs: number): Latency => ({
  medianMs: tidy(wantedMs),
  p95Ms: tidy((p95Ms * wantedMs) / medianMs),
});

function fieldMedian(field: Latency[]): Latency {
  const medianMs = median(field.map((latency) => latency.medianMs));
  const tailRatio = median(field.map((latency) => latency.p95Ms / latency.medianMs));
  return { medianMs: tidy(medianMs), p95Ms: tidy(medianMs * tailRatio) };
}

const UNMEASURED = "No data set covers it, so it gets the field's median.";

export function deriveStartup(order: readonly Dataset[]): (provider: string) => Sourced<Latency> {
  const { sequentialMedian, sequentialP95 } = computesdkStartup;
  const readings = merge({ "sandbox-bench": [sandboxBench.startupMedian], computesdk: [sequentialMedian] }, order);
  const field = new Map<string, Sourced<Latency>>();
  for (const [provider, { dataset, value, scaling }] of readings) {
    const own =
      dataset === "computesdk"
        ? published(sequentialMedian, sequentialP95, provider)
        : published(sandboxBench.startupMedian, sandboxBench.startupP95, provider);
    if (!own) continue;
    const note = `Its source published a median of ${formatAmount(own.value.medianMs)} ms. ${scaling} The tail is scaled alike.`;
    field.set(
      provider,
      scaling ? { value: withMedian(own.value, value), ...cited("derived", own.citations ?? [], note) } : own,
    );
  }
  const typical = fieldMedian([...field.values()].map(({ value }) => value));
  return (provider) => {
    const known = field.get(provider);
    if (known) return known;
    const create = cite(agentMachines.create, provider);
    if (!create) return assumed(typical, UNMEASURED);
    const note = "Only its create call was timed, four times. That stands in for the whole, with the field's tail.";
    return { ...cited("derived", [create], note), ...assumed(withMedian(typical, create.value), note) };
  };
}

export function deriveRoundTrip(): (provider: string) => Sourced<Latency> {
  const of = (provider: string) => published(sandboxBench.roundTripMedian, sandboxBench.roundTripP95, provider);
  const typical = fieldMedian(Object.keys(sandboxBench.roundTripMedian.values).flatMap((id) => of(id)?.value ?? []));
  return (provider) => of(provider) ?? assumed(typical, UNMEASURED);
}

export function deriveBurst(provider: string): Sourced<Latency> | undefined {
  return published(computesdkStartup.burstMedian, computesdkStartup.burstP95, provider);
}
