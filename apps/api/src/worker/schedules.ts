import type { Config, RunRequest } from "@arena/harness";
import { rootCause, ServerError } from "../base/errors.ts";
import { sha256 } from "../base/ids.ts";
import type { Backend } from "../database/backend.ts";
import { lock } from "../database/database.ts";

export interface SuiteSchedule {
  /** Made from all that the schedule says, so workers share its turns exactly when their configurations agree on it. */
  name: string;
  suite: string;
  cron: string;
  timezone: string;
  requests: RunRequest[];
}

/** The schedules that a worker at this vantage runs. */
export function schedulesFor(config: Config, vantage: string | undefined): SuiteSchedule[] {
  return config.schedules
    .filter((schedule) => schedule.vantage === undefined || schedule.vantage === vantage)
    .map(({ suite, cron, timezone = "UTC", vantage: only }) => {
      const requests = config.suites[suite] ?? [];
      if (requests.some(({ replay }) => replay?.trace !== undefined)) {
        throw new ServerError(
          `The suite ${suite} replays a trace, which holds an agent's arbitrary commands, so a server does not run it. ` +
            "Run it with `arena suite`, and publish the run file.",
        );
      }
      const digest = sha256(JSON.stringify([suite, cron, timezone, only, requests]));
      return { name: `schedule-${digest.slice(0, 24)}`, suite, cron, timezone, requests };
    });
}

export async function registerSchedules({ queue }: Backend, schedules: SuiteSchedule[]): Promise<void> {
  for (const { name, suite, cron, timezone } of schedules) {
    try {
      new Intl.DateTimeFormat("en", { timeZone: timezone });
      await queue.schedule(name, cron.trim(), timezone);
    } catch (error) {
      const cause = rootCause(error).message;
      throw new ServerError(
        `Cannot schedule the suite ${suite} at "${cron}": ${cause}. Correct it in arena.config.json.`,
      );
    }
  }
}

/** Queues the runs of each suite whose turn has come. */
export async function queueDueSuites({ database, queue, log }: Backend, schedules: SuiteSchedule[]): Promise<void> {
  for (const { name, suite, requests } of schedules) {
    await database.transaction(async (session) => {
      if (!(await queue.takeTurn(session, name))) return;
      await lock(session, "claims");
      for (const [index, request] of requests.entries())
        await queue.add(session, `${name} ${index}`, { schedule: name, request });
      log.info({ suite }, "queued a scheduled suite");
    });
  }
}
