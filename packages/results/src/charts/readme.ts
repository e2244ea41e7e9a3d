import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import type { PooledStandings } from "../history/pooled.ts";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import { formatRank, formatSize } from "../internal/numbers.ts";
import { escapeHtml } from "../render/escape.ts";
import { caveatsOf } from "../report/caveats.ts";
import { RULE_NAMES } from "../report/rules.ts";
import type { Report } from "../report/types.ts";
import { leadersOf } from "../view/leaders.ts";
import { describeChoices, reportTitle } from "../view/prose.ts";
import { standingsBars } from "../view/report-charts.ts";
import { formatRanked, summarizeChecks } from "../view/words.ts";
import { barsChart } from "./bar-charts.ts";
import { type ChartOptions, shortLabel, textWidth } from "./frame.ts";

const SVG = 'xmlns="http://www.w3.org/2000/svg" role="img"';
const CAUTION = "#9a4a00";

interface ImageOptions {
  /** Standings over several runs, to draw in place of the report's. The report is then the latest run's. */
  pooled?: PooledStandings | null;
}

/** An image travels without its page, so it says what was measured, by whom, under which rules, and with what caveats. */
function captionOf(report: Report, pooled: ImageOptions["pooled"]) {
  const { mode, run, family, rules } = report;
  if (mode === "simulated") {
    throw new InputError("Badges and README charts show measured runs only. This one is simulated.");
  }
  const day = (pooled ? pooled.to : run.startedAt)?.slice(0, 10);
  const when = pooled ? `${pooled.runs} runs${day ? ` to ${day}` : ""}` : day;
  const { sizes = [] }: FamilyDefinition = families[family];
  const size = formatSize(run.conditions);
  const usualSize = sizes.length === 1 && formatSize(sizes[0]) === size;
  return {
    choices: [
      ...describeChoices(family, run.parameters).map((choice) => shortLabel(choice, 32)),
      ...(size && !usualSize ? [size] : []),
    ],
    rules: RULE_NAMES[rules],
    origin: [run.source ? `${mode} from ${shortLabel(run.source.name)}` : mode, when].filter(Boolean).join(", "),
    caveats: [...new Set([...caveatsOf(report), ...(pooled?.caveats ?? [])])].join(", "),
  };
}

/** A badge for one provider, or for the leader. */
export function svgBadge(report: Report, { provider, pooled }: ImageOptions & { provider?: string } = {}): string {
  const { choices, rules, origin, caveats } = captionOf(report, pooled);
  const { standings, rankedBy } = leadersOf(pooled ?? report);
  const names = standings.map((standing) => standing.provider);
  const row = standings[provider === undefined ? 0 : names.indexOf(provider)];
  if (!row) throw new InputError(unknownName("provider", provider ?? "", names));
  const { classes }: FamilyDefinition = families[report.family];
  const among = row.class && row.rank !== null ? ` in ${classes?.labels[row.class]?.toLowerCase()}` : "";
  const place = row.rank === null ? "unranked" : `#${formatRank(row.rank, row.rankRange)}${among}`;
  const figure = row.ranked ? ` · ${rankedBy.label.toLowerCase()} ${formatRanked(row.ranked.value, rankedBy)}` : "";
  const standing = row.checks
    ? `${shortLabel(row.name)}: ${summarizeChecks(row.checks)}`
    : row.rank === null && provider === undefined
      ? "no provider ranked"
      : `${shortLabel(row.name)} ${place}${figure}`;
  const parts = [
    { text: `${[report.family, choices.join(", ")].join(" ").trim()} (${origin}; ${rules})`, fill: "#444c59" },
    { text: standing, fill: row.rank === null || caveats ? "#6b7280" : "#2b5cc8" },
    ...(caveats ? [{ text: caveats, fill: CAUTION }] : []),
  ];
  let x = 0;
  const drawn = parts.map(({ text, fill }) => {
    const width = Math.ceil(6.2 * textWidth(text)) + 14;
    x += width;
    return `<rect x="${x - width}" width="${width}" height="20" fill="${fill}"/><text x="${x - width + 7}" y="14" fill="#fff" textLength="${width - 14}" lengthAdjust="spacingAndGlyphs">${escapeHtml(text)}</text>`;
  });
  const title = escapeHtml(parts.map(({ text }) => text).join(": "));
  return `<svg ${SVG} width="${x}" height="20" viewBox="0 0 ${x} 20" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11"><title>${title}</title>${drawn.join("")}</svg>\n`;
}

/** The standings as an SVG file, on its own background so that it reads on a light page or a dark one. */
export function svgChart(report: Report, { document, width = 720, pooled }: ChartOptions & ImageOptions): string {
  const { choices, rules, origin, caveats } = captionOf(report, pooled);
  const lines = [
    {
      text: [reportTitle(report), ...choices].join(", "),
      look: 'font-size="15" font-weight="600" fill="currentColor"',
    },
    { text: `${origin}; ${rules}`, look: 'font-size="12" fill="#596273"' },
    ...(caveats ? [{ text: `Caution: ${caveats}`, look: `font-size="12" font-weight="600" fill="${CAUTION}"` }] : []),
  ];
  const top = 18 + 18 * lines.length;
  const chart = barsChart(standingsBars(pooled ?? report), { document, width });
  const height = Number(chart.getAttribute("height")) + top + 12;
  // Some documents write a no-break space as an HTML entity, which XML lacks.
  const drawing = chart.outerHTML.replaceAll("&nbsp;", "&#160;");
  const title = escapeHtml(lines.map(({ text }) => text).join(". "));
  const heading = lines.map(
    ({ text, look }, i) => `<text x="16" y="${26 + 18 * i}" ${look}>${escapeHtml(text)}</text>`,
  );
  return `<svg ${SVG} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" color="#1a2130" font-family="system-ui,sans-serif"><title>${title}</title><rect width="100%" height="100%" rx="8" fill="#fff"/>${heading.join("")}<g transform="translate(0 ${top})">${drawing}</g></svg>\n`;
}
