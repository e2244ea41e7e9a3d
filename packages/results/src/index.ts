export type { ScoreTerm } from "@arena/scoring";
export type {
  FamilyDefinition,
  MetricDefinition,
  ProviderKind,
  Ranking,
} from "./families/definition.ts";
export type { CheckId } from "./families/endurance.ts";
export { families, findFamily, type ParametersOf } from "./families/index.ts";
export {
  describeParameters,
  nonStandardParameters,
  type ParameterDescription,
  parseParameters,
} from "./families/parameters.ts";
export { metricOf, valuesOf } from "./families/values.ts";
export { type Change, type CompareOptions, type Comparison, compare } from "./history/compare.ts";
export { conditionsKey, type NamedRun } from "./history/conditions.ts";
export { type DigestOptions, digestRun, type ParticipantDigest, type RunDigest } from "./history/digest.ts";
export { type History, type HistoryPoint, history, type ProviderHistory } from "./history/history.ts";
export {
  POOLED_RUNS,
  type PooledStanding,
  type PooledStandings,
  type PoolOptions,
  pooledStandings,
} from "./history/pooled.ts";
export type { SuccessChange } from "./history/success-change.ts";
export { type Trend, type TrendOptions, type TrendStanding, trend } from "./history/trend.ts";
export { creditRun } from "./import/credit.ts";
export type { ColumnChoices, ReadOptions } from "./import/importer.ts";
export { type JournalUpdate, journalStart, journalTrial, journalUpdate } from "./import/journal.ts";
export { matchProvider, type ProviderMatch } from "./import/provider-names.ts";
export { readRun, UnknownFormatError } from "./import/read.ts";
export { serializeRun } from "./import/run-file.ts";
export { type Discrepancy, readAndVerify, type Verification, verifyFile } from "./import/verify.ts";
export { InputError } from "./internal/errors.ts";
export type { JsonOptions } from "./internal/json.ts";
export { FILE_LIMITS } from "./internal/limits.ts";
export {
  formatBytes,
  formatFixed,
  formatMs,
  formatNumber,
  formatPercent,
  formatRange,
  formatRank,
  formatRatio,
  formatReliability,
  formatScore,
  formatSize,
  formatTimesFastest,
  formatUsd,
  formatValue,
  MISSING,
} from "./internal/numbers.ts";
export {
  type Conditions,
  conditionsSchema,
  DEFAULT_SIZE,
  type Guest,
  type Observed,
  observedSchema,
} from "./record/conditions.ts";
export { describeDifferences, type EnvironmentDifference, environmentDifferences } from "./record/environments.ts";
export { PUBLISHED_FAMILIES, type PublishedFamily } from "./record/family-ids.ts";
export { NO_WINNER_REASONS, type RaceResult, type RaceSide, raceResult } from "./record/race.ts";
export {
  addRunReason,
  describeReason,
  describeRunReason,
  type ProviderReason,
  type RunReason,
  reasonFor,
  runWarnings,
  setReason,
} from "./record/reasons.ts";
export type { Outage } from "./record/run.ts";
export {
  BENCHMARK_FAMILIES,
  type BenchmarkFamily,
  FAMILIES,
  type Family,
  METHOD_VERSION,
  MODES,
  type Mode,
  type Participant,
  parametersSchema,
  participantSchema,
  RACE_PHASES,
  type RaceEvent,
  type RacePhase,
  RUN_FORMAT,
  RUN_VERSION,
  type Run,
  type RunParameters,
  raceEventSchema,
  runSchema,
} from "./record/run.ts";
export { guestFindings, type SizeMismatch, sizeMismatch, sizesDiffer } from "./record/sizes.ts";
export {
  EXCUSES,
  type FailedTrial,
  type FailureClass,
  isExcuse,
  type Outcome,
  PROVIDER_FAILURES,
  type Success,
  type Trial,
  trialSchema,
} from "./record/trial.ts";
export { csvReport } from "./render/csv.ts";
export { markdownReport, renderMarkdown } from "./render/markdown.ts";
export { caveatsOf, overridesOf } from "./report/caveats.ts";
export type { CheckEvidence, Checked, CheckStatus, Checks } from "./report/checks.ts";
export type { ReplayBreakdown, ReplayStep, ReplayTime } from "./report/replay.ts";
export { report } from "./report/report.ts";
export { reweigh } from "./report/reweigh.ts";
export { RULE_NAMES, rulesFor } from "./report/rules.ts";
export {
  type CompositeParts,
  type CompositeStanding,
  type FailureCause,
  type FigureWithInterval,
  type MetricSummary,
  type Mismatch,
  type RankedBy,
  type RankRange,
  type Report,
  type ReportOptions,
  type ReportWarning,
  RULES,
  type Rules,
  type Standing,
  VIEW_STATISTICS,
  type ViewStatistic,
  type WorkloadRow,
} from "./report/types.ts";
export { comparisonView } from "./view/comparison.ts";
export {
  type BarRow,
  type Block,
  type Cell,
  type ChartSpec,
  notesByWeight,
  type RatioRow,
  type ResultView,
  type RichCell,
  sectionsOf,
  showsTitle,
  type Tone,
  type ViewColumn,
  type ViewFact,
  type ViewNote,
  type ViewSection,
  type ViewTable,
} from "./view/document.ts";
export { workloadTable, workloadTimesTable } from "./view/figures.ts";
export { followedLabel, type LeaderRow, type LeadingOrder, leadersOf } from "./view/leaders.ts";
export { describeMark, MARKS, type Mark, withMarks } from "./view/marks.ts";
export { procedureSection, rankingSection } from "./view/method.ts";
export { participantNotes, runNotes, sharedNotes } from "./view/notes.ts";
export { reportNotes, reportTables, type Table } from "./view/plain-tables.ts";
export { pooledView } from "./view/pooled.ts";
export { describeChoices, describeMismatches, reportFacts, reportTitle } from "./view/prose.ts";
export { raceView } from "./view/race.ts";
export { describeDeparture, describeFailure, describeVerdict, OUTCOME_WORDS, PHASE_LABELS } from "./view/race-words.ts";
export { ratingsTable, ratingsView } from "./view/ratings.ts";
export { type ReportViewOptions, reportView } from "./view/report.ts";
export { COMPOSITE_PARTS, formatPart, type StandingsOptions, standingsTable } from "./view/standings.ts";
export {
  alignOf,
  type ColumnOf,
  cellText,
  intervalCell,
  legendOf,
  nameCell,
  rankCell,
  richCell,
  usdCell,
  viewTable,
} from "./view/table.ts";
export { trendView } from "./view/trend.ts";
export {
  describeAge,
  describeConditions,
  describeTime,
  describeUnranked,
  formatRanked,
  MODE_MEANINGS,
} from "./view/words.ts";
