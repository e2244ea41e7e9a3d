import {
  formatMs,
  formatSize,
  type ResultView,
  type RichCell,
  type ViewFact,
  type ViewSection,
  viewTable,
} from "@arena/results";
import { formatPercent, formatUsd, MISSING } from "@arena/results/internal";
import { formatAmount, formatCount, formatSeconds } from "../../providers/amounts.ts";
import { describeLeftOut } from "../../providers/features/describe.ts";
import { DAYS_A_MONTH } from "../../providers/prices/terms.ts";
import type { Basis } from "../demand.ts";
import type { Invoice, InvoiceParts } from "../invoice.ts";
import { isCandidate, lossOf, waitUnder } from "./picks.ts";
import type { Plan } from "./plan.ts";
import type { PlanRow } from "./row.ts";
import type { SumLine } from "./sum.ts";

export const POLICY_LABELS = { running: "Kept running", paused: "Paused" } as const;
export type Policy = keyof typeof POLICY_LABELS;

export const PART_LABELS: Record<keyof InvoiceParts, string> = {
  compute: "Compute",
  idle: "Idle",
  storage: "Storage",
  plan: "Plan",
};

export const BILLS_LEGEND = [
  "Each bill is for a month, with the plan that the usage needs. * marks an estimated price.",
  'A wait with "about" is partly derived or assumed. A trade-off is a provider that no other beats on both bill and waiting.',
];

/** One policy's month, ready to draw. */
export interface MonthView {
  policy: Policy;
  usd: number;
  total: string;
  parts: { part: keyof InvoiceParts; usd: number; text: string }[];
  wait: string;
  sum: SumLine[];
}

/** One provider's bill, ready to draw. */
export interface BillView {
  provider: string;
  name: string;
  /** Whether it can be recommended. */
  candidate: boolean;
  mark: RichCell;
  plan: string;
  rules: string;
  /** Kept running, and then paused where that differs. */
  months: MonthView[];
  /** What stands in for a paused month that is not there. */
  noPause?: string;
  /** What could change the reader's mind about this provider. */
  cautions: string[];
  notes: string[];
  sources: string[];
}

/** The terminal draws the sections. A page draws `bills`, from which the first and the folded sections are made. */
export interface PlanView extends ResultView {
  bills: BillView[];
}

export const BASIS_LABELS: Record<Basis, string> = {
  measured: "measured",
  trace: "from the trace",
  typed: "typed",
  assumed: "assumed",
};

function factsOf({ usage, basis, traced, require }: Plan): ViewFact[] {
  const many = traced && traced.sessions > 1;
  const mean = many ? " on average" : "";
  const length = traced ? formatMs(usage.sessionSeconds * 1000) : formatSeconds(usage.sessionSeconds);
  const facts: [string, string, Basis][] = [
    ["Sessions a month", formatAmount(usage.sessionsPerDay * DAYS_A_MONTH), basis.sessionsPerDay],
    ["Session length", `${length}${mean}`, basis.sessionSeconds],
    ["Calls a session", formatAmount(Number(usage.callsPerSession.toFixed(1))) + mean, basis.callsPerSession],
    ["Running a command", `${formatPercent(usage.busyShare)} of the time`, basis.busyShare],
    ["CPU use", formatPercent(usage.cpuUse), basis.cpuUse],
    ["Size", formatSize(usage), basis.vcpu === basis.memoryGiB ? basis.vcpu : "assumed"],
    ["Most at once", formatAmount(usage.concurrency), basis.concurrency],
    ["Pause after", `${formatSeconds(usage.pauseAfterSeconds)} idle`, basis.pauseAfterSeconds],
  ];
  if (many) facts.splice(2, 0, ["Longest session", formatMs(traced.longestSeconds * 1000), "trace"]);
  if (usage.lingerSeconds > 0) facts.push(["Idle at the end", formatSeconds(usage.lingerSeconds), basis.lingerSeconds]);
  if (require.length > 0) facts.push(["Required", require.join(", "), "typed"]);
  return facts.map(([label, value, from]) => ({ label, value, hint: BASIS_LABELS[from] }));
}

function markOf(row: PlanRow): RichCell {
  const { unconfirmed, cheapest, cheapestFirm, fastest, bestTradeOff } = row;
  if (!isCandidate(row)) return { text: unconfirmed ? "unconfirmed" : "provisional", tone: "muted" };
  const marks = [cheapest ? "cheapest" : cheapestFirm && "cheapest firm", fastest && "fastest"].filter(Boolean);
  return { text: marks.join(", ") || (bestTradeOff ? "trade-off" : ""), tone: "best" };
}

export function describePlan({
  plan,
  planFeeUsd,
  machines,
}: Pick<Invoice, "plan" | "planFeeUsd" | "machines">): string {
  if (machines) return formatCount(machines, "machine");
  if (!plan) return "fee unknown";
  if (planFeeUsd === null) return `${plan.name}, fee unpublished`;
  return planFeeUsd > 0 ? `${plan.name}, ${formatUsd(planFeeUsd)}` : plan.name;
}

function monthOf(row: PlanRow, policy: Policy, invoice: Invoice & { sum: SumLine[] }): MonthView {
  const rough = row.derived.length + row.assumed.length > 0;
  const parts = (Object.keys(PART_LABELS) as (keyof InvoiceParts)[]).map((part) => {
    const usd = invoice.parts[part];
    return { part, usd, text: `${PART_LABELS[part]} ${formatUsd(usd)}` };
  });
  return {
    policy,
    usd: invoice.monthlyUsd,
    total: formatUsd(invoice.monthlyUsd, row.estimated),
    parts: parts.filter(({ usd }) => usd > invoice.monthlyUsd * 1e-6),
    wait: (rough ? "about " : "") + formatMs(waitUnder(row, invoice)),
    sum: invoice.sum,
  };
}

const sentences = (...lines: (string | false | undefined)[]) =>
  [...new Set(lines.filter((line) => !!line))] as string[];

function billOf(row: PlanRow): BillView {
  const { paused, checkedAgainst, priceDate, ownRates } = row;
  const differs = paused !== null && paused.reading.sleeps > 0 && paused.monthlyUsd !== row.monthlyUsd;
  const unpriced = row.sleepsAfterSeconds === null ? "no price" : "automatic";
  return {
    provider: row.provider,
    name: row.name,
    candidate: isCandidate(row),
    mark: markOf(row),
    plan: describePlan(row),
    rules: row.rules.join("; "),
    months: [monthOf(row, "running", row), ...(differs ? [monthOf(row, "paused", paused)] : [])],
    noPause: differs ? undefined : paused ? "the same" : unpriced,
    cautions: sentences(
      row.warning,
      row.unconfirmed && `It is ${row.unconfirmed}.`,
      lossOf(row),
      differs && lossOf(row, paused),
      differs && paused.plan !== row.plan && `Paused, its plan is ${describePlan(paused)}.`,
    ),
    notes: sentences(
      row.doubt && `This price is an estimate. ${row.doubt}`,
      row.plans.length > 0 && `Needs ${row.plans.join("; ")}.`,
      ...row.caveats,
      !ownRates && `Prices of ${priceDate ?? "no known date"}, checked against ${checkedAgainst ?? "no real bill"}.`,
    ),
    sources: row.sources,
  };
}

function billsTable(bills: BillView[]) {
  const paused = ({ months: [, month], noPause }: BillView) =>
    month?.total ?? { text: noPause ?? "", tone: "muted" as const };
  return viewTable(
    "A month's bill",
    bills,
    [
      { title: "Provider", role: "name", cell: ({ name, provider }) => ({ text: name, provider }) },
      { title: POLICY_LABELS.running, role: "lead", cell: ({ months }) => months[0]?.total ?? MISSING },
      { title: POLICY_LABELS.paused, cell: paused },
      { title: "Best", role: "text", cell: ({ mark }) => mark },
      { title: "Plan", role: "text", cell: ({ plan }) => plan },
      { title: "Waiting a session", cell: ({ months }) => months[0]?.wait ?? MISSING },
      { title: "If paused", cell: ({ months }) => months[1]?.wait ?? "" },
    ],
    [
      ...BILLS_LEGEND,
      'Paused: "automatic" is a provider that only sleeps by itself, and "no price" one whose pause is missing or not priced.',
    ],
  );
}

function sumSection({ name, months, rules, notes, sources }: BillView): ViewSection["blocks"] {
  const about = [
    ...(rules ? [{ label: "Rules", text: rules }] : []),
    ...notes.map((text) => ({ label: "Note", text })),
    ...sources.map((text) => ({ label: "Source", text })),
  ];
  return months.map(({ policy, sum, parts }, i) => {
    const lines = [
      ...sum,
      { label: "Of which", text: parts.map(({ text }) => text).join(", ") },
      ...(i === 0 ? about : []),
    ];
    const heading = `${name}, ${POLICY_LABELS[policy].toLowerCase()}`;
    return {
      kind: "code",
      text: [heading, ...lines.map(({ label, text }) => `  ${label.padEnd(11)}${text}`)].join("\n"),
    };
  });
}

/** What a plan says, for any medium. */
export function planView(plan: Plan): PlanView {
  const bills = plan.rows.map(billOf);
  const [headline, ...reasons] = plan.picks.flatMap(({ label, name, text, cautions }) => [
    `${label}: ${name}, ${text}.`,
    ...cautions.map((caution) => `  ${caution}`),
  ]);
  const list = (title: string, items: string[], folded = false): ViewSection => ({
    title,
    folded,
    blocks: [{ kind: "list", items }],
  });
  return {
    title: plan.summary,
    mode: plan.mode,
    answer: headline === undefined ? undefined : { headline, reasons },
    facts: factsOf(plan),
    bills,
    sections: [
      { title: "A month's bill", blocks: [billsTable(bills)] },
      list(
        "Before you choose",
        bills.flatMap(({ name, cautions }) => cautions.map((line) => `${name}: ${line}`)),
      ),
      ...describeLeftOut(plan.leftOut).map(({ heading, lines }) => list(heading, lines)),
      { title: "Each provider's rates and whole sum", folded: true, blocks: bills.flatMap(sumSection) },
      list("Assumptions", plan.assumptions),
    ],
    notes: plan.warnings.map((text) => ({ text, weight: "decisive" })),
  };
}
