export { type BrowserKitOptions, browserCases } from "./browser/cases.ts";
export { type GatewayKitOptions, gatewayCases } from "./gateway/cases.ts";
export { type CaseResult, type ConformanceCase, type RunCasesOptions, runCases } from "./runner.ts";
export { sandboxCases } from "./sandbox/cases.ts";
export type { SandboxKitOptions } from "./sandbox/session.ts";
export type { Claims, KitOptions } from "./scope.ts";
export { storageCases } from "./storage/cases.ts";
