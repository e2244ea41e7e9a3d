import type { ParametersOf, Trial } from "@arena/results";
import type { Model } from "../bundle/bundle.ts";
import { SIMULATOR_ASSUMPTIONS } from "../profiles/assumptions.ts";
import type { Profile, Sourced } from "../profiles/profile.ts";
import { latencyAt, spreadAt } from "../random/latency.ts";
import type { RandomStream } from "../random/stream.ts";
import type { TrialPosition } from "./record.ts";
import { drawLuck, failureOf, mishapOf, type ProviderFailure, splitStartup, wholeMs } from "./trial.ts";

export type TrialSource = (place: TrialPosition, draw: RandomStream) => Trial;

/** A family's trials for one provider and the figure behind them, or why there are none. */
export type FamilySimulation = { skipped: string } | { figure: Sourced<unknown>; notes?: string[]; trial: TrialSource };

const failed = (place: TrialPosition, failure: ProviderFailure) => ({
  ...place,
  outcome: "provider-failure" as const,
  failure,
});

const timedOut = (step: string, limitMs: number): ProviderFailure => ({
  step,
  class: "timeout",
  message: `Simulated time-out after ${limitMs} ms.`,
});

const isBacked = <Value>(figure: Sourced<Value> | undefined): figure is Sourced<Value> =>
  figure !== undefined && figure.kind !== "assumed";

export function exec(profile: Profile, model: Model, { calls, callTimeoutMs }: ParametersOf<"exec">): FamilySimulation {
  if (!isBacked(profile.roundTrip)) return { skipped: "no measured exec round trip to simulate from" };
  const trial: TrialSource = (place, draw) => {
    const luck = drawLuck(draw);
    const callMs = Array.from({ length: calls }, () => wholeMs(latencyAt(model.roundTrip, draw())));
    const sessionMs = callMs.reduce((sum, ms) => sum + ms, 0);
    const mishap = mishapOf(model, luck, wholeMs(model.startup.medianMs), sessionMs);
    if (mishap) return failed(place, failureOf(mishap));
    if (callMs.some((ms) => ms > callTimeoutMs)) return failed(place, timedOut("exec", callTimeoutMs));
    // The builtin `true` runs for microseconds, which is 0 in whole milliseconds.
    return { ...place, outcome: "success", metrics: {}, series: { callMs, runtimeMs: callMs.map(() => 0) } };
  };
  return { figure: profile.roundTrip, trial };
}

export function tti(profile: Profile, model: Model, parameters: ParametersOf<"tti">): FamilySimulation {
  const { launch, createTimeoutMs, commandTimeoutMs } = parameters;
  const figures = {
    burst: profile.burst,
    staggered: profile.staggered ?? profile.startup,
    sequential: profile.startup,
  };
  const figure = figures[launch];
  if (!isBacked(figure))
    return { skipped: `no measured ${launch === "burst" ? "burst" : "start-up"} to simulate from` };
  const trial: TrialSource = (place, draw) => {
    const luck = drawLuck(draw);
    const ttiMs = wholeMs(latencyAt(figure.value, luck.startup));
    const phases = splitStartup(model, ttiMs);
    const mishap = mishapOf(model, luck, ttiMs, 0);
    if (mishap) return failed(place, failureOf(mishap));
    if (phases.provisionMs > createTimeoutMs) return failed(place, timedOut("create", createTimeoutMs));
    if (phases.coldStartMs > commandTimeoutMs) return failed(place, timedOut("ready", commandTimeoutMs));
    return { ...place, outcome: "success", metrics: { ttiMs, ...phases } };
  };
  const borrowed = launch === "staggered" && !profile.staggered;
  return { figure, trial, notes: borrowed ? ["Staggered launches are assumed to start as single ones do."] : [] };
}

/** No cited figure divides the first four phases, so all get these shares of their measured sum. */
const EARLY_PHASES = { prepareMs: 0.8, cacheClearMs: 0.05, bunDownloadMs: 0.1, bunUnpackMs: 0.05 };

export function devBuild(profile: Profile, model: Model, { timeoutMs }: ParametersOf<"dev-build">): FamilySimulation {
  const figure = profile.devBuild;
  if (!isBacked(figure)) return { skipped: "no complete, measured dev build to simulate from" };
  const { otherMs, cloneMs, installMs, typecheckMs } = figure.value;
  const early = Object.entries(EARLY_PHASES).map(([name, share]) => [name, share * otherMs] as const);
  const medians = [...early, ...Object.entries({ cloneMs, installMs, typecheckMs })];
  const trial: TrialSource = (place, draw) => {
    const luck = drawLuck(draw);
    const tailRatio = SIMULATOR_ASSUMPTIONS.workTailRatio.value;
    const phases = medians.map(([name, ms]) => [name, wholeMs(ms * spreadAt(tailRatio, draw()))] as const);
    const totalMs = phases.reduce((sum, [, ms]) => sum + ms, 0);
    const mishap = mishapOf(model, luck, wholeMs(model.startup.medianMs), Math.min(totalMs, timeoutMs));
    if (!mishap && totalMs <= timeoutMs) {
      return { ...place, outcome: "success", metrics: { totalMs, ...Object.fromEntries(phases) } };
    }
    if (mishap && mishap.phase !== "execution") return failed(place, failureOf(mishap));
    let leftMs = mishap?.afterMs ?? timeoutMs;
    const completed = phases.filter(([, ms]) => {
      leftMs -= ms;
      return leftMs > 0;
    });
    const failure = mishap ? failureOf(mishap) : timedOut("exec", timeoutMs);
    return { ...failed(place, failure), completedPhases: Object.fromEntries(completed) };
  };
  return { figure, trial, notes: ["The split between the first four phases is assumed, and so is the spread."] };
}
