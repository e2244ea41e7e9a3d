import { formatSize, formatUsd } from "@arena/results";
import { formatAmount } from "../../providers/amounts.ts";
import type { Bill, Tariff } from "../../providers/prices/tariff.ts";
import { isResized, roundingRules } from "./rules.ts";
import { DAYS_A_MONTH, type Usage } from "./usage.ts";

/** One step of a bill's arithmetic. */
export interface SumLine {
  label: string;
  text: string;
}

const usd = (amount: number) => `$${formatAmount(amount)}`;
const seconds = (amount: number) => `${formatAmount(amount)} s`;

function sizeText({ sizes, minGiBPerVcpu: least, maxGiBPerVcpu: most }: Tariff, usage: Usage, { billedSize }: Bill) {
  if (!isResized(usage, billedSize)) return formatSize(billedSize);
  const ratio =
    least === most
      ? `${least}`
      : [least && `at least ${least}`, most && `at most ${most}`].filter(Boolean).join(" and ");
  const listed = sizes?.some((size) => !isResized(size, billedSize));
  const fromList = listed ? "the smallest listed size that fits" : "the largest listed size, scaled up";
  return `${formatSize(billedSize)} for your ${formatSize(usage)}: ${sizes ? fromList : `sizes have ${ratio} GiB a vCPU`}`;
}

function timeText(tariff: Tariff, { sessionSeconds }: Usage, { meteredSeconds, billedSeconds }: Bill): string {
  const boot = tariff.billsBoot ? ` + ${seconds(meteredSeconds - sessionSeconds)} of boot` : "";
  if (!boot && billedSeconds === sessionSeconds) return seconds(billedSeconds);
  const rules = roundingRules(tariff).join("; ") || (tariff.incrementSeconds && `${tariff.incrementSeconds} s steps`);
  return `${seconds(sessionSeconds)}${boot} is billed as ${seconds(billedSeconds)}${rules ? ` (${rules})` : ""}`;
}

function charges(tariff: Tariff, { billedSize, billedSeconds, cpu, memoryUsd, flatUsd }: Bill) {
  const {
    usdPerVcpuSecond,
    usdPerGiBSecond,
    usdPerSandboxSecond = 0,
    usdPerCreate = 0,
    activeCpuFloor,
    sizes,
  } = tariff;
  const atFloor = activeCpuFloor && cpu.share === activeCpuFloor ? " (the least billed)" : "";
  const busy = activeCpuFloor === undefined ? "" : ` × ${formatAmount(cpu.share * 100)}% busy${atFloor}`;
  const cpuRate = sizes ? usd(cpu.usdPerSecond) : `${formatAmount(billedSize.vcpu)} vCPU × ${usd(usdPerVcpuSecond)}`;
  const memoryRate = `${formatAmount(billedSize.memoryGiB)} GiB × ${usd(usdPerGiBSecond)}`;
  const time = ` × ${seconds(billedSeconds)}`;
  return [
    cpu.usdPerSecond > 0 && {
      label: sizes ? "Compute" : "CPU",
      terms: `${cpuRate} a second${busy} × ${seconds(cpu.seconds)}`,
      usd: cpu.usd,
    },
    memoryUsd > 0 && { label: "Memory", terms: `${memoryRate} a second${time}`, usd: memoryUsd },
    flatUsd > 0 && { label: "Sandbox", terms: `${usd(usdPerSandboxSecond)} a second${time}`, usd: flatUsd },
    usdPerCreate > 0 && { label: "Create", terms: `1 × ${usd(usdPerCreate)}`, usd: usdPerCreate },
  ].filter((charge) => charge !== false);
}

/** The whole sum behind a monthly bill, so that a reader can redo it with a calculator. */
export function sumOf(tariff: Tariff, usage: Usage, bill: Bill): SumLine[] {
  const parts = charges(tariff, bill);
  const monthly = formatUsd(bill.usd * usage.sessionsPerDay * DAYS_A_MONTH);
  const added = `${parts.map((part) => usd(part.usd)).join(" + ")} = ${usd(bill.usd)}`;
  return [
    { label: "Size", text: sizeText(tariff, usage, bill) },
    { label: "Time", text: timeText(tariff, usage, bill) },
    ...parts.map((part) => ({ label: part.label, text: `${part.terms} = ${usd(part.usd)}` })),
    ...(parts.length > 1 ? [{ label: "A session", text: added }] : []),
    {
      label: "A month",
      text: `${usd(bill.usd)} × ${formatAmount(usage.sessionsPerDay)} a day × ${DAYS_A_MONTH} days = ${monthly}`,
    },
  ];
}
