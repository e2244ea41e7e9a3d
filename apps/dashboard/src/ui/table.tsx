import type { ReactNode } from "react";

export interface Column<Row> {
  head: string;
  /** A second, quieter line in the heading. */
  hint?: string;
  cell: (row: Row) => ReactNode;
  className?: string;
  /** Marks the column that names each row. */
  names?: boolean;
}

export function TableFrame({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, which the keyboard must reach.
    <section className="table" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

interface TableProps<Row> {
  label: string;
  /** `false` leaves a column out. */
  columns: (Column<Row> | false)[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <TableFrame label={label}>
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
                <td key={head} className={className}>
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
