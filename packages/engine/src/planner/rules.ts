import { formatPercent } from "@arena/results";
import type { Size, Tariff } from "../prices/tariff.ts";

/** The billing rules that set a provider's bill apart from rate times time, each in a few words. */
export function billingRules(tariff: Tariff, wanted: Size, billed: Size): string[] {
  const { activeCpuFloor: floor, minimumSeconds, incrementSeconds = 0 } = tariff;
  const on = tariff.roundsMemoryOnly ? " on memory" : "";
  const resized = billed.vcpu !== wanted.vcpu || billed.memoryGiB !== wanted.memoryGiB;
  return [
    floor !== undefined && (floor > 0 ? `active CPU, at least ${formatPercent(floor)}` : "active CPU"),
    tariff.usdPerVcpuSecond === 0 && tariff.usdPerGiBSecond > 0 && "memory only",
    minimumSeconds && `${minimumSeconds} s minimum${on}`,
    incrementSeconds > 1 && `${incrementSeconds} s steps${on}`,
    tariff.billsBoot && "boot time billed",
    tariff.usdPerCreate && "a fee to create",
    resized && `billed as ${billed.vcpu} vCPU, ${billed.memoryGiB} GiB`,
  ].filter((rule) => typeof rule === "string");
}
