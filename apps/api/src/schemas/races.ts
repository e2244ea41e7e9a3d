import type { RaceResult } from "@arena/results";
import { conditionsSchema, observedSchema, raceEventSchema } from "@arena/results/internal";
import { z } from "zod";
import { matchModeSchema } from "./meta.ts";

const figure = z.number().nullable();

export const warmthSchema = z.enum(["cold", "warm"]);

export const noWinnerSchema = z.enum([
  "alone",
  "none-verified",
  "tie",
  "different-sizes",
  "unfinished",
  "demonstration",
] satisfies RaceResult["noWinner"][]);

/** What a side did, with nothing that names it. A side that did not verify has null for every time. */
export const blindSideSchema = z.object({
  outcome: z.enum(["success", "provider-failure", "excused", "interrupted"]),
  provisionMs: figure,
  coldStartMs: figure,
  execMs: figure,
  totalMs: figure,
});

export const namedSideSchema = blindSideSchema.extend({
  provider: z.string(),
  name: z.string(),
  costUsd: figure,
  costEstimated: z.boolean(),
  observed: observedSchema.optional(),
  failure: z.object({ step: z.string(), class: z.string(), message: z.string() }).optional(),
});
export type NamedSide = z.infer<typeof namedSideSchema>;

/** A race with its sides named. `sides[0]` is lane 0, Sandbox A. */
export const namedRaceSchema = z.object({
  mode: matchModeSchema,
  workload: z.string(),
  seed: z.string().optional(),
  conditions: conditionsSchema,
  /** The winner's provider id. */
  winner: z.string().nullable(),
  noWinner: noWinnerSchema.optional(),
  sides: z.array(namedSideSchema),
  timeline: z.array(raceEventSchema),
});
export type NamedRace = z.infer<typeof namedRaceSchema>;

/** The answer of `GET /api/replays/:token` and of `POST /api/races`. It is open and takes no votes. */
export const replaySchema = z.object({ token: z.string(), race: namedRaceSchema });
export type Replay = z.infer<typeof replaySchema>;

const name = z.string().min(1).max(100);

/** The body of `POST /api/races`: a simulated race between two chosen providers. */
export const raceRequestSchema = z.strictObject({
  workload: name,
  providers: z.array(name).length(2),
  seed: z.string().min(1).max(64).optional(),
  warmth: warmthSchema.optional(),
});
export type RaceRequest = z.infer<typeof raceRequestSchema>;
