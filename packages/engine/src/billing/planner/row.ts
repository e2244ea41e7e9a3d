import { formatMs, formatSize } from "@arena/results";
import { formatAmount } from "../../providers/amounts.ts";
import { fitOf, type LeftOut, type Requirements } from "../../providers/features/fit.ts";
import { doubtAbout } from "../../providers/identities.ts";
import type { Pricing } from "../../providers/prices/price.ts";
import { purchase, type Size } from "../../providers/prices/tariff.ts";
import { DAYS_A_MONTH } from "../../providers/prices/terms.ts";
import { meanMs } from "../../simulator/random/latency.ts";
import type { Demand } from "../demand.ts";
import { type Invoice, requirementsOf } from "../invoice.ts";
import { withoutDust } from "../meter.ts";
import { type BothInvoices, bothInvoices } from "../usage-bill.ts";
import type { Candidate, ConfiguredProvider } from "./field.ts";
import { billingRules } from "./rules.ts";
import { type SumLine, sizeText, sumOf } from "./sum.ts";

export interface PlanRow extends BothInvoices {
  provider: string;
  name: string;
  /** The mean wait in one session that is kept running: `startupMs`, `callsMs` and `addedWaitMs`. */
  waitMs: number;
  startupMs: number;
  callsMs: number;
  monthlyWaitMs: number;
  /** The parts of the wait that rest on an assumption, not on a measurement. */
  assumed: ("startup" | "roundTrip")[];
  /** The parts of the wait that were rescaled from another source's measurement. */
  derived: ("startup" | "roundTrip")[];
  billedSeconds: number;
  billedSize: Size;
  rules: string[];
  /** The rates, then each step from them to the monthly bill, then the wait. */
  sum: SumLine[];
  paused: (Invoice & { sum: SumLine[] }) | null;
  /** What the bill leaves out. */
  caveats: string[];
  /** A dated report that the vendor may have closed, or the like. */
  warning?: string;
  /** What this usage needs beyond a new account, such as "Pro for 2 h a session". */
  plans: string[];
  ownRates: boolean;
  priceSource?: string;
  sources: string[];
  /** The real bills that this price was checked against. */
  checkedAgainst?: string;
  /** No other candidate is as good on both wait and bill, and better on one. */
  bestTradeOff: boolean;
  cheapest: boolean;
  /** The cheapest of the candidates whose price is no estimate. */
  cheapestFirm: boolean;
  fastest: boolean;
  /** Why the profile is too thin for a mark. */
  provisional?: string;
  /** Why the provider may not take this usage. Such a row gets no mark either. */
  unconfirmed?: string;
}

export type UnmarkedRow = Omit<PlanRow, "bestTradeOff" | "cheapest" | "cheapestFirm" | "fastest">;

/** Leaves out the needs that the user's own account is said to allow. */
function beyondAccount(needs: Requirements, limits: ConfiguredProvider["limits"] = {}): Requirements {
  if (limits === "none") return { features: needs.features };
  const { concurrency = 0, maxVcpu = 0, maxMemoryGiB = 0, maxLifetimeMs = 0 } = limits;
  const over = (need: number | undefined, allowed: number) => (need !== undefined && need > allowed ? need : undefined);
  return {
    features: needs.features,
    concurrency: over(needs.concurrency, concurrency),
    vcpu: over(needs.vcpu, maxVcpu),
    memoryGiB: over(needs.memoryGiB, maxMemoryGiB),
    sessionSeconds: over(needs.sessionSeconds, maxLifetimeMs / 1000),
  };
}

/** The plan that every paying account has needs no word, and nor does one below the plan that is billed. */
function isWorthNaming(name: string | undefined, { terms: { plans = [] } }: Pricing, { plan }: Invoice): boolean {
  const listed = plans.find((one) => one.name === name);
  return !listed || (listed === plan && listed !== plans[0]);
}

export function rowOf({ id, name, profile, config, pricing }: Candidate, demand: Demand): UnmarkedRow | LeftOut {
  const { usage } = demand;
  const who = { provider: id, name };
  if (!pricing) return { ...who, status: "unknown", reason: "no price is known; give its rates in the configuration" };
  const size = { vcpu: config.vcpu ?? usage.vcpu, memoryGiB: config.memoryGiB ?? usage.memoryGiB };
  const fit = fitOf(
    profile.id,
    beyondAccount(requirementsOf(demand, size), pricing.terms.server ? "none" : config.limits),
  );
  if (fit.status !== "fits") return { ...who, status: fit.status, reason: fit.reason ?? "" };
  const startupMs = Math.round(meanMs(profile.startup.value));
  const bill = bothInvoices({ provider: profile.id, pricing, size }, demand, { bootSeconds: startupMs / 1000 });
  if (!bill) return { ...who, status: "lacks", reason: `its machine cannot hold ${formatSize(size)}` };

  const roundTripMs = meanMs(profile.roundTrip.value);
  const callsMs = Math.round(usage.callsPerSession * roundTripMs);
  const waitMs = startupMs + callsMs + bill.addedWaitMs;
  const waits = usage.callsPerSession > 0 ? (["startup", "roundTrip"] as const) : (["startup"] as const);
  const mark = (figure: (typeof waits)[number]) =>
    profile[figure].kind === "measured" ? "" : ` (${profile[figure].kind})`;
  const waitLine = ({ addedWaitMs }: Invoice): SumLine => ({
    label: "Waiting",
    text:
      `${formatMs(startupMs)} to start${mark("startup")} + ` +
      `${formatAmount(usage.callsPerSession)} × ${formatMs(roundTripMs)} a call${mark("roundTrip")}` +
      (addedWaitMs > 0 ? ` + ${formatMs(addedWaitMs)} for resumes (${bill.resume.basis})` : "") +
      ` = ${formatMs(startupMs + callsMs + addedWaitMs)}`,
  });
  const bought = purchase(pricing.tariff, size);
  const billedSize = { vcpu: withoutDust(bought.vcpu), memoryGiB: withoutDust(bought.memoryGiB) };
  const sumFor = (invoice: Invoice) => [
    { label: "Rates", text: pricing.published },
    { label: "Size", text: sizeText(pricing.tariff, size, billedSize) },
    ...sumOf(pricing, size, demand, invoice),
    waitLine(invoice),
  ];
  return {
    ...who,
    ...bill,
    paused: bill.paused && { ...bill.paused, sum: sumFor(bill.paused) },
    waitMs,
    startupMs,
    callsMs,
    monthlyWaitMs: waitMs * usage.sessionsPerDay * DAYS_A_MONTH,
    assumed: waits.filter((figure) => profile[figure].kind === "assumed"),
    derived: waits.filter((figure) => profile[figure].kind === "derived"),
    billedSeconds: bill.reading.billedSeconds,
    billedSize,
    rules: billingRules(pricing, size, billedSize),
    sum: sumFor(bill),
    caveats: pricing.caveats,
    warning: doubtAbout(profile.id)?.text,
    plans: fit.plans.filter((_, i) => isWorthNaming(fit.planNames[i], pricing, bill)),
    ownRates: pricing.basis === "own rates",
    priceSource: pricing.sources[0],
    sources: pricing.sources,
    checkedAgainst: pricing.checkedAgainst,
    provisional: profile.provisional,
    unconfirmed: fit.unknownLimits.join("; ") || undefined,
  };
}
