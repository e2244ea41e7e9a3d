import { assemble, type WorkloadBody } from "./assemble.ts";
import { bodies, summaries } from "./catalog.generated.ts";
import type { Workload, WorkloadSummary } from "./workload.ts";

/** The catalog without its scripts. A bundle that imports only this leaves the scripts and lockfiles out. */
export const workloadSummaries: readonly WorkloadSummary[] = summaries;

/** The fixed catalog, in the order in which it is shown. */
export const workloads: readonly Workload[] = /* @__PURE__ */ summaries.map((summary, i) =>
  assemble(summary, bodies[i] as WorkloadBody),
);

export function findWorkload(id: string): Workload | undefined {
  return workloads.find((workload) => workload.id === id);
}
