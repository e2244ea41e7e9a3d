// Shared with Arena's apps. Nothing here is public: it may change in any release.
export { redactorOf } from "@arena/adapters/internal";
export { dataDirOf } from "./config/context.ts";
export { LEASE_MS, ledgerEntrySchema } from "./config/ledger.ts";
export { configSchema } from "./config/schema.ts";
export { resultSourceSchema } from "./config/sync.ts";
export { describeMonth } from "./evaluate/page/cost.ts";
export { describePace } from "./evaluate/plan.ts";
export { enduranceMs } from "./families/endurance.ts";
export { runGit } from "./internal/git.ts";
export { isLocked, takeLock } from "./internal/lock.ts";
export { readBounded } from "./internal/read.ts";
export { sweepScratch } from "./internal/scratch.ts";
export { checkWritable, makeFolder, syncToDisk, writeWhole } from "./internal/write.ts";
export { describeLimits } from "./providers/account-limits.ts";
export { isSwitchedOn } from "./providers/mode.ts";
export { builtInProviders } from "./providers/participant.ts";
export { budgetedUsd } from "./run/measure.ts";
