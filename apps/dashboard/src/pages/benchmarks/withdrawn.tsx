import type { WithdrawnRun } from "@arena/api/schemas";
import { describeTime, plural } from "@arena/results/internal";
import { apiHref } from "../../site/address.ts";
import { Table } from "../../ui/table.tsx";

/** The public trace of runs that no longer count. */
export function Withdrawn({ runs }: { runs: WithdrawnRun[] }) {
  if (runs.length === 0) return null;
  return (
    <details>
      <summary>{plural(runs.length, "withdrawn or replaced run")}</summary>
      <Table
        label="Withdrawn runs"
        rows={runs}
        rowKey={({ id }) => id}
        columns={[
          {
            head: "Run",
            hint: "its raw trials",
            names: true,
            cell: ({ id, startedAt }) => (
              <a href={apiHref(`/api/runs/${id}/raw`)} download>
                {describeTime(startedAt)}
              </a>
            ),
          },
          { head: "Withdrawn", className: "text", cell: ({ withdrawnAt }) => describeTime(withdrawnAt) },
          { head: "Why", className: "wrapped", cell: ({ reason }) => reason },
        ]}
      />
    </details>
  );
}
