import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { PooledStanding, PooledStandings } from "../history/pooled.ts";
import { formatPercent, formatRange, formatValue, MISSING, plural } from "../internal/numbers.ts";
import type { Report } from "../report/types.ts";
import { checkSections } from "./checks.ts";
import type { Cell, ResultView, ViewNote, ViewTable } from "./document.ts";
import { answerOf, followedLabel, pooledRankedBy } from "./leaders.ts";
import { ageNote } from "./notes.ts";
import { factsOf, reportTitle } from "./prose.ts";
import { standingsBars } from "./report-charts.ts";
import { byClass, rankedColumn, ratioCell } from "./standings.ts";
import { type ColumnOf, intervalCell, nameCell, rankCell, viewTable } from "./table.ts";
import { describeUnranked } from "./words.ts";

const ERAS: ViewNote = {
  text: "Each run is scored under the rules that ComputeSDK used at its time, and counts every failure.",
  weight: "minor",
};

const dayOf = (isoTime: string | null) => isoTime?.slice(0, 10);

export function describeDays({ from, to }: Pick<PooledStandings, "from" | "to">): string {
  return [...new Set([dayOf(from), dayOf(to)])].filter(Boolean).join(" to ");
}

function failedCell({ failures, counted, runs, runsWithFailures }: PooledStanding): Cell {
  if (counted === 0) return MISSING;
  if (failures === 0) return { text: "0%", under: `of ${plural(counted, "trial")}` };
  return {
    text: formatPercent(failures / counted),
    tone: "bad",
    under: `in ${runsWithFailures} of ${plural(runs, "run")}`,
  };
}

function asidesOf(
  { unranked, checks, lastRunAt, runsWithNoSuccess, excused }: PooledStanding,
  { to }: PooledStandings,
): string[] {
  return [
    unranked !== undefined && !checks && describeUnranked(unranked),
    dayOf(lastRunAt) !== dayOf(to) && `Last measured on ${dayOf(lastRunAt)}.`,
    runsWithNoSuccess > 0 && `No success in ${plural(runsWithNoSuccess, "run")}.`,
    excused > 0 && `${plural(excused, "trial")} excused.`,
  ].filter((aside) => aside !== false);
}

export function pooledTable(
  pooled: PooledStandings,
  title: string,
  rows: PooledStanding[],
  more: ColumnOf<PooledStanding>[] = [],
): ViewTable {
  const { family, metric, rankedBy } = pooled;
  const { unit } = metricOf(families[family], metric);
  const fastest = Math.min(...rows.flatMap(({ rank, time }) => (rank !== null && time ? time.value : [])));
  return viewTable(
    title,
    rows,
    [
      { title: "Rank", role: "rank", cell: rankCell },
      { title: "Provider", role: "name", cell: (row) => nameCell(row, asidesOf(row, pooled), pooled.source) },
      rankedColumn(pooledRankedBy(pooled), rows, (row) => row[rankedBy]),
      rankedBy === "score" && {
        title: followedLabel(family, metric),
        under: "95% interval",
        cell: ({ time }) => ({ text: formatValue(time?.value, unit), under: intervalCell(time, unit) }),
      },
      {
        title: "By median",
        cell: ({ rank, time }) => ratioCell(rank !== null && time && fastest > 0 ? time.value / fastest : null),
      },
      { title: "Failed", cell: failedCell },
      {
        title: "Varies by",
        under: "Best and worst run",
        cell: ({ variation: by }) =>
          by ? { text: `±${formatPercent(by.typical)}`, under: formatRange(by.lowest, by.highest, unit) } : MISSING,
      },
      { title: "Runs", cell: ({ runs }) => String(runs) },
      ...more,
    ],
    [
      rankedBy === "score" && "Each run is scored alone, so one that failed whole counts as 0.",
      "The intervals resample whole runs, and a rank comes with the range of places that they allow.",
      "Varies by is how far a run's median typically lies from the provider's middle run.",
    ],
  );
}

/** Standings over the latest runs. `latest` is the report of the newest, which names the conditions and the rules. */
export function pooledView(pooled: PooledStandings, latest: Report, { now }: { now?: number } = {}): ResultView {
  const facts = factsOf(latest).map((fact) =>
    fact.label === "Date" ? { label: "Dates", value: describeDays(pooled) } : fact,
  );
  const departures = latest.run.nonStandard ?? [];
  const caveats = (pooled.caveats ?? []).filter((caveat) => caveat !== "non-standard" || departures.length === 0);
  const decisive = [
    ...departures.map((departure) => `Non-standard: ${departure.replace(/\.$/, "")}.`),
    ...(caveats.length > 0
      ? [`One or more of these runs is marked: ${caveats.join(", ")}. Each run's page says how.`]
      : []),
  ];
  const tables = byClass(pooled.family, pooled.standings).map(([title = "Standings", rows]) =>
    pooledTable(pooled, title, rows),
  );
  return {
    title: reportTitle(pooled),
    mode: pooled.mode,
    summary: families[pooled.family].summary,
    answer: answerOf(pooled),
    facts,
    sections:
      families[pooled.family].ranking.by === "checks"
        ? checkSections(pooled.standings, latest.run.parameters, (row) => asidesOf(row, pooled))
        : [
            {
              id: "standings",
              title: "Standings",
              blocks: [{ kind: "chart", chart: standingsBars(pooled) }, ...tables],
            },
          ],
    notes: [
      ...(latest.rules === "computesdk" ? [ERAS] : []),
      ...ageNote(pooled.to, now),
      ...decisive.map((text): ViewNote => ({ text, weight: "decisive" })),
    ],
  };
}
