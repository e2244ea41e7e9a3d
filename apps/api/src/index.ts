export { ServerError } from "./base/errors.ts";
export type { ArchiveCounts } from "./benchmarks/export/format.ts";
export { exportArchive, restoreArchive } from "./benchmarks/export/index.ts";
export { type ExportedRun, exportedRuns } from "./benchmarks/export/listed.ts";
export { writeArchive } from "./benchmarks/export/write.ts";
export { findLocalServer, openRunStore, type RunStore, syncInto } from "./benchmarks/run-store.ts";
export { type BuiltSite, buildSite, type SiteOptions } from "./benchmarks/site/build.ts";
export type { SiteFile } from "./benchmarks/site/intake.ts";
export { syncFolder } from "./benchmarks/sync/folder.ts";
export { type RepositoryCredit, sourcesToSync } from "./benchmarks/sync/sources.ts";
export {
  type SyncDestination,
  type SyncedSource,
  type SyncOptions,
  type SyncProgress,
  syncResults,
} from "./benchmarks/sync/sync.ts";
export type { LocalServer } from "./database/local-server.ts";
export { type Server, type ServerOptions, startServer } from "./server.ts";
export { sweepDatabase } from "./worker/sweep.ts";
export { startWorker, type Worker, type WorkerOptions } from "./worker/worker.ts";
