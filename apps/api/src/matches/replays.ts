import { decodeReplay, encodeReplay } from "@arena/engine";
import { InputError, type Run, serializeRun } from "@arena/results";
import { and, eq, isNotNull } from "drizzle-orm";
import { Refusal } from "../base/errors.ts";
import { ID_PATTERN, randomId } from "../base/ids.ts";
import type { Db } from "../database/database.ts";
import { matches } from "../database/tables/matches.ts";
import type { NamedRace } from "../schemas/index.ts";
import { namedRace } from "./named.ts";

const STORED = "stored-";

/** Holds all that the simulator needs to run the race again, on any server. */
export function simulatedToken(run: Run): string {
  return encodeReplay(run);
}

/** Points to a measured race's record on this server. */
export function storedToken(): string {
  return STORED + randomId();
}

export async function findReplay(db: Db, token: string): Promise<{ race: NamedRace; raw(): string }> {
  if (!token.startsWith(STORED)) {
    try {
      const run = decodeReplay(token);
      return { race: namedRace(run), raw: () => serializeRun(run) };
    } catch (error) {
      throw error instanceof InputError ? new Refusal(404, "no-replay", error.message) : error;
    }
  }
  const recorded = and(eq(matches.replayToken, token), isNotNull(matches.run));
  const [match] = ID_PATTERN.test(token.slice(STORED.length)) ? await db.select().from(matches).where(recorded) : [];
  const { race, run } = match ?? {};
  if (race && run) return { race, raw: () => run };
  throw new Refusal(404, "no-replay", "This server has no such replay. A measured race replays only where it was run.");
}
