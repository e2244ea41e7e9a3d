/** The families that `arena bench` measures. Each has a definition in `families/` and a plan in the harness. */
export const BENCHMARK_FAMILIES = [
  "exec",
  "tti",
  "dev-build",
  "catalog",
  "replay",
  "endurance",
  "files",
  "pause",
  "snapshot",
  "storage",
  "fork",
  "browser-start",
  "browser-actions",
  "gateway",
] as const;
export type BenchmarkFamily = (typeof BENCHMARK_FAMILIES)[number];

/** The families that have a page: those that Arena measures, and one that it only imports. */
export const PUBLISHED_FAMILIES = [...BENCHMARK_FAMILIES, "real-tasks"] as const;
export type PublishedFamily = (typeof PUBLISHED_FAMILIES)[number];

/** `race` is one trial a side on one workload; `timings` is a plain list of milliseconds that someone brought. */
export const FAMILIES = [...PUBLISHED_FAMILIES, "race", "timings"] as const;
export type Family = (typeof FAMILIES)[number];
