import * as Plot from "@observablehq/plot";
import type { ChartSpec } from "../view/document.ts";
import { ACCENT, type ChartOptions, draw, logScale, MUTED, ticksFor } from "./frame.ts";
import { headedRows } from "./headed-rows.ts";

/** One ratio a row, with its interval, against a line at 1. */
export function ratioChart(
  { rows: ratios, axis, margin = 1 }: Extract<ChartSpec, { type: "ratios" }>,
  options: ChartOptions,
): SVGSVGElement {
  const { layout, headings, middleOf } = headedRows(ratios, 46, options);
  const rows = ratios.map((row, i) => ({ ...row, y: middleOf(i), colour: row.called ? ACCENT : MUTED }));
  const ends = rows.flatMap(({ ratio, low, high }) => [ratio, low ?? ratio, high ?? ratio]);
  const lanes = { y1: ({ y }: { y: number }) => y - 12, y2: ({ y }: { y: number }) => y + 12 };
  const x = logScale([0.9, 1.1, ...ends], axis, (value) => `${value}×`, ticksFor(options) + 3);
  return draw(axis, options, {
    ...layout,
    x: { ...x, grid: false, labelArrow: false, labelAnchor: "center" },
    color: { type: "identity" },
    marks: [
      Plot.ruleY(rows, { y: "y", strokeOpacity: 0.15 }),
      Plot.rect(rows, { ...lanes, x1: 1 / margin, x2: margin, fill: MUTED, fillOpacity: 0.3 }),
      Plot.ruleX(rows, { ...lanes, x: 1 }),
      Plot.ruleY(rows, { y: "y", x1: "low", x2: "high", stroke: "colour", strokeWidth: 10, strokeOpacity: 0.55 }),
      Plot.dot(rows, { y: "y", x: "ratio", fill: "colour", r: 4 }),
      headings,
    ],
  });
}
