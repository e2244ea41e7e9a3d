import { and, eq } from "drizzle-orm";
import type { Backend } from "../database/backend.ts";
import { lock } from "../database/database.ts";
import type { Waiting } from "../database/queue.ts";
import { matches } from "../database/tables/matches.ts";
import { measurements } from "../database/tables/queue.ts";
import type { Abilities } from "./abilities.ts";
import { conclude } from "./conclude.ts";

/** The oldest job whose providers are free. One that must wait holds its providers against later jobs, so none starves. */
export function chooseJob(
  waiting: Waiting[],
  loaded: string[],
  abilities: Pick<Abilities, "canRun" | "loadsOf">,
): Waiting | undefined {
  const taken = new Set(loaded);
  return waiting.find(({ job }) => {
    if (!abilities.canRun(job)) return false;
    const loads = abilities.loadsOf(job.request);
    const free = !loads.some((load) => taken.has(load));
    for (const load of loads) taken.add(load);
    return free;
  });
}

/** Takes the next job that this idle worker can run without loading a provider that another is measuring. */
export function claim(
  { database, queue }: Backend,
  worker: string,
  abilities: Abilities,
): Promise<Waiting | undefined> {
  return database.transaction(async (session) => {
    const { db } = session;
    await lock(session, "claims");
    const running = await db.select().from(measurements);
    const chosen = await queue.take(session, (waiting) =>
      chooseJob(
        waiting,
        running.flatMap(({ loads }) => loads),
        abilities,
      ),
    );
    if (!chosen) return undefined;
    const { id, job } = chosen;
    if ("matchId" in job) {
      const stillWanted = and(eq(matches.id, job.matchId), eq(matches.status, "queued"));
      const started = await db
        .update(matches)
        .set({ status: "running" })
        .where(stillWanted)
        .returning({ id: matches.id });
      if (started.length === 0) return queue.end(session, id, "Its match waited too long.").then(() => undefined);
    }
    await db.insert(measurements).values({ id, worker, job, loads: abilities.loadsOf(job.request) });
    return chosen;
  });
}

/** Ends a measurement that the database holds for an idle worker: the answer to its claim or its result was lost. */
export async function dropStray({ database, queue }: Backend, worker: string): Promise<void> {
  const [stray] = await database.db
    .select({ id: measurements.id })
    .from(measurements)
    .where(eq(measurements.worker, worker));
  const result = { failure: "Its worker lost touch with the database." };
  if (stray) await database.transaction((session) => conclude(session, queue, stray.id, result));
}
