import {
  type FamilyDefinition,
  formatPercent,
  formatRange,
  formatRatio,
  formatValue,
  type MetricDefinition,
  type Report,
  type Standing,
} from "@arena/results";
import { Metered, NONE, Place } from "../ui/figures.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { rankedText } from "./leaders.tsx";
import { Aside } from "./names.tsx";

function Interval({
  of,
  unit,
}: {
  of: Pick<NonNullable<Standing["ranked"]>, "low" | "high" | "flagged">;
  unit: string;
}) {
  if (of.low === null) return null;
  return (
    <small>
      {formatRange(of.low, of.high, unit)}
      {of.flagged && " ‡"}
    </small>
  );
}

function rankedColumn({ rankedBy, standings }: Report): Column<Standing> {
  const max = rankedBy.outOf ?? Math.max(0, ...standings.map(({ ranked }) => ranked?.value ?? 0));
  return {
    head: rankedBy.label,
    hint: `${rankedBy.better} is better`,
    className: "lead roomy",
    cell: ({ ranked }) =>
      ranked ? (
        <Metered value={ranked.value} max={max}>
          <span className="figure">{rankedText(ranked.value, rankedBy)}</span>
          <Interval of={ranked} unit={rankedBy.unit} />
        </Metered>
      ) : (
        NONE
      ),
  };
}

function medianColumn({ name, label, unit }: MetricDefinition): Column<Standing> {
  return {
    head: label,
    hint: "median",
    cell({ metrics }) {
      const summary = metrics[name];
      return (
        <>
          {formatValue(summary?.median, unit)}
          {summary && <Interval of={summary} unit={unit} />}
        </>
      );
    },
  };
}

function tailColumns({ name, unit }: MetricDefinition, standings: Standing[]): Column<Standing>[] {
  const tailOf = ({ metrics }: Standing, label: string) => metrics[name]?.tails.find((tail) => tail.label === label);
  return ["p95", "p99", "worst"]
    .filter((label) => standings.some((standing) => tailOf(standing, label)))
    .map((label) => ({ head: label, cell: (standing) => formatValue(tailOf(standing, label)?.value, unit) }));
}

const successColumn: Column<Standing> = {
  head: "Success",
  cell: ({ successRate, outcomes }) => (
    <>
      <span className={successRate !== null && successRate < 1 ? "bad" : undefined}>{formatPercent(successRate)}</span>
      <small>
        {outcomes.success} ok
        {outcomes["provider-failure"] > 0 && `, ${outcomes["provider-failure"]} failed`}
        {outcomes.excused > 0 && `, ${outcomes.excused} excused`}
        {outcomes.interrupted > 0 && `, ${outcomes.interrupted} interrupted`}
      </small>
    </>
  ),
};

/** The standings of any family. Its definition decides the columns. */
export function StandingsTable({ report, family }: { report: Report; family: FamilyDefinition }) {
  const { standings } = report;
  const headline = family.metrics.filter(({ name }) => name === report.headline);
  const others = family.metrics.filter(
    ({ name, detail }) => name !== report.headline && !detail && standings.some(({ metrics }) => metrics[name]),
  );
  return (
    <Table
      label="Standings"
      rows={standings}
      rowKey={({ provider }) => provider}
      columns={[
        { head: "Rank", className: "rank", cell: (standing) => <Place {...standing} /> },
        {
          head: "Provider",
          names: true,
          cell: (standing) => (
            <>
              {standing.name}
              <Aside standing={standing} />
            </>
          ),
        },
        rankedColumn(report),
        ...(report.rankedBy.statistic === "median" ? [] : headline.map(medianColumn)),
        ...headline.flatMap((metric) => tailColumns(metric, standings)),
        { head: "Median", hint: "× the best", cell: ({ ratioToBest }) => formatRatio(ratioToBest) },
        successColumn,
        ...others.map(medianColumn),
      ]}
    />
  );
}
