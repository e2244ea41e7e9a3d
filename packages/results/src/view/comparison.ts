import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { type Change, type Comparison, tailWarnings } from "../history/compare.ts";
import { formatPercent, formatRatio, formatValue, MISSING, plural } from "../internal/numbers.ts";
import type { Cell, ResultView, ViewNote, ViewTable } from "./document.ts";
import { viewTable } from "./table.ts";
import { describeTime } from "./words.ts";

const VERDICTS: Record<Change["verdict"], Cell> = {
  regression: { text: "regression", tone: "bad" },
  "less-reliable": { text: "success rate fell", tone: "bad" },
  "no-success": { text: "no success", tone: "bad" },
  missing: { text: "missing", tone: "bad" },
  slower: { text: "slower, within the threshold", tone: "caution" },
  faster: { text: "faster", tone: "good" },
  unchanged: "no significant change",
  "not-comparable": { text: "not comparable", tone: "caution" },
  "too-few-trials": { text: "too few successes to tell", tone: "muted" },
};

function changesTable({ family, metric, changes, success, threshold, level, baseline }: Comparison): ViewTable {
  const { unit } = metricOf(families[family], metric);
  const successCell = ({ provider }: Change): Cell => {
    const { before = null, after = null, fell } = success.find((row) => row.provider === provider) ?? {};
    const text = before === after ? formatPercent(after) : `${formatPercent(before)} → ${formatPercent(after)}`;
    return fell ? { text, tone: "bad" } : text;
  };
  const stated = `Each interval is at ${Number((100 * level).toFixed(3))}%`;
  return viewTable(
    "Changes",
    changes,
    [
      { title: "Provider", role: "name", cell: ({ provider }) => provider },
      { title: "Workload", role: "text", cell: ({ workload }) => workload ?? "" },
      { title: "Old", cell: ({ before }) => formatValue(before, unit) },
      { title: "New", cell: ({ after }) => formatValue(after, unit) },
      {
        title: "Slowdown",
        under: "Interval",
        role: "lead",
        cell: ({ ratio, low, high }) => ({
          text: formatRatio(ratio),
          under: low === null ? "" : `${formatRatio(low)}–${formatRatio(high)}`,
        }),
      },
      { title: "Allowed", cell: ({ dayToDay }) => (dayToDay ? formatRatio(dayToDay * (1 + threshold)) : MISSING) },
      { title: "Success", cell: successCell },
      {
        title: "Verdict",
        role: "text",
        cell: ({ verdict, dayToDay }) =>
          verdict === "unchanged" && dayToDay ? "within day-to-day change" : VERDICTS[verdict],
      },
    ],
    [
      level > 0.95 ? `${stated}, so that all hold together 95% of the time.` : `${stated}.`,
      baseline.length > 1
        ? "Old is the middle of the last three runs, and the old success rate is that of an ordinary bad day. Allowed is the provider's own day-to-day change, with the threshold on top."
        : "Intervals leave out day-to-day change. To allow for it, compare against a folder of two or more earlier runs.",
    ],
  );
}

function answerOf({ passed, regressed, reasons, changes, codeChanged }: Comparison): ResultView["answer"] {
  const code = codeChanged
    ? ["The code changed too, so a difference may come from the commits and not from the provider."]
    : [];
  if (!passed)
    return {
      headline: regressed ? "Failed: the new run is worse." : "Failed: nothing could be tested.",
      reasons: [...reasons, ...code],
      tone: "bad",
    };
  const tested = changes.filter(({ ratio }) => ratio !== null).length;
  const untested = tested < changes.length ? [`${plural(changes.length - tested, "row")} could not be tested.`] : [];
  const doubtful = untested.length > 0 || changes.some(({ tail }) => tail);
  return {
    headline: `Passed: no regression in ${plural(tested, "row")}.`,
    reasons: [...untested, ...code],
    tone: doubtful ? "caution" : "good",
  };
}

/** The gate's verdict, with its reasons first. */
export function comparisonView(comparison: Comparison): ResultView {
  const { family, metric, mode, statistic, threshold, baseline, judged, warnings, reasons } = comparison;
  const dated = ({ name, startedAt }: Comparison["judged"]) =>
    startedAt ? `${name} (${describeTime(startedAt)})` : name;
  const latest = baseline.slice(-1).map(dated).join();
  const { label, unit } = metricOf(families[family], metric);
  const tails = tailWarnings(comparison.changes, unit);
  const noteOf = (text: string): ViewNote => ({ text, weight: tails.includes(text) ? "decisive" : "caution" });
  return {
    title: `${label} ${statistic}, old against new`,
    mode,
    answer: answerOf(comparison),
    facts: [
      { label: "Old", value: baseline.length > 1 ? `${plural(baseline.length, "run")}, up to ${latest}` : latest },
      { label: "New", value: dated(judged) },
      { label: "Threshold", value: formatPercent(threshold) },
    ],
    sections: [{ id: "changes", title: "Changes", blocks: [changesTable(comparison)] }],
    notes: warnings.filter((text) => !reasons.includes(text)).map(noteOf),
  };
}
