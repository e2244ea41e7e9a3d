import { formatReliability } from "@arena/results";
import { formatPercent, formatUsd, listOf } from "@arena/results/internal";
import {
  describeStartUp,
  describeStartUpSet,
  failsOften,
  isCurrent,
  type ProviderStartUps,
  START_UP_RULES,
  type StartUpSet,
  type StartUpText,
  startUpSets,
} from "../../providers/start-ups.ts";
import { type Strength, strengthsOf } from "./contests.ts";
import { isCandidate, lossOf } from "./picks.ts";
import { type Plan, plan } from "./plan.ts";
import type { PlanRow } from "./row.ts";

export interface ShortlistRow {
  provider: string;
  name: string;
  monthlyUsd: number;
  estimated: boolean;
  /** Marked with an asterisk if it is an estimate. */
  bill: string;
  priceSource?: string;
  priceDate?: string;
  /** From the leading data set if that has one. Otherwise from another, and `comparable` is false. */
  startUp: (StartUpText & { comparable: boolean }) | null;
  bestAt: Strength[];
  /** A report that the vendor may have closed, or the like. It is also the first of the cautions. */
  warning?: string;
  /** What to know before choosing it. */
  cautions: string[];
}

/** A short answer for one stated usage. It holds no simulated time. */
export interface Shortlist {
  headline: string;
  usage: string;
  /** The providers that are best at something. */
  picks: ShortlistRow[];
  /** Everyone who was considered, cheapest first. */
  field: ShortlistRow[];
  /** The data set that start-ups are compared in. */
  startUps: Pick<StartUpText, "source" | "method" | "date"> | null;
  /** How far to trust the answer. */
  limits: string[];
  /** Who might have been picked, and why they were not. */
  passedOver: string[];
}

/** A data set in which `theirs` starts quickest, where in the leading one `ours` does. */
interface Dissent {
  set: StartUpSet;
  ours: PlanRow;
  theirs: PlanRow;
  isLater: boolean;
}

const MOST_DISSENTS = 2;
const LEAST_SUCCESS = formatPercent(START_UP_RULES.leastSuccessRate);

/** Why a provider's failures bar it from every pick: those in the leading set, or in runs that are as recent. */
function failureOf({ provider }: PlanRow, sets: readonly StartUpSet[]): string | undefined {
  const [lead] = sets;
  const failed = sets
    .flatMap(({ byProvider }) => byProvider.get(provider) ?? [])
    .find((own) => failsOften(own) && (own.group === lead?.group || isCurrent(own, lead?.date)));
  if (!failed) return undefined;
  const { source, date } = describeStartUp(failed);
  const where = [source.name, date].filter(Boolean).join(", ");
  return `${formatReliability(failed.successRate)} of its sandboxes started (${where})`;
}

function rowOf(
  row: PlanRow,
  sets: readonly StartUpSet[],
  dissents: readonly Dissent[],
  bestAt: Strength[] = [],
): ShortlistRow {
  const { provider, name, monthlyUsd, estimated, priceSource, priceDate, warning, doubt, plans } = row;
  const set = sets.find(({ byProvider }) => byProvider.has(provider));
  const startUp = set?.byProvider.get(provider);
  const later = dissents
    .filter((other) => other.ours === row && other.isLater && other.set.byProvider.has(provider))
    .map(({ theirs }) => theirs.name);
  const stale = startUp && !isCurrent(startUp, set?.date) && "it is much older than the others";
  const unranked = startUp?.unranked ?? stale;
  const cautions = [
    warning,
    later.length > 0 && `Later measurements found ${listOf([...new Set(later)])} the quickest to start.`,
    unranked && `Its start-up cannot be compared: ${unranked}.`,
    doubt && `The price is an estimate. ${doubt}`,
    lossOf(row),
    plans.length > 0 && `Needs ${plans.join("; ")}.`,
  ];
  return {
    provider,
    name,
    monthlyUsd,
    estimated,
    bill: formatUsd(monthlyUsd, estimated),
    priceSource,
    priceDate,
    startUp: startUp ? { ...describeStartUp(startUp), comparable: set === sets[0] } : null,
    bestAt,
    warning,
    cautions: cautions.filter((caution) => typeof caution === "string"),
  };
}

/** The other data sets whose quickest provider is not the leading set's, newest first. */
function dissentsOf([lead, ...others]: readonly StartUpSet[], rows: readonly PlanRow[]): Dissent[] {
  const quickest = (set: StartUpSet | undefined) =>
    set?.order.flatMap((id) => rows.find(({ provider }) => provider === id) ?? [])[0];
  const ours = quickest(lead);
  return others.flatMap((set) => {
    const theirs = quickest(set);
    if (!ours || !theirs || theirs === ours || set.order.length < 2) return [];
    return { set, ours, theirs, isLater: (set.date ?? "") > (lead?.date ?? "") };
  });
}

function describeDissent({ set, ours, theirs }: Dissent): string {
  const { source, method } = describeStartUpSet(set);
  const absent = set.byProvider.has(ours.provider) ? "" : `, and did not measure ${ours.name}`;
  return `${source.name} (${set.date}, ${method}) found ${theirs.name} the quickest to start${absent}.`;
}

function passedOverOf(rows: readonly PlanRow[], eligible: readonly PlanRow[], sets: readonly StartUpSet[]): string[] {
  const firmUsd = eligible.find(({ estimated }) => !estimated)?.monthlyUsd ?? Infinity;
  const order = sets[0]?.order ?? [];
  const ids = new Set(eligible.map(({ provider }) => provider));
  const bestPlace = order.findIndex((id) => ids.has(id));
  const quicker = order.slice(0, Math.max(0, bestPlace));
  return rows.flatMap((row) => {
    const failure = isCandidate(row) && failureOf(row, sets);
    if (failure) return `${row.name} is not picked: ${failure}, and a pick needs ${LEAST_SUCCESS}.`;
    const leads = [
      row.monthlyUsd < firmUsd && `may cost less (${formatUsd(row.monthlyUsd, row.estimated)})`,
      quicker.includes(row.provider) && "started sooner",
    ].filter((lead) => lead !== false);
    if (leads.length === 0) return [];
    const why = isCandidate(row) ? "that price is an estimate" : "too little else is known of it";
    return `${row.name} ${listOf(leads)}, but ${why}.`;
  });
}

/** A server answers each visit to the front page from the same bills. */
let defaultPlan: Plan | undefined;

/** The few providers to look at first, for the planner's default usage and these measured start-ups. */
export function shortlist(providers: readonly ProviderStartUps[]): Shortlist {
  defaultPlan ??= plan();
  const { rows, summary } = defaultPlan;
  const sets = startUpSets(providers);
  const [lead] = sets;
  const candidates = rows.filter(isCandidate);
  const eligible = candidates.filter((row) => !failureOf(row, sets));
  const strengths = strengthsOf(eligible, lead);
  const dissents = dissentsOf(sets, eligible).slice(0, MOST_DISSENTS);
  const picks = [...strengths].map(([row, bestAt]) => rowOf(row, sets, dissents, bestAt));
  const answers = picks.map(
    ({ name, bestAt }) => `${name} for the ${listOf(bestAt.map(({ label }) => label.toLowerCase()))}`,
  );
  return {
    headline: answers.length > 0 ? `${listOf(answers)}.` : "No provider can be recommended on these measurements.",
    usage: summary,
    picks,
    field: candidates.map((row) => rowOf(row, sets, dissents, strengths.get(row))),
    startUps: lead ? { ...describeStartUpSet(lead), date: lead.date } : null,
    limits: [
      "Bills are worked out from list prices, with plan fees, and without discounts, egress or tax. The usage is assumed, and another usage changes the order.",
      "Start-ups are medians of real starts, from one place and account. None is simulated, and none says how fast your own work runs.",
      dissents.length > 0 && `The order depends on who measures, and when. ${dissents.map(describeDissent).join(" ")}`,
      `${lead?.from === "runs" ? "Prices and features" : "Prices, features and start-ups"} were model-transcribed, many of them from a comparison that a competitor keeps.`,
    ].filter((limit) => limit !== false),
    passedOver: passedOverOf(rows, eligible, sets),
  };
}
