import type { Report } from "@arena/results";
import { workloadTable, workloadTimesTable } from "@arena/results/internal";
import { TableView } from "../ui/view.tsx";
import { useWorkloadTitle } from "./names.tsx";

export function WorkloadTimes({ report }: { report: Report }) {
  return <TableView table={workloadTimesTable(report, useWorkloadTitle())} />;
}

export function WorkloadTable({ report, workload }: { report: Report; workload: string }) {
  return <TableView table={workloadTable(report, workload, "Standings on this workload")} />;
}
