import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { formatMs, formatRange, formatScore, formatValue, MISSING } from "../internal/numbers.ts";
import type { Report, Standing } from "../report/types.ts";
import type { ViewTable } from "./document.ts";
import { hasPrice } from "./notes.ts";
import { measured, partColumns, ratioCell, tailColumns } from "./standings.ts";
import { type ColumnOf, intervalCell, nameCell, usdCell, viewTable } from "./table.ts";
import { describeConditions } from "./words.ts";

const NAME: ColumnOf<{ provider: string; name: string }> = {
  title: "Provider",
  role: "name",
  cell: (row) => nameCell(row),
};
/** The standings link each name once already. */
const PLAIN_NAME: ColumnOf<{ name: string }> = { title: "Provider", role: "name", cell: ({ name }) => name };
const BARS = "▁▂▃▄▅▆▇█";

function sparkline(counts: readonly number[] = []): string {
  const most = Math.max(...counts);
  return counts.map((count) => (count === 0 ? "·" : BARS[Math.ceil((count / most) * BARS.length) - 1])).join("");
}

export function metricTable({ standings, bins }: Report, { name, label, unit }: MetricDefinition): ViewTable {
  const rows = standings.flatMap((row) => {
    const summary = measured(row, name);
    return summary ? { name: row.name, ...summary } : [];
  });
  return viewTable(label, rows, [
    PLAIN_NAME,
    { title: "n", cell: ({ n }) => String(n) },
    { title: "Median", cell: ({ median }) => formatValue(median, unit) },
    { title: "95% interval", cell: (row) => intervalCell(row, unit) },
    { title: "Mean", cell: ({ mean }) => formatValue(mean, unit) },
    ...tailColumns(unit, (row: (typeof rows)[number]) => row),
    {
      id: "histogram",
      title: `${formatRange(bins[0], bins.at(-1), unit)}, log`,
      role: "text",
      cell: (row) => sparkline(row.histogram),
    },
  ]);
}

/** The catalog has none: its workloads differ too much for their times to be pooled. */
export function metricTables(report: Report, detail: boolean): ViewTable[] {
  const { metrics }: FamilyDefinition = families[report.family];
  const shown = metrics.filter((metric) => Boolean(metric.detail && metric.name !== report.headline) === detail);
  return report.composite ? [] : shown.map((metric) => metricTable(report, metric));
}

const rowOf = (standing: Standing, id: string) => standing.composite?.workloads.find(({ workload }) => workload === id);

/** The field on one workload of the catalog, best score first. */
export function workloadTable(report: Report, workload: string, title = workload): ViewTable {
  const rows = report.standings
    .flatMap((standing) => {
      const row = rowOf(standing, workload);
      return row ? { standing, ...row } : [];
    })
    .sort((a, b) => Number(a.standing.rank === null) - Number(b.standing.rank === null) || b.score - a.score);
  type Row = (typeof rows)[number];
  const cost = ({ standing, costUsd }: Row) =>
    hasPrice(standing, report.mode) ? usdCell(costUsd, standing.composite?.costEstimated) : MISSING;
  return viewTable<Row>(title, rows, [
    { ...NAME, cell: ({ standing }) => nameCell(standing, standing.rank === null ? ["Not ranked."] : []) },
    { title: "Score", role: "lead", cell: ({ score }) => ({ text: formatScore(score), bar: score / 100 }) },
    { title: "Total", cell: ({ totalMs }) => formatMs(totalMs) },
    {
      title: "By total",
      cell: (row) =>
        ratioCell(row.standing.ratioToBest === null && row.standing.rank === null ? null : row.ratioToBest),
    },
    { title: "Execution", cell: ({ execMs }) => formatMs(execMs) },
    { title: "One run", cell: cost },
    ...partColumns<Row>(report, ({ parts }) => parts).map((column) => ({ ...column, wide: true })),
    report.mode !== "simulated" && {
      title: "Verified",
      cell: ({ successes, counted }) => ({
        text: `${successes}/${counted}`,
        ...(successes < counted && { tone: "bad" }),
      }),
    },
  ]);
}

/** Every ranked provider's total time on every workload, with the lowest marked. */
export function workloadTimesTable(report: Report, titleOf = (workload: string) => workload): ViewTable {
  const ranked = report.standings.filter(({ rank }) => rank !== null);
  const columns = (report.composite?.workloads ?? []).map((workload): ColumnOf<Standing> => {
    const times = ranked.flatMap((standing) => rowOf(standing, workload)?.totalMs ?? []);
    const lowest = times.length > 1 ? Math.min(...times) : undefined;
    return {
      title: titleOf(workload),
      cell(standing) {
        const ms = rowOf(standing, workload)?.totalMs;
        return { text: formatMs(ms), ...(lowest !== undefined && ms === lowest && { tone: "best" }) };
      },
    };
  });
  return viewTable("Total time by workload", ranked.length > 0 ? ranked : report.standings, [NAME, ...columns]);
}

export function failuresTable({ standings, rules }: Report): ViewTable {
  const rows = standings.flatMap(({ name, failures }) => failures.map((cause) => ({ name, ...cause })));
  const excused = (row: (typeof rows)[number]) => row.outcome === "excused" && rules === "arena";
  return viewTable(
    "Failures",
    rows,
    [
      PLAIN_NAME,
      { title: "Trials", cell: ({ count }) => String(count) },
      { title: "Cause", role: "text", cell: (row) => (excused(row) ? `${row.class} (excused)` : row.class) },
      { title: "Step", role: "text", cell: ({ step }) => step },
      { title: "Most often", role: "prose", cell: ({ message }) => message },
    ],
    [rows.some(excused) && "An excused failure is shown, but not held against the provider."],
  );
}

/** What each provider turned out to give. It has no rows when the record says nothing of that. */
export function conditionsTable({ standings, mode }: Report): ViewTable {
  const described = standings.filter(({ about }) => about.isolation || about.observed || about.sdk || about.endpoint);
  return viewTable("Conditions by provider", mode === "simulated" ? [] : described, [
    PLAIN_NAME,
    { title: "Given", role: "text", cell: ({ about }) => describeConditions(about.observed ?? {}) },
    { title: "SDK", role: "text", wide: true, cell: ({ about }) => about.sdk ?? "" },
    { title: "Endpoint", role: "text", wide: true, cell: ({ about }) => about.endpoint ?? "" },
    { title: "Isolation", role: "prose", cell: ({ about }) => about.isolation ?? "" },
  ]);
}
