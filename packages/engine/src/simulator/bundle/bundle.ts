import { fingerprint } from "@arena/results/internal";
import type { Tariff } from "../../providers/prices/tariff.ts";
import { SIMULATOR_ASSUMPTIONS } from "../profiles/assumptions.ts";
import { deriveProfiles } from "../profiles/derive.ts";
import { FACTORS, type Factor, type Profile } from "../profiles/profile.ts";
import type { Latency } from "../random/latency.ts";
import { baseDurations } from "./durations.ts";
import { currentBundle } from "./frozen.ts";

/** Names the way that draws become a race. A change to an old race needs a new version, with the old code kept for old bundles. */
export const ENGINE_VERSION = 1;

/** A profile's numbers without their provenance: all that a race needs. */
export interface Model extends Partial<Record<Factor, number>> {
  id: string;
  name: string;
  isolation?: string;
  provisional?: string;
  startup: Latency;
  provisionShare: number;
  roundTrip: Latency;
  successRate: number;
  stability: number;
  tariff: Tariff;
  priceEstimated: boolean;
}

/** The milliseconds of each kind of work. The first bundle has none for builds or small files. */
export interface WorkloadDurations extends Partial<Record<`${Factor}Ms`, number>> {
  id: string;
  tailRatio: number;
}

/** Everything besides the request that decides a race. Its id is a fingerprint of that. */
export interface Bundle {
  id: string;
  engine: number;
  providers: Model[];
  workloads: WorkloadDurations[];
  /** The SHA-256 of each workload that it stands for, by id. They decide no race, so they stay out of the id. */
  hashes: Record<string, string>;
}

export function modelOf(profile: Profile): Model {
  return {
    id: profile.id,
    name: profile.name,
    isolation: profile.isolation,
    provisional: profile.provisional,
    startup: profile.startup.value,
    provisionShare: profile.provisionShare.value,
    roundTrip: profile.roundTrip.value,
    ...Object.fromEntries(FACTORS.map((factor) => [factor, profile[factor]?.value])),
    successRate: profile.successRate.value,
    stability: profile.stability.value,
    tariff: profile.pricing.value,
    priceEstimated: profile.price.estimated,
  };
}

export function deriveBundle(profiles: readonly Profile[] = deriveProfiles()): Bundle {
  const workloads = Object.entries(baseDurations()).map(([id, parts]) => ({
    id,
    ...Object.fromEntries(Object.entries(parts).map(([factor, { value }]) => [`${factor}Ms`, value])),
    tailRatio: SIMULATOR_ASSUMPTIONS.workTailRatio.value,
  }));
  const content = { engine: ENGINE_VERSION, providers: profiles.map(modelOf), workloads };
  return { id: fingerprint(JSON.stringify(content)), ...content, hashes: currentBundle.hashes };
}
