import * as Plot from "@observablehq/plot";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { History, HistoryPoint, ProviderHistory } from "../history/history.ts";
import { formatValue } from "../internal/numbers.ts";
import { followedLabel } from "../view/leaders.ts";
import { describeDays } from "../view/pooled.ts";
import {
  ACCENT,
  type ChartOptions,
  draw,
  keyOf,
  logScale,
  MUTED,
  marginFor,
  seriesColour,
  shortLabel,
  textWidth,
  tickLabel,
  ticksFor,
} from "./frame.ts";

/** More lines than this in one frame cannot be told apart, so each provider gets a panel. */
const MOST_LINES = 5;
/** In multiples of the usual time between runs. */
const LONG_GAP = 7;
const PANEL = { width: 190, height: 96 };
const FAILED = "var(--chart-failed, #d1495b)";
const FAILURES_KEY = { label: "a run with failures", colour: FAILED, symbol: "×" };

/** A range from a few runs can span years, and would flatten every line. */
const firmRange = ({ nextRun }: ProviderHistory) => (nextRun && !nextRun.flagged ? [nextRun] : []);

const figureOf = ({ figure, median }: HistoryPoint) => figure ?? median;

/** Plot's own labels for runs minutes apart are bare seconds and minutes, so within two days each tick is a full time. */
function timeAxis(times: number[], ticks: number): Plot.ScaleOptions {
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (last - first > 2 * 86_400_000) return { type: "utc", label: null, ticks };
  const end = last - first < 600_000 ? 19 : 16;
  const count = first === last ? 1 : Math.min(ticks - 1, times.length);
  return {
    type: "utc",
    label: null,
    ticks: Array.from({ length: count }, (_, i) => new Date(first + ((last - first) * i) / Math.max(1, count - 1))),
    tickFormat: (time: Date) => `${time.toISOString().slice(11, end)}\n${time.toISOString().slice(5, 10)} UTC`,
    insetLeft: 28,
    insetRight: 28,
  };
}

function layOut(history: History) {
  const { family, mode, metric, providers } = history;
  const all = providers.flatMap(({ points }) => points);
  const dated = all.every(({ startedAt }) => startedAt !== null);
  const runs = [...new Map(all.map((point) => [point.runId, point])).values()];
  if (dated) runs.sort((a, b) => Date.parse(a.startedAt ?? "") - Date.parse(b.startedAt ?? ""));
  const order = new Map(runs.map(({ runId }, i) => [runId, i]));
  const timeOf = (point?: HistoryPoint) => Date.parse(point?.startedAt ?? "");
  const gaps = runs.slice(1).map((run, i) => timeOf(run) - timeOf(runs[i]));
  const longGap = LONG_GAP * (gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0);
  const joins = (from: HistoryPoint, to: HistoryPoint) =>
    !dated || (order.get(to.runId) === (order.get(from.runId) ?? 0) + 1 && timeOf(to) - timeOf(from) <= longGap);
  const data = providers.flatMap(({ points }, series) =>
    points.flatMap((one, i) => {
      const at = dated ? new Date(timeOf(one)) : i + 1;
      const point = { series, median: figureOf(one), at, failed: (one.successRate ?? 1) < 1 };
      // A line breaks where nothing was measured, so that it never spans an outage or a pause in the runs.
      return i === 0 || joins(points[i - 1] as HistoryPoint, one)
        ? [point]
        : [{ ...point, median: Number.NaN, failed: false }, point];
    }),
  );
  const last = dated ? new Date(timeOf(runs.at(-1))) : Math.max(...providers.map(({ points }) => points.length));
  const days = dated ? describeDays({ from: runs[0]?.startedAt ?? null, to: runs.at(-1)?.startedAt ?? null }) : "";
  const ends = providers.flatMap(firmRange).flatMap(({ low, high }) => [low, high]);
  const medians = all.map(figureOf);
  const { unit } = metricOf(families[family], metric);
  const x = (ticks: number): Plot.ScaleOptions =>
    dated ? timeAxis(runs.map(timeOf), ticks) : { type: "linear", label: "Run", ticks };
  return { data, x, last, days, medians, ends, unit, label: `${followedLabel(history)} (${mode})` };
}

function linesChart(history: History, options: ChartOptions): SVGSVGElement {
  const { providers } = history;
  const { data, x, last, medians, ends, unit, label } = layOut(history);
  const failed = data.filter((point) => point.failed);
  const names = providers.map(({ provider }, i) => ({ label: shortLabel(provider), colour: seriesColour(i) }));
  const key = keyOf([...names, ...(failed.length > 0 ? [FAILURES_KEY] : [])], options);
  const y = logScale([...medians, ...ends], null, tickLabel(unit), 8);
  const frame = {
    marginTop: 28 + key.height,
    marginLeft: marginFor(y.ticks.map(y.tickFormat)),
    marginRight: 20 + 6 * providers.length,
    marginBottom: 36,
  };
  const colour = ({ series }: { series: number }) => seriesColour(series);
  return draw(`${label}, and the next-run range`, options, {
    ...frame,
    height: 300 + frame.marginTop,
    x: x(ticksFor(options)),
    y,
    color: { type: "identity" },
    marks: [
      Plot.text([label], { frameAnchor: "top-left", dx: 16 - frame.marginLeft, dy: -22 }),
      Plot.line(data, { x: "at", y: "median", z: "series", stroke: colour, strokeWidth: 1.5 }),
      Plot.dot(data.length > 600 ? [] : data, { x: "at", y: "median", fill: colour, r: 2 }),
      Plot.dot(failed, { x: "at", y: "median", symbol: "times", stroke: FAILED, r: 4 }),
      ...providers.map((provider, i) =>
        Plot.ruleX(firmRange(provider), {
          x: () => last,
          y1: "low",
          y2: "high",
          dx: 12 + 6 * i,
          stroke: seriesColour(i),
          strokeWidth: 3,
        }),
      ),
      ...key.marks(frame),
    ],
  });
}

const middleOf = ({ points }: ProviderHistory) => points.map(figureOf).sort((a, b) => a - b)[points.length >> 1] ?? 0;

const lone = ({ points }: ProviderHistory) => Number(points.length < 2);

/** One panel for each provider, all on one scale. The quickest come first, and those with a single run last. */
function panelsChart(history: History, options: ChartOptions): SVGSVGElement {
  const providers = history.providers.toSorted((a, b) => lone(a) - lone(b) || middleOf(a) - middleOf(b));
  const { data, x, last, days, medians, unit, label } = layOut({ ...history, providers });
  const y = logScale(medians, null, tickLabel(unit), 4);
  const marginLeft = marginFor(y.ticks.map(y.tickFormat));
  const across = Math.max(2, Math.floor(((options.width ?? 720) - marginLeft) / PANEL.width));
  const panel = {
    fx: ({ series }: { series: number }) => series % across,
    fy: ({ series }: { series: number }) => Math.floor(series / across),
  };
  const at = { ...panel, x: "at", y: "median" };
  const titles = providers.map(({ provider, points }, series) => ({
    series,
    provider,
    last: points.map(figureOf).at(-1),
  }));
  const ranges = providers.flatMap((provider, series) => firmRange(provider).map((range) => ({ ...range, series })));
  const failed = data.filter((point) => point.failed);
  const key = keyOf(
    [
      { label, colour: ACCENT, symbol: "—" },
      ...(days ? [{ label: days, colour: "none", symbol: "" }] : []),
      ...(ranges.length > 0 ? [{ label: "next-run range", colour: MUTED }] : []),
      ...(failed.length > 0 ? [FAILURES_KEY] : []),
    ],
    options,
  );
  const frame = { marginTop: 26 + key.height, marginLeft, marginRight: 8, marginBottom: 36 };
  // A panel's title has room for about this many letters. The name comes first, and the last figure if it fits too.
  const letters = Math.floor(((options.width ?? 720) - marginLeft) / across / 7.4);
  const roomy = titles.filter(({ provider }) => textWidth(provider) + 12 <= letters);
  return draw(`${label}, one panel for each provider`, options, {
    ...frame,
    height: frame.marginTop + frame.marginBottom + Math.ceil(providers.length / across) * (PANEL.height + 28),
    x: { insetLeft: 6, insetRight: 16, ...x(3), tickSize: 3 },
    y: { ...y, tickSize: 0, inset: 4 },
    fx: { axis: null, padding: 0.06 },
    fy: { axis: null, paddingInner: 0.24, paddingOuter: 0 },
    color: { type: "identity" },
    marks: [
      Plot.frame({ stroke: MUTED, strokeOpacity: 0.3 }),
      Plot.ruleX(ranges, { ...panel, x: () => last, dx: 9, y1: "low", y2: "high", stroke: MUTED, strokeWidth: 4 }),
      Plot.line(data, { ...at, z: "series", stroke: ACCENT, strokeWidth: 1.5 }),
      Plot.dot(data, { ...at, fill: ACCENT, r: 1.8 }),
      Plot.dot(failed, { ...at, symbol: "times", stroke: FAILED, r: 3, strokeWidth: 1.2 }),
      Plot.text(titles, {
        ...panel,
        frameAnchor: "top-left",
        dy: -16,
        fontWeight: 700,
        text: ({ provider }) => shortLabel(provider, letters),
      }),
      Plot.text(roomy, {
        ...panel,
        frameAnchor: "top-right",
        dy: -16,
        text: ({ last }) => `last ${formatValue(last, unit)}`,
      }),
      ...key.marks(frame, { fx: () => 0, fy: () => 0 }),
    ],
  });
}

/** Each provider's median over time, with its next-run range and the runs in which it had failures. */
export function historyChart(history: History, options: ChartOptions): SVGSVGElement {
  return history.providers.length > MOST_LINES ? panelsChart(history, options) : linesChart(history, options);
}
