import * as Plot from "@observablehq/plot";
import { formatMs } from "../internal/numbers.ts";
import type { ChartSpec } from "../view/document.ts";
import { ACCENT, type ChartOptions, draw, keyOf, logScale, tickLabel, ticksFor } from "./frame.ts";
import { headedRows } from "./headed-rows.ts";

const FAILED = "var(--bad, #d1495b)";
/** Past this many times the shortest mean, a plain scale would press all the other runs into its first pixels. */
const LOG_SCALE_FROM = 12;
/** Steps of the golden ratio spread the dots evenly over their lane, and alike at every drawing. */
const scatter = (i: number) => 26 * (((i * 0.618 + 0.5) % 1) - 0.5);

/** Every run as a dot, so that a tail or a hang can be seen, with each row's mean wait as a line. */
export function runsChart({ axis, rows }: Extract<ChartSpec, { type: "runs" }>, options: ChartOptions): SVGSVGElement {
  const all = rows.flatMap(({ runs }) => runs);
  const key = keyOf(
    [
      { label: "one run", colour: ACCENT, symbol: "●" },
      ...(all.some(({ finished }) => !finished) ? [{ label: "did not finish", colour: FAILED, symbol: "✕" }] : []),
      { label: "mean", colour: "currentColor", symbol: "|" },
    ],
    options,
  );
  const labels = rows.map(({ label, meanMs }) => ({
    label: meanMs === null ? label : `${label}: ${formatMs(meanMs)}`,
  }));
  const { layout, headings, middleOf } = headedRows(labels, 60, options, 6 + key.height);
  const dots = rows.flatMap(({ runs }, row) => runs.map((run, i) => ({ ...run, y: middleOf(row) + scatter(i) })));
  const means = rows.flatMap(({ meanMs }, row) => (meanMs === null ? [] : { ms: meanMs, y: middleOf(row) }));
  const times = [...dots, ...means].map(({ ms }) => ms);
  const most = times.reduce((a, b) => Math.max(a, b), 0);
  const finished = dots.filter((dot) => dot.finished);
  const typical = Math.min(...finished.map(({ ms }) => ms));
  const x =
    most > LOG_SCALE_FROM * typical
      ? logScale(times, `${axis} (log scale)`, tickLabel("ms"), ticksFor(options) + 2)
      : { label: axis, domain: [0, most * 1.03], ticks: ticksFor(options), tickFormat: tickLabel("ms") };
  return draw(axis, options, {
    ...layout,
    x: { ...x, grid: false, labelArrow: false, labelAnchor: "center" },
    marks: [
      Plot.ruleY(rows, { y: (_, row) => middleOf(row), strokeOpacity: 0.15 }),
      Plot.dot(finished, { x: "ms", y: "y", r: 3, fill: ACCENT, fillOpacity: 0.55 }),
      Plot.dot(
        dots.filter((dot) => !dot.finished),
        { x: "ms", y: "y", r: 4, symbol: "times", stroke: FAILED, strokeWidth: 2 },
      ),
      Plot.ruleX(means, { x: "ms", y1: ({ y }) => y - 18, y2: ({ y }) => y + 18, strokeWidth: 2 }),
      headings,
      ...key.marks(layout),
    ],
  });
}
