import { type PriceOptions, type Pricing, pricingOf } from "../../providers/prices/price.ts";
import type { Size } from "../../providers/prices/tariff.ts";
import { pickProviders, providerProfiles, unknownProfile } from "../../simulator/profiles/field.ts";
import type { Profiles } from "../../simulator/profiles/file.ts";
import type { Profile } from "../../simulator/profiles/profile.ts";

/** A provider's entry in `arena.config.json`. */
export interface ConfiguredProvider extends PriceOptions, Partial<Size> {
  /** Whose list price, limits and profile it has. By default, those of its own name. */
  adapter?: string;
  /** Your account's limits, in place of the vendor's published ones. */
  limits?: "none" | { concurrency?: number; maxVcpu?: number; maxMemoryGiB?: number; maxLifetimeMs?: number };
}

export interface FieldRequest {
  /** When left out: everyone with a profile, and each configured provider that has a price. */
  providers?: readonly string[];
  profiles?: Profiles;
  /** The configuration's `providers`. */
  configured?: Readonly<Record<string, ConfiguredProvider>>;
  /** For the providers whose configuration names none. */
  region?: string;
}

/** One provider to plan for. */
export interface Candidate {
  id: string;
  name: string;
  /** The vendor's, which for an alias has another id. */
  profile: Profile;
  config: ConfiguredProvider;
  pricing: Pricing | undefined;
}

/** Rates in the configuration come first, then a price in a profiles file, then the list price. */
function pricingFor(id: string, options: PriceOptions, profiles: Profiles | undefined): Pricing | undefined {
  const inFile = profiles?.providers.find((entry) => entry.id === id)?.pricing;
  if (options.rates || !inFile) return pricingOf(id, options);
  const { value: tariff, kind, note, date, source } = inFile;
  const estimate = kind === "assumed" ? note : undefined;
  const sources = source ? [source] : [];
  return {
    basis: "list price",
    tariff,
    terms: {},
    multiplier: 1,
    published: note,
    estimate,
    caveats: [],
    date,
    sources,
  };
}

export function candidatesOf(request: FieldRequest): Candidate[] {
  const profiles = new Map(providerProfiles(request).map((profile) => [profile.id, profile]));
  const configured = new Map(Object.entries(request.configured ?? {}));
  const all = [...new Set([...profiles.keys(), ...configured.keys()])].map((id): Candidate => {
    const config = configured.get(id) ?? {};
    const { adapter = id, rates, region = request.region } = config;
    // A profile that was calibrated under the alias's own name is better than the vendor's.
    const own = profiles.get(id);
    const vendor = profiles.get(adapter) ?? unknownProfile(adapter);
    const profile = adapter === id || !own ? vendor : { ...own, id: adapter };
    const name = adapter === id ? profile.name : id;
    return { id, name, profile, config, pricing: pricingFor(adapter, { rates, region }, request.profiles) };
  });
  const named = new Set(request.providers);
  return pickProviders(all, request.providers).filter(
    ({ id, pricing }) => pricing || profiles.has(id) || named.has(id),
  );
}
