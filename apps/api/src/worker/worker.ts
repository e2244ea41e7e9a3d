import { type Config, loadConfig, sweep } from "@arena/harness";
import { configSchema } from "@arena/harness/internal";
import { ServerError } from "../base/errors.ts";
import { type Repeating, repeat } from "../base/repeat.ts";
import { readSettings } from "../base/settings.ts";
import { type Backend, type BackendOptions, withBackend } from "../database/backend.ts";
import { workers } from "../database/tables/queue.ts";
import { type Abilities, findAbilities } from "./abilities.ts";
import { claim, dropStray } from "./claim.ts";
import { TableLedger } from "./ledger.ts";
import { measure, type Station } from "./measure.ts";
import { Presence } from "./presence.ts";
import { recover } from "./recovery.ts";
import { queueDueSuites, registerSchedules, schedulesFor } from "./schedules.ts";

export interface WorkerOptions extends BackendOptions {
  /** Providers, suites and schedules. Defaults to `arena.config.json` in the current folder, if there is one. */
  config?: Config;
  /** Where this machine stands. Defaults to the configuration's. */
  vantage?: string;
}

export interface Worker {
  /** Stops any measurement, destroys its sandboxes, stores what it finished and closes the database. */
  close(): Promise<void>;
}

const POLL_MS = 250;
const SCHEDULE_POLL_MS = 2000;

/** Beside the embedded database the ledger stays a file, which `arena sweep` can read while the server is down. */
function ledgerFor({ database, presence }: Station, local: boolean): TableLedger | undefined {
  if (database.kind === "embedded") return undefined;
  return new TableLedger(database.db, { worker: presence.id, local, persist: presence.persist });
}

/** A chore that measures one waiting job. After a turn that failed, it first drops the job that it may have claimed. */
function jobTaker(station: Station, abilities: Abilities): (stopping: AbortSignal) => Promise<void> {
  const { queue, presence } = station;
  let inDoubt = false;
  return async (stopping) => {
    if (inDoubt) await dropStray(station, presence.id);
    inDoubt = false;
    if (!(await queue.hasWaiting())) return;
    inDoubt = true;
    const held = presence.held();
    const claimed = await claim(station, presence.id, abilities);
    if (claimed) {
      await measure(station, claimed, ledgerFor(station, abilities.isLocal(claimed.job.request)), [stopping, held]);
    }
    inDoubt = false;
  };
}

async function cleanUp(station: Station, signal: AbortSignal): Promise<void> {
  const { database, settings, log } = station;
  if (database.kind !== "embedded") await recover(station);
  for (const swept of await sweep({ env: settings.env, ledger: ledgerFor(station, false), signal })) {
    const { provider, runId, resourceIds, result, reason } = swept;
    log[result === "failed" ? "error" : "info"]({ provider, runId, resourceIds, result, reason }, "swept a leftover");
  }
}

/** Takes jobs one at a time, queues scheduled suites, and cleans up after workers that have died. */
export async function runWorker(backend: Backend, options: WorkerOptions): Promise<Repeating> {
  const { database, settings, log } = backend;
  const config = options.config ?? (await loadConfig());
  const vantage = options.vantage ?? config.vantage;
  if (!configSchema.shape.vantage.safeParse(vantage).success) {
    throw new ServerError(
      "Give the vantage as up to 64 letters, digits, dots, dashes and underscores, such as us-east-1.",
    );
  }
  const schedules = schedulesFor(config, vantage);
  const abilities = await findAbilities(backend, config, schedules);
  await registerSchedules(backend, schedules);
  if (database.kind === "embedded") {
    // This process holds the folder, so whatever was running on it before is over.
    await database.db.delete(workers);
    await recover(backend).catch((err) => log.warn({ err }, "could not end the last process's runs"));
  }

  const presence = await Presence.announce(backend, vantage, abilities.offers);
  const station = { ...backend, config, vantage, presence };
  const onError = (err: unknown) => log.warn({ err }, "a worker's chore failed, and will be tried again");
  const measuring = settings.live || settings.local || schedules.length > 0;
  const chores = measuring
    ? [
        repeat(POLL_MS, jobTaker(station, abilities), onError),
        repeat(SCHEDULE_POLL_MS, () => queueDueSuites(backend, schedules), onError),
        repeat((settings.leaseSeconds * 1000) / 4, (signal) => cleanUp(station, signal), onError),
      ]
    : [];
  const suites = schedules.map(({ suite }) => suite);
  if (measuring)
    log.info(
      { worker: presence.id, vantage, providers: abilities.offers.map(({ id }) => id), suites },
      "ready to measure",
    );
  return {
    async stop() {
      await Promise.all(chores.map((chore) => chore.stop()));
      await presence.leave();
    },
  };
}

export async function openWorker(options: WorkerOptions = {}): Promise<Worker> {
  const { databaseUrl, live, local } = readSettings(options.env ?? process.env);
  if (!databaseUrl) {
    throw new ServerError(
      "A worker shares PostgreSQL with the API: set DATABASE_URL. Without one, `arena serve` does the work itself.",
    );
  }
  if (!live && !local) throw new ServerError("A worker measures, so set ARENA_LIVE=1, ARENA_LOCAL_EXEC=1 or both.");
  return withBackend(options, async (backend, onClose) => {
    onClose((await runWorker(backend, options)).stop);
    return {};
  });
}
