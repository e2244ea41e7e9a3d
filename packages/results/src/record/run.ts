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

/** One provider in a run. The comments on its fields, and on the run's, are the tables in docs/reference/run-format.md. */
export const participantSchema = z.object({
  /** The name that trials refer to. One adapter configured twice has two. */
  id: z.string().min(1),
  /** Who took part, and through what. */
  name: z.string().optional(),
  adapter: z.string().optional(),
  isolation: z.string().optional(),
  sdk: z.string().optional(),
  endpoint: z.string().optional(),
  /** The median of ten TCP connects to the endpoint. Shown, never subtracted. */
  tcpConnectMs: amount.optional(),
  /** Where this provider's own configuration asked for something other than the run's conditions. */
  requested: conditionsSchema.optional(),
  /** The size, region and image that it gave, and in `guests` what its sandboxes saw. */
  observed: observedSchema.optional(),
  /** The image that Arena chose or built to make size and tools equal. */
  chosenImage: z.object({ name: z.string(), origin: z.enum(["stock", "built"]) }).optional(),
  /** When it could not be reached. */
  outages: z.array(outageSchema).optional(),
  /** Caveats, such as pools or retries that cannot be switched off. */
  notes: z.array(z.string()).optional(),
  /** Why it gets no rank, whatever its trials show. */
  unranked: z.string().optional(),
  /** Why no trial was run. */
  skipped: z.string().optional(),
  /** Why it had too few trials. A resumed run tries it again. */
  stopped: z.string().optional(),
  // Write them with `setReason`, and read them with `reasonFor`.
  /** Those three as codes, and `redirectedTo` if a setting overrode its endpoint. */
  reasons: providerReasonsSchema.optional(),
  /** The endurance checks that it could not be given. */
  notOffered: z.array(z.string()).optional(),
  /** The rate for the size that was given, if known. */
  price: z.object({ usdPerSecond: amount, estimated: z.boolean() }).optional(),
  /** In a simulation, the chances that the composite uses in place of an observed rate. */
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
  /** `"arena-run"` and `1`. A later version is refused. */
  format: z.literal(RUN_FORMAT),
  version: z.literal(RUN_VERSION),
  /** Which run this is, and of what. A CSV's family is `timings`. */
  id: z.string().min(1),
  family: z.enum(FAMILIES),
  mode: z.enum(MODES),
  /** `complete`, `interrupted`, or `stopped` by a budget, an outage or a refused account. */
  status: z.enum(["complete", "stopped", "interrupted"]),
  /** UTC. Missing in a simulation and in an undated import. */
  startedAt: z.iso.datetime().optional(),
  endedAt: z.iso.datetime().optional(),
  /** Decides a simulation, and the order of turns. */
  seed: z.string().optional(),
  /** Trials wanted from each provider, for each workload or variant. */
  trialsWanted: z.int().positive().optional(),
  /** What a resumed run keeps to. `lostUsd` is the most that trials in flight at a kill can have cost. */
  budget: z.object({ maxUsd: amount.optional(), lostUsd: amount.optional() }).optional(),
  /** The family's own settings, with defaults filled in. */
  parameters: parametersSchema,
  /** The size, region, image, warmth and pace asked of every provider. */
  conditions: conditionsSchema,
  /** The SHA-256 of each workload's bytes, by id. */
  workloads: z.record(z.string(), z.string()).optional(),
  /** What a replay uploaded and ran. Commands and output are kept only on request. */
  replay: replayRecordSchema.optional(),
  /** Each way in which this run departs from the published method. */
  nonStandard: z.array(z.string()).optional(),
  /** The versions used, and the measuring machine. */
  versions: z.object({ arena: z.string().optional(), method: z.string().optional(), bundle: z.string().optional() }),
  host: hostSchema.optional(),
  /** Who measured an imported run. `era` names an older scoring rule of theirs. */
  source: z
    .object({
      name: z.string(),
      url: z.string().optional(),
      licence: z.string().optional(),
      era: z.string().optional(),
    })
    .optional(),
  /** Described below. */
  providers: z.array(participantSchema),
  trials: z.array(trialSchema),
  /** A race's events. Each lane's clock counts only its timed phases. */
  timeline: z.array(raceEventSchema).optional(),
  /** How many resources could not be confirmed gone, if any. */
  leftovers: z.int().positive().optional(),
  /** What was noticed while running. */
  warnings: z.array(z.string()),
  // Write them with `addRunReason`, and read them with `runWarnings`.
  /** The codes of some warnings. */
  reasons: runReasonsSchema.optional(),
});
export type Run = z.infer<typeof runSchema>;
