export * from "./catalog.ts";
export * from "./leaderboard.ts";
export * from "./matches.ts";
export * from "./meta.ts";
export * from "./problem.ts";
export * from "./races.ts";
export * from "./runs.ts";
export * from "./votes.ts";
