import { findWorkload, type Workload, workloadSummaries } from "@arena/workloads";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { infoCard } from "./card.ts";

export interface WorkloadsFlags {
  json?: boolean;
  command?: boolean;
  setup?: boolean;
}

export async function showWorkloads(id: string | undefined, flags: WorkloadsFlags): Promise<void> {
  if (id === undefined) return showList(flags);
  const workload = await resolveWorkload(id);
  if (flags.json) printJson(workload);
  else if (flags.command) process.stdout.write(workload.command);
  else if (flags.setup) process.stdout.write(workload.setup ?? "");
  else print(...infoCard(workload));
}

function showList(flags: WorkloadsFlags): void {
  if (flags.command || flags.setup) {
    throw new UsageError("--command and --setup need a workload, as in: arena workloads hash-chain --command");
  }
  const columns = ["Workload", "Dimension", "Work"].map((title) => ({ title }));
  const rows = workloadSummaries.map(({ id, dimension, description }) => [id, dimension, description]);
  if (flags.json) printJson({ workloads: workloadSummaries });
  else print(table(columns, rows), "", "For a workload's exact command and its verifier: arena workloads ID");
}

async function resolveWorkload(id: string): Promise<Workload> {
  if (id === "." || id.includes("/")) return (await import("@arena/workloads/node")).loadWorkloadFolder(id);
  const workload = findWorkload(id);
  if (workload) return workload;

  const { nearestName } = await import("@arena/results/internal");
  const ids = workloadSummaries.map((summary) => summary.id);
  const nearest = nearestName(id, ids);
  const remedy = nearest ? `Did you mean ${nearest}?` : `Choose from ${ids.join(", ")}, or give a folder as ./NAME.`;
  throw new UsageError(`There is no workload "${plain(id.slice(0, 60))}". ${remedy}`);
}
