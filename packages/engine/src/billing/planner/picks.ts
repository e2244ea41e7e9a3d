import { formatMs, formatUsd } from "@arena/results";
import type { PlanRow, UnmarkedRow } from "./row.ts";

/** One of the plan's answers, with everything that a reader should know before acting on it. */
export interface PlanPick {
  label: string;
  provider: string;
  name: string;
  text: string;
  cautions: string[];
}

export const isCandidate = (row: UnmarkedRow): boolean => !row.provisional && !row.unconfirmed;

export function markRows(rows: readonly UnmarkedRow[]): PlanRow[] {
  const candidates = rows.filter(isCandidate);
  return rows.map((row) => {
    const noneThat = (beats: (other: UnmarkedRow) => boolean) => isCandidate(row) && !candidates.some(beats);
    const { waitMs, monthlyUsd } = row;
    return {
      ...row,
      cheapest: noneThat((other) => other.monthlyUsd < monthlyUsd),
      cheapestFirm: !row.estimated && noneThat((other) => !other.estimated && other.monthlyUsd < monthlyUsd),
      fastest: noneThat((other) => other.waitMs < waitMs),
      bestTradeOff: noneThat(
        (other) =>
          other.waitMs <= waitMs &&
          other.monthlyUsd <= monthlyUsd &&
          (other.waitMs < waitMs || other.monthlyUsd < monthlyUsd),
      ),
    };
  });
}

function pickOf(label: string, [row, ...level]: PlanRow[], doubts: (row: PlanRow) => string[]): PlanPick[] {
  if (!row) return [];
  const figures = `${formatUsd(row.monthlyUsd, row.estimated)} a month, ${formatMs(row.waitMs)} of waiting a session`;
  const text = level.length > 0 ? `${figures}; level with ${level.map(({ name }) => name).join(", ")}` : figures;
  const plans = row.plans.length > 0 ? [`Needs ${row.plans.join("; ")}.`] : [];
  return [{ label, provider: row.provider, name: row.name, text, cautions: [...doubts(row), ...plans] }];
}

const priceDoubts = ({ doubt, caveats }: PlanRow) =>
  caveats.map((caveat) => (caveat === doubt ? `This price is an estimate. ${caveat}` : caveat));

const waitDoubts = ({ assumed, derived }: PlanRow) => [
  ...(assumed.length > 0 ? ["Part of this wait is assumed, not measured."] : []),
  ...(derived.length > 0 ? ["Its start-up is derived from a measurement at another size."] : []),
];

/** The cheapest firm price is named only where the cheapest of all is an estimate. */
export function picksOf(rows: readonly PlanRow[]): PlanPick[] {
  const cheapest = rows.filter((row) => row.cheapest);
  const firm = cheapest[0]?.estimated ? rows.filter((row) => row.cheapestFirm) : [];
  const fastest = rows.filter((row) => row.fastest);
  return [
    ...pickOf("Cheapest", cheapest, priceDoubts),
    ...pickOf("Cheapest firm price", firm, priceDoubts),
    ...pickOf("Least waiting", fastest, waitDoubts),
  ];
}
