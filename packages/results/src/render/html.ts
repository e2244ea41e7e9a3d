import {
  type Block,
  type Cell,
  type ChartSpec,
  notesByWeight,
  type ResultView,
  sectionsOf,
  showsTitle,
  type ViewFact,
  type ViewSection,
  type ViewTable,
} from "../view/document.ts";
import type { Table } from "../view/plain-tables.ts";
import { alignOf, cellText, legendOf, richCell } from "../view/table.ts";
import { MODE_MEANINGS } from "../view/words.ts";
import { escapeHtml } from "./escape.ts";
import { STYLE } from "./html-style.ts";

const tag = (name: string, text: string | undefined, attributes = "") =>
  text ? `<${name}${attributes}>${escapeHtml(text)}</${name}>` : "";
const toned = (tone: string | undefined) => (tone ? ` data-tone="${escapeHtml(tone)}"` : "");
const scrolling = (label: string, markup: string) =>
  `<div class="scroll" tabindex="0" role="group" aria-label="${escapeHtml(label)}">${markup}</div>`;

function cellMarkup(cell: Cell | undefined): string {
  const { tone, under } = richCell(cell);
  const text = cellText(cell);
  return (tone ? tag("span", text, toned(tone)) : escapeHtml(text)) + tag("small", cellText(under));
}

function tableMarkup(table: ViewTable): string {
  const { title, columns, rows } = table;
  const classes = columns.map(
    (column) => `class="${escapeHtml([alignOf(column), column.role, column.id].filter(Boolean).join(" "))}"`,
  );
  const head = columns.map(
    ({ title, hint, under }, i) =>
      `<th scope="col" ${classes[i]}>${escapeHtml(title)}${tag("small", hint)}${tag("small", under)}</th>`,
  );
  const row = (cells: Cell[]) =>
    columns.map(({ role }, i) =>
      role === "name"
        ? `<th scope="row" ${classes[i]}>${cellMarkup(cells[i])}</th>`
        : `<td ${classes[i]}>${cellMarkup(cells[i])}</td>`,
    );
  const body = rows.map((cells) => `<tr>${row(cells).join("")}</tr>`).join("\n");
  const markup = `<table><thead><tr>${head.join("")}</tr></thead><tbody>${body}</tbody></table>`;
  return scrolling(title, markup) + tag("p", legendOf(table).join(" "), ' class="legend"');
}

function factsMarkup(facts: readonly ViewFact[], large = false): string {
  const terms = facts.map(
    ({ label, value, hint }) => `<div>${tag("dt", label)}<dd>${escapeHtml(value)}${tag("small", hint)}</dd></div>`,
  );
  return `<dl${large ? ' class="large"' : ""}>${terms.join("")}</dl>`;
}

export function htmlTable({ title, columns, rows }: Omit<Table, "detail">): string {
  const roles = columns.map(({ title, align }) => ({ title, ...(align === "left" && { role: "text" as const }) }));
  return tableMarkup({ kind: "table", title, columns: roles, rows });
}

export function htmlList(items: readonly string[], list: "ul" | "ol" = "ul"): string {
  return `<${list}>${items.map((item) => tag("li", item)).join("")}</${list}>`;
}

/** The title is text, and the parts are markup. */
export function htmlSection(title: string, ...parts: string[]): string {
  return `<section>${tag("h2", title)}${parts.join("\n")}</section>`;
}

export interface Page {
  title: string;
  mode: string;
  summary: string;
  facts: readonly (readonly [label: string, value: string])[];
  /** Markup, from `htmlSection`. Every other field is text. */
  sections: readonly string[];
}

/** A whole page that names its mode, runs no script and loads nothing. */
export function htmlDocument({ title, mode, summary, facts, sections }: Page): string {
  const [heading, label] = [escapeHtml(title), escapeHtml(mode)];
  const terms = facts.length > 0 ? factsMarkup(facts.map(([name, value]) => ({ label: name, value }))) : "";
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${heading} (${label}) · Arena</title><style>${STYLE}</style></head>
<body><main><header><h1>${heading} <span class="mode ${label}">${label}</span></h1>
${tag("p", summary)}${terms}</header>
${sections.join("\n")}
</main></body></html>
`;
}

/** Gives a chart's SVG, or nothing when there is nothing to draw. */
type DrawChart = (chart: ChartSpec, width: number) => string | undefined;

/** A page runs no script, and a chart that shrinks to fit a phone cannot be read, so each is drawn at both widths. */
const CHART_WIDTHS = { wide: 880, narrow: 330 };

function blockMarkup(block: Block, section: ViewSection, draw: DrawChart): string {
  switch (block.kind) {
    case "table":
      return (showsTitle(block, section) ? tag("h3", block.title) : "") + tableMarkup(block);
    case "chart": {
      const charts = Object.entries(CHART_WIDTHS).flatMap(([name, width]) => {
        const svg = draw(block.chart, width);
        return svg ? `<div class="${name}">${svg}</div>` : [];
      });
      return charts.length > 0 ? `<figure>${charts.join("")}${tag("figcaption", block.caption)}</figure>` : "";
    }
    case "text":
      return tag("p", block.text);
    case "list":
      return htmlList(block.items, block.ordered ? "ol" : "ul");
    case "facts":
      return factsMarkup(block.facts, block.large);
    case "code":
      return `<pre tabindex="0">${block.text.split("\n").map(escapeHtml).join("\n")}</pre>`;
  }
}

function sectionMarkup(section: ViewSection, draw: DrawChart): string {
  const body = section.blocks.map((block) => blockMarkup(block, section, draw)).join("");
  if (body === "") return "";
  return section.folded
    ? `<details>${tag("summary", section.title)}${body}</details>`
    : htmlSection(section.title, body);
}

/** The answer, the open sections, where and when it was measured, and then what is folded. */
export function pageOf(view: ResultView, draw: DrawChart): string {
  const { title, mode, summary = "", answer } = view;
  const { decisive, caution, minor } = notesByWeight(view.notes);
  const notices = (notes: string[]) => notes.map((text) => tag("p", text, ' class="notice"'));
  const facts = [{ label: "Mode", value: `${mode}: ${MODE_MEANINGS[mode]}` }, ...view.facts];
  const [first, ...rest] = sectionsOf({
    sections: [
      ...view.sections.filter(({ folded }) => !folded),
      { title: mode === "simulated" ? "How it was simulated" : "Where and when", blocks: [{ kind: "facts", facts }] },
      ...view.sections.filter(({ folded }) => folded),
      { title: `Notes (${minor.length})`, folded: true, blocks: [{ kind: "list", items: minor }] },
    ],
  }).map((section) => sectionMarkup(section, draw));
  const lead = answer
    ? `<section class="answer"${toned(answer.tone)}>${tag("h2", answer.headline)}${(answer.reasons ?? []).map((reason) => tag("p", reason)).join("")}</section>`
    : "";
  const sections = [lead, ...notices(decisive), first ?? "", ...notices(caution), ...rest];
  return htmlDocument({ title, mode, summary, facts: [], sections });
}
