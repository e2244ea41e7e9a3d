export { findWorkload, workloadSummaries, workloads } from "./catalog.ts";
export { type ConfiguredWorkload, configureWorkload } from "./configure.ts";
export { WorkloadError } from "./errors.ts";
export { INSTALL_TOOLS } from "./install-tools.ts";
export type * from "./workload.ts";
