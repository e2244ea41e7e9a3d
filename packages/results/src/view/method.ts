import type { ScoreTerm } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { describeParameters } from "../families/parameters.ts";
import { metricOf } from "../families/values.ts";
import { formatPercent, formatValue, plural } from "../internal/numbers.ts";
import { BENCHMARK_FAMILIES, type Family } from "../record/run.ts";
import { eraOf } from "../report/computesdk-eras.ts";
import type { Report } from "../report/types.ts";
import type { Block, ViewSection } from "./document.ts";
import { viewTable } from "./table.ts";

const text = (sentence: string): Block => ({ kind: "text", text: sentence });

function termsTable(family: FamilyDefinition, terms: readonly ScoreTerm[]): Block {
  const scale = (term: ScoreTerm) => {
    const { unit } = metricOf(family, term.metric);
    const [none, full] = term.floor === undefined ? [term.ceiling, 0] : [term.floor, term.ceiling];
    return `${formatValue(none, unit)} to ${formatValue(full, unit)}`;
  };
  return viewTable(`The terms of the score of ${family.title}`, terms, [
    { title: "Term", role: "name", cell: (term) => `${metricOf(family, term.metric).label}, ${term.statistic}` },
    { title: "Weight", cell: ({ weight }) => formatPercent(weight) },
    { title: "0 to 100 points", cell: scale },
  ]);
}

/** How a family ranks. Given a report, it is the rule that ranked that report: its rule set, era, view and statistic. */
export function rankingSection(id: Family, report?: Report): ViewSection {
  const family: FamilyDefinition = families[id];
  const { ranking, classes } = family;
  if (ranking.by === "checks") {
    const rule = "There is no score and no rank. A check fails when two of its three tries fail.";
    return { id: "ranking", title: "Ranking", blocks: [text(rule)] };
  }
  const theirs = report?.rules === "computesdk";
  const era = theirs ? eraOf({ family: id, source: report.run.source }) : undefined;
  const terms = era ? era.terms : ranking.by === "score" ? ranking.terms : null;
  const { label } = metricOf(family, report?.headline);
  const rule = terms
    ? [text("The score is this weighted sum, times the success rate."), termsTable(family, terms)]
    : ranking.by === "composite"
      ? [text("The composite weighs speed, reliability and cost on each workload, and is the mean over the workloads.")]
      : ranking.by === "phases"
        ? [text(`The median count of phases completed ranks. A tie goes to the lower median of "${label}".`)]
        : [text(`There is no score. The lowest ${report?.rankedBy.statistic ?? "median"} of "${label}" ranks first.`)];
  const remarks = [
    era && "These are the rules that ComputeSDK used at the time. It has changed them since.",
    theirs &&
      (era?.trims === false
        ? "Every failure counts, and no time is dropped."
        : "Every failure counts. The fastest and the slowest 5% of the times are dropped first."),
    classes && `${classes.title} is observed, and each kind ranks apart: ${Object.values(classes.labels).join("; ")}.`,
  ].filter((remark) => typeof remark === "string");
  return {
    id: "ranking",
    title: "Ranking",
    blocks: [...(remarks.length > 0 ? [text(remarks.join(" "))] : []), ...rule],
  };
}

/** Arena's steps and parameters. Someone else measured an imported run, so it gets a credit in their place. */
export function procedureSection(id: Family, report?: Report): ViewSection {
  const section = { id: "procedure", title: "Procedure" };
  const { procedure, defaults }: FamilyDefinition = families[id];
  // A family that only imports has its source's procedure, and an Arena run from elsewhere followed Arena's.
  const byOthers =
    report?.mode === "imported" && !report.run.versions.arena && BENCHMARK_FAMILIES.some((one) => one === id);
  if (byOthers) {
    const { name = "Someone else", url } = report.run.source ?? {};
    const credit = `${name} measured this by its own procedure${url ? `, which is published at ${url}` : ""}.`;
    return {
      ...section,
      blocks: [text(`${credit} Arena ran nothing, and only recomputed the figures from the raw trials.`)],
    };
  }
  const shown = (value: unknown) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));
  const parameters = viewTable(
    "Parameters",
    describeParameters(id),
    [
      { title: "Name", role: "name", cell: ({ name }) => name },
      { title: "Meaning", role: "prose", wide: true, cell: ({ description }) => description },
      { title: "Default", role: "prose", cell: (parameter) => shown(parameter.default) },
      { title: "This run", role: "prose", cell: ({ name }) => shown(report?.run.parameters[name]) },
    ],
    [`A standard run has ${plural(defaults.trials, "trial")} for each provider.`],
  );
  return { ...section, blocks: [{ kind: "list", items: procedure, ordered: true }, parameters] };
}
