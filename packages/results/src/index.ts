export * from "./errors.ts";
export type * from "./families/definition.ts";
export * from "./record/conditions.ts";
export * from "./record/race.ts";
export * from "./record/run.ts";
export * from "./record/trial.ts";
export type * from "./report/types.ts";
