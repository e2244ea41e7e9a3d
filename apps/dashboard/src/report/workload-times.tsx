import { formatMs, formatRatio, formatUsd, type Report, type Standing } from "@arena/results";
import { Table } from "../ui/table.tsx";
import { partColumns, scoreColumn } from "./composite-table.tsx";
import { ProviderName, useWorkloadTitle } from "./names.tsx";
import { bestIf, isRanked, lowest, workloadRow } from "./parts.ts";

function nameColumn({ mode }: Report) {
  return {
    head: "Provider",
    names: true,
    cell: (standing: Standing) => (
      <>
        <ProviderName standing={standing} mode={mode} />
        {!isRanked(standing) && <small>unranked</small>}
      </>
    ),
  };
}

/** Every ranked provider's total time on every workload. */
export function WorkloadTimes({ report }: { report: Report }) {
  const titleOf = useWorkloadTitle();
  const ranked = report.standings.filter(isRanked);
  return (
    <Table<Standing>
      label="Total time by workload"
      rows={ranked.length > 0 ? ranked : report.standings}
      rowKey={({ provider }) => provider}
      columns={[
        nameColumn(report),
        ...(report.composite?.workloads ?? []).map((workload) => {
          const timeOf = (standing: Standing) => workloadRow(standing, workload)?.totalMs;
          const best = lowest(ranked.map(timeOf));
          return {
            head: titleOf(workload),
            cell: (standing: Standing) => (
              <span className={bestIf(timeOf(standing), best)}>{formatMs(timeOf(standing))}</span>
            ),
          };
        }),
      ]}
    />
  );
}

/** The field on one workload, best score first. */
export function WorkloadTable({ report, workload }: { report: Report; workload: string }) {
  const rowOf = (standing: Standing) => workloadRow(standing, workload);
  const order = (a: Standing, b: Standing) =>
    Number(isRanked(b)) - Number(isRanked(a)) || (rowOf(b)?.score ?? 0) - (rowOf(a)?.score ?? 0);
  return (
    <Table<Standing>
      label="Standings on this workload"
      rows={report.standings.toSorted(order)}
      rowKey={({ provider }) => provider}
      columns={[
        nameColumn(report),
        scoreColumn("Score", (standing) => rowOf(standing)?.score ?? null),
        {
          head: "Total",
          hint: "× the best",
          cell: (standing) => (
            <>
              {formatMs(rowOf(standing)?.totalMs)}
              <small>{formatRatio(rowOf(standing)?.ratioToBest)}</small>
            </>
          ),
        },
        { head: "Execution", cell: (standing) => formatMs(rowOf(standing)?.execMs) },
        { head: "A run costs", cell: (one) => formatUsd(rowOf(one)?.costUsd, one.composite?.costEstimated) },
        ...partColumns<Standing>(report, (standing) => rowOf(standing)?.parts),
      ]}
    />
  );
}
