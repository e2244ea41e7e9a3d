import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { formatPercent, formatReliability, formatTimesFastest, formatValue, MISSING } from "../internal/numbers.ts";
import { groupBy } from "../report/participants.ts";
import type { CompositeParts, FigureWithInterval, MetricSummary, RankedBy, Report, Standing } from "../report/types.ts";
import type { Cell, ViewColumn, ViewTable } from "./document.ts";
import { asidesOf, hasPrice } from "./notes.ts";
import { type ColumnOf, intervalCell, nameCell, rankCell, richCell, usdCell, viewTable } from "./table.ts";
import { formatRanked } from "./words.ts";

export const COMPOSITE_PARTS: { part: keyof CompositeParts; label: string }[] = [
  { part: "speed", label: "Speed" },
  { part: "reliability", label: "Reliability" },
  { part: "cost", label: "Cost" },
];

/** A part of the composite, from 0 to 1. Speed and cost keep one decimal, so that a column lines up. */
export const formatPart = (part: keyof CompositeParts, share: number | undefined): string =>
  part === "reliability" ? formatReliability(share) : formatPercent(share).replace(/^(\d+)%/, "$1.0%");

/** ComputeSDK's rules give zeros where there is no data. A view shows that there is none. */
export const measured = ({ metrics }: Pick<Standing, "metrics">, name: string): MetricSummary | undefined =>
  metrics[name]?.n ? metrics[name] : undefined;

export function rankedColumn<Row>(
  by: RankedBy,
  rows: readonly Row[],
  of: (row: Row) => FigureWithInterval | null,
): ColumnOf<Row> {
  const most = by.outOf ?? Math.max(0, ...rows.map((row) => of(row)?.value ?? 0));
  return {
    title: by.label,
    hint: `${by.better} is better`,
    under: "95% interval",
    role: "lead",
    cell(row) {
      const ranked = of(row);
      if (!ranked) return MISSING;
      const under = intervalCell(ranked, by.unit);
      return { text: formatRanked(ranked.value, by), bar: most > 0 ? ranked.value / most : 0, under };
    },
  };
}

function medianColumn({ name, unit }: MetricDefinition, heading: ViewColumn): ColumnOf<Standing> {
  return { ...heading, cell: (row) => formatValue(measured(row, name)?.median, unit) };
}

export function tailColumns<Row>(unit: string, of: (row: Row) => MetricSummary | undefined): ColumnOf<Row>[] {
  return ["p95", "p99", "worst"].map((title) => ({
    title,
    cell: (row) => formatValue(of(row)?.tails.find(({ label }) => label === title)?.value, unit),
  }));
}

/** A row that is unranked may be quicker than the fastest ranked one, and then has no ratio to show. */
export const ratioCell = (ratio: number | null | undefined): Cell =>
  formatTimesFastest(ratio != null && ratio >= 1 ? ratio : null);

function successColumn({ rules, mode, composite }: Report): ColumnOf<Standing> {
  return {
    title: "Success",
    cell({ successRate, outcomes }) {
      const { success, "provider-failure": failed, excused, interrupted } = outcomes;
      const counted = success + failed + (rules === "arena" ? 0 : excused);
      // ComputeSDK calls some trials successes that Arena does not.
      const claimed = rules === "arena" ? success : Math.round((successRate ?? 0) * counted);
      const counts = [
        // A simulated composite takes its rate from the profile, not from these trials.
        counted > 0 && !(composite && mode === "simulated") && `${claimed}/${counted}`,
        claimed > success && `Arena fails ${claimed - success}`,
        excused > 0 && rules === "arena" && `${excused} excused`,
        interrupted > 0 && `${interrupted} interrupted`,
      ];
      const text = counted > 0 ? formatReliability(successRate) : MISSING;
      return { text, under: counts.filter(Boolean).join(", "), ...(success < counted && { tone: "bad" as const }) };
    },
  };
}

function metricColumns(report: Report, rows: readonly Standing[]): ColumnOf<Standing>[] {
  const { rankedBy, headline } = report;
  const family: FamilyDefinition = families[report.family];
  const lead = metricOf(family, headline);
  const others = family.metrics.filter(({ name, detail }) => name !== headline && !detail);
  const lacksP95 = rows.some((row) => measured(row, headline)?.tails.every(({ label }) => label !== "p95"));
  const tails = tailColumns<Standing>(lead.unit, (row) => measured(row, headline))
    .filter(({ title }) => title !== rankedBy.statistic)
    // A narrow medium shows the p95, and the worst value only if some row has too few for one.
    .map((tail) => ({ ...tail, wide: tail.title === "p99" || (tail.title === "worst" && !lacksP95) }));
  return [
    rankedColumn(rankedBy, rows, ({ ranked }) => ranked),
    ...(rankedBy.statistic === "median"
      ? []
      : [medianColumn(lead, { title: others.length > 0 ? `${lead.label} median` : "Median" })]),
    ...tails,
    { title: `By ${rankedBy.statistic ?? "median"}`, cell: ({ ratioToBest }) => ratioCell(ratioToBest) },
    successColumn(report),
    ...others.map((other) => medianColumn(other, { title: other.label, hint: "median", wide: true })),
  ];
}

export function partColumns<Row>({ composite }: Report, of: (row: Row) => CompositeParts | undefined): ColumnOf<Row>[] {
  return COMPOSITE_PARTS.map(({ part, label }) => ({
    id: part,
    title: label,
    hint: `weight ${formatPercent(composite?.weights[part])}`,
    cell: (row) => ({ text: formatPart(part, of(row)?.[part]), bar: of(row)?.[part] }),
  }));
}

function compositeColumns(report: Report, rows: readonly Standing[]): (ColumnOf<Standing> | false)[] {
  const { composite, rankedBy, mode } = report;
  const score = rankedColumn(rankedBy, rows, ({ ranked }: Standing) => ranked);
  const ratio: ColumnOf<Standing> = {
    title: "Time",
    hint: "geometric mean",
    cell: ({ ratioToBest }) => ratioCell(ratioToBest),
  };
  return [
    ...(composite?.leadWith === "ratio" ? [ratio, score] : [score, ratio]),
    ...partColumns<Standing>(report, (row) => row.composite?.parts),
    {
      title: "One pass",
      cell: (row) => (hasPrice(row, mode) ? usdCell(row.composite?.costUsd, row.composite?.costEstimated) : MISSING),
    },
    mode !== "simulated" && successColumn(report),
  ];
}

/** Says how much reliability weighs in the order, where its figures are too alike to show it. */
function reliabilityLegend({ standings, composite }: Report): string | false {
  const shares = standings.flatMap((row) =>
    row.rank !== null && row.composite ? row.composite.parts.reliability : [],
  );
  const points = 100 * (composite?.weights.reliability ?? 0) * (Math.max(...shares) - Math.min(...shares));
  if (shares.length < 2 || points >= 1) return false;
  return points === 0
    ? "Reliability does not separate the ranked providers, so it changes no place."
    : `Reliability separates the ranked providers by at most ${formatValue(Math.ceil(100 * points) / 100, "points")} points.`;
}

function legendFor(report: Report, rows: readonly Standing[]): (string | false)[] {
  const { composite, rules, mode } = report;
  const open = mode === "simulated" ? "when the sources are preferred in other orders" : "that the intervals allow";
  return [
    rows.some(({ rankRange: range }) => range && range.best !== range.worst) &&
      `A rank comes with the range of places ${open}.`,
    rules === "computesdk" && "ComputeSDK's rules give no intervals, and count every failure, whatever its cause.",
    ...(composite
      ? [
          "Time is the geometric mean, over the workloads, of the time against that workload's fastest. So it is above 1× for all, unless one provider is the fastest on every workload.",
          composite.leadWith === "ratio" && "With fewer than five providers, min-max exaggerates: read the time first.",
          reliabilityLegend(report),
          rows.some((row) => hasPrice(row, mode)) && "One pass is the cost of executing each workload once.",
        ]
      : []),
  ];
}

export interface StandingsOptions<Row> {
  title?: string;
  /** Some of the report's standings. By default, all. */
  rows?: readonly Row[];
  /** Columns to add at the right. */
  more?: readonly (ColumnOf<Row> | false)[];
}

/** The standings of any family. Its definition decides the columns. */
export function standingsTable<Row extends Standing>(
  report: Report & { standings: Row[] },
  { title = "Standings", rows = report.standings, more = [] }: StandingsOptions<Row> = {},
): ViewTable {
  const rank = (row: Standing): Cell =>
    row.composite?.dependsOn.length && row.rank !== null
      ? { ...richCell(rankCell(row)), marks: ["field"] }
      : rankCell(row);
  const columns: (ColumnOf<Row> | false)[] = [
    { title: "Rank", role: "rank", cell: rank },
    { title: "Provider", role: "name", cell: (row) => nameCell(row, asidesOf(row), report.run.source) },
    ...(report.composite ? compositeColumns(report, rows) : metricColumns(report, rows)),
    ...more,
  ];
  return viewTable(title, rows, columns, legendFor(report, rows));
}

/** Rows by the label of their class, for a family whose kinds of result rank apart. Otherwise one group, unlabelled. */
export function byClass<Row extends { class?: string }>(family: Report["family"], rows: readonly Row[]) {
  const { classes }: FamilyDefinition = families[family];
  return [...groupBy(rows, (row) => classes && (classes.labels[row.class ?? ""] ?? "No result"))];
}
