import { type FamilyDefinition, formatRange, formatValue, type History, metricOf, plural } from "@arena/results";
import { useCallback } from "react";
import { Section } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Chart, type Draw } from "../../ui/chart.tsx";
import { Select } from "../../ui/fields.tsx";
import { Table } from "../../ui/table.tsx";

function drawn(history: History, only: string | undefined): History {
  return only ? { ...history, providers: history.providers.filter(({ provider }) => provider === only) } : history;
}

export function HistorySection({ family, history }: { family: FamilyDefinition; history: History }) {
  const [params, change] = useUrlState();
  const names = history.providers.map(({ provider }) => provider);
  const only = among(names, params.get("provider"));
  const draw = useCallback<Draw>(
    (charts, options) => charts.historyChart(drawn(history, only), options),
    [history, only],
  );
  const tooFew = history.providers.every(({ nextRun }) => !nextRun || nextRun.flagged);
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
      note={`The median of each of ${plural(history.runs, "run")}. ${tooFew ? "That is too few for a firm next-run range." : "The bars at the right show where the next run's median should fall."}`}
      actions={
        <Select
          label="Show"
          value={only ?? ""}
          options={[{ value: "", label: "All providers" }, ...names.map((value) => ({ value, label: value }))]}
          onChange={(provider) => change({ provider: provider || undefined })}
        />
      }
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
