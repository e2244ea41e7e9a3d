import { isDeepStrictEqual } from "node:util";
import { asc, desc } from "drizzle-orm";
import { batched } from "../../base/batched.ts";
import type { Logger } from "../../base/log.ts";
import type { Database } from "../../database/database.ts";
import { ratings, type StoredRating } from "../../database/tables/votes.ts";
import { type Crowd, type Crowds, MATCH_MODES, type MatchMode } from "../../schemas/index.ts";
import { Fitter, type RatingsFit } from "./fitter.ts";

/** How long a vote on another instance can go unseen. One on this instance shows at once. */
const FRESH_MS = 1000;
/** Up to this many votes a fit is so quick that a reader waits for it. */
const QUICK_FIT_VOTES = 5000;
/** A longer fit is followed by a rest of this many times its length. */
const REST_FACTOR = 50;

const votesIn = (rows: StoredRating[]) => rows.reduce((sum, { votes }) => sum + votes, 0) / 2;

function crowdOf(mode: MatchMode, all: StoredRating[], fit: RatingsFit | undefined): Crowd {
  const rows = all.filter((row) => row.mode === mode);
  return {
    mode,
    votes: votesIn(rows),
    fittedVotes: fit?.votes ?? 0,
    ratings: rows.map(({ provider, elo, votes }) => {
      const { rating = null, low = null, high = null } = fit?.ratings.find(({ name }) => name === provider) ?? {};
      return { provider, elo, votes, rating, low, high };
    }),
    warnings: fit?.warnings ?? [],
  };
}

export function crowdsOf(rows: StoredRating[], fits: Map<MatchMode, RatingsFit>): Crowds {
  return Object.fromEntries(MATCH_MODES.map((mode) => [mode, crowdOf(mode, rows, fits.get(mode))])) as Crowds;
}

/** The crowd's ratings for every mode, at a cost to a reader that does not grow with the log. */
export class CrowdRatings {
  private readonly fitter: Fitter;
  private readonly stopping = new AbortController();
  private readonly reload = batched(async (readers: undefined[]) => {
    const crowds = await this.load();
    return readers.map(() => crowds);
  });
  private crowds: Crowds | undefined;
  private freshUntil = 0;
  private changes = 0;
  private fitting: Promise<void> | undefined;
  private restUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {
    this.fitter = new Fitter(database.db);
  }

  /** The same object for as long as nothing changes, so that a caller can keep what it makes from it. */
  current(): Crowds | Promise<Crowds> {
    return this.crowds && performance.now() < this.freshUntil ? this.crowds : this.reload(undefined);
  }

  invalidate(): void {
    this.freshUntil = 0;
    this.changes++;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.fitting;
  }

  private async load(): Promise<Crowds> {
    const [changes, start] = [this.changes, performance.now()];
    const rows = await this.database.db.select().from(ratings).orderBy(desc(ratings.elo), asc(ratings.provider));
    const { fits } = this.fitter;
    const total = votesIn(rows);
    if (total > [...fits.values()].reduce((sum, { votes }) => sum + votes, 0)) {
      if (total <= QUICK_FIT_VOTES) await this.refit();
      else if (start >= this.restUntil) void this.refit();
    }
    const crowds = crowdsOf(rows, fits);
    if (!this.crowds || !isDeepStrictEqual(crowds, this.crowds)) this.crowds = crowds;
    if (changes === this.changes) this.freshUntil = start + FRESH_MS;
    return this.crowds;
  }

  private refit(): Promise<void> {
    this.fitting ??= this.fitter
      .update(this.stopping.signal)
      .then((ms) => {
        this.restUntil = performance.now() + ms * REST_FACTOR;
      })
      .catch((err) => this.log.warn({ err }, "could not refit the ratings"))
      .finally(() => {
        this.fitting = undefined;
      });
    return this.fitting;
  }
}
