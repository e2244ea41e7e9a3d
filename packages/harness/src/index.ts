export { runInChild } from "./child/parent.ts";
export { loadConfig, parseConfig } from "./config/load.ts";
export * from "./config/schema.ts";
export { type Conformance, type ConformanceOptions, conformance } from "./conformance.ts";
export { type Bill, type Estimate, estimate } from "./estimate.ts";
export {
  EVALUATE_DEFAULTS,
  type EvaluateOptions,
  type EvaluateRequest,
  estimateEvaluation,
  evaluate,
} from "./evaluate/evaluate.ts";
export type { EvaluatedProvider, Evaluation, Measure } from "./evaluate/evaluation.ts";
export type { MeasuredSide, Verdict } from "./evaluate/verdict.ts";
export { FileLedger } from "./ledger/file.ts";
export * from "./ledger/ledger.ts";
export { type SweepOptions, type Swept, sweep } from "./ledger/sweep.ts";
export { billedUsd } from "./measure.ts";
export { type Prepared, type PrepareOptions, prepare } from "./prepare.ts";
export { isSwitchedOn } from "./providers/mode.ts";
export { type Readiness, readiness } from "./providers/readiness.ts";
export { readBounded } from "./record/read.ts";
export { checkWritable, writeWhole } from "./record/run-file.ts";
export * from "./request.ts";
export { resume, run } from "./run.ts";
export { dataDirOf } from "./surroundings.ts";
export { type ProviderTally, Tally, type TallySnapshot } from "./tally.ts";
export type { Limits } from "./trial/limits.ts";
