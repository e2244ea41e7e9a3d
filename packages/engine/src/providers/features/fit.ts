import { sizeOf } from "../prices/price.ts";
import type { Size } from "../prices/tariff.ts";
import { featureSheets } from "../sheets/index.ts";
import { formatLimit } from "./limits.ts";
import { parseRequire, REQUIRABLE, type RequiredFeature } from "./requirable.ts";
import { type FeatureSheet, LIMITS, type Limit, type Tier } from "./sheet.ts";

export interface Requirements extends Partial<Record<Limit, number>> {
  features?: readonly RequiredFeature[];
}

/** Whether one provider meets some requirements. Each list holds phrases such as "no GPUs". */
export interface Fit {
  provider: string;
  /** `lacks` rests on a source that says no. `unknown` means that no source says whether it has a required feature. */
  status: "fits" | "unknown" | "lacks";
  /** Why the status is not `fits`, as one phrase. */
  reason?: string;
  /** Limits that no source gives, where the need is more than most providers allow. */
  unknownLimits: string[];
  /** The plans that the requirements call for, beyond the entry plan, such as "Pro for 2 h a session". */
  plans: string[];
  /** The names of those plans. */
  planNames: string[];
}

type Finding = { kind: "lacks" | "unknown" | "unknownLimit" | "plan"; text: string; plan?: string } | undefined;

export const featuresOf = (provider: string): FeatureSheet =>
  (Object.hasOwn(featureSheets, provider) && featureSheets[provider]) || {};

/** What a new account is allowed: the lowest plan of each limit. */
export function entryLimits(provider: string) {
  const { concurrency, vcpu, memoryGiB, sessionSeconds } = featuresOf(provider);
  const lowest = (cell: FeatureSheet[Limit]) => cell?.value[0]?.max ?? undefined;
  const pool = concurrency?.value[0]?.pool;
  const seconds = lowest(sessionSeconds);
  const limits = {
    concurrency: lowest(concurrency),
    totalVcpu: pool?.vcpu,
    totalMemoryGiB: pool?.memoryGiB,
    maxVcpu: lowest(vcpu),
    maxMemoryGiB: lowest(memoryGiB),
    maxLifetimeMs: seconds && seconds * 1000,
  };
  return Object.fromEntries(Object.entries(limits).filter(([, limit]) => limit)) as Partial<typeof limits>;
}

function checkFeature(sheet: FeatureSheet, required: RequiredFeature, all: readonly RequiredFeature[]): Finding {
  const definition = REQUIRABLE[required];
  const { noun } = definition;
  const needsMemory = "keepsMemory" in definition;
  const cell = sheet[definition.feature];
  if (!cell || (needsMemory && cell.value === true)) return { kind: "unknown", text: `${noun} unknown` };
  if (cell.value === false || (needsMemory && cell.value === "files")) return { kind: "lacks", text: `no ${noun}` };
  const clash = all.map((name) => REQUIRABLE[name]).find(({ feature }) => feature === cell.notWith);
  if (clash) return { kind: "lacks", text: `no ${noun} together with ${clash.noun}` };
  const plan = (needsMemory && cell.memoryPlan) || cell.plan;
  return plan ? { kind: "plan", text: noun, plan } : undefined;
}

const isLack = (finding: Finding) => finding?.kind === "lacks";

function mostOn({ max, pool }: Tier, size: Size): number {
  return pool ? Math.floor(Math.min(pool.vcpu / size.vcpu, pool.memoryGiB / size.memoryGiB)) : (max ?? Infinity);
}

/** An unknown limit is a cause for doubt only where the need is past most of the limits that are known. */
function isPastMostLimits(limit: Limit, need: number, size: Size): boolean {
  const highest = Object.values(featureSheets).flatMap((sheet) => sheet[limit]?.value.at(-1) ?? []);
  return highest.filter((tier) => need > mostOn(tier, size)).length >= highest.length / 2;
}

function checkLimit(sheet: FeatureSheet, limit: Limit, requirements: Requirements): Finding {
  const need = requirements[limit];
  if (need === undefined) return undefined;
  const size = sizeOf(requirements);
  const asked = formatLimit(limit, need);
  const tiers = sheet[limit]?.value ?? [];
  const highest = tiers.at(-1);
  if (!highest) {
    return isPastMostLimits(limit, need, size)
      ? { kind: "unknownLimit", text: `not known to allow ${asked}` }
      : undefined;
  }
  const tier = tiers.find((candidate) => need <= mostOn(candidate, size));
  if (tier) return tier === tiers[0] ? undefined : { kind: "plan", text: asked, plan: tier.plan };
  // A size that is refused by itself needs no word on how many would fit in the pool.
  if (
    highest.pool &&
    [checkLimit(sheet, "vcpu", requirements), checkLimit(sheet, "memoryGiB", requirements)].some(isLack)
  )
    return undefined;
  const most = `at most ${formatLimit(limit, mostOn(highest, size))}${highest.pool ? " at this size" : ""}`;
  return { kind: "lacks", text: most };
}

function plansFor(findings: readonly Finding[]): Pick<Fit, "plans" | "planNames"> {
  const planNames = [...new Set(findings.flatMap((finding) => finding?.plan ?? []))];
  const needsOf = (plan: string) => findings.flatMap((finding) => (finding?.plan === plan ? finding.text : []));
  return { plans: planNames.map((plan) => `${plan} for ${needsOf(plan).join(", ")}`), planNames };
}

/** Checks a provider against the table of features and limits. Of one that is not in the table, nothing is known. */
export function fitOf(provider: string, requirements: Requirements = {}): Fit {
  const sheet = featuresOf(provider);
  const features = parseRequire(requirements.features ?? []);
  const findings = [
    ...features.map((feature) => checkFeature(sheet, feature, features)),
    ...LIMITS.map((limit) => checkLimit(sheet, limit, requirements)),
  ];
  const texts = (kind: string) => findings.flatMap((finding) => (finding?.kind === kind ? finding.text : []));
  const status = (["lacks", "unknown"] as const).find((kind) => texts(kind).length > 0);
  return {
    provider,
    status: status ?? "fits",
    ...(status && { reason: texts(status).join("; ") }),
    unknownLimits: texts("unknownLimit"),
    ...plansFor(findings),
  };
}

export interface LeftOut {
  provider: string;
  name: string;
  status: "lacks" | "unknown";
  reason: string;
}

export const unknownLast = (a: LeftOut, b: LeftOut): number =>
  Number(a.status === "unknown") - Number(b.status === "unknown");

/** Splits rows into those known to meet the requirements, in their order, and the rest, with the unknown last. */
export function filterByFit<Row extends { provider: string; name: string }>(
  rows: readonly Row[],
  requirements: Requirements,
): { kept: Row[]; leftOut: LeftOut[] } {
  const kept: Row[] = [];
  const leftOut: LeftOut[] = [];
  for (const row of rows) {
    const { provider, status, reason = "" } = fitOf(row.provider, requirements);
    if (status === "fits") kept.push(row);
    else leftOut.push({ provider, name: row.name, status, reason });
  }
  return { kept, leftOut: leftOut.sort(unknownLast) };
}
