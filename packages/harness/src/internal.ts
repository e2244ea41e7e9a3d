// Shared with Arena's apps. Nothing here is public: it may change in any release.
export { redactorOf } from "@arena/adapters/internal";
export { runGit } from "./internal/git.ts";
export { isLocked, takeLock } from "./internal/lock.ts";
export { readBounded, readText } from "./internal/read.ts";
export { sweepScratch } from "./internal/scratch.ts";
export { checkWritable, makeFolder, syncToDisk, writeWhole } from "./internal/write.ts";
