import { FAMILIES, MODES } from "@arena/results";
import { z } from "zod";

export const storedRunSchema = z.object({
  /** The SHA-256 of the run's raw text. */
  id: z.string(),
  family: z.enum(FAMILIES),
  mode: z.enum(MODES),
  status: z.enum(["complete", "stopped", "interrupted"]),
  startedAt: z.iso.datetime().nullable(),
  storedAt: z.iso.datetime(),
  vantage: z.string().nullable(),
  /** Who measured an imported run. */
  source: z.string().nullable(),
  providers: z.array(z.string()),
  trials: z.int(),
});
export type StoredRun = z.infer<typeof storedRunSchema>;

export const runsQuerySchema = z.object({
  family: z.enum(FAMILIES).optional(),
  mode: z.enum(MODES).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  /** The `next` of the page before. */
  cursor: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});

/** `GET /api/runs`: the most recently stored first. */
export const runsPageSchema = z.object({ runs: z.array(storedRunSchema), next: z.string().nullable() });
export type RunsPage = z.infer<typeof runsPageSchema>;
