import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { PooledStanding, PooledStandings } from "../history/pooled.ts";
import { formatPercent, formatRange, formatValue, MISSING, plural } from "../internal/numbers.ts";
import { ratioToBest } from "../report/ranking.ts";
import type { Report } from "../report/types.ts";
import { checkSections } from "./checks.ts";
import type { Cell, ResultView, ViewNote, ViewSection, ViewTable } from "./document.ts";
import { answerOf, followedLabel, pooledRankedBy } from "./leaders.ts";
import { rankingSection } from "./method.ts";
import { ageNote, warningNote } from "./notes.ts";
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
  { unranked, checks, lastRunAt, runsWithNoSuccess, runsSetAside, excused }: PooledStanding,
  { to }: PooledStandings,
): string[] {
  return [
    unranked !== undefined && !checks && describeUnranked(unranked),
    dayOf(lastRunAt) !== dayOf(to) && `Last measured on ${dayOf(lastRunAt)}.`,
    runsWithNoSuccess > 0 && `No success in ${plural(runsWithNoSuccess, "run")}.`,
    runsSetAside > 0 &&
      `Its times in ${plural(runsSetAside, "run")} are left out, for another size, image or kind of result.`,
    excused > 0 && `${plural(excused, "trial")} excused.`,
  ].filter((aside) => aside !== false);
}

export function pooledTable(
  pooled: PooledStandings,
  title: string,
  rows: PooledStanding[],
  more: ColumnOf<PooledStanding>[] = [],
): ViewTable {
  const { family, metric, rankedBy, statistic = "median" } = pooled;
  const { unit } = metricOf(families[family], metric);
  const times = rows.flatMap(({ rank, time }) => (rank !== null && time ? time.value : []));
  return viewTable(
    title,
    rows,
    [
      { title: "Rank", role: "rank", cell: rankCell },
      { title: "Provider", role: "name", cell: (row) => nameCell(row, asidesOf(row, pooled), pooled.source) },
      rankedColumn(pooledRankedBy(pooled), rows, (row) => row[rankedBy]),
      rankedBy === "score" && {
        title: followedLabel(pooled),
        under: "95% interval",
        cell: ({ time }) => ({ text: formatValue(time?.value, unit), under: intervalCell(time, unit) }),
      },
      {
        title: `By ${statistic}`,
        cell: ({ rank, time }) => ratioCell(rank === null ? null : ratioToBest(time?.value, times)),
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
      rows.some(({ time, runs }) => time?.low != null && runs < 5) &&
        "Fewer than five runs are too few to resample. Such an interval spans their single trials, from the quickest to the slowest, so it is far wider than the best and worst run.",
      `Varies by is how far a run's ${statistic} typically lies from the provider's middle run.`,
    ],
  );
}

const MOST_WARNINGS = 8;

/** The runs' own warnings. Past the first few they are folded away, so that they do not bury the standings. */
function runNotesOf({ runWarnings, runs }: PooledStandings): ViewNote[] {
  return runWarnings.flatMap((warning, i) =>
    warningNote(warning).map(({ text, weight }) => ({
      text: warning.runs < runs ? `In ${warning.runs} of these runs: ${text}` : text,
      weight: weight === "caution" && i >= MOST_WARNINGS ? "minor" : weight,
    })),
  );
}

/** Every formula that scored one of the runs, with its dates. */
function pooledRanking({ family, eras = [] }: PooledStandings, latest: Report): ViewSection {
  const section = rankingSection(family, latest);
  if (latest.rules !== "computesdk" || eras.length < 2) return section;
  const blocks = eras.flatMap(({ era, ...span }): ViewSection["blocks"] => [
    { kind: "text", text: `For the runs of ${describeDays(span)}:` },
    ...rankingSection(family, { ...latest, run: { ...latest.run, source: { name: "", era } } }).blocks,
  ]);
  return { ...section, blocks };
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
            pooledRanking(pooled, latest),
          ],
    notes: [
      ...(latest.rules === "computesdk" ? [ERAS] : []),
      ...ageNote(pooled.to, now),
      ...decisive.map((text): ViewNote => ({ text, weight: "decisive" })),
      ...runNotesOf(pooled),
    ],
  };
}
