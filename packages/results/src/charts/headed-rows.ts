import * as Plot from "@observablehq/plot";
import { type ChartOptions, shortLabel } from "./frame.ts";

const HEADING_PX = 18;

/** The layout of a chart whose rows have their labels above them, which leaves a phone's whole width to the figures. `y` is in pixels. */
export function headedRows(
  rows: readonly { label: string }[],
  rowPx: number,
  { width = 720 }: ChartOptions,
  marginTop = 4,
) {
  const marginBottom = 42;
  const layout: Plot.PlotOptions = {
    ...{ marginTop, marginBottom, marginLeft: 14, marginRight: 20 },
    height: marginTop + marginBottom + rows.length * rowPx,
    y: { domain: [rows.length * rowPx, 0], axis: null },
  };
  const headings = Plot.text(rows, {
    ...{ frameAnchor: "left", dx: -14, fontSize: 13, fontWeight: 600 },
    y: (_, i) => i * rowPx + HEADING_PX / 2,
    text: ({ label }) => shortLabel(label, Math.floor(width / 7)),
  });
  return { layout, headings, middleOf: (row: number) => row * rowPx + (rowPx + HEADING_PX) / 2 };
}
