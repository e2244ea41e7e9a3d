import type { Basis, InvoiceParts, Usage } from "@arena/engine";
import { BASIS_LABELS, describePlan, lossOf, PART_LABELS, POLICY_LABELS } from "@arena/engine/internal";
import { type Block, formatMs, type ViewFact, type ViewSection, viewTable } from "@arena/results";
import { formatPercent, formatUsd, listOf, plural } from "@arena/results/internal";
import { isCheaper } from "../decision/decision.ts";
import { RESUMES_WANTED, savesByPausing } from "../decision/pausing.ts";
import type { EvaluationEstimate } from "../plan.ts";
import type { EvaluatedProvider, Evaluation, Month, MonthlyBill, PauseProof } from "../types.ts";
import { against, describeUsage, type Figures, inOrder, isOwnWork, namesOf } from "./words.ts";

type Billed = EvaluatedProvider & { bill: MonthlyBill };

const billedIn = (figures: Figures) => inOrder(figures).filter((own): own is Billed => own.bill !== undefined);
const countedMonth = ({ bill }: EvaluatedProvider) => bill?.[bill.policy];

/** Whether a part of its bill does not grow with the volume. */
export const hasFlatFee = (own: EvaluatedProvider) =>
  Boolean(countedMonth(own)?.planFeeUsd || countedMonth(own)?.machines);

const NOT_COUNTED: Record<PauseProof, string> = {
  worked: "it does not change the answer",
  failed: "a pause or a resume failed",
  "ends-processes": "a pause would end the background process that your work starts",
  "not-offered": "Arena cannot pause it",
  "not-tested": "pausing was not tested",
};

function pauseSentence({ provider, estimatedPrice, bill: { policy, running, paused, usage, basis } }: Billed): string {
  if (!paused) return "";
  const usd = ({ monthlyUsd }: Month) => formatUsd(monthlyUsd, estimatedPrice);
  const after = `${formatMs(usage.pauseAfterSeconds * 1000)} idle${basis.pauseAfterSeconds === "assumed" ? " (assumed)" : ""}`;
  if (policy === "running")
    return `Pausing after ${after} would bring ${provider} to ${usd(paused)}. That is not counted: ${NOT_COUNTED[paused.proof]}.`;
  const adds = `Resumes add ${formatMs(paused.addedWaitMs)} of waiting a session, which the answer counts.`;
  const counts = `The bill for ${provider} counts on pausing after ${after}, which worked in at least ${RESUMES_WANTED} tries; kept running, it is ${usd(running)}.`;
  return [counts, paused.addedWaitMs > 0 && adds, lossOf(running, paused)].filter(Boolean).join(" ");
}

function noBillSentence(figures: Figures): string | false {
  const unpriced = inOrder(figures).filter(({ priceBasis }) => !priceBasis);
  return unpriced.length > 0 && `No price is known for ${namesOf(unpriced)}, so cost could not be compared.`;
}

/** The price in the answer: the bills, and what they rest on that could change which is lower. */
export function costSentences(figures: Figures): string[] {
  if (figures.mode === "local") return [];
  const billed = billedIn(figures);
  const bill = (own: Billed) => `${own.estimatedPrice ? "an estimated " : ""}${formatUsd(own.monthlyUsd)}`;
  const feeDecides =
    figures.assumed.includes("sessionsPerDay") &&
    billed.some((own) => hasFlatFee(own) && billed.some((rival) => isCheaper(rival, own) || isCheaper(own, rival)));
  const bills = [
    billed.length > 0 && `A month costs ${against(billed, bill)}, at ${describeUsage(figures)}.`,
    feeDecides &&
      "That holds a flat fee, so another volume could change the answer: give yours with --sessions-per-day.",
    noBillSentence(figures),
  ];
  const telling = (own: Billed) =>
    figures.pausing.includes(own.provider) || (savesByPausing(own) && own.bill.paused?.proof !== "not-tested");
  return [bills.filter(Boolean).join(" "), ...billed.filter(telling).map(pauseSentence)];
}

/** The figures behind a session's bill, each with where it comes from. */
function factsOf(billed: Billed[], evaluation: Evaluation): ViewFact[] {
  const [{ usage, basis }] = billed.map(({ bill }) => bill) as [MonthlyBill];
  const each = (figure: (bill: MonthlyBill) => string) =>
    new Set(billed.map(({ bill }) => figure(bill))).size > 1
      ? listOf(billed.map(({ provider, bill }) => `${figure(bill)} on ${provider}`))
      : figure((billed[0] as Billed).bill);
  const timeOf = (share: (busy: number) => number) =>
    each(({ usage }) => formatMs(usage.sessionSeconds * share(usage.busyShare) * 1000));
  const cpuBasis = billed.find(({ bill }) => bill.basis.cpuUse !== "measured")?.bill.basis.cpuUse ?? "measured";
  const { sessions = 0, needed = 0 } = evaluation.concurrency ?? {};
  const pauses = billed.flatMap(({ bill }) => bill.paused ?? []);
  const facts: ([string, string, Basis | "none"] | false)[] = [
    ["Volume", describeVolume(usage), basis.sessionsPerDay],
    ["Commands", timeOf((busy) => busy), isOwnWork(evaluation) ? "measured" : basis.busyShare],
    ["Idle", basis.gaps === "none" ? "none" : timeOf((busy) => 1 - busy), basis.gaps],
    basis.gaps !== "none" && ["Calls", String(Math.round(usage.callsPerSession)), basis.callsPerSession],
    usage.lingerSeconds > 0 && ["Idle at the end", formatMs(usage.lingerSeconds * 1000), basis.lingerSeconds],
    ["CPU use", each(({ usage }) => formatPercent(usage.cpuUse)), cpuBasis],
    [
      "Most at once",
      each(({ usage }) => usage.concurrency.toLocaleString("en-US")),
      needed > sessions ? "assumed" : basis.concurrency,
    ],
    pauses.length > 0 && ["Pause after", `${formatMs(usage.pauseAfterSeconds * 1000)} idle`, basis.pauseAfterSeconds],
  ];
  const noGaps = "assumed: give a timed --trace, or --session-length";
  return facts
    .filter((fact) => fact !== false)
    .map(([label, value, from]) => ({ label, value, hint: from === "none" ? noGaps : BASIS_LABELS[from] }));
}

const describeVolume = ({ sessionsPerDay }: Usage) =>
  `${plural(Number(sessionsPerDay.toFixed(sessionsPerDay < 10 ? 2 : 0)), "session")} a day`;

/** Whose price it is, the plan, and what sleeping loses. */
function termsOf({ provider, priceBasis, priceDate, bill: { policy, running, paused } }: Billed): string {
  const plan = describePlan(running);
  const sentences = [
    `${provider}: ${priceBasis}${priceDate ? ` of ${priceDate}` : ""}; ${running.plan ? plan : `plan ${plan}`}.`,
    lossOf(running),
    paused && describePlan(paused) !== plan && `Paused: ${describePlan(paused)}.`,
    paused && lossOf(running, paused),
    paused && policy === "running" && `The paused bill is not counted: ${NOT_COUNTED[paused.proof]}.`,
  ];
  return [...new Set(sentences)].filter(Boolean).join(" ");
}

function billBlocks(billed: Billed[], evaluation: Evaluation): Block[] {
  const rows = billed.flatMap((own) =>
    (["running", "paused"] as const).flatMap((policy) => {
      const month = own.bill[policy];
      return month ? { own, policy, month, label: policy === "paused" ? `${own.provider}, paused` : own.provider } : [];
    }),
  );
  const parts = (Object.keys(PART_LABELS) as (keyof InvoiceParts)[]).filter((part) =>
    rows.some(({ month }) => month.parts[part] > month.monthlyUsd * 1e-6),
  );
  const bars = rows.map(({ label, month }) => ({ label, values: parts.map((part) => month.parts[part]) }));
  const table = viewTable(
    "A month's bill",
    rows,
    [
      {
        title: "Provider",
        role: "name",
        cell: ({ own: { provider, bill }, policy }) => ({
          text: provider,
          under:
            bill.paused && `${POLICY_LABELS[policy].toLowerCase()}${policy === bill.policy ? "" : ", not counted"}`,
        }),
      },
      { title: "A month", role: "lead", cell: ({ own, month }) => formatUsd(month.monthlyUsd, own.estimatedPrice) },
      {
        title: "Resumes add",
        cell: ({ own, month: { addedWaitMs } }) =>
          addedWaitMs > 0
            ? { text: formatMs(addedWaitMs), under: BASIS_LABELS[own.bill.paused?.resume.basis ?? "assumed"] }
            : "",
      },
    ],
    [
      `A month is the whole invoice for ${describeUsage(evaluation)}.`,
      isOwnWork(evaluation) && "Finished sessions pay for the failed attempts too.",
      billed.some(({ estimatedPrice }) => estimatedPrice) && "* marks an estimated price.",
    ],
  );
  const chart = { type: "stacks", axis: "A month", unit: "usd", rows: bars } as const;
  return [
    { kind: "chart", chart: { ...chart, parts: parts.map((part) => PART_LABELS[part]) } },
    table,
    { kind: "list", items: billed.map(termsOf) },
    { kind: "facts", facts: factsOf(billed, evaluation) },
  ];
}

export function costSection(evaluation: Evaluation): ViewSection {
  const title = "What it costs";
  const text = (text: string): Block => ({ kind: "text", text });
  if (evaluation.mode === "local")
    return { title, blocks: [text("There is no bill: these ran on one machine, not on a paid service.")] };
  const billed = billedIn(evaluation);
  const unbilled = inOrder(evaluation).flatMap(({ provider, bill, priceBasis, sized }) => {
    if (bill) return [];
    const remedy = `Give yours as providers.${sized?.provider ?? provider}.rates in arena.config.json.`;
    return text(
      `There is no bill for ${provider}: ${priceBasis ? "no run finished there." : `no price is known. ${remedy}`}`,
    );
  });
  return { title, blocks: [...(billed.length > 0 ? billBlocks(billed, evaluation) : []), ...unbilled] };
}

/** What a dry run can say of a month's bill, in words. */
export function describeMonth({ month: { usage, basis, providers } }: EvaluationEstimate): string[] {
  if (providers.length === 0) return [];
  const volume = `${describeVolume(usage)} (${BASIS_LABELS[basis.sessionsPerDay]})`;
  const length = `${formatMs(usage.sessionSeconds * 1000)} (${BASIS_LABELS[basis.sessionSeconds]})`;
  return [
    "",
    `Before any measuring, a month of ${volume}, each ${length}, would cost:`,
    ...providers.map(({ provider, monthlyUsd, pausedUsd, estimated }) => {
      const paused =
        pausedUsd !== undefined && pausedUsd < monthlyUsd
          ? `, or ${formatUsd(pausedUsd, estimated)} if pausing works`
          : "";
      return `  ${provider}: ${formatUsd(monthlyUsd, estimated)}${paused}`;
    }),
  ];
}
