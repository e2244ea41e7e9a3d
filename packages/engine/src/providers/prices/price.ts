import { DEFAULT_SIZE, InputError } from "@arena/results";
import { median } from "../numbers.ts";
import { priceLists } from "../price-lists.ts";
import { type Rates, tariffOfRates } from "./rates.ts";
import { bill, type PriceList, type Size, type Tariff, usdPerSecond } from "./tariff.ts";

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

export const NO_PRICE = "It has no price here, so it gets the peers' median.";

/** For a provider with no price: one that comes to the peers' median at this size, with no billing rules. */
export function peersTariff(size: Size): Tariff {
  const rate = median(Object.values(priceLists).map(({ tariff }) => usdPerSecond(tariff, size)));
  return { usdPerVcpuSecond: rate / size.vcpu, usdPerGiBSecond: 0 };
}

/** The user's own rates if there are any, or else the provider's list price, if it has one. */
export function knownTariff(
  provider: string,
  rates?: Rates,
): (Pick<PriceList, "tariff" | "estimate"> & { date?: string }) | undefined {
  return rates ? { tariff: tariffOfRates(rates) } : priceListOf(provider);
}

/** The rate for a resource class, with active CPU counted as fully busy. With no price, there is none. */
export function knownPrice(provider: string, size?: Partial<Size>, rates?: Rates): Price | undefined {
  const known = knownTariff(provider, rates);
  return known && { usdPerSecond: usdPerSecond(known.tariff, sizeOf(size)), estimated: known.estimate !== undefined };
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

/**
 * What a fully busy sandbox that lives this long is billed, with minimums, increments and any fee to create it.
 * A provider with no price gets the peers' median, so that a spending limit still binds it.
 */
export function billUsd(provider: string, size: Partial<Size>, lifetimeMs: number, rates?: Rates): number {
  const wanted = sizeOf(size);
  const tariff = knownTariff(provider, rates)?.tariff ?? peersTariff(wanted);
  return bill(tariff, { size: wanted, seconds: lifetimeMs / 1000, bootSeconds: 0, cpuUse: 1 }).usd;
}
