import type { Crowd } from "@arena/api/schemas";
import type { Report } from "@arena/results";
import { useCallback } from "react";
import { CompositeTable } from "../../report/composite-table.tsx";
import { useWorkloadTitle } from "../../report/names.tsx";
import { isRanked } from "../../report/parts.ts";
import { WorkloadTable, WorkloadTimes } from "../../report/workload-times.tsx";
import { Section } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Chart, type Draw } from "../../ui/chart.tsx";
import { Choices } from "../../ui/fields.tsx";
import { Points } from "../../ui/figures.tsx";
import { WhatIf } from "./what-if.tsx";

const ALL = "all";

function Overall({ report, crowd }: { report: Report; crowd: Crowd | undefined }) {
  const ranked = report.standings.filter(isRanked);
  const unranked = report.standings.filter((standing) => !isRanked(standing));
  const simulated = report.mode === "simulated";
  return (
    <>
      {ranked.length > 0 && (
        <CompositeTable label="Ranked providers" report={report} standings={ranked} crowd={crowd} />
      )}
      <p className="note">
        {simulated
          ? "Under a rank is its range when the source data sets are preferred in other orders. Basis: a filled mark for each measured figure of the profile."
          : "Under a rank is the range that the intervals allow. ‡ Too few trials for a firm interval."}{" "}
        * Estimated price. † Changes place if one rival is taken out. Votes never enter the composite.
      </p>
      {unranked.length > 0 && (
        <details open={ranked.length === 0}>
          <summary>{unranked.length} more, listed unranked for want of evidence</summary>
          <CompositeTable label="Unranked providers" report={report} standings={unranked} crowd={crowd} />
        </details>
      )}
      {crowd && crowd.warnings.length > 0 && (
        <details>
          <summary>Cautions on the crowd's ratings</summary>
          <Points items={crowd.warnings} />
        </details>
      )}
    </>
  );
}

/** The ranked field, or everyone when nobody has a rank. */
function plotted({ standings }: Report) {
  return standings.some(isRanked) ? standings.filter(isRanked) : standings;
}

/** A catalog report, simulated or measured. */
export function CompositeView({ report, crowd }: { report: Report; crowd: Crowd | undefined }) {
  const [params, change] = useUrlState();
  const titleOf = useWorkloadTitle();
  const workloads = report.composite?.workloads ?? [];
  const workload = among(workloads, params.get("workload"));
  const scatter = useCallback<Draw>(
    (charts, options) => charts.speedCostChart({ ...report, standings: plotted(report) }, { ...options, workload }),
    [report, workload],
  );
  return (
    <>
      <div className="stack">
        <Choices
          label="Workload"
          value={workload ?? ALL}
          options={[{ value: ALL, label: "All" }, ...workloads.map((id) => ({ value: id, label: titleOf(id) }))]}
          onChange={(id) => change({ workload: id === ALL ? undefined : id })}
        />
        {workload ? (
          <>
            <WorkloadTable report={report} workload={workload} />
            <p className="note">* Estimated price.</p>
          </>
        ) : (
          <Overall report={report} crowd={crowd} />
        )}
      </div>
      <div className="columns">
        <Section
          title="Speed against cost"
          note={`${workload ? `One run of ${titleOf(workload)}` : "One pass through every workload"}. Lower left is better.`}
        >
          <Chart draw={scatter} />
        </Section>
        {report.standings.some(isRanked) && <WhatIf report={report} />}
      </div>
      <Section title="By workload" note="Total time of the median verified run. The fastest is in bold purple.">
        <WorkloadTimes report={report} />
      </Section>
    </>
  );
}
