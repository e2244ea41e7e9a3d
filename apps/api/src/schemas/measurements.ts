import type { Shortlist } from "@arena/engine";
import type { Checked, Checks, FigureWithInterval, RankedBy } from "@arena/results";
import { PUBLISHED_FAMILIES } from "@arena/results/internal";
import { z } from "zod";
import { seriesKindSchema, seriesSchema } from "./runs.ts";

/** `GET /api/measurements`: every provider that a benchmark page lists, by name. */
export const measuredProvidersSchema = z.object({
  providers: z.array(z.object({ id: z.string(), name: z.string(), families: z.array(z.enum(PUBLISHED_FAMILIES)) })),
});
export type MeasuredProviders = z.infer<typeof measuredProvidersSchema>;

/** A provider's row in what one series' page leads with. */
const measurementSchema = z.object({
  series: seriesSchema,
  /** Its id in that series, and which of the provider's products that is. */
  provider: z.string(),
  variant: z.string().optional(),
  rankedBy: z.custom<RankedBy>().meta({ type: "object" }),
  ranked: z.custom<FigureWithInterval>().meta({ type: "object" }).nullable(),
  /** In the endurance family, which gives no rank. */
  checks: z.custom<Checks>().meta({ type: "object" }).optional(),
  checkEvidence: z.custom<Checked["checkEvidence"]>().meta({ type: "object" }).optional(),
  rank: z.int().nullable(),
  rankRange: z.object({ best: z.int(), worst: z.int() }).nullable(),
  /** Why there is no rank. */
  unranked: z.string().optional(),
  /** In a family whose providers rank in separate classes, the one that this rank is in. */
  class: z.string().optional(),
  /** How many providers are ranked in the same standings and class. */
  providers: z.int(),
  successRate: z.number().nullable(),
  /** The runs behind these figures, and when the last of them began. */
  runs: z.int(),
  lastMeasuredAt: z.iso.datetime().nullable(),
});
export type Measurement = z.infer<typeof measurementSchema>;

/** `GET /api/measurements/:provider`. `sources` is empty for a provider that nobody has measured. */
export const providerMeasurementsSchema = z.object({
  provider: z.string(),
  name: z.string(),
  sources: z.array(
    seriesKindSchema.pick({ source: true, mode: true }).extend({ measurements: z.array(measurementSchema) }),
  ),
});
export type ProviderMeasurements = z.infer<typeof providerMeasurementsSchema>;

/** How long a provider took to run a first command. It is never simulated, rescaled, local or an example. */
const startUpSchema = z.object({
  /** Runs on this host, synced ones too, or a figure as its source published it. */
  from: z.enum(["runs", "published"]),
  /** Figures compare only within a group. For runs it is the series' id. */
  group: z.string(),
  /** Null for the operator's own runs. */
  source: seriesKindSchema.shape.source,
  /** The day of the last measurement. */
  date: z.iso.date().nullable(),
  /** `burst`, `sequential` or `staggered`. */
  launch: z.string(),
  size: z.string().nullable(),
  /** Of the starts that succeeded. Null when none did. */
  medianMs: z.number().nullable(),
  /** Null where the figure comes with none. */
  successRate: z.number().nullable(),
  ...measurementSchema.pick({ runs: true, variant: true, unranked: true }).partial().shape,
});
export type StartUp = z.infer<typeof startUpSchema>;

/** `GET /api/start-ups`: every provider with a profile. Some have no start-up. */
export const startUpsSchema = z.object({
  providers: z.array(z.object({ id: z.string(), name: z.string(), startUps: z.array(startUpSchema) })),
});
export type StartUps = z.infer<typeof startUpsSchema>;

/** `GET /api/shortlist`: the front page's answer. */
export const shortlistSchema = z.custom<Shortlist>().meta({ type: "object" });
