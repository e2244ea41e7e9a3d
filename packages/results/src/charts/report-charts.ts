import * as Plot from "@observablehq/plot";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { formatUsd } from "../internal/numbers.ts";
import type { Report } from "../report/types.ts";
import { MARKS, withMarks } from "../view/marks.ts";
import { hasPrice } from "../view/notes.ts";
import { phaseStacks, standingsBars } from "../view/report-charts.ts";
import { barsChart, stacksChart } from "./bar-charts.ts";
import {
  ACCENT,
  type ChartOptions,
  draw,
  keyOf,
  logScale,
  MUTED,
  rowsOf,
  shortLabel,
  tickLabel,
  ticksFor,
} from "./frame.ts";
import { labelOffsets } from "./labels.ts";

/** Whatever ranks the field, as bars with their 95% intervals. Unranked rows are grey. */
export function standingsChart(report: Report, options: ChartOptions): SVGSVGElement {
  return barsChart(standingsBars(report), options);
}

/** The catalog's workloads differ too much to share a histogram, so each is a dot at its ratio to the fastest. */
function workloadRatiosChart({ standings, mode }: Report, options: ChartOptions): SVGSVGElement {
  const rows = standings.filter(({ ratioToBest }) => ratioToBest !== null);
  const dots = rows.flatMap(({ composite }, y) =>
    (composite?.workloads ?? []).flatMap(({ ratioToBest: ratio, workload }) => (ratio ? { y, ratio, workload } : [])),
  );
  const title = `Each workload's time against the fastest, log scale (${mode})`;
  const ratios = [1, ...dots.map(({ ratio }) => ratio)];
  return draw(`Distribution: ${title}`, options, {
    ...rowsOf(rows.map(({ name }) => name)),
    x: { ...logScale(ratios, title, (ratio) => `${ratio}×`, ticksFor(options)), labelArrow: false },
    marks: [
      Plot.dot(dots, { x: "ratio", y: "y", r: 4, fill: ACCENT, fillOpacity: 0.6, title: "workload" }),
      Plot.tickX(rows, { x: "ratioToBest", y: (_, i) => i, strokeWidth: 2 }),
    ],
  });
}

/** Each provider's histogram of the headline metric as a strip, darker where values are dense, with its median. */
export function distributionChart(report: Report, options: ChartOptions): SVGSVGElement {
  if (report.composite) return workloadRatiosChart(report, options);
  const { standings, headline, bins, family, mode } = report;
  const { label, unit } = metricOf(families[family], headline);
  const rows = standings.flatMap(({ name, metrics }) => (metrics[headline]?.n ? { name, ...metrics[headline] } : []));
  const cells = rows.flatMap(({ histogram = [] }, y) =>
    histogram.flatMap((count, i) =>
      count > 0 ? { y, from: bins[i], to: bins[i + 1], density: 0.15 + (0.85 * count) / Math.max(...histogram) } : [],
    ),
  );
  const title = `${label}, log scale (${mode})`;
  return draw(`Distribution: ${title}`, options, {
    ...rowsOf(rows.map(({ name }) => name)),
    x: { ...logScale(bins, title, tickLabel(unit), ticksFor(options)), labelArrow: false },
    opacity: { type: "identity" },
    marks: [
      Plot.barX(cells, { x1: "from", x2: "to", y: "y", fill: ACCENT, fillOpacity: "density", insetRight: 1 }),
      Plot.tickX(rows, { x: "median", y: (_, i) => i, strokeWidth: 2 }),
    ],
  });
}

/** The median of each phase, end to end. Null when the report has no phases. */
export function phasesChart(report: Report, options: ChartOptions): SVGSVGElement | null {
  const stacks = phaseStacks(report);
  return stacks ? stacksChart(stacks, options) : null;
}

/** The time and cost of one pass through the catalog, or of one run of a workload. Null when no provider has both. */
export function speedCostChart(
  { standings, mode }: Report,
  options: ChartOptions & { workload?: string },
): SVGSVGElement | null {
  const { workload, width = 720 } = options;
  const what = workload === undefined ? "one pass" : "one run";
  const data = standings.flatMap((standing) => {
    const { name, rank, composite } = standing;
    const figures = workload === undefined ? composite : composite?.workloads.find((row) => row.workload === workload);
    if (!figures?.totalMs || !figures.costUsd || !hasPrice(standing, mode)) return [];
    const estimated = composite?.costEstimated;
    const label = withMarks(shortLabel(name), estimated ? ["estimated"] : []);
    return { label, estimated, ms: figures.totalMs, usd: figures.costUsd, fill: rank === null ? MUTED : ACCENT };
  });
  if (data.length === 0) return null;
  const { symbol, meaning } = MARKS.estimated;
  const key = keyOf(
    [
      ...(data.some(({ fill }) => fill === MUTED) ? [{ label: "not ranked", colour: MUTED, symbol: "●" }] : []),
      ...(data.some(({ estimated }) => estimated) ? [{ label: meaning, colour: "currentColor", symbol }] : []),
    ],
    options,
  );
  const frame = { height: 440, marginLeft: 68, marginRight: 24, marginTop: 32 + key.height, marginBottom: 42 };
  const x = logScale(
    data.map(({ ms }) => ms),
    `Time for ${what} (${mode})`,
    tickLabel("ms"),
    ticksFor(options),
  );
  const y = logScale(
    data.map(({ usd }) => usd),
    null,
    (usd) => formatUsd(usd),
    8,
  );
  const xOf = Plot.scale({
    x: { type: "log", domain: x.domain, range: [frame.marginLeft, width - frame.marginRight] },
  });
  const yOf = Plot.scale({
    y: { type: "log", domain: y.domain, range: [frame.height - frame.marginBottom, frame.marginTop] },
  });
  const spots = data.map(({ label, ms, usd }) => ({ label, x: xOf.apply(ms), y: yOf.apply(usd) }));
  const offsets = labelOffsets(spots, frame.marginLeft, width);
  return draw(`Speed against cost (${mode})`, options, {
    ...frame,
    x: { ...x, labelArrow: false },
    y: { ...y, labelArrow: false },
    color: { type: "identity" },
    marks: [
      Plot.dot(data, { x: "ms", y: "usd", r: 5, fill: "fill" }),
      ...data.map((row, i) => Plot.text([row], { x: "ms", y: "usd", text: "label", ...offsets[i] })),
      Plot.text([`Cost of ${what}`], { frameAnchor: "top-left", dx: 16 - frame.marginLeft, dy: -24 }),
      ...key.marks(frame),
    ],
  });
}
