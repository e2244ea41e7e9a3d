// Shared with Arena's apps. Nothing here is public: it may change in any release.
export { redactorOf } from "@arena/adapters/internal";
export { readBounded } from "./internal/read.ts";
export { checkWritable, writeWhole } from "./internal/write.ts";
