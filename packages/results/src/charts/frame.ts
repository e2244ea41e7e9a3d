import * as Plot from "@observablehq/plot";
import { formatValue } from "../internal/numbers.ts";

export interface ChartOptions {
  document: Document;
  /** In pixels. Default 720. */
  width?: number;
}

export const ACCENT = "var(--chart-accent, #3b6fe0)";
export const MUTED = "var(--chart-muted, #8a93a3)";
const SERIES = [
  "#3b6fe0",
  "#e08a2b",
  "#2f9e74",
  "#d1495b",
  "#8b62d9",
  "#2aa5c0",
  "#a08a2c",
  "#cf5fa8",
  "#7cb342",
  "#8d6e63",
  "#607d8b",
  "#f06a4d",
  "#93b4f5",
  "#c9a0ee",
  "#e3c43c",
  "#66cdb0",
];

export const seriesColour = (i: number) => `var(--chart-${(i % SERIES.length) + 1}, ${SERIES[i % SERIES.length]})`;

/** One line that XML allows, short enough for an axis. */
export function shortLabel(text: string, most = 24): string {
  const characters = [...text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}

/** About how many Latin letters wide a label is drawn. Chinese, Japanese and Korean characters take two. */
export const textWidth = (text: string): number => text.length + (text.match(/[\u2e80-\ud7af]/g)?.length ?? 0);

/** Room for the widest of some labels, in pixels, in a font as wide as Verdana. */
export const marginFor = (labels: readonly string[]): number => 16 + 7.6 * Math.max(4, ...labels.map(textWidth));

/** A bare SVG whose text and axes take the page's colour and font. */
export function draw(label: string, { document, width = 720 }: ChartOptions, options: Plot.PlotOptions): SVGSVGElement {
  const chart = Plot.plot({ document, width, className: "arena-chart", ariaLabel: label, figure: false, ...options });
  chart.setAttribute("role", "img");
  chart.setAttribute("style", "font-size:12px;font-family:inherit;background:transparent;overflow:visible");
  // Plot labels its groups, which have no role that allows a label.
  for (const group of chart.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  return chart as SVGSVGElement;
}

/** The layout of a chart with one row a provider. Marks give a row by its position, so equal names stay apart. */
export function rowsOf(names: readonly string[], rowHeight = 28, marginTop = 8): Plot.PlotOptions {
  const labels = names.map((name) => shortLabel(name));
  return {
    height: marginTop + 42 + Math.max(1, names.length) * rowHeight,
    marginTop,
    marginBottom: 42,
    marginRight: 36,
    marginLeft: marginFor(labels),
    y: {
      type: "band",
      domain: [...labels.keys()],
      tickFormat: (i) => labels[i],
      tickSize: 0,
      label: null,
      padding: 0.3,
    },
  };
}

export function tickLabel(unit: string): (value: number) => string {
  if (unit === "usd") return (value) => formatValue(value, unit).replace(/\.00$/, "");
  return (value) =>
    unit === "ms" && value !== 0
      ? formatValue(value, unit)
          .replace(/\.0+ /, " ")
          .replace(/ 00 \w+$/, "")
      : String(value);
}

/** A log scale over the values, with a few round ticks. */
export function logScale(values: number[], label: string | null, format: (value: number) => string, most: number) {
  const positive = values.filter((value) => value > 0);
  const low = positive.reduce((a, b) => Math.min(a, b), positive[0] ?? 1) / 1.15;
  const high = positive.reduce((a, b) => Math.max(a, b), positive[0] ?? 1) * 1.15;
  const round = (steps: number[]) =>
    Array.from({ length: 30 }, (_, i) => steps.map((step) => Number(`${step}e${i - 12}`)))
      .flat()
      .filter((tick) => tick >= low && tick <= high);
  const fitting = [
    [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8],
    [1, 2, 5],
    [1, 3],
  ]
    .map(round)
    .find(({ length }) => length <= most);
  const ticks = fitting ?? round([1]);
  // Plot hides some labels of a true log scale. With a tiny constant this one has the same shape, and shows them all.
  return {
    type: "symlog" as const,
    constant: low / 1e6,
    domain: [low, high],
    ticks,
    tickFormat: format,
    label,
    grid: true,
    clamp: true,
  };
}

export const ticksFor = ({ width = 720 }: ChartOptions) => Math.max(3, Math.floor(width / 110));

const KEY_LINE = 18;

/** A key above the plot, in as many lines as it needs. Add `height` to the top margin. */
export function keyOf(items: readonly { label: string; colour: string; symbol?: string }[], options: ChartOptions) {
  let [x, line] = [0, 0];
  const placed = items.map((item) => {
    const width = 32 + 6.6 * textWidth(item.label);
    if (x > 0 && x + width > (options.width ?? 720)) [x, line] = [0, line + 1];
    x += width;
    return { ...item, x: x - width, line };
  });
  return {
    height: items.length > 0 ? KEY_LINE * (line + 1) + 4 : 0,
    marks: ({ marginLeft = 0, marginTop = 0 }: Plot.PlotOptions, panel: Pick<Plot.MarkOptions, "fx" | "fy"> = {}) =>
      placed.flatMap(({ label, colour, symbol = "■", x, line }) => {
        const at = { ...panel, frameAnchor: "top-left", dy: KEY_LINE * line - marginTop + 4 } as const;
        const dx = x - marginLeft + 16;
        return [Plot.text([symbol], { ...at, dx, fill: colour }), Plot.text([label], { ...at, dx: dx + 15 })];
      }),
  };
}
