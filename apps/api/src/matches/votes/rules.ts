import { type ServerSettings, VOTERS_AN_ADDRESS } from "../../base/settings.ts";
import type { UncountedCode } from "../../schemas/index.ts";

/** What decides whether a vote counts. */
export interface Cast {
  voter: string;
  /** The address's hash for this match, and the hash under which its day's votes are counted. */
  address: string;
  network: string;
  /** The providers that raced. */
  a: string;
  b: string;
  /** False when a side was excused: losing through a fault of ours must not cost it rating. */
  fair: boolean;
}

export type VoteLimits = Pick<ServerSettings, "dailyVotes" | "dailyVotesAProvider">;

export interface EarlierVotes {
  /** Each `address` that has voted, counted or not, and so has been shown who raced. */
  seen: Set<string | null>;
  /** Counted votes within each cap's period, by its key. */
  counts: Map<string, number>;
}

/** The cap on a provider bounds how far a rating moves, so it must not start afresh at midnight as the others do. */
const PERIODS = { "daily-cap": "utc-day", "provider-cap": "24-hours" } as const;
export type CapPeriod = (typeof PERIODS)[keyof typeof PERIODS];

/** The caps that a vote counts towards. A provider has one for all modes, whichever side the vote backs. */
export function capsOn({ voter, network, a, b }: Cast, { dailyVotes, dailyVotesAProvider }: VoteLimits) {
  const cap = (key: string, most: number | null, code: keyof typeof PERIODS) =>
    most === null ? [] : [{ key, most, code, period: PERIODS[code] }];
  return [
    ...cap(voter, dailyVotes, "daily-cap"),
    // Cookies are free, so an address has a cap too.
    ...cap(network, dailyVotes && dailyVotes * VOTERS_AN_ADDRESS, "daily-cap"),
    ...[a, b].flatMap((provider) => cap(`${network} ${provider}`, dailyVotesAProvider, "provider-cap")),
  ];
}

/** Gives the reason why a vote does not count, or null if it does, and adds the vote to the earlier ones. */
export function judge(cast: Cast, { seen, counts }: EarlierVotes, limits: VoteLimits): UncountedCode | null {
  if (seen.has(cast.address)) return "address";
  seen.add(cast.address);
  if (!cast.fair) return "excused";
  const caps = capsOn(cast, limits);
  const reached = caps.find(({ key, most }) => (counts.get(key) ?? 0) >= most);
  if (reached) return reached.code;
  for (const { key } of caps) counts.set(key, (counts.get(key) ?? 0) + 1);
  return null;
}
