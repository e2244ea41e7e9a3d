import type { Estimate, PlannedBuild, RunRequest } from "@arena/harness";
import { formatSize } from "@arena/results";
import { formatBytes, formatUsd, plural } from "@arena/results/internal";
import { modeLine } from "../../terminal/mode.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";
import { showReplayPreview } from "./replay-preview.ts";

const COLUMNS = [
  { title: "Provider" },
  { title: "Trials", align: "right" },
  { title: "Likely", align: "right" },
  { title: "At most", align: "right" },
] as const;

const PRICES =
  "Both use the dated list prices that `arena providers` shows, or your own rates. An asterisk marks an estimated price.";

function buildLine({ provider, remembered, baseImage, dockerfile, keeps, ...size }: PlannedBuild): string {
  const source =
    dockerfile === null
      ? `the default recipe (${baseImage} with a compiler, make, pip and git)`
      : (dockerfile ?? baseImage);
  return remembered === undefined
    ? `${provider} needs an image for ${formatSize(size)}. It will be built once from ${source}, outside --max-minutes. ${keeps}`
    : `${provider} will use ${remembered}, which was built before. If it has been deleted, it is built again.`;
}

function contextLines({ buildContext }: Estimate): string[] {
  if (!buildContext) return [];
  const { folder, files } = buildContext;
  const listed = files.map(({ path, bytes }) => `  ${formatBytes(bytes).padStart(10)}  ${path}`);
  return ["", `Each build would be sent ${plural(files.length, "file")} from ${folder}:`, ...listed].map(plain);
}

function missingLines({ missing = [] }: Estimate): string[] {
  const lines = missing.map(({ provider, cause, remedy }) => `  ${provider ? `${provider}: ` : ""}${cause} ${remedy}`);
  return lines.length > 0 ? ["", "Missing, before this can run:", ...lines.map(plain)] : [];
}

function basisOf({ providers, limitedByBudget }: Estimate): string[] {
  const most = limitedByBudget ? "--max-usd, for all together" : "if every sandbox ran to the end of its lifetime";
  const unpriced = providers.filter(({ atMostUsd }) => atMostUsd === null).map(({ provider }) => provider);
  return [
    ...(unpriced.length < providers.length
      ? [`Likely: from an assumed length of trial. At most: ${most}.`, PRICES]
      : []),
    ...(unpriced.length > 0 ? [plain(`Arena has no price for this work on ${unpriced.join(", ")}.`)] : []),
  ];
}

function billLines(estimate: Estimate): string[] {
  const { mode, providers, trials, typicalUsd, atMostUsd, skipped, builds = [] } = estimate;
  if (mode === "simulated") return ["A simulated run costs nothing."];
  const rows = providers.map((row) => [
    plain(row.provider),
    String(row.trials),
    formatUsd(row.typicalUsd, row.estimatedPrice),
    formatUsd(row.atMostUsd, row.estimatedPrice),
  ]);
  return [
    table(COLUMNS, [...rows, ["In all", String(trials), formatUsd(typicalUsd), formatUsd(atMostUsd)]]),
    ...(mode === "local" ? [] : ["", ...basisOf(estimate)]),
    ...(builds.length > 0 ? ["", ...builds.map(buildLine).map(plain)] : []),
    ...skipped.map(({ provider, reason }) => plain(`Skipped ${provider}: ${reason}`)),
  ];
}

export function showEstimate(estimate: Estimate, json?: boolean, remarks: string[] = []): void {
  if (json) printJson(estimate);
  else
    print(
      modeLine(estimate.mode),
      "Dry run: nothing was created.",
      "",
      ...billLines(estimate),
      ...(remarks.length > 0 ? ["", ...remarks] : []),
      ...contextLines(estimate),
    );
  for (const warning of estimate.warnings ?? []) warn(warning);
  if (estimate.budgetTooSmall) warn(`The run would be refused. ${estimate.budgetTooSmall}`);
  if (!json && estimate.missing?.length) print(...missingLines(estimate));
}

/** An estimate, after what a replay would send and run. */
export async function showDryRun(
  request: Pick<RunRequest, "replay">,
  estimate: Estimate,
  json?: boolean,
): Promise<void> {
  const replay = request.replay && { replay: await showReplayPreview(request.replay, json) };
  showEstimate({ ...estimate, ...replay }, json);
}
