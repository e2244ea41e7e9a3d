import { z } from "zod";

export const MATCH_MODES = ["simulated", "live", "local"] as const;
export const matchModeSchema = z.enum(MATCH_MODES);
export type MatchMode = z.infer<typeof matchModeSchema>;

export const metaSchema = z.object({
  version: z.string(),
  /** The mode of a match that names none. */
  mode: matchModeSchema,
  modes: z.array(
    z.object({
      mode: matchModeSchema,
      available: z.boolean(),
      /** Why the mode is not available. */
      reason: z.string().optional(),
      /** The ids of the workloads that a match in this mode can run. */
      workloads: z.array(z.string()),
    }),
  ),
  limits: z.object({ countedVotesPerDay: z.int().nullable(), matchExpiryHours: z.number() }),
});
export type Meta = z.infer<typeof metaSchema>;
