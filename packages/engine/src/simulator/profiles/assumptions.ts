/** What the simulator assumes for every provider alike, and the thresholds of its rules. */
export const SIMULATOR_ASSUMPTIONS = {
  provisionShare: { value: 0.7, reason: "No source separates provision from cold start, so all get the same split." },
  stability: { value: 0.999, reason: "No source measures how long a sandbox lasts, so all get the same chance." },
  workTailRatio: { value: 1.15, reason: "The p95 of a workload's own work over its median. No cited figure gives it." },
  recentDays: { value: 90, reason: "A success or a success rate older than this, at the set's date, is not used." },
  factorsForRank: { value: 2, reason: "With fewer measured factors, the least measured provider could come first." },
} as const;
