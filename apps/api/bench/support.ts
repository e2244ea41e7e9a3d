import { tmpdir } from "node:os";
import { leaveOut } from "../../../scripts/bench/kit.ts";
import { findPostgres, startPostgres } from "../test/support/postgres.ts";
import { BUILT, startArena } from "../test/support/process.ts";

/** Runs a benchmark with a PostgreSQL server and a way to start built servers on it, and stops them all afterwards. */
export async function onPostgres(name: string, benchmark): Promise<void> {
  if (!findPostgres()) return leaveOut(name, "PostgreSQL is not installed");
  const postgres = await startPostgres();
  const started = [];
  function start(args: string[], options) {
    started.push(startArena(args, { cwd: tmpdir(), ...options }));
    return started.at(-1).url();
  }
  const serve = (url: string) =>
    start(["serve"], {
      command: BUILT,
      env: { DATABASE_URL: url, ARENA_RATE_LIMIT: "off", ARENA_DAILY_VOTES: "1000000", ARENA_LOG_LEVEL: "warn" },
    });
  try {
    await benchmark({ postgres, serve, start });
  } finally {
    await Promise.all(started.map((each) => each.kill()));
    await postgres.stop();
  }
}

/** Requests a second, from an autocannon result in which every answer was a success. */
export function rateOf(result): number {
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx + result.errors} requests to ${result.url} failed.`);
  return result["2xx"] / result.duration;
}
