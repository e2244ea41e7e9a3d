import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import type { Report } from "../report/types.ts";
import { checkSections } from "./checks.ts";
import type { Block, ChartSpec, ResultView, ViewFact, ViewSection, ViewTable } from "./document.ts";
import { conditionsTable, failuresTable, metricTables, workloadTable, workloadTimesTable } from "./figures.ts";
import { answerOf } from "./leaders.ts";
import { procedureSection, rankingSection } from "./method.ts";
import { asidesOf, notesOf } from "./notes.ts";
import { factsOf, reportTitle } from "./prose.ts";
import { replaySections } from "./replay.ts";
import { phaseStacks, standingsBars } from "./report-charts.ts";
import { byClass, measured, standingsTable } from "./standings.ts";

export interface ReportViewOptions {
  /** The time now, in milliseconds. With it, data older than a month says how old it is. */
  now?: number;
  /** A workload's title, from its id. */
  workloadTitle?: (id: string) => string;
}

function standingsTables(report: Report): ViewTable[] {
  const groups = byClass(report.family, report.standings);
  return groups.map(([title, rows]) => {
    const table = standingsTable(report, { title, rows });
    // One class alone has no heading to name it.
    return title && groups.length === 1
      ? { ...table, legend: [`${classTitle(report)}: ${title}.`, ...(table.legend ?? [])] }
      : table;
  });
}

const classTitle = ({ family }: Report) => (families[family] as FamilyDefinition).classes?.title;

function chartSection(id: string, title: string, chart: ChartSpec | false | undefined, caption: string): ViewSection {
  return { id, title, blocks: chart ? [{ kind: "chart", chart, caption }] : [] };
}

function chartSections(report: Report): ViewSection[] {
  const { composite, standings, headline } = report;
  const timed = standings.some((row) => measured(row, headline));
  const spread = composite
    ? "One dot for each workload: the provider's time against the fastest on it. The tick is their geometric mean."
    : "Stronger where more trials fell. The tick is the median.";
  const phases = composite
    ? "One pass through the workloads, by phase."
    : "Where the time goes, as the median of each phase.";
  return [
    chartSection(
      "speed-cost",
      "Speed against cost",
      composite && report.mode !== "local" && { type: "speed-cost", report },
      "Lower left is better.",
    ),
    chartSection("distribution", "Distribution", timed && { type: "distribution", report }, spread),
    chartSection("phases", "Phases", phaseStacks(report), phases),
  ];
}

function recordFacts({ run: { status, trialsWanted, seed, versions, host = {} } }: Report): ViewFact[] {
  const listed = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(", ");
  const facts = {
    Status: status,
    "Trials each": trialsWanted,
    Seed: seed,
    Versions: listed(versions.arena && `Arena ${versions.arena}`, versions.method && `method ${versions.method}`),
    System: listed(host.platform, host.arch, host.node && `Node ${host.node}`),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value: String(value) } : []));
}

/** Several tables under one title. A lone one keeps its own. */
function together(title: string, tables: ViewTable[], folded: boolean): ViewSection {
  const blocks = tables.filter(({ rows }) => rows.length > 0);
  return { id: "figures", title: blocks.length > 1 ? title : (blocks[0]?.title ?? title), folded, blocks };
}

/** All that a report says: who ranks first, the tables and charts behind that, and how it was measured and ranked. */
export function reportView(report: Report, { now, workloadTitle = (id) => id }: ReportViewOptions = {}): ResultView {
  const { family, mode, composite } = report;
  const modelled = mode === "simulated" && composite !== undefined;
  // With one value each, a metric's table only repeats the standings and the phases.
  const single = report.standings.every(({ metrics }) => Object.values(metrics).every(({ n }) => n <= 1));
  const bars: Block = { kind: "chart", chart: standingsBars(report) };
  const workloads = (composite?.workloads ?? []).map((id) => workloadTable(report, id, workloadTitle(id)));
  const alone = (id: string, table: ViewTable, folded = false): ViewSection => ({
    id,
    title: table.title,
    folded,
    blocks: [table],
  });
  return {
    title: reportTitle(report),
    mode,
    summary: families[family].summary,
    answer: answerOf(report),
    facts: factsOf(report),
    sections: [
      ...(families[family].ranking.by === "checks"
        ? checkSections(report.standings, report.run.parameters, asidesOf)
        : [{ id: "standings", title: "Standings", blocks: [bars, ...standingsTables(report)] }]),
      ...(composite ? [alone("workload-times", workloadTimesTable(report, workloadTitle), true)] : []),
      ...replaySections(report),
      ...chartSections(report),
      together("Each workload", workloads, modelled),
      ...metricTables(report, false).map((table) => alone("figures", table, single)),
      alone("failures", failuresTable(report), modelled),
      alone("conditions", conditionsTable(report)),
      together("More figures", metricTables(report, true), true),
      { ...rankingSection(family, report), folded: true },
      { ...procedureSection(family, report), folded: true },
      { id: "record", title: "The record", folded: true, blocks: [{ kind: "facts", facts: recordFacts(report) }] },
    ],
    notes: notesOf(report, now),
  };
}
