export type { ScoreTerm } from "@arena/scoring";
export * from "./errors.ts";
export type {
  FamilyDefinition,
  MetricDefinition,
  ProviderKind,
  Ranking,
} from "./families/definition.ts";
export * from "./families/index.ts";
export * from "./families/parameters.ts";
export * from "./families/values.ts";
export { type JournalUpdate, journalStart, journalTrial, journalUpdate } from "./files/journal.ts";
export { readRun } from "./files/read.ts";
export { serializeRun } from "./files/run-file.ts";
export { type Discrepancy, type Verification, verifyFile } from "./files/verify.ts";
export * from "./format/numbers.ts";
export { type Change, type CompareOptions, type Comparison, compare } from "./history/compare.ts";
export { conditionsKey, type NamedRun } from "./history/conditions.ts";
export { digestRun, type RunDigest } from "./history/digest.ts";
export { type History, type HistoryPoint, history, type ProviderHistory } from "./history/history.ts";
export { type Trend, type TrendStanding, trend } from "./history/trend.ts";
export { csvReport, markdownReport } from "./present/exports.ts";
export {
  describeConditions,
  describeMismatches,
  describeUnranked,
  reportFacts,
  reportNotes,
  reportTitle,
} from "./present/prose.ts";
export { reportTables, type Table } from "./present/tables.ts";
export * from "./record/conditions.ts";
export * from "./record/race.ts";
export * from "./record/run.ts";
export * from "./record/trial.ts";
export { report } from "./report/report.ts";
export { reweigh } from "./report/reweigh.ts";
export * from "./report/types.ts";
export { decodeText } from "./text/decode.ts";
export { checkShape, type JsonOptions, parseJson } from "./text/json.ts";
export * from "./text/limits.ts";
export { nearestName, unknownName } from "./text/nearest-name.ts";
