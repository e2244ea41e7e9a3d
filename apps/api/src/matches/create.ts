import { providerProfiles } from "@arena/engine";
import { run } from "@arena/harness";
import { DEFAULT_SIZE, unknownName } from "@arena/results/internal";
import { Refusal } from "../base/errors.ts";
import { randomId } from "../base/ids.ts";
import type { Backend } from "../database/backend.ts";
import { secondsFromNow } from "../database/database.ts";
import { matches } from "../database/tables/matches.ts";
import type { MatchRequest } from "../schemas/index.ts";
import { admit } from "./admit.ts";
import { drawOne, drawPair } from "./draw.ts";
import { defaultMode, describeMode, WORKLOAD_IDS } from "./modes.ts";
import { namedRace } from "./named.ts";
import { simulatedToken, storedToken } from "./replays.ts";
import type { FoundMatch } from "./store.ts";

/** Makes a match in exactly the mode asked for: a simulated one whole, and a measured one as a job for a worker. */
export async function createMatch({ database, queue, settings }: Backend, asked: MatchRequest): Promise<FoundMatch> {
  const { mode = defaultMode(settings), warmth = "cold" } = asked;
  if (asked.workload !== undefined && !WORKLOAD_IDS.includes(asked.workload)) {
    throw new Refusal(400, "unknown-workload", unknownName("workload", asked.workload, WORKLOAD_IDS));
  }
  const { reason, workloads } = await describeMode(database.db, settings, mode);
  if (reason) throw new Refusal(409, "mode-unavailable", reason);
  const workload = asked.workload ?? drawOne(workloads);
  if (!workloads.includes(workload)) {
    throw new Refusal(409, "mode-unavailable", `No two ready providers can run ${workload}. Choose another workload.`);
  }

  const id = randomId();
  const conditions = { ...DEFAULT_SIZE, warmth };
  const request = { family: "race" as const, mode, parameters: { workload }, conditions };
  const row = { id, mode, workload, conditions, expiresAt: secondsFromNow(settings.matchExpiryHours * 3600) };

  if (mode === "simulated") {
    const providers = drawPair(providerProfiles().map((profile) => profile.id));
    const raced = await run({ ...request, providers, seed: randomId() }, { env: {} });
    const finished = {
      ...row,
      status: "finished" as const,
      race: namedRace(raced),
      replayToken: simulatedToken(raced),
    };
    return (await database.db.insert(matches).values(finished).returning())[0] as FoundMatch;
  }
  return database.transaction(async (session) => {
    const { providers, reservedUsd } = await admit(session, settings, mode, workload);
    // Another worker may take the job, with these providers configured at a dearer size than was reserved for.
    const budget = mode === "live" && { maxUsd: reservedUsd };
    await queue.add(session, id, { matchId: id, request: { ...request, providers, ...budget } });
    const queued = { ...row, status: "queued" as const, reservedUsd, replayToken: storedToken() };
    return (await session.db.insert(matches).values(queued).returning())[0] as FoundMatch;
  });
}
