import type { Measurement, ProviderMeasurements } from "@arena/api/schemas";
import { families, formatReliability, intervalCell, viewTable } from "@arena/results";
import {
  checkSections,
  describeAge,
  describeChoices,
  describeConditions,
  formatRank,
  formatRanked,
  plural,
} from "@arena/results/internal";
import { Link } from "wouter";
import { Section } from "../../shell/page.tsx";
import { isStatic } from "../../site/address.ts";
import { ModeBadge } from "../../ui/mode.tsx";
import { Source } from "../../ui/source.tsx";
import { Blocks, SectionView, TableView } from "../../ui/view.tsx";

type SourceGroup = ProviderMeasurements["sources"][number];

function settingsText({ series, variant, class: kind }: Measurement): string {
  const { family, parameters, conditions, vantage, nonStandard } = series;
  const settings = [variant, kind, ...describeChoices(family, parameters), describeConditions(conditions), vantage];
  return [settings.filter(Boolean).join(", "), ...nonStandard.map((reason) => `Non-standard: ${reason}`)].join("\n");
}

function figuresOf(title: string, measurements: readonly Measurement[]) {
  return viewTable(title, measurements, [
    {
      title: "Benchmark",
      role: "name",
      cell: (row) => ({ text: families[row.series.family].title, under: settingsText(row) }),
    },
    {
      title: "Result",
      role: "lead",
      under: "95% interval",
      cell: ({ ranked, rankedBy }) => ({
        text: formatRanked(ranked?.value, rankedBy),
        under: intervalCell(ranked, rankedBy.unit),
      }),
    },
    {
      title: "Measure",
      role: "text",
      cell: ({ rankedBy }) => ({ text: rankedBy.label, under: `${rankedBy.better} is better` }),
    },
    {
      title: "Rank",
      role: "prose",
      cell: ({ rank, rankRange, providers, unranked }) =>
        rank === null ? { text: "Unranked", under: unranked ?? "" } : `${formatRank(rank, rankRange)} of ${providers}`,
    },
    {
      title: "Success",
      cell: ({ successRate }) => ({
        text: formatReliability(successRate),
        ...(successRate !== null && successRate < 1 && { tone: "bad" }),
      }),
    },
    {
      title: "Last measured",
      cell: ({ lastMeasuredAt, runs }) => ({
        text: lastMeasuredAt?.slice(0, 10) ?? "Undated",
        under: [plural(runs, "run"), describeAge(lastMeasuredAt, Date.now())].filter(Boolean).join(", "),
      }),
    },
  ]);
}

/** The provider's row of the endurance grid, with what each check saw folded beneath it. */
function Endurance({ name, measurement }: { name: string; measurement: Measurement }) {
  const { series, lastMeasuredAt } = measurement;
  const [grid, ...seen] = checkSections([{ ...measurement, name }], series.parameters);
  const day = lastMeasuredAt?.slice(0, 10) ?? "undated";
  return (
    <>
      <p>
        <Link className="lead-on" href={`/benchmarks/${series.family}?series=${series.id}`}>
          {families[series.family].title}
        </Link>{" "}
        <span className="muted">
          {settingsText(measurement)}, {day}
        </span>
      </p>
      {grid && <Blocks section={grid} />}
      {seen.map((section) => (
        <SectionView key={section.title} section={{ ...section, folded: true }} />
      ))}
    </>
  );
}

function SourceTable({ name, group: { source, mode, measurements: all } }: { name: string; group: SourceGroup }) {
  const example = all.some(({ series }) => series.example);
  const measurements = all.filter(({ checks }) => !checks);
  const who = source?.name ?? (example ? "Arena's own example runs" : "this site's operator");
  const figures = figuresOf(`Measured by ${who}, ${mode}`, measurements);
  const links = measurements.map(({ series: { family, id } }) => (
    <Link key={id} href={`/benchmarks/${family}?series=${id}`}>
      Standings<span className="unseen"> of {families[family].title}</span>
    </Link>
  ));
  return (
    <div className="stack">
      <h3 className="row">
        <ModeBadge mode={mode} />
        <span>
          By <Source href={source?.url}>{who}</Source>
          {source?.licence && ` (${source.licence})`}
        </span>
      </h3>
      {measurements.length > 0 && (
        <TableView table={figures} more={[{ head: "All providers", cell: (row) => links[row] }]} />
      )}
      {all.map((one) => one.checks && <Endurance key={one.series.id} name={name} measurement={one} />)}
    </div>
  );
}

export function Measured({ name, sources }: { name: string; sources: readonly SourceGroup[] }) {
  if (sources.length === 0) {
    return (
      <p className="note">
        No raw trials of {name} are published here.{" "}
        {!isStatic && (
          <>
            The operator can load public ones with <code>arena sync</code>.
          </>
        )}
      </p>
    );
  }
  return (
    <Section
      id="measured"
      title="Benchmarks"
      note="Real runs, recomputed here from their raw trials. Sources measure in different ways, so their figures are never mixed."
    >
      {sources.map((group) => (
        <SourceTable key={JSON.stringify([group.source, group.mode])} name={name} group={group} />
      ))}
    </Section>
  );
}
