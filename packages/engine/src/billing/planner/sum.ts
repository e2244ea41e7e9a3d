import { formatSize } from "@arena/results";
import { formatUsd } from "@arena/results/internal";
import { formatAmount, formatCount, formatSeconds } from "../../providers/amounts.ts";
import type { Pricing } from "../../providers/prices/price.ts";
import type { Size, Tariff } from "../../providers/prices/tariff.ts";
import { DAYS_A_MONTH, sandboxesPerMachine } from "../../providers/prices/terms.ts";
import type { Charge } from "../charges.ts";
import type { Demand } from "../demand.ts";
import type { Invoice } from "../invoice.ts";
import { isResized, roundingRules } from "./rules.ts";

/** One step of a bill's arithmetic. */
export interface SumLine {
  label: string;
  text: string;
}

const usd = (amount: number) => `$${formatAmount(amount)}`;
const seconds = (amount: number) => `${formatAmount(amount)} s`;

export function sizeText({ sizes, minGiBPerVcpu: least, maxGiBPerVcpu: most }: Tariff, wanted: Size, billed: Size) {
  if (!isResized(wanted, billed)) return formatSize(billed);
  const ratio =
    least === most
      ? `${least}`
      : [least && `at least ${least}`, most && `at most ${most}`].filter(Boolean).join(" and ");
  const listed = sizes?.some((size) => !isResized(size, billed));
  const fromList = listed ? "the smallest listed size that fits" : "the largest listed size, scaled up";
  return `${formatSize(billed)} for your ${formatSize(wanted)}: ${sizes ? fromList : `sizes have ${ratio} GiB a vCPU`}`;
}

function timeText(tariff: Tariff, { sessions }: Demand, { reading, sleepsAfterSeconds }: Invoice): string {
  const { runningSeconds, billedSeconds, asleepSeconds, sleeps, resumes } = reading;
  const rules = roundingRules(tariff).join("; ") || `${tariff.incrementSeconds} s steps`;
  return [
    seconds(runningSeconds),
    tariff.billsBoot && ", with boot,",
    seconds(billedSeconds) !== seconds(runningSeconds) && ` is billed as ${seconds(billedSeconds)} (${rules})`,
    sleeps > 0 &&
      `; ${seconds(asleepSeconds)} asleep after ${formatSeconds(sleepsAfterSeconds ?? 0)} idle, with ${formatCount(resumes, "resume")}`,
    sessions.length > 1 && `; the mean of ${formatCount(sessions.length, "session")}, each billed apart`,
  ]
    .filter(Boolean)
    .join("")
    .replace(/,(;|$)/, "$1");
}

const ITEMS: Record<Charge["item"], [label: string, unit: string]> = {
  cpu: ["CPU", " vCPU"],
  memory: ["Memory", " GiB"],
  sandbox: ["Sandbox", ""],
  create: ["Create", ""],
  disk: ["Disk", " GiB"],
  stored: ["Stored", " GiB"],
};

function chargeLine(charge: Charge, { activeCpuFloor }: Tariff): SumLine {
  const [label, unit] = ITEMS[charge.item];
  const used = charge.item === "cpu" && activeCpuFloor !== undefined ? " of use" : "";
  const time = charge.item === "create" ? "" : ` a second × ${seconds(charge.seconds)}${used}`;
  return { label, text: `${formatAmount(charge.quantity)}${unit} × ${usd(charge.rate)}${time} = ${usd(charge.usd)}` };
}

function planText({ plan }: Invoice): string {
  if (!plan) return "no fee is known";
  if (plan.usd === null) return `${plan.name}, whose fee is not published`;
  const fee = plan.usd === 0 ? "no fee" : `${plan.isMinimum ? "at least " : ""}${usd(plan.usd)} a month`;
  return `${plan.name}: ${fee}${plan.rateFactor ? `, at ${plan.rateFactor} times the rates` : ""}`;
}

/** The whole sum behind a monthly bill, so that a reader can redo it with a calculator. */
export function sumOf({ tariff, terms: { server } }: Pricing, size: Size, demand: Demand, invoice: Invoice): SumLine[] {
  const { charges, sessionUsd, planFeeUsd, monthlyUsd, machines = 0 } = invoice;
  const { sessionsPerDay, concurrency } = demand.usage;
  const added = `${charges.map((charge) => usd(charge.usd)).join(" + ")} = ${usd(sessionUsd)}`;
  const volume = `${usd(sessionUsd)} × ${formatAmount(sessionsPerDay)} a day × ${DAYS_A_MONTH} days`;
  const fee = planFeeUsd ? ` + ${formatUsd(planFeeUsd)} for the plan` : "";
  return [
    server
      ? {
          label: "Machines",
          text:
            `${formatAmount(concurrency)} at once, ${formatAmount(sandboxesPerMachine(server, size))} to a machine: ` +
            `${formatAmount(machines)} × ${usd(server.usdPerMonth)} a month`,
        }
      : { label: "Time", text: timeText(tariff, demand, invoice) },
    ...charges.map((charge) => chargeLine(charge, tariff)),
    ...(charges.length > 1 && !server ? [{ label: "A session", text: added }] : []),
    ...(server && !planFeeUsd ? [] : [{ label: "Plan", text: planText(invoice) }]),
    { label: "A month", text: `${volume}${fee} = ${formatUsd(monthlyUsd)}` },
  ];
}
