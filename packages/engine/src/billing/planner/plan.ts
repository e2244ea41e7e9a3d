import { formatMs, formatSize, InputError } from "@arena/results";
import { formatPercent } from "@arena/results/internal";
import { formatAmount, formatCount, formatSeconds } from "../../providers/amounts.ts";
import { type LeftOut, unknownLast } from "../../providers/features/fit.ts";
import type { RequiredFeature } from "../../providers/features/requirable.ts";
import { daysBetween } from "../../providers/numbers.ts";
import { DAYS_A_MONTH } from "../../providers/prices/terms.ts";
import { ABSENCE_SECONDS } from "../activity.ts";
import { ASSUMED_DISK_GIB } from "../charges.ts";
import { ASSUMED_CORES, type Demand, demandOf, type UsageRequest } from "../demand.ts";
import { BUSY_HOURS } from "../usage.ts";
import { candidatesOf, type FieldRequest } from "./field.ts";
import { isCandidate, markRows, type PlanPick, picksOf } from "./picks.ts";
import { type PlanRow, rowOf } from "./row.ts";

export type PlanRequest = Omit<UsageRequest, "attempts"> & FieldRequest;

export interface Plan {
  mode: "simulated";
  usage: Demand["usage"];
  /** Whether each figure of the usage was read from the traces, typed or assumed. */
  basis: Demand["basis"];
  /** The sessions found in the traces. */
  traced?: { sessions: number; longestSeconds: number };
  require: RequiredFeature[];
  /** The sandboxes at once that limits and plans were checked against. */
  concurrency: number;
  /** The usage, as a sentence. */
  summary: string;
  /** Empty when no provider can be recommended. */
  picks: PlanPick[];
  /** What is doubtful about the question itself. */
  warnings: string[];
  /** Cheapest first, and those that cannot be recommended last. */
  rows: PlanRow[];
  /** Providers that lack a required feature or a price, are not known to have it, or have a limit that the usage passes. */
  leftOut: LeftOut[];
  assumptions: string[];
}

function assumptionsOf({ basis }: Demand): string[] {
  const traced = basis.sessionSeconds === "trace";
  return [
    `A month is ${DAYS_A_MONTH} days. Each session creates one sandbox and destroys it at the end.`,
    traced
      ? `Each traced session is billed apart, and stands for an equal part of the month. An absence of over ${formatSeconds(ABSENCE_SECONDS)} starts a new one.`
      : "A session is cut into equal slots, one for each call, and each slot starts with its command.",
    traced &&
      basis.cpuUse === "assumed" &&
      `A trace has no CPU time. It is taken as ${formatPercent(ASSUMED_CORES)} of one core over the session, as the AgentCgroup study saw.`,
    basis.concurrency === "assumed" &&
      `A day's sessions start at random within ${BUSY_HOURS} hours, and the peak is three standard deviations over the mean.`,
    "A session is as long on every provider. A faster CPU does not shorten it.",
    "Waiting is the mean start-up, each call's round trip and each resume. The commands' own time is left out.",
    "Unless a provider is known to differ, a pause and a resume each take as long as a start-up, and are billed as running.",
    "Where a provider's rule for idle or paused time is not known, that time is billed as running.",
    basis.diskGiB === "assumed" && `The disk is the provider's default, or else ${ASSUMED_DISK_GIB} GiB.`,
    "Prices are list prices on the dates shown. Free plans with a quota, free credit, discounts, egress and tax are left out.",
    "A limit is the highest that the vendor publishes for any plan. A contract may raise it.",
    "Provisional and unconfirmed providers are listed but never marked, except that your own rates always compete on price.",
  ].filter((line) => typeof line === "string");
}

/** A session holds its calls, so one that is shorter than they take was probably given in the wrong unit. */
function shortSessionWarning({ usage, basis }: Demand, rows: readonly PlanRow[]): string | false {
  const { sessionSeconds, callsPerSession } = usage;
  const over = rows.map(({ callsMs }) => callsMs).filter((ms) => ms > sessionSeconds * 1000);
  const longestMs = Math.max(...over);
  const minutesFit = Number.isInteger(sessionSeconds) && sessionSeconds < 60 && sessionSeconds * 60_000 > longestMs;
  return (
    basis.sessionSeconds !== "trace" &&
    over.length > 0 &&
    `A session of ${formatSeconds(sessionSeconds)} is too short for its ${formatCount(callsPerSession, "call")} on ` +
      `${over.length} of ${rows.length} providers, where they take up to ${formatMs(longestMs)}. Those bills are too low. ` +
      (minutesFit
        ? `For ${sessionSeconds} minutes, write ${sessionSeconds}m.`
        : "Give a longer session or fewer calls.")
  );
}

/** Logs may be a sample, so their dates are offered as a guide to the volume and never used for it. */
function volumeWarning({ timelines }: PlanRequest, { usage, basis, finished }: Demand): string | false {
  if (!timelines || basis.sessionsPerDay !== "assumed") return false;
  const dates = timelines.flatMap(({ startedAt }) => startedAt ?? []).sort();
  const days = Math.floor(daysBetween(dates[0] ?? "", dates.at(-1) ?? "")) + 1;
  const seen = days > 1 ? ` The traces hold ${formatCount(finished, "session")} from ${formatCount(days, "day")}.` : "";
  return `The volume is assumed to be ${formatCount(usage.sessionsPerDay, "session")} a day: give your own.${seen}`;
}

function summaryOf({ usage, basis, finished }: Demand, perMonth: number | undefined): string {
  const { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse, concurrency } = usage;
  const volume = `${formatCount(perMonth ?? sessionsPerDay, "session")} a ${perMonth ? "month" : "day"}`;
  const shape =
    basis.sessionSeconds === "trace"
      ? `like the ${finished === 1 ? "one" : formatAmount(finished)} in your traces`
      : `of ${formatSeconds(sessionSeconds)} and ${formatCount(callsPerSession, "call")} each`;
  return `${volume} ${shape}, ${formatAmount(concurrency)} at once, at ${formatSize(usage)}, with ${formatPercent(cpuUse)} CPU use.`;
}

/** Each provider's waiting time and whole monthly invoice, for typed usage or for traces, under its billing rules and limits. */
export function plan(request: PlanRequest = {}): Plan {
  // Passing over a user's own rates would bill list prices without a word.
  if ("rates" in request) throw new InputError("Give your own rates as configured: { e2b: { rates } }, not as rates.");
  const demand = demandOf(request);
  const { usage, basis, features, finished, longestSeconds } = demand;
  const { concurrency } = usage;
  const answers = candidatesOf(request).map((candidate) => rowOf(candidate, demand));
  const rows = markRows(answers.filter((answer) => "sum" in answer)).sort(
    (a, b) => Number(isCandidate(b)) - Number(isCandidate(a)) || a.monthlyUsd - b.monthlyUsd || a.waitMs - b.waitMs,
  );
  const picks = picksOf(rows);
  const warnings = [
    picks.length === 0 && "No provider is known to take this usage, with enough evidence to recommend it.",
    shortSessionWarning(demand, rows),
    volumeWarning(request, demand),
    concurrency > Math.ceil(request.concurrency ?? Infinity) &&
      `These sessions need at least ${formatAmount(concurrency)} sandboxes at once, so limits were checked against that.`,
    features.includes("gpu") &&
      "The bills are for vCPUs and memory. A GPU is charged on top, and is usually most of the bill.",
  ].filter((warning) => typeof warning === "string");
  return {
    mode: "simulated",
    usage,
    basis,
    traced: request.timelines && { sessions: finished, longestSeconds },
    require: features,
    concurrency,
    summary: summaryOf(demand, request.sessionsPerMonth),
    picks,
    warnings,
    rows,
    leftOut: answers.filter((answer) => "status" in answer).sort(unknownLast),
    assumptions: assumptionsOf(demand),
  };
}
