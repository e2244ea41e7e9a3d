import type { leaderboard } from "@arena/engine";
import { z } from "zod";
import { matchModeSchema } from "./meta.ts";

export const crowdRatingSchema = z.object({
  provider: z.string(),
  elo: z.number(),
  /** Counted votes on matches that this provider raced in. */
  votes: z.int(),
  /** The Bradley-Terry rating and its 95% interval. Null until the first fit that includes this provider. */
  rating: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
});

/** The ratings from the matches of one mode, best Elo first. A provider with no counted vote is left out. */
export const crowdSchema = z.object({
  mode: matchModeSchema,
  votes: z.int(),
  /** The votes behind the Bradley-Terry figures, which are refitted in the background and can trail `votes`. */
  fittedVotes: z.int(),
  ratings: z.array(crowdRatingSchema),
  warnings: z.array(z.string()),
});
export type Crowd = z.infer<typeof crowdSchema>;

export const crowdsSchema = z.object({ simulated: crowdSchema, live: crowdSchema, local: crowdSchema });
export type Crowds = z.infer<typeof crowdsSchema>;

const figure = z.number().nullable();

/** The fields that every report has. A family adds its own. */
export const reportSchema = z.looseObject({
  family: z.string(),
  mode: z.string(),
  rules: z.string(),
  standings: z.array(
    z.looseObject({
      provider: z.string(),
      rank: figure,
      score: figure,
      successRate: figure,
      metrics: z.record(
        z.string(),
        z.looseObject({ n: z.int(), median: z.number(), p95: z.number(), p99: z.number(), low: figure, high: figure }),
      ),
    }),
  ),
});

export const leaderboardSchema = reportSchema.extend({ crowd: crowdsSchema });
/** `GET /api/leaderboard`: the engine's report, with the crowd's ratings beside it. */
export type Leaderboard = ReturnType<typeof leaderboard> & { crowd: Crowds };
