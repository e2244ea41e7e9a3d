import {
  describeUnranked,
  families,
  formatPercent,
  formatRange,
  formatRank,
  formatValue,
  metricOf,
  plural,
  trend,
} from "@arena/results";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { type Column, table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warningLine } from "../../terminal/warning.ts";
import { loadNamedRuns } from "./load.ts";

const COLUMNS: Column[] = [
  { title: "Rank" },
  { title: "Provider" },
  ...["Runs", "Median", "95% interval", "Next run", "Success"].map((title) => ({ title, align: "right" as const })),
];

export async function showTrend(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const pooled = trend(await loadNamedRuns(paths));
  if (json) return printJson(pooled);
  const { label, unit } = metricOf(families[pooled.family], pooled.metric);
  const range = (of: { low: number | null; high: number | null; flagged: boolean } | null) =>
    `${of?.flagged && of.low !== null ? "~" : ""}${formatRange(of?.low, of?.high, unit)}`;
  const rows = pooled.standings.map((row) => [
    formatRank(row.rank, row.rankRange),
    plain(row.provider),
    String(row.runs),
    formatValue(row.median, unit),
    range(row),
    range(row.nextRun),
    formatPercent(row.successRate),
  ]);
  print(
    style("bold", `${label} over ${plural(pooled.runs, "run")}`),
    modeLine(pooled.mode),
    ...(pooled.source ? [`Source: ${plain(pooled.source.name)}`] : []),
    "",
    table(COLUMNS, rows),
    "",
    "The interval is for the pooled median; the next run's own median should fall in its range. ~ marks too few runs.",
    ...pooled.standings.flatMap(({ provider, unranked }) =>
      unranked ? plain(`${provider}: ${describeUnranked(unranked)}`) : [],
    ),
    ...pooled.warnings.map(warningLine),
  );
}
