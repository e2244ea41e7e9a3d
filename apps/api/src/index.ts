import type { Server, ServerOptions } from "./server.ts";
import type { Worker, WorkerOptions } from "./worker/worker.ts";

export { ServerError } from "./base/errors.ts";
export type { ArchiveCounts } from "./benchmarks/export/format.ts";
export { exportArchive, restoreArchive } from "./benchmarks/export/index.ts";
export type { ExportedRun } from "./benchmarks/export/listed.ts";
export { openRunStore, type RunStore, syncInto } from "./benchmarks/run-store.ts";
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
export type { Server, ServerOptions } from "./server.ts";
export type { Worker, WorkerOptions } from "./worker/worker.ts";

// The web server and the job queue are slow to load, and publishing needs neither.

/** Starts the API and the dashboard, and resolves once they answer. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { url, close } = await (await import("./server.ts")).openServer(options);
  return { url, close };
}

/** Starts a worker on the PostgreSQL server in `DATABASE_URL`, and resolves once it is taking jobs. */
export async function startWorker(options: WorkerOptions = {}): Promise<Worker> {
  return (await import("./worker/worker.ts")).openWorker(options);
}
