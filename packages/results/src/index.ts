export type { ScoreTerm } from "@arena/scoring";
export type {
  FamilyDefinition,
  MetricDefinition,
  ProviderKind,
  Ranking,
} from "./families/definition.ts";
export type { CheckId } from "./families/endurance.ts";
export { families, type ParametersOf } from "./families/index.ts";
export { nonStandardParameters, type ParameterDescription, parseParameters } from "./families/parameters.ts";
export { type Change, type CompareOptions, type Comparison, compare } from "./history/compare.ts";
export type { NamedRun } from "./history/conditions.ts";
export { type DigestOptions, digestRun, type ParticipantDigest, type RunDigest } from "./history/digest.ts";
export { type History, type HistoryPoint, history, type ProviderHistory } from "./history/history.ts";
export { type PooledStanding, type PooledStandings, type PoolOptions, pooledStandings } from "./history/pooled.ts";
export type { SuccessChange } from "./history/success-change.ts";
export { type Trend, type TrendOptions, type TrendStanding, trend } from "./history/trend.ts";
export type { ColumnChoices, ReadOptions } from "./import/importer.ts";
export { type JournalUpdate, journalStart, journalTrial, journalUpdate } from "./import/journal.ts";
export { matchProvider, type ProviderMatch } from "./import/provider-names.ts";
export { readRun } from "./import/read.ts";
export { serializeRun } from "./import/run-file.ts";
export { type Discrepancy, type Verification, verifyFile } from "./import/verify.ts";
export { InputError } from "./internal/errors.ts";
export type { JsonOptions } from "./internal/json.ts";
export { formatMs, formatReliability, formatSize } from "./internal/numbers.ts";
export type { Conditions, Guest, Observed } from "./record/conditions.ts";
export type { EnvironmentDifference } from "./record/environments.ts";
export type { PublishedFamily } from "./record/family-ids.ts";
export { type RaceResult, type RaceSide, raceResult } from "./record/race.ts";
export type { ProviderReason, RunReason } from "./record/reasons.ts";
export type { Outage } from "./record/run.ts";
export {
  type BenchmarkFamily,
  type Family,
  type Mode,
  type Participant,
  type RaceEvent,
  type RacePhase,
  type Run,
  type RunParameters,
  runSchema,
} from "./record/run.ts";
export type { SizeMismatch } from "./record/sizes.ts";
export type { FailedTrial, FailureClass, Outcome, Success, Trial } from "./record/trial.ts";
export { csvReport } from "./render/csv.ts";
export { renderMarkdown } from "./render/markdown.ts";
export type { CheckEvidence, Checked, CheckStatus, Checks } from "./report/checks.ts";
export type { ReplayBreakdown, ReplayStep, ReplayTime } from "./report/replay.ts";
export { report } from "./report/report.ts";
export { reweigh } from "./report/reweigh.ts";
export { rulesFor } from "./report/rules.ts";
export type {
  CompositeParts,
  CompositeStanding,
  FailureCause,
  FigureWithInterval,
  MetricSummary,
  Mismatch,
  RankedBy,
  RankRange,
  Report,
  ReportOptions,
  ReportWarning,
  Rules,
  Standing,
  ViewStatistic,
  WorkloadRow,
} from "./report/types.ts";
export { comparisonView } from "./view/comparison.ts";
export type {
  BarRow,
  Block,
  Cell,
  ChartSpec,
  RatioRow,
  ResultView,
  RichCell,
  Tone,
  ViewColumn,
  ViewFact,
  ViewNote,
  ViewSection,
  ViewTable,
} from "./view/document.ts";
export type { LeaderRow, LeadingOrder } from "./view/leaders.ts";
export { MARKS, type Mark } from "./view/marks.ts";
export { reportNotes, reportTables, type Table } from "./view/plain-tables.ts";
export { pooledView } from "./view/pooled.ts";
export { raceView } from "./view/race.ts";
export { type ReportViewOptions, reportView } from "./view/report.ts";
export type { StandingsOptions } from "./view/standings.ts";
export { type ColumnOf, intervalCell, nameCell, rankCell, usdCell, viewTable } from "./view/table.ts";
export { trendView } from "./view/trend.ts";
