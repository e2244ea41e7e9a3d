import {
  type Conditions,
  type Family,
  families,
  InputError,
  nonStandardParameters,
  type Participant,
  parseParameters,
  type Run,
  type Trial,
} from "@arena/results";
import { FILE_LIMITS, unknownName } from "@arena/results/internal";
import type { Size } from "../../providers/prices/tariff.ts";
import { deriveBundle, type Model, modelOf } from "../bundle/bundle.ts";
import { findById, pickProviders, providerProfiles } from "../profiles/field.ts";
import type { Profiles } from "../profiles/file.ts";
import type { Profile } from "../profiles/profile.ts";
import { stream } from "../random/stream.ts";
import { catalogTrials } from "./catalog.ts";
import { devBuild, exec, type FamilySimulation, tti } from "./families.ts";
import { checkSeed, conditionsOf, OWN_PROFILES, participantOf, recordOf, unmodelled } from "./record.ts";

export const SIMULATED_FAMILIES = ["exec", "tti", "dev-build", "catalog"] as const satisfies readonly Family[];
type SimulatedFamily = (typeof SIMULATED_FAMILIES)[number];

export interface SimulationRequest {
  family: Family;
  /** Ids, or `["all"]`. */
  providers: readonly string[];
  seed: string;
  trials?: number;
  parameters?: Record<string, unknown>;
  conditions?: Conditions;
  profiles?: Profiles;
}

/** Keeps a run within what a run file may hold. */
const MAX_CALLS = 1_000_000;

function familyOf(family: Family): SimulatedFamily {
  const found = SIMULATED_FAMILIES.find((id) => id === family);
  if (found) return found;
  if (!Object.hasOwn(families, family)) throw new InputError(unknownName("family", family, SIMULATED_FAMILIES));
  throw new InputError(`The simulator has no figures for ${family}. It runs ${SIMULATED_FAMILIES.join(", ")}.`);
}

function checkCount(what: string, count: number, most: number): void {
  if (count <= most) return;
  throw new InputError(`That makes ${count} ${what}, and a run holds ${most}. Ask for fewer trials or providers.`);
}

type Simulate = (profile: Profile, model: Model, given: SimulationRequest["parameters"]) => FamilySimulation;

/** A family added to `SIMULATED_FAMILIES` does not compile until it has an entry here. `catalog` has its own trials. */
const SIMULATIONS: Record<Exclude<SimulatedFamily, "catalog">, Simulate> = {
  exec: (profile, model, given) => exec(profile, model, parseParameters("exec", given)),
  tti: (profile, model, given) => tti(profile, model, parseParameters("tti", given)),
  "dev-build": (profile, model, given) => devBuild(profile, model, parseParameters("dev-build", given)),
};

function familyTrials(simulate: Simulate, request: SimulationRequest, field: Profile[], count: number, size: Size) {
  const trials: Trial[] = [];
  const providers = field.map((profile): Participant => {
    const participant = participantOf(modelOf(profile), size);
    const simulation = simulate(profile, modelOf(profile), request.parameters);
    if ("skipped" in simulation) return { ...participant, skipped: simulation.skipped };
    const draw = stream(request.seed, profile.id, request.family);
    for (let index = 0; index < count; index++) {
      trials.push(simulation.trial({ provider: profile.id, index, round: 0 }, draw));
    }
    const { kind, source, date } = simulation.figure;
    return {
      ...participant,
      notes: [
        `From a figure ${kind === "derived" ? "derived from" : `${kind} by`} ${source}, ${date}.`,
        ...(simulation.notes ?? []),
      ],
    };
  });
  return { providers, trials };
}

/** Simulates a benchmark family. A provider with no figure behind it is listed as skipped, with the reason. */
export function simulateRun(request: SimulationRequest): Run {
  const family = familyOf(request.family);
  const { defaults } = families[family];
  const { seed, trials: count = defaults.trials } = request;
  checkSeed(seed);
  if (!Number.isSafeInteger(count) || count < 1) throw new InputError("Give a whole number of trials above 0.");
  const parameters = parseParameters(family, request.parameters);
  const conditions = conditionsOf(defaults.conditions, request.conditions);
  const everyone = providerProfiles(request);
  const field = pickProviders(everyone, request.providers);
  const bundle = deriveBundle(everyone);

  const works =
    "workloads" in parameters ? parameters.workloads.map((id) => findById("workload", bundle.workloads, id)) : [];
  checkCount("trials", field.length * count * Math.max(1, works.length), FILE_LIMITS.trials);
  if ("calls" in parameters) checkCount("calls", field.length * count * parameters.calls, MAX_CALLS);
  const content =
    family === "catalog"
      ? catalogTrials({ models: field.map(modelOf), works, conditions, trials: count, seed })
      : familyTrials(SIMULATIONS[family], request, field, count, conditions);

  const warnings = unmodelled(conditions, defaults.conditions);
  const run = recordOf(bundle, seed, { family, trialsWanted: count, parameters, conditions, warnings, ...content });
  const nonStandard = [...nonStandardParameters(family, parameters), ...(request.profiles ? [OWN_PROFILES] : [])];
  return nonStandard.length > 0 ? { ...run, nonStandard } : run;
}
