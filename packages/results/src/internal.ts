// Helpers that Arena's own packages share. They may change in any release.

export { CHECKS, TRIES_AFTER_A_FAILURE } from "./families/endurance.ts";
export { findFamily } from "./families/index.ts";
export { describeParameters } from "./families/parameters.ts";
export { classOf, metricOf, valuesOf } from "./families/values.ts";
export { conditionsKey } from "./history/conditions.ts";
export { POOLED_RUNS } from "./history/pooled.ts";
export { creditRun } from "./import/credit.ts";
export { UnknownFormatError } from "./import/read.ts";
export { readAndVerify } from "./import/verify.ts";
export { abridge } from "./internal/abridge.ts";
export { decodeText } from "./internal/decode.ts";
export { fingerprint } from "./internal/fingerprint.ts";
export { checkShape, parseJson } from "./internal/json.ts";
export { checkSize, FILE_LIMITS } from "./internal/limits.ts";
export { nearestName, unknownName } from "./internal/nearest-name.ts";
export {
  formatBytes,
  formatFixed,
  formatNumber,
  formatPercent,
  formatRank,
  formatRatio,
  formatScore,
  formatTimesFastest,
  formatUsd,
  formatValue,
  MISSING,
  plural,
} from "./internal/numbers.ts";
export { severalAtOnce } from "./internal/several.ts";
export { conditionsSchema, DEFAULT_SIZE, observedSchema } from "./record/conditions.ts";
export { describeDifferences, environmentDifferences } from "./record/environments.ts";
export { PUBLISHED_FAMILIES } from "./record/family-ids.ts";
export {
  addRunReason,
  describeReason,
  describeRunReason,
  reasonFor,
  runWarnings,
  setReason,
} from "./record/reasons.ts";
export { isMendable, type WorkCause } from "./record/replay.ts";
export {
  BENCHMARK_FAMILIES,
  FAMILIES,
  METHOD_VERSION,
  MODES,
  parametersSchema,
  RACE_PHASES,
  RUN_FORMAT,
  RUN_VERSION,
  raceEventSchema,
} from "./record/run.ts";
export { sizeMismatch, sizesDiffer } from "./record/sizes.ts";
export { isExcuse } from "./record/trial.ts";
export { escapeHtml } from "./render/escape.ts";
export { markdownReport } from "./render/markdown.ts";
export { overridesOf } from "./report/caveats.ts";
export { byCheck, checksOf, triesOf } from "./report/checks.ts";
export { RULE_NAMES } from "./report/rules.ts";
export { RULES, VIEW_STATISTICS } from "./report/types.ts";
export { checkSections, describeCheck } from "./view/checks.ts";
export { notesByWeight, sectionsOf, showsTitle } from "./view/document.ts";
export { workloadTable, workloadTimesTable } from "./view/figures.ts";
export { leadersOf } from "./view/leaders.ts";
export { describeMark } from "./view/marks.ts";
export { procedureSection, rankingSection } from "./view/method.ts";
export { participantNotes, runNotes, sharedNotes } from "./view/notes.ts";
export { describeChoices } from "./view/prose.ts";
export { describeDeparture, describeFailure, describeVerdict, OUTCOME_WORDS, PHASE_LABELS } from "./view/race-words.ts";
export { ratingsTable, ratingsView } from "./view/ratings.ts";
export { describeRepository } from "./view/replay.ts";
export { COMPOSITE_PARTS, standingsTable } from "./view/standings.ts";
export { cellText, legendOf, richCell } from "./view/table.ts";
export {
  describeAge,
  describeConditions,
  describeTime,
  formatRanked,
  listOf,
  MODE_MEANINGS,
  summarizeChecks,
} from "./view/words.ts";
export { describeCause } from "./view/work-cause.ts";
