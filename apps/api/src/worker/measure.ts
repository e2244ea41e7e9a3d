import { type Config, type Ledger, type RunEvent, runInChild } from "@arena/harness";
import { journalStart, journalTrial, type RaceEvent } from "@arena/results";
import { and, eq, sql } from "drizzle-orm";
import { rootCause } from "../base/errors.ts";
import type { Backend } from "../database/backend.ts";
import type { Waiting } from "../database/queue.ts";
import { matches } from "../database/tables/matches.ts";
import { journalLines } from "../database/tables/queue.ts";
import { conclude, type JobEnd } from "./conclude.ts";
import type { Presence } from "./presence.ts";

export interface Station extends Backend {
  config: Config;
  vantage: string | undefined;
  presence: Presence;
}

/** Writes a run's progress as it happens, in order, so that visitors see it and a killed worker loses no trial. */
function recorder({ database, presence, log }: Station, { id, job }: Waiting) {
  const { db } = database;
  const events: RaceEvent[] = [];
  const progress = { billedUsd: 0, written: Promise.resolve(), onEvent };
  let lines = 0;

  function write(query: () => PromiseLike<unknown>): void {
    const attempt = async () => {
      database.assertRoom();
      await query();
    };
    progress.written = progress.written
      .then(() => presence.persist(attempt))
      .catch((err) => log.warn({ err, measurement: id }, "could not record a run's progress"));
  }
  function journal(line: string): void {
    const row = { measurement: id, position: lines++, line };
    write(() => db.insert(journalLines).values(row).onConflictDoNothing());
  }
  function onEvent(event: RunEvent): void {
    if (event.type === "start") journal(journalStart(event.run));
    if (event.type === "trial") {
      journal(journalTrial(event.trial));
      progress.billedUsd += event.billedUsd;
    }
    if (event.type === "race" && "matchId" in job) {
      events.push(event.event);
      write(() =>
        db
          .update(matches)
          .set({ events, [event.event.lane === 0 ? "aEventAt" : "bEventAt"]: sql`now()` })
          .where(and(eq(matches.id, job.matchId), eq(matches.status, "running"))),
      );
    }
    if (event.type === "build" || event.type === "waiting") log.info({ measurement: id }, event.message);
    if (event.type === "warning") log.warn({ measurement: id }, event.message);
  }
  return progress;
}

/** Runs one job in a child process, and records how it ended. */
export async function measure(
  station: Station,
  claimed: Waiting,
  ledger: Ledger | undefined,
  stops: AbortSignal[],
): Promise<void> {
  const { database, queue, settings, presence, vantage, log } = station;
  const { id, job } = claimed;
  // A public match runs the catalog only, even where a folder of the operator's has a catalog workload's name.
  const config = "matchId" in job ? { ...station.config, workloads: [] } : station.config;
  const progress = recorder(station, claimed);
  log.info({ measurement: id, family: job.request.family }, "started a measurement");

  const options = {
    env: { ...settings.env },
    config,
    ledger,
    signal: AbortSignal.any(stops),
    onEvent: progress.onEvent,
  };
  const result = await runInChild({ ...job.request, id, vantage }, options).then(
    (run): JobEnd => ({ run, billedUsd: progress.billedUsd }),
    (err): JobEnd => {
      log.error({ err, measurement: id }, "a measurement failed");
      return { failure: rootCause(err).message };
    },
  );
  await progress.written;
  const recorded = await presence.persist(() =>
    database.transaction((session) => conclude(session, queue, id, result)),
  );
  log.info(
    { measurement: id, status: "run" in result ? result.run.status : "failed", recorded },
    "ended a measurement",
  );
}
