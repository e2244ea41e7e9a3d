import { z } from "zod";
import { namedRaceSchema } from "./races.ts";

export const CHOICES = ["a", "b", "tie", "both-bad"] as const;
export const choiceSchema = z.enum(CHOICES);
export type Choice = z.infer<typeof choiceSchema>;

/** The body of `POST /api/matches/:id/vote`. */
export const voteRequestSchema = z.strictObject({ choice: choiceSchema });
export type VoteRequest = z.infer<typeof voteRequestSchema>;

/** The answer to a vote. */
export const revealSchema = z.object({
  matchId: z.string(),
  choice: choiceSchema,
  /** False past the daily cap, or if a side was excused: the vote is kept and reveals the sides, but moves no rating. */
  counted: z.boolean(),
  race: namedRaceSchema,
  /** Each side's Elo in the match's mode, just before and after this vote, in lane order. */
  ratings: z.array(z.object({ provider: z.string(), before: z.number(), after: z.number() })),
  /** For `GET /api/replays/:token`. */
  replayToken: z.string(),
});
export type Reveal = z.infer<typeof revealSchema>;
