import { builtInProviders } from "@arena/harness/internal";
import { workloads } from "@arena/workloads";
import { gt, sql } from "drizzle-orm";
import { version } from "../../package.json";
import type { ServerSettings } from "../base/settings.ts";
import type { Db } from "../database/database.ts";
import type { WorkerOffer } from "../database/tables/jobs.ts";
import { workers } from "../database/tables/queue.ts";
import { MATCH_MODES, type MatchMode, type Meta } from "../schemas/index.ts";

export type MeasuredMode = WorkerOffer["mode"];

export const WORKLOAD_IDS = workloads.map(({ id }) => id);

export function defaultMode({ live, local }: ServerSettings): MatchMode {
  return live ? "live" : local ? "local" : "simulated";
}

/** Why the server's own settings rule a mode out. */
export function switchedOff(mode: MatchMode, { live, local }: ServerSettings): string | undefined {
  if (mode === "simulated" && live) return "This server runs live matches, so it simulates none. Replays still play.";
  if (mode === "live" && !live) return "Live matches are off. The operator can turn them on with ARENA_LIVE=1.";
  if (mode === "local" && !local)
    return "Local matches are off. The operator can turn them on with ARENA_LOCAL_EXEC=1.";
  return undefined;
}

/** What each living worker can race in a mode. Both sides of a race run from one worker. */
export async function fieldsOf(db: Db, mode: MeasuredMode): Promise<{ worker: string; offers: WorkerOffer[] }[]> {
  const living = await db.select().from(workers).where(gt(workers.leaseUntil, sql`now()`));
  return living.map(({ id, offers }) => ({ worker: id, offers: offers.filter((offer) => offer.mode === mode) }));
}

export function ableTo(workload: string, offers: WorkerOffer[]): WorkerOffer[] {
  return offers.filter(({ atMostUsd }) => Object.hasOwn(atMostUsd, workload));
}

export async function describeMode(db: Db, settings: ServerSettings, mode: MatchMode): Promise<Meta["modes"][number]> {
  const unavailable = (reason: string) => ({ mode, available: false, reason, workloads: [] });
  const off = switchedOff(mode, settings);
  if (off) return unavailable(off);
  if (mode === "simulated") return { mode, available: true, workloads: WORKLOAD_IDS };
  const fields = await fieldsOf(db, mode);
  if (fields.length === 0) {
    return settings.ownWorker
      ? { ...unavailable("The server is still checking its providers. Try again in a moment."), starting: true }
      : unavailable("No worker is running. The operator can start one with `arena worker`.");
  }
  const possible = WORKLOAD_IDS.filter((id) => fields.some(({ offers }) => ableTo(id, offers).length >= 2));
  if (possible.length > 0) return { mode, available: true, workloads: possible };
  return unavailable(`A ${mode} match needs two ready providers. \`arena doctor\` shows the operator what is missing.`);
}

/** What a server and a static site both say of themselves. */
export function describeHost({ operator, dailyVotes, matchExpiryHours }: ServerSettings): Omit<Meta, "mode" | "modes"> {
  return {
    version,
    limits: { countedVotesPerDay: dailyVotes, matchExpiryHours },
    operator,
    adapters: builtInProviders("sandbox"),
  };
}

export async function describeServer(db: Db, settings: ServerSettings): Promise<Meta> {
  const modes = await Promise.all(MATCH_MODES.map((mode) => describeMode(db, settings, mode)));
  return { ...describeHost(settings), mode: defaultMode(settings), modes };
}
