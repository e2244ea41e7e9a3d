import * as z from "zod";
import { conditionsSchema, observedSchema } from "./conditions.ts";
import { FAMILIES } from "./family-ids.ts";
import { providerReasonsSchema, runReasonsSchema } from "./reasons.ts";
import { replayRecordSchema } from "./replay.ts";
import { trialSchema } from "./trial.ts";

export { BENCHMARK_FAMILIES, type BenchmarkFamily, FAMILIES, type Family } from "./family-ids.ts";

export const RUN_FORMAT = "arena-run";
export const RUN_VERSION = 1;
export const METHOD_VERSION = "1";

export const MODES = ["simulated", "live", "local", "imported"] as const;
export type Mode = (typeof MODES)[number];

const amount = z.number().nonnegative();
const share = z.number().min(0).max(1);

/** A time when a provider's endpoint could not be reached, so that no trials were spent on it. */
const outageSchema = z.object({
  /** When the first failed connection began, counted from the start of the run. */
  offsetMs: amount,
  durationMs: amount,
  /** False when the run gave up on the provider, or ended, before the endpoint answered. */
  recovered: z.boolean(),
});
export type Outage = z.infer<typeof outageSchema>;

/** One provider in a run. */
export const participantSchema = z.object({
  /** The name that trials refer to. One adapter configured twice has two. */
  id: z.string().min(1),
  name: z.string().optional(),
  adapter: z.string().optional(),
  isolation: z.string().optional(),
  sdk: z.string().optional(),
  endpoint: z.string().optional(),
  /** The median of ten TCP connects to the endpoint. Shown, never subtracted. */
  tcpConnectMs: amount.optional(),
  /** Where this provider's own configuration asked for something other than the run's conditions. */
  requested: conditionsSchema.optional(),
  observed: observedSchema.optional(),
  /** The image that Arena chose so that size and tools are equal: one of the provider's own, or one that Arena built. */
  chosenImage: z.object({ name: z.string(), origin: z.enum(["stock", "built"]) }).optional(),
  outages: z.array(outageSchema).optional(),
  /** What a reader should know: pools, retries that cannot be switched off, settings that could not be made. */
  notes: z.array(z.string()).optional(),
  /** Why this provider gets no rank whatever its trials show. It also stays out of the min and max. */
  unranked: z.string().optional(),
  /** Why no trial was run. */
  skipped: z.string().optional(),
  /** Why it was given fewer trials than the run wanted, or none. A resumed run tries it again. */
  stopped: z.string().optional(),
  /** Those three as codes. Write them with `setReason`, and read them with `reasonFor`. */
  reasons: providerReasonsSchema.optional(),
  /** The endurance checks that it could not be given. */
  notOffered: z.array(z.string()).optional(),
  /** The rate for the size that was really given. Missing when no price is known. */
  price: z.object({ usdPerSecond: amount, estimated: z.boolean() }).optional(),
  /** Only in a simulated run: the profile's chances, which the composite uses in place of an observed rate. */
  model: z.object({ successRate: share, stability: share }).optional(),
});
export type Participant = z.infer<typeof participantSchema>;

export const RACE_PHASES = ["provision", "cold-start", "execution"] as const;
export type RacePhase = (typeof RACE_PHASES)[number];

/** One moment of a race. `lane` indexes the run's providers, so a timeline names nobody. */
export const raceEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("phase"), lane: z.int().nonnegative(), atMs: amount, phase: z.enum(RACE_PHASES) }),
  z.object({
    type: z.literal("finish"),
    lane: z.int().nonnegative(),
    atMs: amount,
    outcome: z.enum(["success", "provider-failure", "excused", "interrupted"]),
  }),
]);
export type RaceEvent = z.infer<typeof raceEventSchema>;

export const parametersSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
);
export type RunParameters = z.infer<typeof parametersSchema>;

const hostSchema = z.object({
  platform: z.string().optional(),
  arch: z.string().optional(),
  node: z.string().optional(),
  cpuModel: z.string().optional(),
  cpus: z.int().nonnegative().optional(),
  memoryGiB: amount.optional(),
  /** The operator's label for where the measuring machine stands. */
  vantage: z.string().optional(),
  eventLoopLag: z.object({ medianMs: amount, p99Ms: amount, maxMs: amount }).optional(),
});

/** The one record of simulated, live, local and imported runs. Every reported figure follows from `trials`. */
export const runSchema = z.object({
  format: z.literal(RUN_FORMAT),
  version: z.literal(RUN_VERSION),
  id: z.string().min(1),
  family: z.enum(FAMILIES),
  mode: z.enum(MODES),
  /** `stopped`: a budget, an outage or a provider that refused our account ended the run before all its trials. */
  status: z.enum(["complete", "stopped", "interrupted"]),
  /** Missing in a simulated run, which a seed alone decides, and in an import that has no date. */
  startedAt: z.iso.datetime().optional(),
  endedAt: z.iso.datetime().optional(),
  seed: z.string().optional(),
  /** Trials wanted from each provider, for each workload or variant. */
  trialsWanted: z.int().positive().optional(),
  /** What a resumed run keeps to. `lostUsd` is the most that trials in flight at a kill can have cost. */
  budget: z.object({ maxUsd: amount.optional(), lostUsd: amount.optional() }).optional(),
  /** The family's own settings, with defaults filled in. */
  parameters: parametersSchema,
  conditions: conditionsSchema,
  /** The SHA-256 of each workload's bytes, by id. */
  workloads: z.record(z.string(), z.string()).optional(),
  /** Only in a replay: what was uploaded and run. */
  replay: replayRecordSchema.optional(),
  /** Each way in which this run departs from the published method. */
  nonStandard: z.array(z.string()).optional(),
  versions: z.object({ arena: z.string().optional(), method: z.string().optional(), bundle: z.string().optional() }),
  host: hostSchema.optional(),
  /** Who measured an imported run. `era` names the source's scoring rule, when it was not the current one. */
  source: z
    .object({
      name: z.string(),
      url: z.string().optional(),
      licence: z.string().optional(),
      era: z.string().optional(),
    })
    .optional(),
  providers: z.array(participantSchema),
  trials: z.array(trialSchema),
  /** Only in a race, in order of time. Each lane's clock counts its timed phases alone. */
  timeline: z.array(raceEventSchema).optional(),
  /** How many things that the run made could not be confirmed gone when it ended. Missing when there were none. */
  leftovers: z.int().positive().optional(),
  /** What was noticed while running. Warnings that follow from the trials belong to the report. */
  warnings: z.array(z.string()),
  /** The codes of some warnings. Write them with `addRunReason`, and read them with `runWarnings`. */
  reasons: runReasonsSchema.optional(),
});
export type Run = z.infer<typeof runSchema>;
