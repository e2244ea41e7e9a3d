import { type FamilyDefinition, formatPercent, formatValue, metricOf, type ScoreTerm } from "@arena/results";
import { Link } from "wouter";
import { Table } from "../ui/table.tsx";

function scaleText(term: ScoreTerm, unit: string): string {
  const [none, full] = term.floor === undefined ? [term.ceiling, 0] : [term.floor, term.ceiling];
  return `${formatValue(none, unit)} to ${formatValue(full, unit)}`;
}

/** How a family ranks, read from its definition. */
export function ScoringRule({ family }: { family: FamilyDefinition }) {
  const { ranking } = family;
  const headline = metricOf(family).label.toLowerCase();
  if (ranking.by === "metric") return <p>There is no score. The lowest median {headline} ranks first.</p>;
  if (ranking.by === "phases")
    return <p>The median count of phases completed ranks. A tie goes to the lower {headline}.</p>;
  if (ranking.by === "composite") {
    return (
      <p>
        Ranked by <Link href="/methodology#composite">the composite</Link> of speed, reliability and cost.
      </p>
    );
  }
  return (
    <>
      <p>The score is this weighted sum, times the success rate.</p>
      <Table
        label={`The terms of the score of ${family.title}`}
        rows={ranking.terms}
        rowKey={({ metric, statistic }) => metric + statistic}
        columns={[
          {
            head: "Term",
            names: true,
            cell: ({ metric, statistic }) => `${metricOf(family, metric).label}, ${statistic}`,
          },
          { head: "Weight", cell: ({ weight }) => formatPercent(weight) },
          { head: "0 to 100 points", cell: (term) => scaleText(term, metricOf(family, term.metric).unit) },
        ]}
      />
    </>
  );
}
