import { raceEventSchema } from "@arena/results/internal";
import { z } from "zod";
import { matchModeSchema } from "./meta.ts";
import { blindSideSchema, noWinnerSchema, warmthSchema } from "./races.ts";
import { revealSchema } from "./votes.ts";

/** The body of `POST /api/matches`. A missing workload is drawn at random; a missing mode is the server's. */
export const matchRequestSchema = z.strictObject({
  workload: z.string().min(1).max(100).optional(),
  mode: matchModeSchema.optional(),
  warmth: warmthSchema.optional(),
});
export type MatchRequest = z.infer<typeof matchRequestSchema>;

/** A simulated match is `finished` from the start. Only a `finished` match takes votes. */
export const matchStatusSchema = z.enum(["queued", "running", "finished", "interrupted"]);
export type MatchStatus = z.infer<typeof matchStatusSchema>;

/** How the race ended, naming nobody. `sides[0]` is lane 0, Sandbox A. */
export const verdictSchema = z.object({
  winner: z.enum(["a", "b"]).nullable(),
  noWinner: noWinnerSchema.optional(),
  sides: z.array(blindSideSchema),
});
export type RaceVerdict = z.infer<typeof verdictSchema>;

export const matchSchema = z.object({
  id: z.string(),
  mode: matchModeSchema,
  workload: z.string(),
  /** What both sides were asked for. */
  conditions: z.object({ vcpu: z.number(), memoryGiB: z.number(), warmth: warmthSchema }),
  status: matchStatusSchema,
  createdAt: z.iso.datetime(),
  /** What has happened so far. A simulated match has all of it at once, for the page to play at any speed. */
  timeline: z.array(raceEventSchema),
  /** While it is running, each lane's clock now: its last event's `atMs` and the time since. Otherwise null. */
  laneClocksMs: z.array(z.number().nullable()),
  /** Null unless the match is finished. */
  verdict: verdictSchema.nullable(),
  /** Null until this visitor has voted. */
  reveal: revealSchema.nullable(),
});
export type Match = z.infer<typeof matchSchema>;

/**
 * The `data` of each message of `GET /api/matches/:id/events`. Messages have no event name, so `onmessage` gets all.
 * A stream starts from the beginning, or after `Last-Event-ID`. `end` is the last: close the EventSource on it.
 */
export const matchEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("status"), status: z.enum(["queued", "running"]) }),
  ...raceEventSchema.options,
  z.object({ type: z.literal("end"), status: z.enum(["finished", "interrupted"]), verdict: verdictSchema.nullable() }),
]);
export type MatchEvent = z.infer<typeof matchEventSchema>;
