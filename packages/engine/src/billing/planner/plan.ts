import { formatMs, formatPercent, formatSize, InputError } from "@arena/results";
import { formatAmount, formatSeconds } from "../../providers/amounts.ts";
import { filterByFit, type LeftOut, type Requirements } from "../../providers/features/fit.ts";
import { parseRequire, type RequiredFeature } from "../../providers/features/requirable.ts";
import type { Rates } from "../../providers/prices/rates.ts";
import { pickProviders, providerProfiles } from "../../simulator/profiles/field.ts";
import type { Profiles } from "../../simulator/profiles/file.ts";
import { isCandidate, markRows, type PlanPick, picksOf } from "./picks.ts";
import { type PlanRow, rowOf } from "./row.ts";
import { CONCURRENCY_LIMIT, DAYS_A_MONTH, leastConcurrency, type Usage, usageOf } from "./usage.ts";

export interface PlanRequest extends Partial<Usage> {
  /** Everyone, when left out. */
  providers?: readonly string[];
  profiles?: Profiles;
  require?: readonly RequiredFeature[];
  /** The most sandboxes at once. When left out, the sessions are taken to be spread evenly over the day. */
  concurrency?: number;
  /** Your own prices, by provider. */
  rates?: Readonly<Record<string, Rates | undefined>>;
}

export interface Plan {
  mode: "simulated";
  usage: Usage;
  require: RequiredFeature[];
  /** The sandboxes at once that limits were checked against. */
  concurrency: number;
  /** The usage, as a sentence. */
  summary: string;
  /** Empty when no provider can be recommended. */
  picks: PlanPick[];
  /** What is doubtful about the question itself. */
  warnings: string[];
  /** Cheapest first, and those that cannot be recommended last. */
  rows: PlanRow[];
  /** Providers that lack a required feature, are not known to have it, or have a limit that the usage passes. */
  leftOut: LeftOut[];
  assumptions: string[];
}

const ASSUMPTIONS = [
  `A month is ${DAYS_A_MONTH} days. Each session creates one sandbox and destroys it at the end.`,
  "Waiting is the mean start-up plus the mean round trip of each call, from the profiles. The commands' own time is left out.",
  "A session is as long on every provider, calls included. A faster CPU does not shorten it.",
  "Prices are list prices on the dates shown. Plan fees, free credit, discounts, disk, egress and tax are left out.",
  "A limit is the highest that the vendor publishes for any plan. A contract may raise it.",
  "Provisional and unconfirmed providers are listed but never marked.",
];

function concurrencyOf(usage: Usage, given: number | undefined): number {
  const { label, min, max } = CONCURRENCY_LIMIT;
  if (given !== undefined && !(typeof given === "number" && given >= min && given <= max)) {
    throw new InputError(`${label}: give a number from ${min} to ${max}, not ${String(given).slice(0, 40)}.`);
  }
  return Math.max(Math.ceil(given ?? 0), leastConcurrency(usage));
}

/** A session holds its calls, so one that is shorter than they take was probably given in the wrong unit. */
function shortSessionWarning({ sessionSeconds, callsPerSession }: Usage, rows: readonly PlanRow[]): string | false {
  const over = rows.map(({ callsMs }) => callsMs).filter((ms) => ms > sessionSeconds * 1000);
  const longestMs = Math.max(...over);
  const minutesFit = Number.isInteger(sessionSeconds) && sessionSeconds < 60 && sessionSeconds * 60_000 > longestMs;
  return (
    over.length > 0 &&
    `A session of ${formatSeconds(sessionSeconds)} is too short for its ${formatAmount(callsPerSession)} calls on ` +
      `${over.length} of ${rows.length} providers, where they take up to ${formatMs(longestMs)}. Those bills are too low. ` +
      (minutesFit
        ? `For ${sessionSeconds} minutes, write ${sessionSeconds}m.`
        : "Give a longer session or fewer calls.")
  );
}

function summaryOf(usage: Usage, concurrency: number): string {
  const { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse } = usage;
  return (
    `${formatAmount(sessionsPerDay)} sessions a day of ${formatSeconds(sessionSeconds)} and ` +
    `${formatAmount(callsPerSession)} calls each, ${formatAmount(concurrency)} at once, ` +
    `at ${formatSize(usage)}, with ${formatPercent(cpuUse)} CPU use.`
  );
}

/** Each provider's waiting time and monthly bill for one pattern of use, under its real billing rules and limits. */
export function plan(request: PlanRequest = {}): Plan {
  const usage = usageOf(request);
  const features = parseRequire(request.require ?? []);
  const concurrency = concurrencyOf(usage, request.concurrency);
  const requirements: Requirements = { ...usage, features, concurrency };
  const rates = new Map(Object.entries(request.rates ?? {}));
  const field = pickProviders(providerProfiles(request), request.providers);
  const { kept, leftOut } = filterByFit(
    field.map((profile) => rowOf(profile, usage, requirements, rates.get(profile.id))),
    requirements,
  );
  const rows = markRows(kept).sort(
    (a, b) => Number(isCandidate(b)) - Number(isCandidate(a)) || a.monthlyUsd - b.monthlyUsd || a.waitMs - b.waitMs,
  );
  const picks = picksOf(rows);
  const warnings = [
    picks.length === 0 && "No provider is known to take this usage, with enough evidence to recommend it.",
    shortSessionWarning(usage, rows),
    concurrency > Math.ceil(request.concurrency ?? Infinity) &&
      `These sessions need at least ${formatAmount(concurrency)} sandboxes at once, so limits were checked against that.`,
    features.includes("gpu") &&
      "The bills are for vCPUs and memory. A GPU is charged on top, and is usually most of the bill.",
  ].filter((warning) => typeof warning === "string");
  const summary = summaryOf(usage, concurrency);
  return {
    mode: "simulated",
    usage,
    require: features,
    concurrency,
    summary,
    picks,
    warnings,
    rows,
    leftOut,
    assumptions: [...ASSUMPTIONS],
  };
}
