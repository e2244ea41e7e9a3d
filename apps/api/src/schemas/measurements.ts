import { type Checks, type Estimate, PUBLISHED_FAMILIES, type RankedBy } from "@arena/results";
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
  ranked: z.custom<Estimate>().meta({ type: "object" }).nullable(),
  /** In the endurance family, which gives no rank. */
  checks: z.custom<Checks>().meta({ type: "object" }).optional(),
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
