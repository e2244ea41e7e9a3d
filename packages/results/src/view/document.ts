import type { History } from "../history/history.ts";
import type { Mode } from "../record/run.ts";
import type { Report } from "../report/types.ts";
import type { Mark } from "./marks.ts";

export type Tone = "good" | "caution" | "bad" | "muted" | "best";

export interface RichCell {
  text: string;
  /** Each adds its symbol to the text, and its meaning to the table's legend. */
  marks?: readonly Mark[];
  tone?: Tone;
  /** A quieter second line, such as an interval. Under a row's name it may be sentences, one to a line. */
  under?: Cell;
  /** From 0 to 1: the length of a bar beside the figure, where one can be drawn. */
  bar?: number;
  /** The provider that the cell names, so that a page can link to it. */
  provider?: string;
}

export type Cell = string | RichCell;

export interface ViewColumn {
  /** Lets a page style the column. */
  id?: string;
  title: string;
  /** Says more of the title: "lower is better". Terminal text leaves it out. */
  hint?: string;
  /** The heading of the cells' second lines. A medium with one line to a row gives them a column of their own. */
  under?: string;
  /** Only for a page, which has room for it. Terminal text and Markdown leave it out. */
  wide?: boolean;
  /** `figure` is the default. `lead` is the figure that decides, `name` names the row, and `prose` may wrap. */
  role?: "rank" | "name" | "lead" | "figure" | "text" | "prose";
}

export interface ViewTable {
  kind: "table";
  /** Names the table to a screen reader. A section with several tables also shows it. */
  title: string;
  columns: ViewColumn[];
  rows: Cell[][];
  /** How to read the columns. The meanings of the cells' marks are added by `legendOf`. */
  legend?: string[];
}

export interface BarRow {
  label: string;
  value: number;
  low?: number | null;
  high?: number | null;
  muted?: boolean;
  /** Bars of one group share a colour, which the key names. */
  group?: string;
}

export interface RatioRow {
  label: string;
  ratio: number;
  low: number | null;
  high: number | null;
  /** Whether the difference was called. Others are drawn muted. */
  called: boolean;
}

/** What to draw. `drawChart` in `@arena/results/charts` draws it. */
export type ChartSpec =
  /** One bar a row, with its interval. `muted` is the key to the grey bars. */
  | { type: "bars"; axis: string; unit: string; rows: BarRow[]; muted?: string; outOf?: number }
  /** Parts laid end to end. Each row has one value for each part, and `after` is written at its end. */
  | {
      type: "stacks";
      axis: string;
      unit: string;
      parts: string[];
      /** Each part's place in the palette, where that is not its place in `parts`. */
      colours?: number[];
      rows: { label: string; values: number[]; after?: string }[];
    }
  /** Ratios within `margin` of 1, as a factor, count as equal. */
  | { type: "ratios"; axis: string; rows: RatioRow[]; margin?: number }
  /** Each run as a dot, or as a cross if it did not finish. */
  | {
      type: "runs";
      axis: string;
      rows: { label: string; runs: { ms: number; finished: boolean }[]; meanMs: number | null }[];
    }
  | { type: "distribution"; report: Report }
  | { type: "speed-cost"; report: Report; workload?: string }
  | { type: "history"; history: History };

export interface ViewFact {
  label: string;
  value: string;
  hint?: string;
}

export type Block =
  | ViewTable
  /** Terminal text and Markdown leave charts out, so a table must hold the same figures. */
  | { kind: "chart"; chart: ChartSpec; caption?: string }
  | { kind: "text"; text: string }
  | { kind: "list"; items: string[]; ordered?: boolean }
  /** `large` facts are the few figures that a reader should leave with. */
  | { kind: "facts"; facts: ViewFact[]; large?: boolean }
  /** A command or its output, with its line breaks. */
  | { kind: "code"; text: string };

export interface ViewSection {
  /** Lets a page place or link to the section. */
  id?: string;
  title: string;
  blocks: Block[];
  /** Shown on request. */
  folded?: boolean;
}

export interface ViewNote {
  text: string;
  /**
   * `decisive` could change the reader's decision, and stands on top. `caution` stands under the first section.
   * `minor` is folded away at the end.
   */
  weight: "decisive" | "caution" | "minor";
}

/** What a result says, as plain JSON. All text is unescaped; each medium escapes it and only draws it. */
export interface ResultView {
  title: string;
  mode: Mode;
  /** What was measured, in a sentence. */
  summary?: string;
  /** The conclusion, which comes before everything else. */
  answer?: { headline: string; reasons?: string[]; tone?: Tone };
  /** Who measured, where and when. */
  facts: ViewFact[];
  sections: ViewSection[];
  notes: ViewNote[];
}

const WEIGHTS = ["decisive", "caution", "minor"] as const;

/** The notes' texts by weight. A note given twice is kept once, at its greatest weight. */
export function notesByWeight(notes: readonly ViewNote[]): Record<ViewNote["weight"], string[]> {
  const sorted = { decisive: [] as string[], caution: [] as string[], minor: [] as string[] };
  const seen = new Set<string>();
  for (const weight of WEIGHTS) {
    for (const note of notes) {
      if (note.weight !== weight || seen.has(note.text)) continue;
      seen.add(note.text);
      sorted[weight].push(note.text);
    }
  }
  return sorted;
}

/** The sections that have something to show, less their empty tables and lists. A medium may lack charts. */
export function sectionsOf({ sections }: Pick<ResultView, "sections">, { charts = true } = {}): ViewSection[] {
  const shows = (block: Block) =>
    block.kind === "table"
      ? block.rows.length > 0
      : block.kind === "list"
        ? block.items.length > 0
        : charts || block.kind !== "chart";
  return sections
    .map((section) => ({ ...section, blocks: section.blocks.filter(shows) }))
    .filter(({ blocks }) => blocks.length > 0);
}

/** A table's title is shown where its section's title would not tell it from another table. */
export function showsTitle(table: ViewTable, section: ViewSection): boolean {
  return table.title !== section.title && section.blocks.filter(({ kind }) => kind === "table").length > 1;
}
