import { formatSize } from "@arena/results";
import { formatPercent } from "@arena/results/internal";
import { formatAmount, formatSeconds } from "../../providers/amounts.ts";
import type { Pricing } from "../../providers/prices/price.ts";
import type { Size, Tariff } from "../../providers/prices/tariff.ts";

/** How time is rounded, where that can move a bill. */
export function roundingRules(tariff: Tariff): string[] {
  const { minimumSeconds, incrementSeconds: step = 0, forgivenSeconds = 0 } = tariff;
  const on = tariff.roundsMemoryOnly ? " on memory" : "";
  const roundsDown = forgivenSeconds > 0 && forgivenSeconds >= step * 0.99;
  const minimum = minimumSeconds ? [`${minimumSeconds} s minimum${on}`] : [];
  if (roundsDown)
    return [...minimum, `rounded down to ${step} s${minimumSeconds ? "" : `, at least ${step} s (assumed)`}`];
  return [
    ...minimum,
    ...(step >= 1 ? [`${step} s steps${on}`] : []),
    ...(forgivenSeconds > 0 ? [`first ${forgivenSeconds} s of a step free`] : []),
  ];
}

export const isResized = (wanted: Size, billed: Size): boolean =>
  billed.vcpu !== wanted.vcpu || billed.memoryGiB !== wanted.memoryGiB;

/** The billing rules that set a provider's bill apart from rate times time, each in a few words. */
export function billingRules({ tariff, terms, multiplier }: Pricing, wanted: Size, billed: Size): string[] {
  const floor = tariff.activeCpuFloor;
  return [
    terms.server && "flat rate",
    floor !== undefined && (floor > 0 ? `active CPU, at least ${formatPercent(floor)}` : "active CPU"),
    tariff.usdPerVcpuSecond === 0 && tariff.usdPerGiBSecond > 0 && "memory only",
    terms.standbyAfterSeconds !== undefined && `sleeps after ${formatSeconds(terms.standbyAfterSeconds)}`,
    ...roundingRules(tariff),
    tariff.billsBoot && "boot time billed",
    tariff.usdPerCreate && "a fee to create",
    multiplier !== 1 && `region × ${formatAmount(Number(multiplier.toFixed(2)))}`,
    isResized(wanted, billed) && `billed as ${formatSize(billed)}`,
  ].filter((rule) => typeof rule === "string");
}
