import { type FamilyDefinition, pooledView, type ResultView, reportView, type ViewSection } from "@arena/results";
import { metricOf, VIEW_STATISTICS } from "@arena/results/internal";
import { useMemo } from "react";
import type { Shown } from "../../report/filters.tsx";
import { useWorkloadTitle } from "../../report/names.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { apiHref, pageUrl } from "../../site/address.ts";
import { Command } from "../../ui/copy.tsx";
import { Choices } from "../../ui/fields.tsx";
import { View } from "../../ui/view.tsx";
import { HistorySection } from "./history.tsx";

function ViewChoices({
  family,
  views,
  shown: { report },
}: {
  family: FamilyDefinition;
  views: string[];
  shown: Shown;
}) {
  const [, change] = useUrlState();
  return (
    <div className="controls">
      <Choices
        label="View"
        value={report.headline}
        options={views.map((value) => ({ value, label: metricOf(family, value).label }))}
        onChange={(view) => change({ view: view === family.headline ? undefined : view })}
      />
      <Choices
        label="Statistic"
        value={report.rankedBy.statistic ?? "median"}
        options={VIEW_STATISTICS.map((value) => ({ value, label: value }))}
        onChange={(statistic) => change({ statistic: statistic === "median" ? undefined : statistic })}
      />
    </div>
  );
}

/** The images and the link carry the query of exactly what is shown, so they cannot disagree with the page. */
function Embed({ family: { id, title }, shown: { query } }: { family: FamilyDefinition; shown: Shown }) {
  const image = (name: string) => apiHref(`/api/benchmarks/${id}/${name}.svg?${query}`);
  const page = pageUrl(`/benchmarks/${id}?${query}`);
  return (
    <details>
      <summary>A badge and a chart for your README</summary>
      <div className="stack">
        <img className="badge" src={image("badge")} alt="The badge, which names the leader" loading="lazy" />
        <Command>{["badge", "chart"].map((name) => `[![${title}](${image(name)})](${page})`).join("\n")}</Command>
      </div>
    </details>
  );
}

const OPEN = ["workload-times", "ranking", "procedure"];
const FOLDED = ["figures", "conditions"];
const OF_THE_SERIES = ["ranking", "procedure"];

/** A page has room for the method, and its standings already hold the bars and the main figures. */
function laidOut(section: ViewSection): ViewSection {
  const { id = "", blocks, folded } = section;
  return {
    ...section,
    blocks: id === "standings" ? blocks.filter(({ kind }) => kind !== "chart") : blocks,
    folded: !OPEN.includes(id) && (folded || FOLDED.includes(id)),
  };
}

/** Pooled standings lead where there are any, and the latest run's details follow under its name. */
function viewOf({ report, pooled }: Shown, workloadTitle: (id: string) => string): ResultView {
  const now = Date.now();
  const single = reportView(report, { now, workloadTitle });
  if (!pooled) return { ...single, sections: single.sections.map(laidOut) };
  const lead = pooledView(pooled, report, { now });
  const details = single.sections
    .filter(({ id }) => id !== "standings" && !lead.sections.some((section) => section.id === id))
    .map((section) =>
      OF_THE_SERIES.includes(section.id ?? "") ? section : { ...section, title: `${section.title}, latest run` },
    );
  return { ...lead, sections: [...lead.sections, ...details].map(laidOut) };
}

export function Results({ family, shown }: { family: FamilyDefinition; shown: Shown }) {
  const titleOf = useWorkloadTitle();
  const view = useMemo(() => viewOf(shown, titleOf), [shown, titleOf]);
  const views = family.ranking.by === "metric" ? family.ranking.views : undefined;
  return (
    <View
      view={view}
      actions={views && <ViewChoices family={family} views={views} shown={shown} />}
      footer={<Embed family={family} shown={shown} />}
    >
      <HistorySection family={family} history={shown.history} />
    </View>
  );
}
