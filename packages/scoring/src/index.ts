export { type Sample, ScoringError } from "./check.ts";
export { geometricMean, mean } from "./describe/mean.ts";
export {
  median,
  medianBy,
  type QuantileMethod,
  type QuantileOptions,
  quantile,
  quantiles,
} from "./describe/quantile.ts";
export { medianAbsoluteDeviation, standardDeviation } from "./describe/spread.ts";
export { type Summary, summarize } from "./describe/summarize.ts";
export {
  type Drift,
  type DriftOptions,
  drift,
  outliers,
  type SampleWarning,
  sampleWarnings,
} from "./describe/warnings.ts";
export { type BootstrapOptions, bootstrap, clusterBootstrap } from "./intervals/bootstrap.ts";
export { differenceInterval, type SuccessCount, successRateDifference } from "./intervals/difference.ts";
export type { Interval, ResamplingOptions } from "./intervals/interval.ts";
export { type NextRunOptions, nextRunRange } from "./intervals/next-run.ts";
export { pairedDifferenceInterval, pairedRatioInterval } from "./intervals/paired.ts";
export { type PermutationOptions, type PermutationResult, permutationTest } from "./intervals/permutation.ts";
export { clusterRatioInterval, ratioInterval } from "./intervals/ratio.ts";
export { fewestSequentialPairs, sequentialRatio } from "./intervals/sequential.ts";
export type { Statistic } from "./intervals/statistic.ts";
export { bootstrapUnits, type UnitBootstrapOptions } from "./intervals/units.ts";
export { wilson } from "./intervals/wilson.ts";
export { kendallTau } from "./ranks/kendall.ts";
export { type Direction, type RankWithRange, rankRanges, ranks } from "./ranks/ranks.ts";
export {
  type BradleyTerryOptions,
  type BradleyTerryResult,
  bradleyTerry,
  type CovariateEffect,
  createTally,
  type Rating,
  type VoteTally,
} from "./ratings/bradley-terry.ts";
export type { RatingFlag } from "./ratings/cautions.ts";
export {
  createElo,
  ELO_DEFAULTS,
  type EloOptions,
  type EloRating,
  type EloTable,
  elo,
  eloUpdate,
  winProbability,
} from "./ratings/elo.ts";
export type { FromVote, VoteModel } from "./ratings/model.ts";
export type { CountedVote, Vote, Winner } from "./ratings/vote.ts";
export { bootstrapScore, type ScoredTrial, scoreTrials } from "./scores/bootstrap-score.ts";
export {
  COMPOSITE_WEIGHTS,
  type CompositeOptions,
  type CompositeParts,
  type CompositeScore,
  type Contender,
  composite,
  reliability,
  type WorkloadResult,
  type WorkloadScore,
} from "./scores/composite.ts";
export { FAMILY_FORMULAS, type ScoredFamily } from "./scores/families.ts";
export {
  explainScore,
  type FigureName,
  type FiguresByMetric,
  formulaScore,
  type ScoredTerm,
  type ScoreFormula,
  type ScoreTerm,
} from "./scores/formula.ts";
export { ceilingScore, minMax, rangeScore } from "./scores/normalize.ts";
export { rankSensitivity } from "./scores/sensitivity.ts";
