import { formatMs, formatPercent, usdCell, type ViewSection, viewTable } from "@arena/results";
import type { Evaluation } from "../types.ts";
import { describeUsage, inOrder, namesOf } from "./words.ts";

export function costSection(evaluation: Evaluation): ViewSection {
  const { usage, assumed, mode } = evaluation;
  const title = "What it costs";
  const providers = inOrder(evaluation);
  const unpriced = providers.filter(({ monthlyUsd }) => monthlyUsd === null);
  const noBill =
    mode === "local"
      ? "There is no bill: these ran on one machine, not on a paid service."
      : `There is no bill for ${namesOf(unpriced)}: no price is known. Give yours as providers.NAME.rates in arena.config.json.`;
  const busy = `${formatPercent(usage.cpuUse)} CPU use${assumed.includes("cpuUse") ? " (assumed)" : ""}`;
  const table = viewTable(
    title,
    providers.filter(({ monthlyUsd }) => monthlyUsd !== null),
    [
      { title: "Provider", role: "name", cell: ({ provider }) => provider },
      { title: "A month", role: "lead", cell: ({ monthlyUsd, estimatedPrice }) => usdCell(monthlyUsd, estimatedPrice) },
      { title: "Waiting a day", cell: ({ waitMs }) => formatMs(waitMs && waitMs * usage.sessionsPerDay) },
      { title: "Price", cell: ({ priceBasis = "", priceDate }) => ({ text: priceBasis, under: priceDate }) },
    ],
    [
      `For ${describeUsage(evaluation)}, at ${busy}.`,
      assumed.includes("sessionsPerDay") && "Give yours with --sessions-per-day and --session-length.",
    ],
  );
  return { title, blocks: [table, ...(unpriced.length > 0 ? [{ kind: "text" as const, text: noBill }] : [])] };
}
