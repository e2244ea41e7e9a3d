export { FileLedger } from "./clean-up/file-ledger.ts";
export { type SweepOptions, type Swept, sweep } from "./clean-up/sweep.ts";
export type { Ledger, LedgerEntry } from "./config/ledger.ts";
export type { Limits } from "./config/limits.ts";
export { loadConfig, parseConfig } from "./config/load.ts";
export type { ReplayRequest } from "./config/replay.ts";
export type { HarnessOptions, RunEvent, RunMode, RunOptions, RunRequest } from "./config/request.ts";
export type { Config, ProviderConfig } from "./config/schema.ts";
export { Session } from "./config/session.ts";
export type { ResultSource, SyncConfig } from "./config/sync.ts";
export { type EvaluateOptions, estimateEvaluation, evaluate, resumeEvaluation } from "./evaluate/evaluate.ts";
export { evaluationView } from "./evaluate/page/view.ts";
export type { EvaluationEstimate } from "./evaluate/plan.ts";
export type {
  DecidingTime,
  EvaluatedProvider,
  EvaluateRequest,
  Evaluation,
  Exclusion,
  Finding,
  Measure,
  MeasuredSide,
  PairVerdict,
  Recommendation,
} from "./evaluate/types.ts";
export { previewReplay, type ReplayPreview } from "./own-work/preview.ts";
export { loadTraces } from "./own-work/traces.ts";
export { type Readiness, readiness } from "./providers/readiness.ts";
export { runInChild } from "./run/child/parent.ts";
export { type Conformance, type ConformanceOptions, conformance } from "./run/conformance.ts";
export { type Bill, type Estimate, estimate, estimateTogether, type PlannedBuild } from "./run/estimate.ts";
export { billedUsd } from "./run/measure.ts";
export {
  type Prepared,
  type PrepareImagesOptions,
  type PrepareOptions,
  prepare,
  prepareImages,
} from "./run/prepare.ts";
export { resume, run } from "./run/run.ts";
export { type ProviderTally, Tally, type TallySnapshot } from "./run/tally.ts";
