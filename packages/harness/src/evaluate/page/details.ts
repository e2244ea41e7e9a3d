import { type Block, type Cell, formatMs, viewTable } from "@arena/results";
import { formatPercent, formatRatio, MISSING } from "@arena/results/internal";
import { failedMore, triedBy } from "../decision/reliability.ts";
import type { Evaluation, Measure, MeasuredSide, PairVerdict } from "../types.ts";
import { describeTry, finishedOf, intervalEnds } from "./words.ts";

/** With fewer values, the nearest-rank p95 is the worst one. */
const VALUES_FOR_A_P95 = 20;

function verdictWords({ verdict, settled }: PairVerdict): string {
  const words = {
    "too-close": settled ? "equal" : "no clear gap",
    "too-few": "too few trials",
    "not-comparable": "not comparable",
  };
  return verdict === "faster" || verdict === "slower" ? verdict : words[verdict];
}

function finishedCell(side: MeasuredSide, { sides }: Measure): Cell {
  if (triedBy(side) === 0) return MISSING;
  return { text: finishedOf(side), tone: sides.some((rival) => failedMore(side, rival)) ? "bad" : undefined };
}

export function measuresTable({ measures }: Evaluation): Block {
  const rows = measures.flatMap((measure) => measure.sides.map((side, i) => ({ measure, side, first: i === 0 })));
  return viewTable(
    "Each measure",
    rows,
    [
      { title: "Measure", role: "name", cell: ({ measure, first }) => (first ? measure.title : "") },
      { title: "Provider", role: "text", cell: ({ side }) => side.provider },
      { title: "Mean wait", role: "lead", cell: ({ side }) => formatMs(side.waitMs) },
      { title: "Median", cell: ({ side }) => formatMs(side.medianMs) },
      {
        title: "p95",
        cell: ({ side: { p95Ms, n } }) => ({
          text: formatMs(p95Ms),
          under: n > 0 && n < VALUES_FOR_A_P95 ? "worst" : "",
        }),
      },
      { title: "Finished", cell: ({ measure, side }) => finishedCell(side, measure) },
    ],
    ["The median and the p95 are of the trials that finished."],
  );
}

export function comparisonsTable({ deciding, measures, level, margin, mode }: Evaluation): Block {
  const totals = deciding.basis === "session" ? [{ title: "One session", verdicts: deciding.verdicts }] : [];
  const rows = [...totals, ...measures].flatMap(({ title, verdicts }) =>
    verdicts.map((verdict, i) => ({ title: i === 0 ? title : "", ...verdict })),
  );
  const intervals = `Intervals stay valid whenever measuring stops. Those of the standard measures are at ${formatPercent(level)}, so that all hold together 95% of the time.`;
  return viewTable(
    "Every comparison",
    rows,
    [
      { title: "Measure", role: "name", cell: ({ title }) => title },
      { title: "Time of", role: "text", cell: ({ provider, baseline }) => `${provider} over ${baseline}` },
      {
        title: "Typical ratio",
        role: "lead",
        cell: ({ ratio, low, high }) =>
          mode === "simulated" ? formatRatio(ratio) : low && high ? intervalEnds(low, high).join(" to ") : MISSING,
      },
      { title: "Pairs", cell: ({ pairs }) => String(pairs) },
      { title: "Verdict", role: "text", cell: verdictWords },
    ],
    [
      `The typical ratio is the median over the pairs in which both finished. A verdict needs its whole interval beyond ${formatRatio(margin)}, either way.`,
      mode === "simulated" ? "Simulated times have no intervals." : intervals,
    ],
  );
}

export function problemsOf({ measures }: Evaluation): string[] {
  return measures.flatMap(({ title, sides }) =>
    sides.flatMap(({ provider, failures, excused, failure }) => {
      const counts = [failures > 0 && `${failures} failed`, excused > 0 && `${excused} excused`].filter(Boolean);
      return failure ? `${title}, ${provider} (${counts.join(", ")}): ${describeTry(failure, provider)}` : [];
    }),
  );
}
