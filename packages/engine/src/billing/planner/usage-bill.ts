import { knownTariff, peersTariff, sizeOf } from "../../providers/prices/price.ts";
import type { Rates } from "../../providers/prices/rates.ts";
import { bill } from "../../providers/prices/tariff.ts";
import { providerProfiles } from "../../simulator/profiles/field.ts";
import { meanMs } from "../../simulator/random/latency.ts";
import { DAYS_A_MONTH, type Usage, usageOf } from "./usage.ts";

export interface UsageBill {
  /** For a month. */
  usd: number;
  sessionUsd: number;
  basis: "own rates" | "list price";
  estimated: boolean;
  /** Why the price is an estimate. */
  doubt?: string;
  priceDate?: string;
}

export interface UsageBillOptions {
  rates?: Rates;
  /** The start-up time, for the providers that bill it. */
  bootSeconds?: number;
}

/** One provider's bill for a pattern of use. With neither rates nor a list price there is no bill. */
export function usageBill(
  provider: string,
  given: Partial<Usage> = {},
  { rates, bootSeconds = 0 }: UsageBillOptions = {},
): UsageBill | undefined {
  const usage = usageOf(given);
  const known = knownTariff(provider, rates);
  if (!known) return undefined;
  const { usd } = bill(known.tariff, { size: usage, seconds: usage.sessionSeconds, cpuUse: usage.cpuUse, bootSeconds });
  return {
    usd: usd * usage.sessionsPerDay * DAYS_A_MONTH,
    sessionUsd: usd,
    basis: rates ? "own rates" : "list price",
    estimated: known.estimate !== undefined,
    doubt: known.estimate,
    priceDate: known.date,
  };
}

/**
 * One provider's monthly bill at list prices. An unknown provider is estimated from the peers' median.
 * @deprecated Use `usageBill`, which gives no bill where there is no price.
 */
export function monthlyBill(
  provider: string,
  given: Partial<Usage> = {},
): { usd: number; estimated: boolean; priceDate?: string } {
  const startup = providerProfiles().find(({ id }) => id === provider)?.startup.value;
  const known = usageBill(provider, given, { bootSeconds: startup && meanMs(startup) / 1000 });
  if (known) return { usd: known.usd, estimated: known.estimated, priceDate: known.priceDate };
  const rates = { usdPerVcpuHour: peersTariff(sizeOf()).usdPerVcpuSecond * 3600 };
  return { usd: usageBill(provider, given, { rates })?.usd ?? 0, estimated: true };
}
