import { formatMs } from "@arena/results";
import { formatUsd } from "@arena/results/internal";
import { formatCount, formatSeconds } from "../../providers/amounts.ts";
import type { Invoice } from "../invoice.ts";
import type { PlanRow, UnmarkedRow } from "./row.ts";

/** One of the plan's answers, with everything that a reader should know before acting on it. */
export interface PlanPick {
  label: string;
  provider: string;
  name: string;
  text: string;
  cautions: string[];
}

/** A provider at your own rates competes on price, even if nobody has measured its speed. */
export const isCandidate = (row: UnmarkedRow): boolean => (!row.provisional || row.ownRates) && !row.unconfirmed;

export function markRows(rows: readonly UnmarkedRow[]): PlanRow[] {
  const priced = rows.filter(isCandidate);
  const timed = priced.filter(({ provisional }) => !provisional);
  return rows.map((row) => {
    const unbeaten = (field: UnmarkedRow[], beats: (other: UnmarkedRow) => boolean) =>
      field.includes(row) && !field.some(beats);
    const { waitMs, monthlyUsd } = row;
    return {
      ...row,
      cheapest: unbeaten(priced, (other) => other.monthlyUsd < monthlyUsd),
      cheapestFirm: !row.estimated && unbeaten(priced, (other) => !other.estimated && other.monthlyUsd < monthlyUsd),
      fastest: unbeaten(timed, (other) => other.waitMs < waitMs),
      bestTradeOff: unbeaten(
        timed,
        (other) =>
          other.waitMs <= waitMs &&
          other.monthlyUsd <= monthlyUsd &&
          (other.waitMs < waitMs || other.monthlyUsd < monthlyUsd),
      ),
    };
  });
}

const LOSSES = {
  memory: undefined,
  files: "keeps only files, so a dev server or any other process is gone",
  nothing: "loses its files and processes",
};

type Sleep = Pick<Invoice, "keeps" | "sleepsAfterSeconds">;

/** What sleeping costs besides money, if the sandbox is ever resumed. */
export function lossOf(row: Sleep, { keeps, sleepsAfterSeconds }: Sleep = row): string | undefined {
  const loss = keeps && LOSSES[keeps];
  if (!loss) return undefined;
  if (sleepsAfterSeconds !== row.sleepsAfterSeconds) return `A pause ${loss}.`;
  return `It stops by itself after ${formatSeconds(sleepsAfterSeconds ?? 0)} idle, and ${loss}.`;
}

export const waitUnder = (row: PlanRow, { addedWaitMs }: Invoice): number => row.startupMs + row.callsMs + addedWaitMs;

function pickOf(
  label: string,
  [row, ...level]: PlanRow[],
  doubts: (row: PlanRow) => string[],
  paused = false,
): PlanPick[] {
  if (!row) return [];
  const invoice = (paused && row.paused) || row;
  const { monthlyUsd, planFeeUsd, plan, machines } = invoice;
  const text = [
    `${formatUsd(monthlyUsd, row.estimated)} a month`,
    planFeeUsd && ` with ${formatUsd(planFeeUsd)} for ${plan?.name}`,
    machines && ` on ${formatCount(machines, "machine")}`,
    `, ${formatMs(waitUnder(row, invoice))} of waiting a session`,
    level.length > 0 && `; level with ${level.map(({ name }) => name).join(", ")}`,
  ];
  const needs = !paused && row.plans.length > 0 && `Needs ${row.plans.join("; ")}.`;
  const cautions = [row.warning, ...doubts(row), lossOf(row, invoice), needs].filter(
    (line) => typeof line === "string",
  );
  return [{ label, provider: row.provider, name: row.name, text: text.filter(Boolean).join(""), cautions }];
}

const priceDoubts = ({ doubt, provisional }: PlanRow) => [
  ...(doubt ? [`This price is an estimate. ${doubt}`] : []),
  ...(provisional ? ["Its waiting is assumed, not measured."] : []),
];

const waitDoubts = ({ assumed, derived }: PlanRow) => [
  ...(assumed.length > 0 ? ["Part of this wait is assumed, not measured."] : []),
  ...(derived.length > 0 ? ["Its start-up is derived from a measurement at another size."] : []),
];

const pausedUsd = ({ paused }: PlanRow) => paused?.monthlyUsd ?? Infinity;

/** A firm price leads, even where an estimate is lower. Pausing is named only where it beats the leading price. */
export function picksOf(rows: readonly PlanRow[]): PlanPick[] {
  const cheapest = rows.filter((row) => row.cheapest);
  const firm = cheapest[0]?.estimated ? rows.filter((row) => row.cheapestFirm) : [];
  const toBeat = (firm[0] ?? cheapest[0])?.monthlyUsd ?? 0;
  const pausing = rows.filter((row) => isCandidate(row) && pausedUsd(row) < toBeat);
  const fastest = rows.filter((row) => row.fastest);
  pausing.sort((a, b) => pausedUsd(a) - pausedUsd(b));
  return [
    ...pickOf("Cheapest firm price", firm, priceDoubts),
    ...pickOf(cheapest[0]?.estimated ? "Cheapest estimate" : "Cheapest", cheapest, priceDoubts),
    ...pickOf("Cheapest with pausing", pausing.slice(0, 1), priceDoubts, true),
    ...pickOf("Least waiting", fastest, waitDoubts),
  ];
}
