import type { Report } from "@arena/results";
import { Tag } from "../ui/figures.tsx";
import { Table } from "../ui/table.tsx";

export function Failures({ report }: { report: Report }) {
  const rows = report.standings.flatMap(({ provider, name, failures }) =>
    failures.map((failure) => ({ provider, name, ...failure })),
  );
  if (rows.length === 0) return <p className="panel">No trial failed in this run.</p>;
  return (
    <Table
      label="Failures"
      rows={rows}
      rowKey={(row) => JSON.stringify([row.provider, row.class, row.step])}
      columns={[
        { head: "Provider", names: true, cell: ({ name }) => name },
        { head: "Trials", cell: ({ count }) => count },
        {
          head: "Cause",
          className: "text",
          cell: (row) => (
            <>
              {row.class} {row.outcome === "excused" && <Tag>excused</Tag>}
            </>
          ),
        },
        { head: "Step", className: "text", cell: ({ step }) => step },
        { head: "Most frequent message", className: "wrapped", cell: ({ message }) => <code>{message}</code> },
      ]}
    />
  );
}
