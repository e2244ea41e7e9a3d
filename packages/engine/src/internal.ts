// Shared with Arena's other packages. Nothing here is public: it may change in any release.
export { activitiesOf } from "./billing/activity.ts";
export { demandOf } from "./billing/demand.ts";
export { lossOf } from "./billing/planner/picks.ts";
export { BASIS_LABELS, BILLS_LEGEND, describePlan, PART_LABELS, POLICY_LABELS } from "./billing/planner/view.ts";
export { usageOf } from "./billing/usage.ts";
export { describeLeftOut, FEATURES_NOTE } from "./providers/features/describe.ts";
export { entryLimits } from "./providers/features/fit.ts";
export { REQUIRABLE } from "./providers/features/requirable.ts";
export { DATASETS, sourceName } from "./providers/measurements/series.ts";
export { PROFILES_DATE } from "./providers/sources.ts";
export {
  describeStartUp,
  describeStartUpSet,
  publishedStartUps,
  START_UP_RULES,
  startUpSets,
} from "./providers/start-ups.ts";
export { requiring } from "./simulator/leaderboard/leaderboard.ts";
export { bestFigures, FACTOR_LABELS } from "./simulator/profiles/describe.ts";
export { providersTable } from "./simulator/profiles/table.ts";
export { SIMULATED_FAMILIES } from "./simulator/races/run.ts";
