import { count, inArray } from "drizzle-orm";
import { Refusal } from "../base/errors.ts";
import type { ServerSettings } from "../base/settings.ts";
import { type DbSession, lock } from "../database/database.ts";
import type { WorkerOffer } from "../database/tables/jobs.ts";
import { matches } from "../database/tables/matches.ts";
import { measurements } from "../database/tables/queue.ts";
import { reserve, spentToday } from "./budget.ts";
import { drawOne, drawPair } from "./draw.ts";
import { ableTo, fieldsOf, type MeasuredMode } from "./modes.ts";

const DAY_SECONDS = 24 * 60 * 60;
const BUSY_SECONDS = 30;

const costOf = (pair: WorkerOffer[], workload: string) =>
  pair.reduce((sum, { atMostUsd }) => sum + (atMostUsd[workload] ?? 0), 0);

function dearestPair(offers: WorkerOffer[], workload: string): number {
  return costOf(offers.toSorted((a, b) => costOf([b], workload) - costOf([a], workload)).slice(0, 2), workload);
}

/**
 * Finds a measured match a slot, a pair and its share of today's budget, or refuses it. The lock lasts until the
 * transaction ends, so the match must be stored in the same one.
 */
export async function admit(session: DbSession, settings: ServerSettings, mode: MeasuredMode, workload: string) {
  const { db } = session;
  await lock(session, "admission");
  const [underWay] = await db
    .select({ count: count() })
    .from(matches)
    .where(inArray(matches.status, ["queued", "running"]));
  if ((underWay?.count ?? 0) >= settings.maxMatches) {
    const detail = `Every slot for a measured race is taken (there are ${settings.maxMatches}). Try again shortly.`;
    throw new Refusal(429, "no-free-slot", detail, BUSY_SECONDS);
  }

  // A scheduled run can last hours, so a match does not queue behind one.
  const scheduled = (await db.select().from(measurements)).filter(({ job }) => "schedule" in job);
  const fields = (await fieldsOf(db, mode))
    .filter(({ worker }) => !scheduled.some((run) => run.worker === worker))
    .map(({ offers }) =>
      ableTo(workload, offers).filter(({ load }) => !scheduled.some(({ loads }) => loads.includes(load))),
    )
    .filter((offers) => offers.length >= 2);
  if (fields.length === 0) {
    throw new Refusal(
      429,
      "no-free-slot",
      "A scheduled benchmark is using the workers or the providers. Try later.",
      BUSY_SECONDS,
    );
  }

  // The dearest pair must fit, or being admitted late in the day would tell a visitor that the pair is a cheap one.
  const dearest = Math.max(...fields.map((offers) => dearestPair(offers, workload)));
  if (mode === "live" && (await spentToday(db)) + dearest > settings.dailyBudgetUsd) {
    const untilMidnight = DAY_SECONDS - (Math.floor(Date.now() / 1000) % DAY_SECONDS);
    const detail = "Today's budget for live races cannot cover another. It renews at 00:00 UTC.";
    throw new Refusal(429, "budget-spent", detail, untilMidnight);
  }
  const pair = drawPair(drawOne(fields));
  const reservedUsd = costOf(pair, workload);
  await reserve(db, reservedUsd);
  return { providers: pair.map(({ id }) => id), reservedUsd };
}
