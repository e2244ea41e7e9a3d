import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { PooledStanding, PooledStandings } from "../history/pooled.ts";
import type { Trend } from "../history/trend.ts";
import { plural } from "../internal/numbers.ts";
import { checkSections } from "./checks.ts";
import type { ResultView, ViewNote } from "./document.ts";
import { ageNote } from "./notes.ts";
import { describeDays, pooledTable } from "./pooled.ts";
import { byClass } from "./standings.ts";
import { intervalCell } from "./table.ts";

/** Runs pooled over time, ranked by the median, with how often each provider failed and where its next run should fall. */
export function trendView(trend: Trend, { now }: { now?: number } = {}): ResultView {
  const { family, mode, metric, source, runs, caveats = [], warnings } = trend;
  const { label, unit } = metricOf(families[family], metric);
  const hasChecks = families[family].ranking.by === "checks";
  const timed = trend.standings.map(
    ({ median: value, low, high, flagged, runsEntered, ...row }): PooledStanding => ({
      ...row,
      runs: runsEntered,
      time: { value, low, high, flagged },
    }),
  );
  const pooled: PooledStandings = {
    ...trend,
    rankedBy: "time",
    runWarnings: [],
    standings: [...timed, ...trend.untimed],
  };
  const nextRun = { title: "Next run", cell: (row: PooledStanding) => intervalCell(row.nextRun, unit) };
  const tables = byClass(family, pooled.standings).map(([title = "Standings", rows]) =>
    pooledTable(pooled, title, rows, [nextRun]),
  );
  const key =
    "Ranks go by time alone, so read Failed beside them. Next run is where that run's median should fall, 19 times in 20.";
  const facts = [
    { label: "Source", value: source?.name ?? "" },
    { label: "Dates", value: describeDays(trend) },
  ];
  const marked = caveats.length > 0 ? [`One or more of these runs is marked: ${caveats.join(", ")}.`] : [];
  return {
    title: `${hasChecks ? families[family].title : label} over ${plural(runs, "run")}`,
    mode,
    facts: facts.filter(({ value }) => value),
    sections: hasChecks
      ? checkSections(trend.untimed, trend.parameters)
      : [
          {
            id: "standings",
            title: "Standings",
            blocks: tables.map((table) => ({ ...table, legend: [key, ...(table.legend ?? [])] })),
          },
        ],
    notes: [
      ...ageNote(trend.to, now),
      ...marked.map((text): ViewNote => ({ text, weight: "decisive" })),
      ...warnings.map((text): ViewNote => ({ text, weight: "caution" })),
    ],
  };
}
