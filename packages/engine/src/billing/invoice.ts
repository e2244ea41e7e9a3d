import { fitOf, type Requirements } from "../providers/features/fit.ts";
import type { Pricing } from "../providers/prices/price.ts";
import { purchase, type Size, scaleTariff } from "../providers/prices/tariff.ts";
import {
  DAYS_A_MONTH,
  SECONDS_A_MONTH,
  type Survives,
  sandboxesPerMachine,
  type VendorPlan,
} from "../providers/prices/terms.ts";
import { type Charge, chargesOf, totalUsd } from "./charges.ts";
import type { Demand } from "./demand.ts";
import { type IdlePolicy, type MeterReading, meter } from "./meter.ts";
import { peakConcurrency } from "./usage.ts";

/** A month's dollars, by what they pay for. Idle has all running time without a command: waits, rounding, pauses and resumes. */
export type InvoiceParts = Record<"compute" | "idle" | "storage" | "plan", number>;

/** A month on one provider, under one policy. */
export interface Invoice {
  /** One finished session, with its share of the failed attempts, and without the plan. */
  sessionUsd: number;
  /** Everything, the plan included. */
  monthlyUsd: number;
  /** What the plan adds: of a minimum spend, only the shortfall. Null when no fee is published. */
  planFeeUsd: number | null;
  /** The cheapest plan, in all, that allows the usage. */
  plan?: VendorPlan;
  parts: InvoiceParts;
  /** The waiting that resumes add to a session. */
  addedWaitMs: number;
  /** What survives, where a sandbox sleeps and is resumed. */
  keeps?: Survives;
  /** The idle time after which the sandbox sleeps. Null is never. */
  sleepsAfterSeconds: number | null;
  /** How many of your own servers the peak needs. */
  machines?: number;
  reading: MeterReading;
  charges: Charge[];
}

/** One provider, with the size that it is asked for. */
export interface Offer {
  provider: string;
  pricing: Pricing;
  size: Size;
  bootSeconds: number;
  pauseSeconds: number;
  resumeSeconds: number;
}

export const requirementsOf = ({ usage, features, longestSeconds }: Demand, size: Size): Requirements => ({
  ...size,
  features,
  sessionSeconds: longestSeconds,
  concurrency: usage.concurrency,
});

/** The lowest plan that allows the usage, and those above it. If its fee is unpublished, it stands alone. */
function plansAllowing({ provider, pricing }: Offer, requirements: Requirements): (VendorPlan | undefined)[] {
  const { plans } = pricing.terms;
  if (!plans) return [undefined];
  const { planNames } = fitOf(provider, requirements);
  const isNeeded = ({ name, covers = [] }: VendorPlan) => [name, ...covers].some((one) => planNames.includes(one));
  const [lowest, ...higher] = plans.slice(Math.max(0, plans.findLastIndex(isNeeded)));
  return [lowest, ...(lowest?.usd === null ? [] : higher.filter(({ usd }) => usd !== null))];
}

function monthOf(offer: Offer, { usage }: Demand, reading: MeterReading, plan: VendorPlan | undefined) {
  const { tariff, terms } = offer.pricing;
  const sessions = usage.sessionsPerDay * DAYS_A_MONTH;
  const wanted = { ...offer.size, diskGiB: usage.diskGiB };
  const charges = chargesOf(reading, scaleTariff(tariff, plan?.rateFactor ?? 1), terms, wanted);
  const storage = sessions * totalUsd(charges.filter(({ item }) => item === "disk" || item === "stored"));
  let sessionUsd = totalUsd(charges);
  let compute = sessions * totalUsd(charges, "computeUsd");
  let machines: number | undefined;
  if (terms.server) {
    const places = sandboxesPerMachine(terms.server, offer.size);
    machines = Math.ceil(usage.concurrency / places);
    sessionUsd += (machines * terms.server.usdPerMonth) / sessions;
    compute += (terms.server.usdPerMonth / places) * ((sessions * reading.busySeconds) / SECONDS_A_MONTH);
  }
  const usageUsd = sessions * sessionUsd;
  const planFeeUsd = plan?.usd == null ? null : Math.max(0, plan.usd - (plan.isMinimum ? usageUsd : 0));
  const parts = { compute, idle: Math.max(0, usageUsd - compute - storage), storage, plan: planFeeUsd ?? 0 };
  return { sessionUsd, monthlyUsd: usageUsd + parts.plan, planFeeUsd, plan, parts, machines, charges };
}

/** Kept running, which includes any standby that the provider does by itself, or else paused after `pauseAfterSeconds`. */
export function invoiceOf(offer: Offer, demand: Demand, pauseAfterSeconds = Infinity): Invoice {
  const { tariff, terms } = offer.pricing;
  const { standbyAfterSeconds = Infinity, billsMemoryAsUsed } = terms;
  const byHand = pauseAfterSeconds < standbyAfterSeconds;
  const policy: IdlePolicy = {
    afterSeconds: byHand ? pauseAfterSeconds : standbyAfterSeconds,
    pauseSeconds: byHand ? offer.pauseSeconds : 0,
    resumeSeconds: offer.resumeSeconds,
    freePauseAndResume: terms.freePauseAndResume,
  };
  const settings = {
    tariff,
    size: purchase(tariff, offer.size),
    bootSeconds: offer.bootSeconds,
    billsMemoryAsUsed,
    policy,
  };
  const { longestRunSeconds, ...reading } = meter(demand.sessions, demand.finished, settings);

  const needs = requirementsOf(demand, offer.size);
  if (byHand && reading.sleeps > 0) {
    needs.features = [...demand.features, "pause"];
    if (terms.pauseFreesLimits) {
      const running = { sessionsPerDay: demand.usage.sessionsPerDay, sessionSeconds: reading.runningSeconds };
      needs.sessionSeconds = Math.min(demand.longestSeconds, longestRunSeconds);
      if (demand.basis.concurrency === "assumed") {
        needs.concurrency = Math.min(demand.usage.concurrency, peakConcurrency(running));
      }
    }
  }
  const cheapest = plansAllowing(offer, needs)
    .map((plan) => monthOf(offer, demand, reading, plan))
    .reduce((best, month) => (month.monthlyUsd < best.monthlyUsd ? month : best));
  return {
    ...cheapest,
    addedWaitMs: Math.round(reading.addedWaitSeconds * 1000),
    keeps: reading.resumes > 0 ? (byHand ? terms.pauseKeeps : terms.standbyKeeps) : undefined,
    sleepsAfterSeconds: Number.isFinite(policy.afterSeconds) ? policy.afterSeconds : null,
    reading,
  };
}
