import { setImmediate as breathe } from "node:timers/promises";
import { type BradleyTerryResult, createTally, type VoteTally } from "@arena/scoring";
import { asc, gt } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { votes } from "../../database/tables/votes.ts";
import type { MatchMode } from "../../schemas/index.ts";

const PAGE = 2000;

export interface RatingsFit extends BradleyTerryResult {
  votes: number;
}

/** Follows the vote log, reading each vote once, and fits Bradley-Terry ratings to each mode's counted votes. */
export class Fitter {
  readonly fits = new Map<MatchMode, RatingsFit>();
  private readonly tallies = new Map<MatchMode, { tally: VoteTally; votes: number }>();
  private lastSeq = 0;

  constructor(private readonly db: Db) {}

  /** Gives the time that fitting held the event loop. Not to be called while an earlier call is under way. */
  async update(signal: AbortSignal): Promise<number> {
    while ((await this.readPage()) === PAGE) {
      await breathe();
      if (signal.aborted) return 0;
    }
    const start = performance.now();
    for (const [mode, { tally, votes }] of this.tallies) {
      if (this.fits.get(mode)?.votes !== votes) this.fits.set(mode, { ...tally.bradleyTerry(), votes });
    }
    return performance.now() - start;
  }

  /** Votes commit in the order of `seq`, so none can appear behind the last one read. */
  private async readPage(): Promise<number> {
    const { seq, mode, a, b, choice: winner, voter, counted } = votes;
    const rows = await this.db
      .select({ seq, mode, a, b, winner, voter, counted })
      .from(votes)
      .where(gt(seq, this.lastSeq))
      .orderBy(asc(seq))
      .limit(PAGE);
    for (const row of rows) {
      this.lastSeq = row.seq;
      if (!row.counted) continue;
      const kept = this.tallies.get(row.mode) ?? { tally: createTally(), votes: 0 };
      this.tallies.set(row.mode, kept);
      kept.tally.add(row);
      kept.votes++;
    }
    return rows.length;
  }
}
