import { formatMs } from "@arena/results";
import { formatUsd } from "@arena/results/internal";
import { fitOf } from "../../providers/features/fit.ts";
import { REQUIRABLE, type RequiredFeature } from "../../providers/features/requirable.ts";
import { sandboxBench } from "../../providers/measurements/sandbox-bench.ts";
import { cite, sourceName } from "../../providers/measurements/series.ts";
import type { StartUpSet } from "../../providers/start-ups.ts";
import type { PlanRow } from "./row.ts";

/** One thing to be best at. All its figures come from one data set. */
interface Contest {
  label: string;
  /** Lower is better. A provider with no figure does not take part. */
  figureOf(row: PlanRow): number | null | undefined;
  show(figure: number): string;
  /** Follows the winner's figure. */
  basis: string;
}

/** What a provider is best at, with the figure and the runner-up's. */
export interface Strength {
  label: string;
  evidence: string;
}

const FEATURES = Object.keys(REQUIRABLE) as RequiredFeature[];

function contestsOf(lead: StartUpSet | undefined): Contest[] {
  const { roundTripMedian } = sandboxBench;
  return [
    {
      label: "Lowest firm price",
      figureOf: ({ estimated, monthlyUsd }) => (estimated ? undefined : monthlyUsd),
      show: (usd) => formatUsd(usd),
      basis: "a month",
    },
    {
      label: "Quickest start",
      figureOf: ({ provider }) =>
        lead?.order.includes(provider) ? lead.byProvider.get(provider)?.medianMs : undefined,
      show: formatMs,
      basis: "to a first command",
    },
    {
      label: "Quickest commands",
      figureOf: ({ provider }) => cite(roundTripMedian, provider)?.value,
      show: formatMs,
      basis: `a call (${sourceName(roundTripMedian.dataset)}, ${roundTripMedian.date})`,
    },
    {
      label: "Most features",
      figureOf: ({ provider }) =>
        FEATURES.filter((feature) => fitOf(provider, { features: [feature] }).status !== "fits").length,
      show: (missing) => `${FEATURES.length - missing} of ${FEATURES.length}`,
      basis: "known features",
    },
  ];
}

/** The winners of the contests, in the contests' order. A tie goes to one that has won nothing yet, then to the earlier row. */
export function strengthsOf(rows: readonly PlanRow[], lead: StartUpSet | undefined): Map<PlanRow, Strength[]> {
  const won = new Map<PlanRow, Strength[]>();
  for (const { label, figureOf, show, basis } of contestsOf(lead)) {
    const field = rows
      .flatMap((row) => {
        const figure = figureOf(row);
        return figure == null ? [] : { row, figure };
      })
      .sort((a, b) => a.figure - b.figure || Number(won.has(a.row)) - Number(won.has(b.row)));
    const [first, second] = field;
    if (!first || !second) continue;
    const level = field.slice(1).filter(({ figure }) => show(figure) === show(first.figure));
    const rival =
      level.length > 0
        ? `Level with ${level.map(({ row }) => row.name).join(", ")}`
        : `Second of ${field.length} is ${second.row.name}, at ${show(second.figure)}`;
    const evidence = `${show(first.figure)} ${basis}. ${rival}.`;
    won.set(first.row, [...(won.get(first.row) ?? []), { label, evidence }]);
  }
  return won;
}
