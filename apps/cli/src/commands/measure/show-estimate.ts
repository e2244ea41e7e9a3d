import type { Estimate } from "@arena/harness";
import { formatUsd } from "@arena/results";
import { modeLine } from "../../terminal/mode.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";

const COLUMNS = [
  { title: "Provider" },
  { title: "Trials", align: "right" },
  { title: "Likely", align: "right" },
  { title: "At most", align: "right" },
] as const;

const BASIS = [
  "Likely: from an assumed length of trial. At most: if every sandbox ran to the end of its lifetime.",
  "Both use the dated list prices that `arena providers` shows. An asterisk marks an estimated price.",
];

function billLines({ mode, providers, trials, typicalUsd, atMostUsd, skipped }: Estimate): string[] {
  if (mode === "simulated") return ["A simulated run costs nothing."];
  const rows = providers.map((row) => [
    plain(row.provider),
    String(row.trials),
    formatUsd(row.typicalUsd, row.estimatedPrice),
    formatUsd(row.atMostUsd, row.estimatedPrice),
  ]);
  return [
    table(COLUMNS, [...rows, ["In all", String(trials), formatUsd(typicalUsd), formatUsd(atMostUsd)]]),
    ...(mode === "local" ? [] : ["", ...(atMostUsd === null ? ["Arena has no prices for this family."] : BASIS)]),
    ...skipped.map(({ provider, reason }) => plain(`Skipped ${provider}: ${reason}`)),
  ];
}

export function showEstimate(estimate: Estimate, json?: boolean): void {
  if (json) printJson(estimate);
  else print(modeLine(estimate.mode), "Dry run: nothing was created.", "", ...billLines(estimate));
  if (estimate.budgetTooSmall) warn(`The run would be refused. ${estimate.budgetTooSmall}`);
}
