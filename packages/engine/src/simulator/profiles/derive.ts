import { type Identity, identities } from "../../providers/identities.ts";
import { computesdkBuild } from "../../providers/measurements/computesdk-build.ts";
import { cite, DATASETS, type Dataset } from "../../providers/measurements/series.ts";
import { peersTariff, priceListOf, sizeOf } from "../../providers/prices/price.ts";
import { type Tariff, usdPerSecond } from "../../providers/prices/tariff.ts";
import { PROFILES_DATE } from "../../providers/sources.ts";
import { SIMULATOR_ASSUMPTIONS } from "./assumptions.ts";
import { deriveFactor } from "./factors.ts";
import { deriveBurst, deriveRoundTrip, deriveStartup } from "./latencies.ts";
import { cited } from "./merge.ts";
import { assumed, type DevBuild, type Profile, type ProfileFigures, type Sourced } from "./profile.ts";
import { deriveSuccessRate, lastSuccessOf, whyProvisional } from "./reliability.ts";

function derivePricing(provider: string): Sourced<Tariff> {
  const list = priceListOf(provider);
  if (!list) return assumed(peersTariff(sizeOf()), "It has no price here, so it gets the peers' median.");
  const { tariff, published, vendorPage, estimate, caveats = [], source, date } = list;
  const note = [`Published as ${published} (${vendorPage}).`, estimate ?? [], caveats].flat().join(" ");
  return { value: tariff, kind: estimate ? "assumed" : "claimed", note, source, date };
}

function deriveDevBuild(provider: string): Sourced<DevBuild> | undefined {
  const { clone, install, typecheck, total } = computesdkBuild;
  const citations = [clone, install, typecheck, total].flatMap((series) => cite(series, provider) ?? []);
  const [cloneMs, installMs, typecheckMs, totalMs] = citations.map(({ value }) => Math.round(value * 1000));
  if (!cloneMs || !installMs || !typecheckMs || !totalMs) return undefined;
  return {
    value: { otherMs: totalMs - cloneMs - installMs - typecheckMs, cloneMs, installMs, typecheckMs },
    ...cited(
      "measured",
      citations,
      "One published run. The first four phases together are the total less the last three.",
    ),
  };
}

/** Gives the figures of any provider. One that no source covers gets the field's medians, marked as assumed. */
export function figuresFrom(order: readonly Dataset[]): (provider: string) => ProfileFigures {
  const startup = deriveStartup(order);
  const roundTrip = deriveRoundTrip();
  const cpu = deriveFactor("cpu", order);
  const build = deriveFactor("build", order);
  const smallFiles = deriveFactor("smallFiles", order);
  const io = deriveFactor("io", order);
  const network = deriveFactor("network", order);
  const successRate = deriveSuccessRate(order);
  const { provisionShare, stability } = SIMULATOR_ASSUMPTIONS;
  return (provider) => ({
    startup: startup(provider),
    provisionShare: assumed(provisionShare.value, provisionShare.reason),
    burst: deriveBurst(provider),
    roundTrip: roundTrip(provider),
    cpu: cpu(provider),
    build: build(provider),
    io: io(provider),
    smallFiles: smallFiles(provider),
    network: network(provider),
    successRate: successRate(provider),
    stability: assumed(stability.value, stability.reason),
    devBuild: deriveDevBuild(provider),
    pricing: derivePricing(provider),
  });
}

export function profileOf(identity: Identity, figures: ProfileFigures, setDate: string): Profile {
  const { value: tariff, kind } = figures.pricing;
  return {
    ...identity,
    ...figures,
    price: { usdPerSecond: usdPerSecond(tariff, sizeOf()), estimated: kind === "assumed" },
    lastSuccess: lastSuccessOf(figures),
    provisional: whyProvisional(figures, setDate),
  };
}

/** The built-in profiles, worked out from the cited figures with the data sets preferred in this order. */
export function deriveProfiles(order: readonly Dataset[] = DATASETS): Profile[] {
  const figuresOf = figuresFrom(order);
  return identities.map((identity) => profileOf(identity, figuresOf(identity.id), PROFILES_DATE));
}

/** A provider's published start-up, without the rest of its profile. */
export const startupOf = (provider: string): ProfileFigures["startup"] => deriveStartup(DATASETS)(provider);
