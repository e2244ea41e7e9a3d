import { type FamilyDefinition, metricOf, type Report, VIEW_STATISTICS } from "@arena/results";
import { useCallback } from "react";
import { Cautions } from "../../report/cautions.tsx";
import { CompositeTable } from "../../report/composite-table.tsx";
import { RunConditions } from "../../report/conditions.tsx";
import { Failures } from "../../report/failures.tsx";
import type { Shown } from "../../report/filters.tsx";
import { StandingsTable } from "../../report/standings-table.tsx";
import { WorkloadTimes } from "../../report/workload-times.tsx";
import { Section } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Chart, type Draw } from "../../ui/chart.tsx";
import { Command } from "../../ui/copy.tsx";
import { Choices } from "../../ui/fields.tsx";
import { HistorySection } from "./history.tsx";

function ViewChoices({ family, views }: { family: FamilyDefinition; views: string[] }) {
  const [params, change] = useUrlState();
  return (
    <div className="controls">
      <Choices
        label="View"
        value={among(views, params.get("view")) ?? family.headline}
        options={views.map((value) => ({ value, label: metricOf(family, value).label }))}
        onChange={(view) => change({ view })}
      />
      <Choices
        label="Statistic"
        value={among(VIEW_STATISTICS, params.get("statistic")) ?? "median"}
        options={VIEW_STATISTICS.map((value) => ({ value, label: value }))}
        onChange={(statistic) => change({ statistic })}
      />
    </div>
  );
}

function Shapes({ family, report }: { family: FamilyDefinition; report: Report }) {
  const distribution = useCallback<Draw>((charts, options) => charts.distributionChart(report, options), [report]);
  const phases = useCallback<Draw>((charts, options) => charts.phasesChart(report, options), [report]);
  const measured = (metric: string) => report.standings.some(({ metrics }) => metrics[metric]?.n);
  if (!measured(report.headline) && !family.phases?.some(measured)) return null;
  return (
    <div className="columns">
      {measured(report.headline) && (
        <Section title="Distribution" note="Stronger where more trials fell. The tick is the median.">
          <Chart draw={distribution} />
        </Section>
      )}
      {family.phases?.some(measured) && (
        <Section title="Phases" note="Where the time goes, as the median of each phase.">
          <Chart draw={phases} />
        </Section>
      )}
    </div>
  );
}

function Embed({ family, shown }: { family: FamilyDefinition; shown: Shown }) {
  const page = `${location.origin}/benchmarks/${family.id}?series=${shown.series}`;
  const image = (name: string) => `/api/benchmarks/${family.id}/${name}.svg?series=${shown.series}`;
  return (
    <details>
      <summary>A badge and a chart for your README</summary>
      <div className="stack">
        <img className="badge" src={image("badge")} alt="The badge, which names the leader" loading="lazy" />
        <Command>
          {["badge", "chart"]
            .map((name) => `[![${family.title}](${location.origin}${image(name)})](${page})`)
            .join("\n")}
        </Command>
      </div>
    </details>
  );
}

export function Results({ family, shown }: { family: FamilyDefinition; shown: Shown }) {
  const { report } = shown;
  const views = family.ranking.by === "metric" ? family.ranking.views : undefined;
  return (
    <>
      <Section title="Standings" actions={views && <ViewChoices family={family} views={views} />}>
        {report.composite ? (
          <>
            <CompositeTable label="Composite standings" report={report} standings={report.standings} />
            <WorkloadTimes report={report} />
          </>
        ) : (
          <StandingsTable report={report} family={family} />
        )}
        <p className="note">
          Under a figure is its 95% interval, and under a rank the range that the intervals allow. ‡ Too few trials for
          a firm interval.{report.composite && " * Estimated price. † Changes place if one rival is taken out."}
        </p>
        <Cautions report={report} />
        <Embed family={family} shown={shown} />
      </Section>
      <Shapes family={family} report={report} />
      <HistorySection family={family} history={shown.history} />
      <Section
        title="Failures by cause"
        note="A failure has no timing. An excused one is shown, but not held against the provider."
      >
        <Failures report={report} />
      </Section>
      <Section title="Conditions">
        <RunConditions report={report} />
      </Section>
    </>
  );
}
