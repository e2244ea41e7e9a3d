import { fitOf } from "../providers/features/fit.ts";
import { type PriceOptions, type Pricing, pricingOf } from "../providers/prices/price.ts";
import { sandboxesPerMachine } from "../providers/prices/terms.ts";
import { startupOf } from "../simulator/profiles/derive.ts";
import { meanMs } from "../simulator/random/latency.ts";
import { type Basis, type Demand, demandOf, type UsageRequest } from "./demand.ts";
import { type Invoice, invoiceOf, type Offer } from "./invoice.ts";

/** A provider's bill under both policies. The invoice's own fields are for keeping the sandbox running. */
export interface BothInvoices extends Invoice {
  /** Null where a sandbox cannot be paused, or the price of a pause is not known. */
  paused: Invoice | null;
  estimated: boolean;
  /** Why the price is an estimate. */
  doubt?: string;
  priceDate?: string;
  /** How long a resume was taken to last. Unless it is measured or stated, that is as long as a start-up. */
  resume: { seconds: number; basis: Basis };
}

export interface UsageBill extends BothInvoices {
  /** The same as `monthlyUsd`. */
  usd: number;
  basis: Pricing["basis"];
  /** The usage that was billed, and where each of its figures comes from. */
  usage: Demand["usage"];
  usageBasis: Demand["basis"];
}

export interface MeasuredTimes {
  /** The start-up time, which some providers bill. By default, the mean in the provider's profile. */
  bootSeconds?: number;
  pauseSeconds?: number;
  resumeSeconds?: number;
}

export type UsageBillOptions = PriceOptions & MeasuredTimes;

/** The one bill. There is none if no session finished, or if the sandbox is larger than your own server. */
export function bothInvoices(
  { provider, pricing, size }: Pick<Offer, "provider" | "pricing" | "size">,
  demand: Demand,
  measured: MeasuredTimes,
): BothInvoices | undefined {
  const { terms } = pricing;
  if (demand.finished === 0 || (terms.server && sandboxesPerMachine(terms.server, size) === 0)) return undefined;
  const bootSeconds = measured.bootSeconds ?? meanMs(startupOf(provider).value) / 1000;
  const resumeSeconds = measured.resumeSeconds ?? terms.resumeSeconds ?? bootSeconds;
  const pauseSeconds = measured.pauseSeconds ?? terms.pauseSeconds ?? resumeSeconds;
  const offer = { provider, pricing, size, bootSeconds, pauseSeconds, resumeSeconds };
  const own = pricing.basis === "own rates";
  const pausable = own || fitOf(provider, { features: [...demand.features, "pause"] }).status !== "lacks";
  const running = invoiceOf(offer, demand);
  const unpublished = running.plan?.usd === null && `It needs ${running.plan.name}, whose fee is not published.`;
  const doubt = [pricing.estimate, unpublished].filter(Boolean).join(" ") || undefined;
  const stated = own && terms.resumeSeconds !== undefined ? "typed" : "assumed";
  return {
    ...running,
    paused: terms.pauseKeeps && pausable ? invoiceOf(offer, demand, demand.usage.pauseAfterSeconds) : null,
    estimated: doubt !== undefined,
    doubt,
    priceDate: pricing.date,
    resume: { seconds: resumeSeconds, basis: measured.resumeSeconds === undefined ? stated : "measured" },
  };
}

/**
 * One provider's bill for typed usage, traces or replays. With neither rates nor a list price there is no bill.
 * For the cost at another size, change `vcpu` and `memoryGiB`: measured times and CPU time stay as they are.
 */
export function usageBill(
  provider: string,
  request: UsageRequest = {},
  options: UsageBillOptions = {},
): UsageBill | undefined {
  const demand = demandOf(request);
  const { usage, basis: usageBasis } = demand;
  const pricing = pricingOf(provider, options);
  if (!pricing) return undefined;
  const bill = bothInvoices(
    { provider, pricing, size: { vcpu: usage.vcpu, memoryGiB: usage.memoryGiB } },
    demand,
    options,
  );
  return bill && { ...bill, usd: bill.monthlyUsd, basis: pricing.basis, usage, usageBasis };
}
