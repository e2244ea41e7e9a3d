import { and, eq } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { type VoteRow, votes } from "../../database/tables/votes.ts";
import type { NamedRace, Reveal, UncountedCode } from "../../schemas/index.ts";
import type { FoundMatch } from "../store.ts";

const UNCOUNTED: Record<UncountedCode, string> = {
  address: "Someone on your network has already voted on this match, so this vote moves no rating.",
  "daily-cap": "You or your network have cast all the votes that count today, so this one moves no rating.",
  "provider-cap":
    "Your network has cast all the votes that count in 24 hours on one of these two providers, so this one moves no rating.",
  excused: "One side was stopped by a fault of this server's, not its own, so votes on this race move no rating.",
};

export function revealOf(race: NamedRace, replayToken: string, vote: VoteRow): Reveal {
  return {
    matchId: vote.matchId,
    choice: vote.choice,
    counted: vote.counted,
    ...(vote.uncounted && { uncounted: { code: vote.uncounted, detail: UNCOUNTED[vote.uncounted] } }),
    race,
    ratings: [
      { provider: vote.a, before: vote.aBefore, after: vote.aAfter },
      { provider: vote.b, before: vote.bBefore, after: vote.bAfter },
    ],
    replayToken,
  };
}

/** The reveal that this voter has earned on this match, if any. */
export async function findReveal(db: Db, match: FoundMatch, voter: string | undefined): Promise<Reveal | null> {
  if (!voter || !match.race) return null;
  const [vote] = await db
    .select()
    .from(votes)
    .where(and(eq(votes.matchId, match.id), eq(votes.voter, voter)));
  return vote ? revealOf(match.race, match.replayToken, vote) : null;
}
