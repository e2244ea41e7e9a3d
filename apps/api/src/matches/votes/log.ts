import { ELO_DEFAULTS, eloUpdate } from "@arena/scoring";
import { and, gt, inArray, type SQL, sql, sum } from "drizzle-orm";
import { type Db, type DbSession, lock, today } from "../../database/database.ts";
import { insertMany } from "../../database/insert-many.ts";
import { matches } from "../../database/tables/matches.ts";
import { ratings, type StoredRating, type VoteRow, voteCounts, votes } from "../../database/tables/votes.ts";
import { type CapPeriod, type Cast, capsOn, judge, type VoteLimits } from "./rules.ts";

/** A vote as the log takes it. */
export type LoggedVote = Omit<VoteRow, "aBefore" | "aAfter" | "bBefore" | "bAfter">;
export type Ballot = Omit<LoggedVote, "counted" | "uncounted" | "address"> & Cast;
export type Receipt = VoteRow | "already-voted" | "expired";

/**
 * Appends votes and moves the ratings with them. The lock makes the order of `seq` the order of the updates and of
 * the commits, on any number of instances.
 */
export async function appendVotes(session: DbSession, entries: LoggedVote[]): Promise<VoteRow[]> {
  if (entries.length === 0) return [];
  const { db } = session;
  await lock(session, "votes");
  const table = new Map((await db.select().from(ratings)).map((row) => [`${row.mode} ${row.provider}`, row]));
  const moved = new Set<StoredRating>();
  const rows = entries.map((entry) => {
    const [a, b] = [entry.a, entry.b].map((provider) => {
      const key = `${entry.mode} ${provider}`;
      if (!table.has(key)) table.set(key, { mode: entry.mode, provider, elo: ELO_DEFAULTS.initial, votes: 0 });
      return table.get(key);
    }) as [StoredRating, StoredRating];
    const before = { aBefore: a.elo, bBefore: b.elo };
    if (entry.counted) {
      ({ a: a.elo, b: b.elo } = eloUpdate(a.elo, b.elo, entry.choice));
      a.votes++;
      b.votes++;
      moved.add(a).add(b);
    }
    return { ...entry, ...before, aAfter: a.elo, bAfter: b.elo };
  });
  await insertMany(session, votes, rows);
  const replace = "on conflict (mode, provider) do update set elo = excluded.elo, votes = excluded.votes";
  await insertMany(session, ratings, [...moved], replace);
  return rows;
}

/** Of the ballots' addresses, those that have already been shown who raced. */
async function addressesSeen(db: Db, ballots: Ballot[]): Promise<Set<string | null>> {
  const addresses = ballots.map(({ address }) => address);
  const rows = await db.selectDistinct({ address: votes.address }).from(votes).where(inArray(votes.address, addresses));
  return new Set(rows.map(({ address }) => address));
}

async function currentCounts(db: Db, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .select({ key: voteCounts.key, count: sum(voteCounts.count).mapWith(Number) })
    .from(voteCounts)
    .where(and(inArray(voteCounts.key, keys), gt(voteCounts.expiresAt, sql`now()`)))
    .groupBy(voteCounts.key);
  return new Map(rows.map(({ key, count }) => [key, count]));
}

/** When a vote that is cast now stops counting towards a cap. */
const EXPIRY: Record<CapPeriod, SQL> = {
  "utc-day": sql`(${today} + 1)::timestamp at time zone 'utc'`,
  "24-hours": sql`now() + interval '24 hours'`,
};

/** Decides which ballots count, and adds those to their caps' counts. */
async function judgeBallots(db: Db, ballots: Ballot[], limits: VoteLimits): Promise<LoggedVote[]> {
  if (ballots.length === 0) return [];
  const seen = await addressesSeen(db, ballots);
  const periods = new Map(ballots.flatMap((ballot) => capsOn(ballot, limits).map(({ key, period }) => [key, period])));
  const before = await currentCounts(db, [...periods.keys()]);
  const counts = new Map(before);
  const entries = ballots.map((ballot) => {
    const { network: _, fair: __, ...vote } = ballot;
    const uncounted = judge(ballot, { seen, counts }, limits);
    return { ...vote, counted: uncounted === null, uncounted };
  });
  const added = [...periods]
    .map(([key, period]) => ({
      key,
      expiresAt: EXPIRY[period],
      count: (counts.get(key) ?? 0) - (before.get(key) ?? 0),
    }))
    .filter(({ count }) => count > 0);
  if (added.length > 0) {
    const set = { count: sql`${voteCounts.count} + excluded.count` };
    await db
      .insert(voteCounts)
      .values(added)
      .onConflictDoUpdate({ target: [voteCounts.key, voteCounts.expiresAt], set });
  }
  return entries;
}

/** Logs each ballot that is its voter's first on a match that still exists, and gives a receipt for each, in order. */
export async function castBallots(session: DbSession, ballots: Ballot[], limits: VoteLimits): Promise<Receipt[]> {
  const { db } = session;
  await lock(session, "votes");
  const ids = ballots.map(({ matchId }) => matchId);
  const kept = await db
    .update(matches)
    .set({ expiresAt: null })
    .where(inArray(matches.id, ids))
    .returning({ id: matches.id });
  const earlier = await db
    .select({ matchId: votes.matchId, voter: votes.voter })
    .from(votes)
    .where(
      and(
        inArray(votes.matchId, ids),
        inArray(
          votes.voter,
          ballots.map(({ voter }) => voter),
        ),
      ),
    );

  const existing = new Set(kept.map(({ id }) => id));
  const cast = new Set(earlier.map(({ matchId, voter }) => `${matchId} ${voter}`));
  const refusals = ballots.map(({ matchId, voter }) => {
    if (!existing.has(matchId)) return "expired";
    if (cast.has(`${matchId} ${voter}`)) return "already-voted";
    cast.add(`${matchId} ${voter}`);
    return undefined;
  });
  const fresh = ballots.filter((_, index) => !refusals[index]);
  const rows = await appendVotes(session, await judgeBallots(db, fresh, limits));
  return refusals.map((refusal) => refusal ?? (rows.shift() as VoteRow));
}
