import { HALF_LIFE_DAYS } from "./fit.ts";

const NOT_VALIDATED = [
  "The half-life was chosen on these same files, and the windows overlap, so other data may do worse.",
  "Only start-up in a burst was back-tested, on one source's runs over five weeks.",
  "The built-in profiles were not back-tested. They rest on published summaries, most of them from one date.",
  "Simulated workloads were tested for their order only, on similar work. Their times in seconds, and round trips, are unchecked.",
  "Success rates, stability and the split of start-up into provision and cold start are unchecked.",
  "No bill from the planner was compared with an invoice.",
] as const;

/** How well calibration predicted real runs. `pnpm test:reference` works these figures out again from the raw files. */
export const BACKTEST = {
  data: "ComputeSDK's daily burst files, 2026-03-15 to 2026-04-20",
  fitDays: 14,
  predictDays: 7,
  halfLifeDays: HALF_LIFE_DAYS,
  windows: 17,
  /** One prediction for each provider in each window. */
  predictions: 170,
  /** The median, over the predictions, of the relative error in a provider's median. */
  typicalError: 0.066,
  /** The mean, over the windows, of the agreement between the predicted and the real order. */
  kendallTau: 0.83,
  worstKendallTau: 0.733,
  /** The same error for a provider's p95, and the share of real start-ups that were slower than the predicted p95. */
  tail: { typicalError: 0.18, exceeded: 0.089 },
  baselines: [
    { name: "Plain median of 14 days", typicalError: 0.096, kendallTau: 0.822 },
    { name: "Plain median of the last 3 days", typicalError: 0.083, kendallTau: 0.833 },
  ],
  notValidated: NOT_VALIDATED,
} as const;
