import { InputError } from "@arena/results";
import { DEFAULT_SIZE } from "@arena/results/internal";
import { median } from "../numbers.ts";
import { featureSheets } from "../sheets/index.ts";
import { priceLists } from "./lists.ts";
import { publishedTerms } from "./published-terms.ts";
import { type Rates, readRates } from "./rates.ts";
import { type PriceList, type Size, scaleTariff, type Tariff, usdPerSecond } from "./tariff.ts";
import { SECONDS_A_MONTH, sandboxesPerMachine, type Terms } from "./terms.ts";

export interface Price {
  usdPerSecond: number;
  /** An estimate carries an asterisk wherever it is shown. */
  estimated: boolean;
}

export const priceListOf = (provider: string): PriceList | undefined =>
  Object.hasOwn(priceLists, provider) ? priceLists[provider] : undefined;

/** Fills in the default class, and refuses a size that cannot be priced. */
export function sizeOf({ vcpu = DEFAULT_SIZE.vcpu, memoryGiB = DEFAULT_SIZE.memoryGiB }: Partial<Size> = {}): Size {
  if (!(Number.isFinite(vcpu) && vcpu > 0 && Number.isFinite(memoryGiB) && memoryGiB > 0)) {
    throw new InputError(`A size needs vCPUs and memory above 0, not ${vcpu} vCPU and ${memoryGiB} GiB.`);
  }
  return { vcpu, memoryGiB };
}

/** For a provider with no price: one that comes to the peers' median at this size, with no billing rules. */
export function peersTariff(size: Size): Tariff {
  const rate = median(Object.values(priceLists).map(({ tariff }) => usdPerSecond(tariff, size)));
  return { usdPerVcpuSecond: rate / size.vcpu, usdPerGiBSecond: 0 };
}

/** What the configuration says about a provider's price. */
export interface PriceOptions {
  rates?: Rates;
  region?: string;
}

/** Everything that decides one provider's bill. */
export interface Pricing extends Pick<PriceList, "tariff" | "published" | "estimate"> {
  basis: "own rates" | "list price";
  terms: Terms;
  /** What the region multiplied the rates by. The tariff has it already. */
  multiplier: number;
  caveats: string[];
  date?: string;
  sources: string[];
  checkedAgainst?: string;
}

/** The one look-up: the user's own rates, or else the list price in their region. With neither there is no price. */
export function pricingOf(provider: string, { rates, region }: PriceOptions = {}): Pricing | undefined {
  if (rates) {
    const { tariff, terms, multiplier } = readRates(rates);
    const about = { basis: "own rates", published: "your own, from the configuration" } as const;
    return { ...about, tariff: scaleTariff(tariff, multiplier), terms, multiplier, caveats: [], sources: [] };
  }
  const list = priceListOf(provider);
  if (!list) return undefined;
  const {
    pricesPause,
    regions = {},
    notes = [],
    sources = [],
    checkedAgainst,
    ...terms
  } = publishedTerms[provider] ?? {};
  const multiplier = region ? (regions[Object.hasOwn(regions, region) ? region : "other"] ?? 1) : 1;
  const pause = featureSheets[provider]?.pause;
  const keeps = pause?.value === "memory" && !pause.memoryPlan ? "memory" : "files";
  return {
    ...list,
    basis: "list price",
    tariff: scaleTariff(list.tariff, multiplier),
    terms: { ...terms, pauseKeeps: pricesPause && keeps },
    multiplier,
    caveats: [...(list.caveats ?? []), ...notes],
    sources: [list.source, ...sources],
    checkedAgainst,
  };
}

/**
 * The rate for a size, with active CPU counted as fully busy. On your own server it is one sandbox's share of a full
 * machine. With no price, there is none.
 */
export function knownPrice(provider: string, size?: Partial<Size>, rates?: Rates, region?: string): Price | undefined {
  const pricing = pricingOf(provider, { rates, region });
  if (!pricing) return undefined;
  const wanted = sizeOf(size);
  const { server } = pricing.terms;
  const share = server ? server.usdPerMonth / Math.max(1, sandboxesPerMachine(server, wanted)) / SECONDS_A_MONTH : 0;
  return { usdPerSecond: usdPerSecond(pricing.tariff, wanted) + share, estimated: pricing.estimate !== undefined };
}

/** As `knownPrice`, but a provider with no price gets the peers' median. That suits a simulation, and never a bill. */
export function priceOf(provider: string, size?: Partial<Size>): Price {
  const wanted = sizeOf(size);
  return knownPrice(provider, wanted) ?? { usdPerSecond: usdPerSecond(peersTariff(wanted), wanted), estimated: true };
}

/** The cost that the composite compares: the rate times the window, with no minimum. */
export function costUsd(price: Pick<Price, "usdPerSecond">, ms: number): number {
  return (price.usdPerSecond * ms) / 1000;
}

export const hourlyUsd = (price: Pick<Price, "usdPerSecond">): number => price.usdPerSecond * 3600;
