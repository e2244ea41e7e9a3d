import * as Plot from "@observablehq/plot";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { History } from "../history/history.ts";
import { type ChartOptions, draw, logScale, seriesColour, shortLabel, tickLabel, ticksFor } from "./frame.ts";

const LEGEND_WIDTH = 140;

/** Each provider's median over time. The bars at the right are the next-run ranges. */
export function historyChart({ family, mode, metric, providers }: History, options: ChartOptions): SVGSVGElement {
  const { label, unit } = metricOf(families[family], metric);
  const dated = providers.every(({ points }) => points.every(({ startedAt }) => startedAt !== null));
  const data = providers.flatMap(({ points }, series) =>
    points.map(({ startedAt, median }, i) => ({
      series,
      median,
      at: dated ? new Date(startedAt ?? 0) : i + 1,
      colour: seriesColour(series),
    })),
  );
  // A range from a few runs can span years, and would flatten every line.
  const ranges = providers.map(({ nextRun }) => (nextRun && !nextRun.flagged ? [nextRun] : []));
  const ends = ranges.flat().flatMap(({ low, high }) => [low, high]);
  const perLine = Math.max(1, Math.floor((options.width ?? 720) / LEGEND_WIDTH));
  const marginTop = 36 + 18 * Math.ceil(providers.length / perLine);
  const gap = Math.min(6, 60 / Math.max(1, providers.length));
  const keys = providers.flatMap(({ provider }, i) => {
    const at = { frameAnchor: "top-left", dy: 18 * Math.floor(i / perLine) - marginTop + 22 } as const;
    const dx = (i % perLine) * LEGEND_WIDTH - 60;
    const range = {
      y1: "low",
      y2: "high",
      x: null,
      frameAnchor: "right",
      dx: 12 + gap * i,
      stroke: seriesColour(i),
    } as const;
    return [
      Plot.text(["■"], { ...at, dx, fill: seriesColour(i) }),
      Plot.text([shortLabel(provider)], { ...at, dx: dx + 14 }),
      Plot.ruleX(ranges[i] ?? [], {
        ...range,
        x: () => data.reduce((a, b) => (b.at > a.at ? b : a)).at,
        strokeWidth: gap / 2,
      }),
    ];
  });
  const title = `${label} median, and the next-run range (${mode})`;
  return draw(title, options, {
    height: 300 + marginTop,
    marginTop,
    marginLeft: 64,
    marginRight: 20 + gap * providers.length,
    marginBottom: 36,
    x: { type: dated ? "utc" : "linear", label: dated ? null : "Run", ticks: ticksFor(options) },
    y: {
      ...logScale([...data.map(({ median }) => median), ...ends], `${label} median (${mode})`, tickLabel(unit), 8),
      labelArrow: false,
    },
    color: { type: "identity" },
    marks: [
      Plot.line(data, { x: "at", y: "median", z: "series", stroke: "colour", strokeWidth: 1.5 }),
      Plot.dot(data.length > 600 ? [] : data, { x: "at", y: "median", fill: "colour", r: 2 }),
      ...keys,
    ],
  });
}
