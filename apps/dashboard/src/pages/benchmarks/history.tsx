import { type ChartSpec, type FamilyDefinition, type History, intervalCell, viewTable } from "@arena/results";
import { formatValue, metricOf, plural } from "@arena/results/internal";
import { useMemo } from "react";
import { Section } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Select } from "../../ui/fields.tsx";
import { ChartView, TableView } from "../../ui/view.tsx";

export function HistorySection({ family, history }: { family: FamilyDefinition; history: History }) {
  const [params, change] = useUrlState();
  const names = history.providers.map(({ provider }) => provider).sort();
  const only = among(names, params.get("provider"));
  const chart = useMemo((): ChartSpec => {
    const providers = history.providers.filter(({ provider }) => only === undefined || provider === only);
    return { type: "history", history: { ...history, providers } };
  }, [history, only]);
  if (family.ranking.by === "checks") return null;
  if (history.runs < 2 || history.providers.length === 0) {
    return (
      <Section title="History">
        <p className="panel">A history and a next-run range need two runs with timings under these conditions.</p>
      </Section>
    );
  }
  const { unit } = metricOf(family, history.metric);
  const { statistic = "median" } = history;
  const tooFew = history.providers.every(({ nextRun }) => !nextRun || nextRun.flagged);
  const ranges = viewTable("Next-run ranges", history.providers, [
    { title: "Provider", role: "name", cell: ({ provider }) => provider },
    { title: "Next run", cell: ({ nextRun }) => intervalCell(nextRun, unit) },
    {
      title: `Last ${statistic}`,
      cell: ({ points }) => formatValue(points.at(-1)?.figure ?? points.at(-1)?.median, unit),
    },
    { title: "Runs", cell: ({ points }) => String(points.length) },
  ]);
  return (
    <Section
      title="History"
      note={`The ${statistic} of each of ${plural(history.runs, "run")}, on a log scale. ${tooFew ? "That is too few for a firm next-run range." : `The next-run range is where the next run's ${statistic} should fall.`}`}
      actions={
        <Select
          label="Show"
          value={only ?? ""}
          options={[{ value: "", label: "All providers" }, ...names.map((value) => ({ value, label: value }))]}
          onChange={(provider) => change({ provider: provider || undefined })}
        />
      }
    >
      <ChartView chart={chart} />
      <details>
        <summary>The next-run ranges as a table</summary>
        <TableView table={ranges} />
      </details>
    </Section>
  );
}
