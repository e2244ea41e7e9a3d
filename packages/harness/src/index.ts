export { FileLedger } from "./clean-up/file-ledger.ts";
export { type SweepOptions, type Swept, sweep } from "./clean-up/sweep.ts";
export { dataDirOf } from "./config/context.ts";
export { LEASE_MS, type Ledger, type LedgerEntry, ledgerEntrySchema, RENEW_EVERY_MS } from "./config/ledger.ts";
export type { Limits } from "./config/limits.ts";
export { loadConfig, parseConfig } from "./config/load.ts";
export type { ReplayRequest } from "./config/replay.ts";
export {
  type HarnessOptions,
  type RunEvent,
  type RunMode,
  type RunOptions,
  type RunRequest,
  runRequestSchema,
} from "./config/request.ts";
export {
  type Config,
  configSchema,
  MAX_TRIALS,
  type ProviderConfig,
  providerConfigSchema,
  providerKindSchema,
  suiteRunSchema,
} from "./config/schema.ts";
export { Session } from "./config/session.ts";
export { type ResultSource, resultSourceSchema, type SyncConfig } from "./config/sync.ts";
export { type EvaluateOptions, estimateEvaluation, evaluate, resumeEvaluation } from "./evaluate/evaluate.ts";
export { describeMonth } from "./evaluate/page/cost.ts";
export { evaluationView } from "./evaluate/page/view.ts";
export { describePace, type EvaluationEstimate } from "./evaluate/plan.ts";
export {
  type DecidingTime,
  EVALUATE_DEFAULTS,
  type EvaluatedProvider,
  type EvaluateRequest,
  type Evaluation,
  type Exclusion,
  type Finding,
  type Measure,
  type MeasuredSide,
  type PairVerdict,
  type Recommendation,
} from "./evaluate/types.ts";
export { enduranceMs } from "./families/endurance.ts";
export { previewReplay, type ReplayPreview } from "./own-work/preview.ts";
export { loadTraces } from "./own-work/traces.ts";
export { describeLimits } from "./providers/account-limits.ts";
export { isSwitchedOn } from "./providers/mode.ts";
export { builtInProviders } from "./providers/participant.ts";
export { type Readiness, readiness } from "./providers/readiness.ts";
export { runInChild } from "./run/child/parent.ts";
export { type Conformance, type ConformanceOptions, conformance } from "./run/conformance.ts";
export { type Bill, type Estimate, estimate, estimateTogether, type PlannedBuild } from "./run/estimate.ts";
export { billedUsd, budgetedUsd } from "./run/measure.ts";
export {
  type Prepared,
  type PrepareImagesOptions,
  type PrepareOptions,
  prepare,
  prepareImages,
} from "./run/prepare.ts";
export { resume, run } from "./run/run.ts";
export { type ProviderTally, Tally, type TallySnapshot } from "./run/tally.ts";
