import { type FamilyDefinition, formatRange, formatValue, type History, metricOf, plural } from "@arena/results";
import { useCallback } from "react";
import { Section } from "../../shell/page.tsx";
import { Chart, type Draw } from "../../ui/chart.tsx";
import { Table } from "../../ui/table.tsx";

export function HistorySection({ family, history }: { family: FamilyDefinition; history: History }) {
  const draw = useCallback<Draw>((charts, options) => charts.historyChart(history, options), [history]);
  const { unit } = metricOf(family, history.metric);
  if (history.runs < 2 || history.providers.length === 0) {
    return (
      <Section title="History">
        <p className="panel">A history and a next-run range need two runs with timings under these conditions.</p>
      </Section>
    );
  }
  return (
    <Section
      title="History"
      note={`The median of each of ${plural(history.runs, "run")}. The bars at the right show where the next run's median should fall.`}
    >
      <Chart draw={draw} />
      <details>
        <summary>The next-run ranges as a table</summary>
        <Table
          label="Next-run ranges"
          rows={history.providers}
          rowKey={({ provider }) => provider}
          columns={[
            { head: "Provider", names: true, cell: ({ provider }) => provider },
            {
              head: "Next run",
              hint: "‡ from few runs",
              cell: ({ nextRun }) => formatRange(nextRun?.low, nextRun?.high, unit) + (nextRun?.flagged ? " ‡" : ""),
            },
            { head: "Last median", cell: ({ points }) => formatValue(points.at(-1)?.median, unit) },
            { head: "Runs", cell: ({ points }) => points.length },
          ]}
        />
      </details>
    </Section>
  );
}
