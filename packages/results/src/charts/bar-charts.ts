import * as Plot from "@observablehq/plot";
import { formatValue } from "../internal/numbers.ts";
import type { BarRow, ChartSpec } from "../view/document.ts";
import {
  ACCENT,
  type ChartOptions,
  draw,
  keyOf,
  MUTED,
  marginFor,
  rowsOf,
  seriesColour,
  tickLabel,
  ticksFor,
} from "./frame.ts";

type Spec<Type> = Extract<ChartSpec, { type: Type }>;

function linearAxis(label: string, unit: string, options: ChartOptions): Plot.ScaleOptions {
  return { label, labelArrow: false, grid: true, ticks: ticksFor(options), tickFormat: tickLabel(unit) };
}

export function barsChart({ axis, unit, rows, muted, outOf }: Spec<"bars">, options: ChartOptions): SVGSVGElement {
  const data = rows.map((row, y) => ({ ...row, y, end: Math.max(row.value, row.high ?? 0) }));
  const groups = [...new Set(rows.flatMap(({ group, muted }) => (group && !muted ? group : [])))];
  const colourOf = ({ group, muted }: BarRow) => (muted ? MUTED : group ? seriesColour(groups.indexOf(group)) : ACCENT);
  const key = keyOf(
    [
      ...groups.map((label, i) => ({ label, colour: seriesColour(i) })),
      ...(muted && rows.some((row) => row.muted) ? [{ label: muted, colour: MUTED }] : []),
      ...(rows.some(({ low }) => low != null) ? [{ label: "interval", colour: "currentColor", symbol: "↔" }] : []),
    ],
    options,
  );
  const layout = rowsOf(
    rows.map(({ label }) => label),
    28,
    8 + key.height,
  );
  return draw(axis, options, {
    ...layout,
    marginRight: marginFor(rows.map(({ value }) => formatValue(value, unit))),
    x: { ...linearAxis(axis, unit, options), ...(outOf && { domain: [0, outOf] }) },
    color: { type: "identity" },
    marks: [
      Plot.barX(data, { x: "value", y: "y", rx: 3, fillOpacity: 0.85, fill: colourOf }),
      Plot.ruleY(data, { x1: "low", x2: "high", y: "y", strokeWidth: 1.5, marker: "tick" }),
      Plot.text(data, { x: "end", y: "y", text: ({ value }) => formatValue(value, unit), textAnchor: "start", dx: 8 }),
      ...key.marks(layout),
    ],
  });
}

export function stacksChart(
  { axis, unit, parts, colours, rows }: Spec<"stacks">,
  options: ChartOptions,
): SVGSVGElement {
  const data = rows.flatMap(({ values }, y) =>
    values.map((value, i) => ({ y, value, fill: seriesColour(colours?.[i] ?? i) })),
  );
  const ends = rows.flatMap(({ values, after }, y) =>
    after ? { y, after, x: values.reduce((a, b) => a + b, 0) } : [],
  );
  const key = keyOf(
    parts.map((label, i) => ({ label, colour: seriesColour(colours?.[i] ?? i) })),
    options,
  );
  const layout = rowsOf(
    rows.map(({ label }) => label),
    28,
    8 + key.height,
  );
  return draw(axis, options, {
    ...layout,
    ...(ends.length > 0 && { marginRight: marginFor(ends.map(({ after }) => after)) }),
    x: linearAxis(axis, unit, options),
    color: { type: "identity" },
    marks: [
      Plot.barX(data, { x: "value", y: "y", fill: "fill" }),
      Plot.text(ends, { x: "x", y: "y", text: "after", textAnchor: "start", dx: 6 }),
      ...key.marks(layout),
    ],
  });
}
