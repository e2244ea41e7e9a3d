import type { AddressInfo } from "node:net";
import { loadConfig } from "@arena/harness";
import { rootCause, ServerError } from "./base/errors.ts";
import { correctionsNotice, type ServerSettings } from "./base/settings.ts";
import { openResults } from "./benchmarks/results.ts";
import { scheduleSync } from "./benchmarks/sync/schedule.ts";
import { type BackendOptions, withBackend } from "./database/backend.ts";
import { leaveNote } from "./database/local-server.ts";
import { buildApp } from "./http/app.ts";
import { createMetrics } from "./http/metrics.ts";
import type { App, Services } from "./http/services.ts";
import { loadVoters } from "./http/voters.ts";
import { CrowdRatings } from "./matches/votes/crowd.ts";
import { startUpkeep } from "./worker/upkeep.ts";
import { runWorker, type WorkerOptions } from "./worker/worker.ts";

export interface ServerOptions extends WorkerOptions {
  /** Also measure in this process's children. Always so on the embedded database, which no other worker can reach. */
  worker?: boolean;
  /** A folder to serve in place of the built dashboard. */
  dashboardDir?: string;
}

export interface Server {
  url: string;
  /** Finishes the requests under way, stops any measurement, destroys its sandboxes and closes the database. */
  close(): Promise<void>;
}

/** How long requests under way get to finish at a shutdown. */
const GRACE_MS = 10_000;
const IDLE_CHECK_MS = 100;

async function listen(app: App, { host, port }: ServerSettings): Promise<string> {
  try {
    await app.listen({ host, port, listenTextResolver: () => "listening" });
  } catch (error) {
    const { code, message } = rootCause(error);
    const cause = code === "EADDRINUSE" ? "the port is in use" : message;
    throw new ServerError(`Cannot listen on ${host} port ${port}: ${cause}. Set PORT or HOST to another.`);
  }
  const shown = host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${shown}:${(app.server.address() as AddressInfo).port}`;
}

async function drain(app: App): Promise<void> {
  const idle = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
  const overdue = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close().finally(() => {
    clearInterval(idle);
    clearTimeout(overdue);
  });
}

/** `startServer`, with its insides in reach of this package's tests and benchmarks. */
export function openServer(options: ServerOptions = {}): Promise<Server & { app: App; services: Services }> {
  return withBackend(options satisfies BackendOptions, async (backend, onClose) => {
    const { database, log } = backend;
    const settings = { ...backend.settings, ownWorker: backend.settings.ownWorker || options.worker === true };
    const crowd = new CrowdRatings(database, log);
    onClose(() => crowd.stop());
    const results = openResults(database, settings, log);
    onClose(async () => results.scores.stop());
    const voters = await loadVoters(database.db, settings);
    const services = { ...backend, settings, crowd, results, voters, metrics: createMetrics() };
    const app = await buildApp(services, options.dashboardDir);
    onClose(() => drain(app));
    const url = await listen(app, settings);
    if (settings.localToken) onClose(await leaveNote(settings.dataDir, { url, token: settings.localToken }));
    const notice = correctionsNotice(settings);
    if (notice) log.warn(notice);
    onClose((await startUpkeep(services)).stop);
    const config = options.config ?? (await loadConfig());
    const { cron, ...sync } = config.sync ?? {};
    if (cron) onClose((await scheduleSync(services, { ...sync, cron })).stop);
    if (settings.ownWorker) onClose((await runWorker(backend, { ...options, config })).stop);
    return { url, app, services };
  });
}
