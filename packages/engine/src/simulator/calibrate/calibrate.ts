import { InputError, type Run } from "@arena/results";
import { DATASETS } from "../../providers/measurements/series.ts";
import { currentBundle } from "../bundle/frozen.ts";
import { figuresFrom } from "../profiles/derive.ts";
import { checkProfiles, PROFILES_FORMAT, PROFILES_VERSION, type Profiles } from "../profiles/file.ts";
import { assumed, type Sourced } from "../profiles/profile.ts";
import { SIMULATED_FAMILIES } from "../races/run.ts";
import { fitFigures, LEAST_TRIALS } from "./figures.ts";
import { observe } from "./observe.ts";

export interface Calibration {
  profiles: Profiles;
  /** The mode of the runs that were fitted. */
  from: Run["mode"];
  runs: number;
  warnings: string[];
}

export interface CalibrationOptions {
  /** What to call each run in messages, such as its file's name. */
  names?: readonly string[];
}

const FITTED_FAMILIES: readonly string[] = [...SIMULATED_FAMILIES, "race"];
const FREE = assumed({ usdPerVcpuSecond: 0, usdPerGiBSecond: 0 }, "It ran on your own machine.");

const uncited = (figure?: Sourced<number>) =>
  figure && { value: figure.value, kind: figure.kind, note: figure.note, source: figure.source, date: figure.date };

const originOf = ({ mode, source }: Run) => (source ? `${mode} from ${source.name}` : mode);

function checkRun(run: Run, name: string, first: Run): void {
  const refuse = (problem: string) => {
    throw new InputError(`${name} ${problem}`);
  };
  if (run.mode === "simulated") refuse("is simulated, and a simulator learns nothing from itself. Give measured runs.");
  if (!FITTED_FAMILIES.includes(run.family)) {
    refuse(`is a ${run.family} run. Profiles are fitted from these: ${FITTED_FAMILIES.join(", ")}.`);
  }
  if (!run.startedAt) refuse("has no date, which a run's weight and provenance need. Leave it out.");
  if (originOf(run) !== originOf(first)) {
    refuse(`is ${originOf(run)}, and the first run is ${originOf(first)}. Calibrate each kind apart.`);
  }
}

function warningsAbout(runs: readonly Run[]): string[] {
  const differ = (some: readonly Run[], of: (run: Run) => unknown) => new Set(some.map(of)).size > 1;
  const sized = runs.filter(({ family }) => family !== "dev-build");
  return [
    differ(runs, ({ host }) => host?.vantage) && "The runs come from different vantages, and were pooled.",
    differ(sized, ({ conditions }) => `${conditions.vcpu} ${conditions.memoryGiB}`) &&
      "The runs asked for different sizes, and were pooled.",
    runs.some(({ nonStandard, family }) => nonStandard?.length && family !== "tti" && family !== "exec") &&
      "Non-standard runs gave start-up times and success rates, but no workload times.",
  ].filter((warning) => typeof warning === "string");
}

/** Fits profiles to measured runs. Recent runs weigh more, nothing is trimmed, and every figure says where it came from. */
export function calibrate(given: readonly Run[], { names = [] }: CalibrationOptions = {}): Calibration {
  const [first] = given;
  if (!first) throw new InputError("Give at least one measured run to calibrate from.");
  for (const [i, run] of given.entries()) checkRun(run, names[i] ?? `Run ${i + 1}`, first);
  const runs = [...new Map(given.map((run) => [`${run.id} ${run.startedAt}`, run])).values()];
  const warnings = warningsAbout(runs);
  if (runs.length < given.length) warnings.push("A run that was given twice was counted once.");

  const builtIn = figuresFrom(DATASETS);
  const participants = new Map(runs.flatMap(({ providers }) => providers.map((one) => [one.id, one] as const)));
  const providers: Profiles["providers"] = [];
  for (const [id, samples] of observe(runs)) {
    const { name, isolation, adapter } = participants.get(id) ?? {};
    const { roundTrip, network, build, smallFiles } = builtIn(id);
    const roundTripMs = first.mode === "local" ? 0 : roundTrip.value.medianMs;
    const figures = fitFigures(samples, { roundTripMs, network: network.value });
    // Left out of the file, these two would follow the fitted CPU and IO factors, which are of other work.
    if (figures.cpu) figures.build ??= uncited(build);
    if (figures.io) figures.smallFiles ??= uncited(smallFiles);
    if (adapter === "local") warnings.push(`${id} was left out: the bare local executor is no sandbox.`);
    else if (Object.keys(figures).length === 0)
      warnings.push(`${id} was left out: a fit needs ${LEAST_TRIALS} trials.`);
    else providers.push({ id, name, isolation, ...figures, pricing: first.mode === "local" ? FREE : undefined });
  }

  const profiles: Profiles = {
    format: PROFILES_FORMAT,
    version: PROFILES_VERSION,
    bundle: currentBundle.id,
    rankOthers: false,
    providers,
  };
  const silent = providers.filter(({ successRate }) => successRate?.value === 0).map(({ id }) => id);
  if (silent.length > 0) {
    warnings.push(`These never succeeded, so they will fail every race that uses this file: ${silent.join(", ")}.`);
  }
  if (providers.length === 0) throw new InputError(["There is nothing to fit.", ...warnings].join(" "));
  return { profiles: checkProfiles(profiles, "The fitted profiles"), from: first.mode, runs: runs.length, warnings };
}
