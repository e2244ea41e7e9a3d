import { formatSize } from "@arena/results";
import { formatSeconds } from "../amounts.ts";
import { featuresOf, type LeftOut } from "./fit.ts";
import { formatLimit } from "./limits.ts";
import { REQUIRABLE } from "./requirable.ts";
import { type FeatureFact, type FeatureSheet, LIMITS, type Limit, type Reference, type Tier } from "./sheet.ts";

/** One cell of the table of features and limits, ready to show. */
export interface FeatureRow {
  feature: keyof FeatureSheet;
  label: string;
  /** A limit that is known counts as `yes`. */
  answer: "yes" | "no" | "unknown";
  text: string;
  /** The plans that it needs, and the source's reservations. */
  details: string[];
  /** Missing where the answer is unknown. */
  reference?: Reference & { label: string };
}

export const FEATURES_NOTE =
  "Model-transcribed from the sources named, on the dates shown, and not tested by Arena. Unknown means that no " +
  "source was found, and does not mean no. An undated page carries the day that a stored copy of it was read. Check with the vendor before you buy.";

const LIMIT_LABELS: Record<Limit, string> = {
  vcpu: "Most vCPUs",
  memoryGiB: "Most memory",
  sessionSeconds: "Longest session",
  concurrency: "Concurrency",
};

const WITNESSES: Record<Reference["by"], string> = {
  vendor: "the vendor",
  tested: "a third party's test",
  relayed: "a third party",
};

type Answer = Exclude<FeatureSheet[keyof FeatureSheet], FeatureFact<Tier[]> | undefined>["value"];

function answerText(value: Answer): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "string") return value === "memory" ? "Yes, with memory" : "Yes, files only";
  return value.join(", ");
}

function tierText(limit: Limit, { max, pool }: Tier): string {
  if (pool) return `${formatSize(pool)} in all`;
  if (max === null) return "no limit";
  return limit === "sessionSeconds" ? formatSeconds(max) : formatLimit(limit, max);
}

function rowOf<Value>(
  feature: keyof FeatureSheet,
  label: string,
  cell: FeatureFact<Value> | undefined,
  show: (value: Value) => [text: string, ...details: string[]],
): FeatureRow {
  if (!cell) return { feature, label, answer: "unknown", text: "Unknown", details: [] };
  const { value, plan, memoryPlan, notWith: _, note, ...reference } = cell;
  const [text, ...details] = show(value);
  return {
    feature,
    label,
    answer: value === false ? "no" : "yes",
    text,
    details: [...details, plan && `Needs ${plan}.`, memoryPlan && `Memory needs ${memoryPlan}.`, note].flatMap(
      (line) => line || [],
    ),
    reference: { ...reference, label: WITNESSES[reference.by] },
  };
}

/** The highest published limit leads, and each plan's follows. */
function limitTexts(limit: Limit, tiers: Tier[]): [string, ...string[]] {
  const texts = tiers.map((tier) => tierText(limit, tier));
  const highest = (texts.at(-1) ?? "").replace(/^n/, "N");
  const byPlan = tiers.flatMap(({ plan }, i) => (plan ? `${plan}: ${texts[i]}` : [])).join("; ");
  return byPlan ? [highest, `${byPlan.charAt(0).toUpperCase()}${byPlan.slice(1)}.`] : [highest];
}

/** A provider's features and limits, in the order that tables and pages show them. */
export function featureRows(provider: string): FeatureRow[] {
  const sheet = featuresOf(provider);
  const features = Object.values(REQUIRABLE).filter((definition) => !("keepsMemory" in definition));
  return [
    ...features.map(({ feature, label }) =>
      rowOf<Answer>(feature, label, sheet[feature], (value) => [answerText(value)]),
    ),
    ...LIMITS.map((limit) => rowOf(limit, LIMIT_LABELS[limit], sheet[limit], (tiers) => limitTexts(limit, tiers))),
  ];
}

const LEFT_OUT_HEADINGS = { lacks: "Left out", unknown: "Left out because no source says, either way" };

/** Those who lack something, apart from those of whom it is not known. */
export function describeLeftOut(leftOut: readonly LeftOut[] = []) {
  return Object.entries(LEFT_OUT_HEADINGS).flatMap(([status, heading]) => {
    const members = leftOut.filter((one) => one.status === status);
    return members.length > 0 ? [{ heading, members, lines: members.map((one) => `${one.name}: ${one.reason}`) }] : [];
  });
}
