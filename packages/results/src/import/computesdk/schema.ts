import * as z from "zod";
import { checkShape } from "../../internal/json.ts";
import { FILE_LIMITS } from "../../internal/limits.ts";
import { isRecord, listOf, timestamp } from "../checks.ts";

const LARGEST = 1e15;
const figure = z.number().nonnegative().max(LARGEST);

/** Read on the guest's clock, which can jump back. */
const GUEST_TIMES = [
  "prepareMs",
  "cacheClearMs",
  "bunDownloadMs",
  "bunUnpackMs",
  "cloneMs",
  "installMs",
  "typecheckMs",
];
const FIGURES = new Set([
  ...["ttiMs", "uploadMs", "downloadMs", "throughputMbps"],
  ...["createMs", "connectMs", "navigateMs", "releaseMs", "totalMs", "taskMs", "actionsPerSecond", "actionsCompleted"],
  ...[...GUEST_TIMES, "phasesCompleted", "phasesTotal"],
  ...["seedMs", "snapshotCreateMs", "forkFromSnapshotMs", "forkFromLiveMs", "forkFirstReadMs"],
  ...["dnsMs", "tcpMs", "tlsMs", "ttfbMs", "ttftMs", "coldE2eMs", "outputTokensPerSec"],
]);

const factsSchema = z.object({
  error: z.string().nullish(),
  mode: z.string().optional(),
  verified: z.boolean().optional(),
  actions: listOf(z.object({ type: z.string(), durationMs: figure.nullish(), success: z.boolean() }), 1000).optional(),
});

export type Iteration = z.infer<typeof factsSchema> & { figures: Record<string, number | undefined> };

/** A file has thousands of iterations that hold a few numbers and nothing else, so those are checked without a schema. */
export function readIteration(raw: unknown, name: string, at: PropertyKey[]): Iteration {
  const figures: Iteration["figures"] = {};
  let onlyFigures = isRecord(raw);
  for (const [key, value] of isRecord(raw) ? Object.entries(raw) : []) {
    if (!FIGURES.has(key)) onlyFigures = false;
    else if (typeof value === "number" && value <= LARGEST && (value >= 0 || GUEST_TIMES.includes(key))) {
      figures[key] = value;
    } else if (value !== null) checkShape(figure, value, name, [...at, key]);
  }
  return onlyFigures ? { figures } : { ...checkShape(factsSchema, raw, name, at), figures };
}

const rowSchema = z.object({
  provider: z.string().min(1),
  mode: z.string().optional(),
  /** Checked one at a time, so that a broken file is refused at its first fault. */
  iterations: z.array(z.unknown()).max(FILE_LIMITS.trials),
  summary: z.record(z.string(), z.unknown()).nullish(),
  compositeScore: z.number().nullish(),
  successRate: z.number().nullish(),
  skipped: z.boolean().optional(),
  skipReason: z.string().optional(),
  concurrency: z.int().positive().optional(),
  staggerDelayMs: figure.optional(),
  fileSizeBytes: figure.optional(),
  objectCount: figure.optional(),
  datasetBytes: figure.optional(),
  model: z.string().optional(),
});
export type ComputeSdkRow = z.infer<typeof rowSchema>;

const text = z.string().optional();

export const fileSchema = z.object({
  timestamp,
  environment: z.object({ node: text, platform: text, arch: text }).nullish(),
  config: z.object({ mode: text, actionsPerSession: z.int().positive().optional() }).nullish(),
  results: z.array(z.unknown()).min(1).max(FILE_LIMITS.providers).pipe(z.array(rowSchema)),
});
export type ComputeSdkFile = z.infer<typeof fileSchema>;
