import { kendallTau } from "@arena/scoring";
import { checks } from "../../providers/measurements/checks.ts";
import { type Citation, cite, citeAll, DATASETS, type DatasetSeries } from "../../providers/measurements/series.ts";
import { deriveBundle, modelOf } from "../bundle/bundle.ts";
import { deriveProfiles } from "../profiles/derive.ts";
import { isRate } from "../profiles/factors.ts";
import { findById } from "../profiles/field.ts";
import { FACTORS, restsOnMeasurement } from "../profiles/profile.ts";
import { attempt, MEDIAN_LUCK } from "../races/trial.ts";

/** How well the simulator orders providers on one workload, against one measurement that its profiles do not cite. */
export interface Agreement {
  workload: string;
  /** Whether the profiles lack this run, or its whole source. Such a run was still in view when the factors were chosen. */
  leftOut: "run" | "source";
  against: Pick<DatasetSeries, "dataset" | "label" | "date" | "source" | "size" | "unit">;
  /** Kendall's tau: 1 for the same order, 0 for no relation and -1 for the reverse. */
  tau: number | null;
  /** `good` from a tau of 0.7, `weak` above 0, and otherwise `none`. */
  verdict: "good" | "weak" | "none";
  /** In the simulator's order, fastest first. */
  providers: { provider: string; name: string; simulatedMs: number; measured: number }[];
}

/** The nearest kind of work that each source measured. Neither ran Arena's own workloads. */
const TESTS: Record<string, DatasetSeries[]> = {
  "cold-start": [checks.startup],
  "hash-chain": [checks.webTooling],
  "python-import": [checks.pybench],
  "npm-install": [checks.install, checks.devInstall],
  "git-clone": [checks.clone, checks.devClone],
  "https-fetch": [checks.download],
  "metadata-storm": [checks.hardLinks],
  "large-write": [checks.sequentialWrite],
  "next-build": [checks.build, checks.devTypecheck],
};

const GOOD_TAU = 0.7;

const slowness = ({ value, unit }: Pick<Citation, "value" | "unit">) => (isRate(unit) ? -value : value);

function agreementOf(workload: string, series: DatasetSeries): Agreement {
  const leftOut = series.dataset === "computesdk" ? "source" : "run";
  const profiles = deriveProfiles(DATASETS.filter((dataset) => leftOut === "run" || dataset !== series.dataset));
  const work = findById("workload", deriveBundle(profiles).workloads, workload);
  const startsOnly = workload === "cold-start";
  const deciding = startsOnly ? (["startup"] as const) : FACTORS.filter((factor) => work[`${factor}Ms`]);
  const providers = profiles.flatMap((profile) => {
    const measured = cite(series, profile.id)?.value;
    // An assumed figure is the field's median, which predicts no order.
    if (measured === undefined || !deciding.every((figure) => restsOnMeasurement(profile[figure]))) return [];
    const { totalMs, execMs } = attempt(modelOf(profile), work, false, MEDIAN_LUCK).metrics;
    return [{ provider: profile.id, name: profile.name, simulatedMs: startsOnly ? totalMs : execMs, measured }];
  });
  providers.sort((a, b) => a.simulatedMs - b.simulatedMs);
  const { dataset, label, date, source, size, unit } = series;
  const tau = kendallTau(
    providers.map(({ simulatedMs }) => simulatedMs),
    providers.map(({ measured }) => slowness({ value: measured, unit })),
  );
  const verdict = tau === null || tau <= 0 ? "none" : tau < GOOD_TAU ? "weak" : "good";
  return { workload, leftOut, against: { dataset, label, date, source, size, unit }, tau, verdict, providers };
}

/** Every workload's agreement with measurements, worked out from the current profiles. */
export function agreements(): Agreement[] {
  return Object.entries(TESTS).flatMap(([workload, tests]) => tests.map((series) => agreementOf(workload, series)));
}

/** How well the two sources agree with each other, on the kinds of work that both measured. */
export function sourceAgreements(): { work: string; tau: number | null; providers: number }[] {
  const pairs = {
    clones: [checks.clone, checks.devClone],
    installs: [checks.install, checks.devInstall],
    builds: [checks.build, checks.devTypecheck],
  } as const;
  return Object.entries(pairs).map(([work, [one, other]]) => {
    const shared = citeAll(one).filter(({ provider }) => cite(other, provider));
    const theirs = shared.flatMap(({ provider }) => cite(other, provider) ?? []);
    return { work, tau: kendallTau(shared.map(slowness), theirs.map(slowness)), providers: shared.length };
  });
}
