import { VOTERS_AN_ADDRESS } from "../../base/settings.ts";
import type { UncountedCode } from "../../schemas/index.ts";

/** What decides whether a vote counts. */
export interface Cast {
  voter: string;
  /** The address's hash for this match, and its hash for today. */
  address: string;
  addressToday: string;
  /** False when a side was excused: losing through a fault of ours must not cost it rating. */
  fair: boolean;
}

/** What has been cast before. */
export interface Tally {
  /** Each `address` that has voted, counted or not, and so has been shown who raced. */
  seen: Set<string | null>;
  /** Counted votes today, by `voter` and by `addressToday`. */
  counts: Map<string, number>;
  dailyVotes: number | null;
}

/** Gives the reason why a vote does not count, or null if it does, and adds the vote to the tally. */
export function judge({ voter, address, addressToday, fair }: Cast, tally: Tally): UncountedCode | null {
  const { seen, counts, dailyVotes } = tally;
  if (seen.has(address)) return "address";
  seen.add(address);
  if (!fair) return "excused";
  if (dailyVotes === null) return null;
  const countOf = (key: string) => counts.get(key) ?? 0;
  // Cookies are free, so an address has a cap too.
  if (countOf(voter) >= dailyVotes || countOf(addressToday) >= dailyVotes * VOTERS_AN_ADDRESS) return "daily-cap";
  for (const key of [voter, addressToday]) counts.set(key, countOf(key) + 1);
  return null;
}
