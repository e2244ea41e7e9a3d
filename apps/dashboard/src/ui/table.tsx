import type { ReactNode } from "react";

export interface TableColumn<Row> {
  head: string;
  /** A second, quieter line in the heading. */
  hint?: string;
  cell: (row: Row) => ReactNode;
  className?: string;
  /** Marks the column that names each row. */
  names?: boolean;
}

interface FrameProps {
  label: string;
  /** On a phone, each row becomes a block of labelled figures. */
  stacks?: boolean;
}

export function TableFrame({ label, stacks, children }: FrameProps & { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, which the keyboard must reach.
    <section className={stacks ? "table stacks" : "table"} aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

interface TableProps<Row> extends FrameProps {
  /** `false` leaves a column out. */
  columns: (TableColumn<Row> | false)[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

export function Table<Row>({ label, stacks, columns, rows, rowKey }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <TableFrame label={label} stacks={stacks}>
      <thead>
        <tr>
          {shown.map(({ head, hint, className, names }) => (
            <th key={head} scope="col" className={names ? "text" : className}>
              {head}
              {hint && <small>{hint}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={rowKey(row)}>
            {shown.map(({ head, cell, className, names }) =>
              names ? (
                <th key={head} scope="row" className={className}>
                  {cell(row)}
                </th>
              ) : (
                <td key={head} className={className} data-head={head}>
                  {cell(row)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
