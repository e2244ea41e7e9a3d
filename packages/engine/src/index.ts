export type { Attempt } from "./billing/activity.ts";
export { billUsd } from "./billing/charges.ts";
export type { Basis, Demand, UsageRequest } from "./billing/demand.ts";
export type { Invoice, InvoiceParts } from "./billing/invoice.ts";
export { parseUsage, type UsageQuantity } from "./billing/parse-usage.ts";
export type { ConfiguredProvider } from "./billing/planner/field.ts";
export type { PlanPick } from "./billing/planner/picks.ts";
export { type Plan, type PlanRequest, plan } from "./billing/planner/plan.ts";
export type { PlanRow } from "./billing/planner/row.ts";
export { type Shortlist, type ShortlistRow, shortlist } from "./billing/planner/shortlist.ts";
export { type SessionStrip, type StripLane, sessionStrip } from "./billing/planner/strip.ts";
export type { SumLine } from "./billing/planner/sum.ts";
export { type BillView, type MonthView, type PlanView, type Policy, planView } from "./billing/planner/view.ts";
export { timelinesOf } from "./billing/timelines.ts";
export { PLAN_DEFAULTS, PLAN_LIMITS, type Usage } from "./billing/usage.ts";
export { type UsageBill, type UsageBillOptions, usageBill } from "./billing/usage-bill.ts";
export { type FeatureRow, featureRows } from "./providers/features/describe.ts";
export { type Fit, featuresOf, filterByFit, fitOf, type LeftOut, type Requirements } from "./providers/features/fit.ts";
export { parseRequire, type RequiredFeature } from "./providers/features/requirable.ts";
export type { FeatureFact, FeatureSheet, Kept, Reference, Tier } from "./providers/features/sheet.ts";
export { type Doubt, doubtAbout, type Identity } from "./providers/identities.ts";
export type { Citation, Dataset, ProvenanceKind } from "./providers/measurements/series.ts";
export { costUsd, hourlyUsd, knownPrice, type Price, priceOf } from "./providers/prices/price.ts";
export { type Rates, ratesSchema } from "./providers/prices/rates.ts";
export type { Size, Tariff } from "./providers/prices/tariff.ts";
export { type Credit, profileSources } from "./providers/sources.ts";
export type { StartUpSet, StartUpText } from "./providers/start-ups.ts";
export { type BaseDuration, baseDurations } from "./simulator/bundle/durations.ts";
export { type Agreement, agreements, sourceAgreements } from "./simulator/calibrate/agreement.ts";
export { BACKTEST } from "./simulator/calibrate/backtest.ts";
export { type Calibration, type CalibrationOptions, calibrate } from "./simulator/calibrate/calibrate.ts";
export {
  type LeaderboardOptions,
  leaderboard,
  leaderboardRun,
  type SimulatedLeaderboard,
} from "./simulator/leaderboard/leaderboard.ts";
export { SIMULATOR_ASSUMPTIONS } from "./simulator/profiles/assumptions.ts";
export {
  type FigureRow,
  type ProvenanceSummary,
  profileFigures,
  summarizeProvenance,
} from "./simulator/profiles/describe.ts";
export { providerProfiles } from "./simulator/profiles/field.ts";
export { type Profiles, readProfiles } from "./simulator/profiles/file.ts";
export type {
  DevBuild,
  Factor,
  Profile,
  ProfileFigures,
  Provenance,
  Sourced,
} from "./simulator/profiles/profile.ts";
export { type SimulatedRaceRequest, simulateRace } from "./simulator/races/race.ts";
export { decodeReplay, encodeReplay } from "./simulator/races/replay.ts";
export { type SimulationRequest, simulateRun } from "./simulator/races/run.ts";
export type { Latency } from "./simulator/random/latency.ts";
