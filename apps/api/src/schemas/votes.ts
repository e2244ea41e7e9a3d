import { z } from "zod";
import { namedRaceSchema } from "./races.ts";

export const CHOICES = ["a", "b", "tie", "both-bad"] as const;
export const choiceSchema = z.enum(CHOICES);
export type Choice = z.infer<typeof choiceSchema>;

/** The body of `POST /api/matches/:id/vote`. */
export const voteRequestSchema = z.strictObject({ choice: choiceSchema });

/**
 * Its address has voted on the match; its voter or address is past the day's cap; its address is past the day's cap on
 * one of the providers; a side failed by our own fault.
 */
export const uncountedCodeSchema = z.enum(["address", "daily-cap", "provider-cap", "excused"]);
export type UncountedCode = z.infer<typeof uncountedCodeSchema>;

/** The answer to a vote. */
export const revealSchema = z.object({
  matchId: z.string(),
  choice: choiceSchema,
  /** A vote that is not counted is kept and reveals the sides, but moves no rating. */
  counted: z.boolean(),
  /** Why it was not counted, with a sentence to show. */
  uncounted: z.object({ code: uncountedCodeSchema, detail: z.string() }).optional(),
  race: namedRaceSchema,
  /** Each side's Elo in the match's mode, just before and after this vote, in lane order. */
  ratings: z.array(z.object({ provider: z.string(), before: z.number(), after: z.number() })),
  /** For `GET /api/replays/:token`. */
  replayToken: z.string(),
});
export type Reveal = z.infer<typeof revealSchema>;
