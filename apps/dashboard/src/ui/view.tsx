import type {
  Block,
  Cell,
  ChartSpec,
  ResultView,
  ViewColumn,
  ViewFact,
  ViewNote,
  ViewSection,
  ViewTable,
} from "@arena/results";
import { cellText, legendOf, notesByWeight, plural, richCell, sectionsOf, showsTitle } from "@arena/results/internal";
import { type ReactNode, useCallback } from "react";
import { Link } from "wouter";
import { providerPath } from "../report/names.tsx";
import { Section } from "../shell/page.tsx";
import { Chart, type DrawChart } from "./chart.tsx";
import { Command } from "./copy.tsx";
import { Fact, Facts, Metered, Points, Prose } from "./figures.tsx";
import { Warnings } from "./states.tsx";
import { Table, type TableColumn } from "./table.tsx";

const CLASSES = {
  rank: "rank",
  name: undefined,
  lead: "lead",
  figure: undefined,
  text: "text",
  prose: "wrapped",
};

const MOST_PHONE_COLUMNS = 3;

function CellView({ cell, column: { id, role } }: { cell: Cell | undefined; column: ViewColumn }) {
  const { text, tone, under, bar, provider } = richCell(cell);
  const look = role === "lead" ? "figure" : role === "rank" && /\d/.test(text) ? "place" : undefined;
  const lines = (
    <>
      <span className={look} data-rank={role === "rank" ? text : undefined} data-tone={tone}>
        {provider === undefined ? cellText(cell) : <Link href={providerPath(provider)}>{cellText(cell)}</Link>}
      </span>
      {cellText(under) && <small className={role === "name" ? "aside" : undefined}>{cellText(under)}</small>}
    </>
  );
  return bar === undefined ? (
    lines
  ) : (
    <Metered value={bar} max={1} part={id}>
      {lines}
    </Metered>
  );
}

interface TableViewProps {
  table: ViewTable;
  /** Columns that only a page can draw. A row is given by its position. */
  more?: (TableColumn<number> | false)[];
}

export function TableView({ table, more = [] }: TableViewProps) {
  const { title, rows } = table;
  const columns = table.columns.map(
    (column, i): TableColumn<number> => ({
      head: column.title,
      hint: [column.hint, column.under].filter(Boolean).join("\n"),
      names: column.role === "name",
      className: CLASSES[column.role ?? "figure"],
      cell: (row) => <CellView cell={rows[row]?.[i]} column={column} />,
    }),
  );
  const isWide =
    columns.length + more.length > MOST_PHONE_COLUMNS || table.columns.some(({ role }) => role === "prose");
  const stacks = isWide && columns.some(({ names }) => names);
  const legend = legendOf(table).join(" ");
  return (
    <>
      <Table label={title} stacks={stacks} rows={[...rows.keys()]} rowKey={String} columns={[...columns, ...more]} />
      {legend && <p className="note legend">{legend}</p>}
    </>
  );
}

export function ChartView({ chart }: { chart: ChartSpec }) {
  return <Chart draw={useCallback<DrawChart>((charts, options) => charts.drawChart(chart, options), [chart])} />;
}

function FactsView({ facts, large }: { facts: readonly ViewFact[]; large?: boolean | undefined }) {
  return (
    <div className="panel">
      <Facts large={large}>
        {facts.map(({ label, value, hint }) => (
          <Fact key={label} name={label} hint={hint}>
            {value}
          </Fact>
        ))}
      </Facts>
    </div>
  );
}

function BlockView({ block, section }: { block: Block; section: ViewSection }) {
  switch (block.kind) {
    case "table":
      return (
        <>
          {showsTitle(block, section) && <h3>{block.title}</h3>}
          <TableView table={block} />
        </>
      );
    case "chart":
      return (
        <>
          <ChartView chart={block.chart} />
          {block.caption && <p className="note">{block.caption}</p>}
        </>
      );
    case "text":
      return (
        <p>
          <Prose>{block.text}</Prose>
        </p>
      );
    case "list":
      return <Points items={block.items} ordered={block.ordered} />;
    case "facts":
      return <FactsView facts={block.facts} large={block.large} />;
    case "code":
      return <Command>{block.text}</Command>;
  }
}

export function Blocks({ section }: { section: ViewSection }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: a section's blocks never change places.
  return section.blocks.map((block, i) => <BlockView key={i} block={block} section={section} />);
}

export function SectionView({ section }: { section: ViewSection }) {
  return section.folded ? (
    <details>
      <summary>{section.title}</summary>
      <div className="stack">
        <Blocks section={section} />
      </div>
    </details>
  ) : (
    <Section id={section.id} title={section.title}>
      <Blocks section={section} />
    </Section>
  );
}

/** The notes that stand under a table: cautions in the open, and the minor ones a click away. */
export function LesserNotes({ notes }: { notes: readonly ViewNote[] }) {
  const { caution, minor } = notesByWeight(notes);
  return (
    <>
      <Warnings warnings={caution} />
      {minor.length > 0 && (
        <details>
          <summary>{plural(minor.length, "note")}</summary>
          <Points items={minor} />
        </details>
      )}
    </>
  );
}

export function Answer({ view: { answer, notes } }: { view: Pick<ResultView, "answer" | "notes"> }) {
  return (
    <>
      {answer && (
        <p className="answer">
          <strong>{answer.headline}</strong> {answer.reasons?.join(" ")}
        </p>
      )}
      <Warnings warnings={notesByWeight(notes).decisive} />
    </>
  );
}

const isChart = ({ blocks }: ViewSection) => blocks.every(({ kind }) => kind === "chart");

function Sections({ sections }: { sections: ViewSection[] }) {
  return sections.map((section) => <SectionView key={`${section.id} ${section.title}`} section={section} />);
}

interface ViewProps {
  view: ResultView;
  /** Controls beside the first section's title. */
  actions?: ReactNode;
  /** Stands at the end of the first section. */
  footer?: ReactNode;
  /** Stands after the first section. */
  children?: ReactNode;
}

/** Draws a view, with its charts side by side. The page around it gives the title, the summary and the mode. */
export function View({ view, actions, footer, children }: ViewProps) {
  const [first, ...rest] = sectionsOf(view);
  const [open, folded] = [rest.filter((section) => !section.folded), rest.filter((section) => section.folded)];
  return (
    <>
      <Section id={first?.id} title={first?.title ?? view.title} actions={actions}>
        <Answer view={view} />
        {first && <Blocks section={first} />}
        <LesserNotes notes={view.notes} />
        {footer}
      </Section>
      {children}
      {open.some(isChart) && (
        <div className="columns">
          <Sections sections={open.filter(isChart)} />
        </div>
      )}
      <Sections sections={open.filter((section) => !isChart(section))} />
      <Section title="Conditions and details">
        {view.facts.length > 0 && <FactsView facts={view.facts} />}
        <Sections sections={folded} />
      </Section>
    </>
  );
}
