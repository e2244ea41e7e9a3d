import { createLogger, type Logger } from "../base/log.ts";
import { type Env, readSettings, type ServerSettings } from "../base/settings.ts";
import type { Database } from "./database.ts";
import { openDatabase } from "./open.ts";
import { Queue } from "./queue.ts";

export interface BackendOptions {
  /** Defaults to `process.env`. */
  env?: Env;
  /** Where log lines go: stderr by default, and nowhere when false. */
  logger?: false | { write(line: string): void };
}

/** What a server and a worker both stand on. */
export interface Backend {
  settings: ServerSettings;
  log: Logger;
  database: Database;
  queue: Queue;
}

type Closer = () => Promise<unknown>;

/**
 * Opens the backend and hands it to `start`, which notes with `onClose` each thing that it starts. Those are closed in
 * reverse order: by the `close` that is given back, or at once if starting fails.
 */
export async function withBackend<T>(
  { env = process.env, logger }: BackendOptions,
  start: (backend: Backend, onClose: (closer: Closer) => void) => Promise<T>,
): Promise<T & { close(): Promise<void> }> {
  const settings = readSettings(env);
  const log = createLogger(logger === false ? "silent" : settings.logLevel, logger || undefined);
  const closers: Closer[] = [];
  let closing: Promise<void> | undefined;
  async function closeAll(): Promise<void> {
    for (const closer of closers.toReversed())
      await closer().catch((err) => log.error({ err }, "failed while stopping"));
  }
  const close = () => (closing ??= closeAll());
  try {
    const database = await openDatabase(settings, log);
    closers.push(() => database.close());
    const queue = await Queue.start(database, log);
    closers.push(() => queue.stop());
    return { ...(await start({ settings, log, database, queue }, (closer) => closers.push(closer))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
