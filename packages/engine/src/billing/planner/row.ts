import { formatMs } from "@arena/results";
import { formatAmount } from "../../providers/amounts.ts";
import { fitOf, type Requirements } from "../../providers/features/fit.ts";
import { NO_PRICE, priceListOf } from "../../providers/prices/price.ts";
import { type Rates, tariffOfRates } from "../../providers/prices/rates.ts";
import { bill, type PriceList, type Size, type Tariff } from "../../providers/prices/tariff.ts";
import type { Profile } from "../../simulator/profiles/profile.ts";
import { meanMs } from "../../simulator/random/latency.ts";
import { billingRules } from "./rules.ts";
import { type SumLine, sumOf } from "./sum.ts";
import { DAYS_A_MONTH, type Usage } from "./usage.ts";

export interface PlanRow {
  provider: string;
  name: string;
  /** The mean wait in one session: `startupMs` and then `callsMs`. */
  waitMs: number;
  startupMs: number;
  callsMs: number;
  monthlyWaitMs: number;
  /** The parts of the wait that rest on an assumption, not on a measurement. */
  assumed: ("startup" | "roundTrip")[];
  /** The parts of the wait that were rescaled from another source's measurement. */
  derived: ("startup" | "roundTrip")[];
  sessionUsd: number;
  monthlyUsd: number;
  estimated: boolean;
  /** Why the price is an estimate. */
  doubt?: string;
  billedSeconds: number;
  billedSize: Size;
  rules: string[];
  /** The rates, then each step from them to the monthly bill, then the wait. */
  sum: SumLine[];
  /** Why the price is an estimate, and the fees and plans that the bill leaves out. */
  caveats: string[];
  /** The plans that this usage needs. Their fees are not in the bill. */
  plans: string[];
  ownRates: boolean;
  priceDate?: string;
  priceSource?: string;
  /** No other candidate is as good on both wait and bill, and better on one. */
  bestTradeOff: boolean;
  cheapest: boolean;
  /** The cheapest of the candidates whose price is no estimate. */
  cheapestFirm: boolean;
  fastest: boolean;
  /** Why the profile is too thin for a mark. */
  provisional?: string;
  /** Why the provider may not take this usage, or cannot be priced. Such a row gets no mark either. */
  unconfirmed?: string;
}

export type UnmarkedRow = Omit<PlanRow, "bestTradeOff" | "cheapest" | "cheapestFirm" | "fastest">;

type Pricing = Partial<PriceList> & { tariff: Tariff; published: string; priced: boolean };

function pricingOf({ id, pricing }: Profile, rates: Rates | undefined): Pricing {
  if (rates) return { tariff: tariffOfRates(rates), published: "your own, from the configuration", priced: true };
  const list = priceListOf(id);
  if (list?.tariff === pricing.value) return { ...list, priced: true };
  const { value: tariff, kind, note, date, source } = pricing;
  const priced = note !== NO_PRICE;
  return { tariff, published: note, estimate: kind === "assumed" ? note : undefined, date, source, priced };
}

export function rowOf(profile: Profile, usage: Usage, requirements: Requirements, rates?: Rates): UnmarkedRow {
  const sessions = usage.sessionsPerDay * DAYS_A_MONTH;
  const startupMs = Math.round(meanMs(profile.startup.value));
  const roundTripMs = meanMs(profile.roundTrip.value);
  const callsMs = Math.round(usage.callsPerSession * roundTripMs);
  const waitMs = startupMs + callsMs;
  const waits = usage.callsPerSession > 0 ? (["startup", "roundTrip"] as const) : (["startup"] as const);
  const mark = (figure: (typeof waits)[number]) =>
    profile[figure].kind === "measured" ? "" : ` (${profile[figure].kind})`;
  const calls = `${formatAmount(usage.callsPerSession)} × ${formatMs(roundTripMs)} a call${mark("roundTrip")}`;

  const pricing = pricingOf(profile, rates);
  const { tariff, published, estimate, caveats = [] } = pricing;
  const session = bill(tariff, {
    size: usage,
    seconds: usage.sessionSeconds,
    cpuUse: usage.cpuUse,
    bootSeconds: startupMs / 1000,
  });
  const { plans, unknownLimits } = fitOf(profile.id, requirements);
  return {
    provider: profile.id,
    name: profile.name,
    waitMs,
    startupMs,
    callsMs,
    monthlyWaitMs: waitMs * sessions,
    assumed: waits.filter((figure) => profile[figure].kind === "assumed"),
    derived: waits.filter((figure) => profile[figure].kind === "derived"),
    sessionUsd: session.usd,
    monthlyUsd: session.usd * sessions,
    estimated: estimate !== undefined,
    doubt: estimate,
    billedSeconds: session.billedSeconds,
    billedSize: session.billedSize,
    rules: billingRules(tariff, usage, session.billedSize),
    sum: [
      { label: "Rates", text: published },
      ...sumOf(tariff, usage, session),
      { label: "Waiting", text: `${formatMs(startupMs)} to start${mark("startup")} + ${calls} = ${formatMs(waitMs)}` },
    ],
    caveats: [estimate ?? [], caveats].flat(),
    plans,
    ownRates: rates !== undefined,
    priceDate: pricing.date,
    priceSource: pricing.source,
    provisional: profile.provisional,
    unconfirmed: [...unknownLimits, ...(pricing.priced ? [] : ["no price is known"])].join("; ") || undefined,
  };
}
