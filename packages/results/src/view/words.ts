// Words that need no family's definition, so that a page can use them without loading any.
import { formatSize, formatValue, plural } from "../internal/numbers.ts";
import type { Conditions } from "../record/conditions.ts";
import type { Mode } from "../record/run.ts";
import type { Checks } from "../report/checks.ts";
import type { RankedBy } from "../report/types.ts";

export const MODE_MEANINGS: Record<Mode, string> = {
  simulated: "a seeded model of published figures; no provider was called",
  live: "measured by calling each provider's endpoint",
  local: "really executed on one machine, at $0",
  imported: "someone else's raw results, recomputed from their trials",
};

export function describeConditions(conditions: Conditions): string {
  const { region, image, warmth, concurrency, createsPerSecond } = conditions;
  const parts = [formatSize(conditions), region, image, warmth];
  const limits = [
    concurrency && `${concurrency} at a time`,
    createsPerSecond && `${createsPerSecond} creates a second`,
  ];
  return [...parts, ...limits].filter(Boolean).join(", ");
}

/** A reason for having no rank, as a sentence. */
export function describeUnranked(why: string, lead = "Not ranked"): string {
  return `${lead} (${why.replace(/\.$/, "").replace(/^(It|This|The)\b/, (word) => word.toLowerCase())}).`;
}

/** `a`, `a and b`, `a, b and c`, or past `most` names `a, b, c and 4 others`. */
export function listOf(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const shown = names.length > most + 1 ? [...names.slice(0, most), plural(names.length - most, "other")] : names;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

export function describeTime(isoTime: string | null | undefined): string {
  return isoTime ? `${isoTime.slice(0, 10)} ${isoTime.slice(11, 16)} UTC` : "Undated";
}

const DAY_MS = 86_400_000;

/** `6 weeks old`, `7 months old` or `2 years old`. Undefined for data no older than a month, or undated. */
export function describeAge(isoTime: string | null | undefined, now: number): string | undefined {
  const days = (now - Date.parse(isoTime ?? "")) / DAY_MS;
  if (!(days > 30)) return undefined;
  const [unit, length] =
    days < 61 ? (["week", 7] as const) : days < 731 ? (["month", 30.44] as const) : (["year", 365.25] as const);
  return `${plural(Math.floor(days / length), unit)} old`;
}

/** The figure that ranks: `91.20`, `230 ms` or `7/7`. */
export function formatRanked(value: number | null | undefined, { unit, outOf }: RankedBy): string {
  return value != null && unit === "phases" ? `${Number(value.toFixed(2))}/${outOf}` : formatValue(value, unit);
}

/** A provider's endurance checks in a few words: `4 passed, 1 failed (idle), 1 not run`. */
export function summarizeChecks(checks: Checks): string {
  const parts = ["passed", "failed", "not-offered", "not-run"].flatMap((status) => {
    const ids = Object.entries(checks).flatMap(([id, own]) => (own === status ? id : []));
    const named = status === "failed" ? ` (${ids.join(", ")})` : "";
    return ids.length > 0 ? `${ids.length} ${status.replace("-", " ")}${named}` : [];
  });
  return parts.join(", ");
}
