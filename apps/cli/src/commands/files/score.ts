import { type CompositeParts, csvReport, type Report, type Rules, report, type ViewStatistic } from "@arena/results";
import { markdownReport } from "@arena/results/internal";
import { plain, print } from "../../terminal/text.ts";
import { warn } from "../../terminal/warning.ts";
import { UsageError } from "../../usage.ts";
import { type ColumnFlags, eachRun } from "./load.ts";

interface ScoreFlags extends ColumnFlags {
  rules: Rules;
  view?: string;
  statistic?: ViewStatistic;
  weights?: string;
  details?: boolean;
  format: "table" | "json" | "csv" | "markdown" | "html" | "svg" | "badge";
  json?: boolean;
  provider?: string;
}

/** These have no room for warnings, which go to stderr. */
const WITHOUT_WARNINGS: ScoreFlags["format"][] = ["csv", "svg", "badge"];

function weightsOf(list: string): CompositeParts {
  const match = /^([\d.]+), *([\d.]+), *([\d.]+)$/.exec(list.trim());
  if (!match) throw new UsageError("--weights takes three numbers, for speed, reliability and cost: 0.5,0.3,0.2.");
  return { speed: Number(match[1]), reliability: Number(match[2]), cost: Number(match[3]) };
}

async function render(reports: Report[], paths: string[], flags: ScoreFlags): Promise<string> {
  const { format, details, provider } = flags;
  if (flags.json || format === "json") return reports.map((scored) => JSON.stringify(scored)).join("\n");
  if (format === "csv") return csvReport(...reports);
  if (format === "markdown") return reports.map((scored) => markdownReport(scored)).join("\n");
  // JSON has no need of the terminal's libraries, which take a while to load.
  const { loadCharts, renderReport } = await import("../../report/index.ts");
  if (format === "table") {
    const heading = (i: number) => (paths.length > 1 ? `${plain(paths[i] ?? "")}\n` : "");
    return reports.map((scored, i) => heading(i) + renderReport(scored, { details })).join("\n\n");
  }
  const [only] = reports;
  if (!only || reports.length > 1) throw new UsageError(`--format ${format} takes one file. Score them one at a time.`);
  const { htmlReport, svgBadge, svgChart, document } = await loadCharts();
  return format === "badge"
    ? svgBadge(only, { provider })
    : (format === "svg" ? svgChart : htmlReport)(only, { document });
}

export async function score(given: string[], flags: ScoreFlags): Promise<void> {
  if (flags.provider !== undefined && flags.format !== "badge")
    throw new UsageError("--provider needs --format badge.");
  const weights = flags.weights === undefined ? undefined : weightsOf(flags.weights);
  const options = { rules: flags.rules, view: { metric: flags.view, statistic: flags.statistic }, weights };
  const [reports, paths]: [Report[], string[]] = [[], []];
  for (const { fileName = "", ...run } of eachRun(given, flags)) {
    // Among a folder's files, order alone does not say which report is whose.
    reports.push({ ...report(run, options), ...(!given.includes(fileName) && { file: fileName }) });
    paths.push(fileName);
  }
  print((await render(reports, paths, flags)).trimEnd());
  if (flags.json || !WITHOUT_WARNINGS.includes(flags.format)) return;
  for (const [i, { warnings }] of reports.entries()) {
    for (const { message } of warnings) warn(paths.length > 1 ? `${paths[i]}: ${message}` : message);
  }
}
