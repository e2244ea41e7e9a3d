import { plural } from "@arena/results/internal";
import { latest, median, tidy } from "../../providers/numbers.ts";
import { currentBundle } from "../bundle/frozen.ts";
import type { Profiles } from "../profiles/file.ts";
import { TELLING_WORKLOADS } from "../profiles/own-factors.ts";
import type { DevBuild, Factor, Sourced } from "../profiles/profile.ts";
import { fitLatency, fitMean, fitMedian, HALF_LIFE_DAYS, LEAST_MS } from "./fit.ts";
import type { CalibrationSample, Quantity, Samples } from "./observe.ts";

export type Fitted = Omit<Profiles["providers"][number], "id">;

/** As many as a rank needs. */
export const LEAST_TRIALS = 5;

const LEAST_FACTOR = 0.001;

function sourced<Value>(value: Value, samples: CalibrationSample[], how: string): Sourced<Value> {
  const runs = [...new Set(samples.flatMap((sample) => [...sample.runs]))];
  const dates = runs.map(({ startedAt = "" }) => startedAt.slice(0, 10)).sort();
  const trials = samples.reduce((sum, sample) => sum + sample.trials, 0);
  const span = dates[0] === dates.at(-1) ? `on ${dates[0]}` : `from ${dates[0]} to ${dates.at(-1)}`;
  const basis = `${plural(trials, "trial")} in ${plural(runs.length, "run")} ${span}`;
  return {
    value,
    kind: "measured",
    source: runs[0]?.source?.name ?? `your ${runs[0]?.mode} runs`,
    date: latest(dates),
    note: `${how} Fitted to ${basis}, with a half-life of ${HALF_LIFE_DAYS} days.`,
  };
}

type SampleOf = (quantity: Quantity) => CalibrationSample | undefined;

/** `network` is the factor that a build's download is taken to have. */
function factorOf(factor: Factor, sampleOf: SampleOf, roundTripMs: number, network = 0) {
  const parts = currentBundle.workloads.flatMap((work) => {
    const sample = TELLING_WORKLOADS[factor].includes(work.id) && sampleOf(`workload:${work.id}`);
    const baseMs = work[`${factor}Ms`];
    if (!sample || !baseMs) return [];
    const ownMs = fitMedian(sample.observations) - roundTripMs - (work.networkMs ?? 0) * network;
    return [{ id: work.id, sample, ratio: ownMs / baseMs }];
  });
  const value = parts.length > 0 ? median(parts.map(({ ratio }) => ratio)) : 0;
  if (value < LEAST_FACTOR) return undefined;
  const less = network > 0 ? "a round trip and the download" : "a round trip";
  const how = `The time of ${parts.map(({ id }) => id).join(" and ")}, less ${less}, over the base duration.`;
  const samples = parts.map(({ sample }) => sample);
  return { ...sourced(tidy(value), samples, how), fitted: true };
}

function devBuildOf(sampleOf: SampleOf): Sourced<DevBuild> | undefined {
  const sample = sampleOf("otherMs");
  if (!sample) return undefined;
  const ms = (phase: keyof DevBuild) => Math.max(LEAST_MS, fitMedian(sampleOf(phase)?.observations ?? []));
  const value = {
    otherMs: ms("otherMs"),
    cloneMs: ms("cloneMs"),
    installMs: ms("installMs"),
    typecheckMs: ms("typecheckMs"),
  };
  return sourced(value, [sample], "The median of each phase.");
}

/** Fits whatever one provider has enough trials for. `known` serves for a round trip or network that was not measured. */
export function fitFigures(samples: Samples, known: { roundTripMs: number; network: number }): Fitted {
  const sampleOf = (quantity: Quantity) => {
    const sample = samples.get(quantity);
    return sample && sample.trials >= LEAST_TRIALS ? sample : undefined;
  };
  const fit = <Value>(
    quantity: Quantity,
    to: (observations: CalibrationSample["observations"]) => Value,
    how: string,
  ) => {
    const sample = sampleOf(quantity);
    return sample && sourced(to(sample.observations), [sample], how);
  };
  const roundTrip =
    fit("roundTrip", fitLatency, "The untrimmed curve of all calls.") ??
    fit("workload:cold-start", fitLatency, "The untrimmed curve of the cold-start workload's trivial command.");
  const roundTripMs = roundTrip?.value.medianMs ?? known.roundTripMs;
  const network = factorOf("network", sampleOf, roundTripMs);
  const figures: Fitted = {
    startup:
      fit("startup", fitLatency, "The untrimmed curve of single start-ups.") ??
      fit("staggered", fitLatency, "The untrimmed curve of staggered start-ups, for want of single ones.") ??
      fit("burst", fitLatency, "The untrimmed curve of start-ups in bursts, for want of single ones."),
    provisionShare: fit("provisionShare", fitMedian, "The median share of the create call."),
    burst: fit("burst", fitLatency, "The untrimmed curve of start-ups in bursts."),
    staggered: fit("staggered", fitLatency, "The untrimmed curve of staggered start-ups."),
    roundTrip,
    cpu: factorOf("cpu", sampleOf, roundTripMs),
    build: factorOf("build", sampleOf, roundTripMs, network?.value ?? known.network),
    io: factorOf("io", sampleOf, roundTripMs),
    smallFiles: factorOf("smallFiles", sampleOf, roundTripMs),
    network,
    successRate: fit("success", fitMean, "Successes over successes and provider failures."),
    devBuild: devBuildOf(sampleOf),
  };
  return Object.fromEntries(Object.entries(figures).filter(([, figure]) => figure !== undefined));
}
