import type { Crowd } from "@arena/api/schemas";
import { filterByFit } from "@arena/engine";
import type { Report, Standing } from "@arena/results";
import { useCallback, useMemo } from "react";
import { LeftOutList, RequireField, readRequire } from "../../features/require.tsx";
import { NOT_BLIND } from "../../race/words.ts";
import { CompositeTable } from "../../report/composite-table.tsx";
import { useWorkloadTitle } from "../../report/names.tsx";
import { isRanked } from "../../report/parts.ts";
import { WorkloadTable, WorkloadTimes } from "../../report/workload-times.tsx";
import { Section } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Chart, type DrawChart } from "../../ui/chart.tsx";
import { Choices } from "../../ui/fields.tsx";
import { FoldedOnPhone } from "../../ui/folded.tsx";
import { WhatIf } from "./what-if.tsx";

const ALL = "all";

function Overall({ report, kept, crowd }: { report: Report; kept: Standing[]; crowd: Crowd | undefined }) {
  const ranked = kept.filter(isRanked);
  const unranked = kept.filter((standing) => !isRanked(standing));
  return (
    <>
      {ranked.length > 0 && (
        <CompositeTable label="Ranked providers" report={report} standings={ranked} crowd={crowd} />
      )}
      {crowd && (
        <p className="note">
          {crowd.mode === "simulated" && `${NOT_BLIND} `}
          Votes never enter the composite. <a href="#crowd">See the ratings of each mode.</a>
        </p>
      )}
      {unranked.length > 0 && (
        <details open={ranked.length === 0}>
          <summary>{unranked.length} more, listed unranked for want of evidence</summary>
          <CompositeTable label="Unranked providers" report={report} standings={unranked} crowd={crowd} />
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
  const required = params.get("require");
  const { narrowed, leftOut } = useMemo(() => {
    const { kept, leftOut } = filterByFit(report.standings, readRequire(required));
    return { narrowed: { ...report, standings: kept }, leftOut };
  }, [report, required]);
  const kept = narrowed.standings;
  const scatter = useCallback<DrawChart>(
    (charts, options) => charts.speedCostChart({ ...narrowed, standings: plotted(narrowed) }, { ...options, workload }),
    [narrowed, workload],
  );
  return (
    <>
      <div className="stack">
        <FoldedOnPhone summary={workload ? `Filters: ${titleOf(workload)}` : "Filter by workload or feature"}>
          <Choices
            label="Workload"
            value={workload ?? ALL}
            options={[{ value: ALL, label: "All" }, ...workloads.map((id) => ({ value: id, label: titleOf(id) }))]}
            onChange={(id) => change({ workload: id === ALL ? undefined : id })}
          />
          <RequireField value={required} onChange={(text) => change({ require: text })} />
        </FoldedOnPhone>
        {leftOut.length > 0 && (
          <p className="notice" role="status">
            Known to have all of that: {kept.length} of {report.standings.length}. Ranks and scores stay those of the
            whole field. <a href="#left-out">See who was left out, and why.</a>
          </p>
        )}
        {workload && kept.length > 0 ? (
          <WorkloadTable report={narrowed} workload={workload} />
        ) : (
          <Overall report={report} kept={kept} crowd={kept.length > 0 ? crowd : undefined} />
        )}
        {leftOut.length > 0 && (
          <div id="left-out" className="stack">
            <LeftOutList leftOut={leftOut} />
          </div>
        )}
      </div>
      {kept.length > 0 && (
        <>
          <div className="columns">
            <Section
              title="Speed against cost"
              note={`${workload ? `One run of ${titleOf(workload)}` : "One pass through every workload"}. Lower left is better.`}
            >
              <Chart draw={scatter} />
            </Section>
            {kept.some(isRanked) && <WhatIf report={report} shown={new Set(kept.map(({ provider }) => provider))} />}
          </div>
          <Section
            title="By workload"
            note="Total time of the median verified run. The fastest shown is in bold purple."
          >
            <WorkloadTimes report={narrowed} />
          </Section>
        </>
      )}
    </>
  );
}
