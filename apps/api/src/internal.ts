// Shared with Arena's other packages. Nothing here is public: it may change in any release.
export { exportedRuns } from "./benchmarks/export/listed.ts";
export { writeArchive } from "./benchmarks/export/write.ts";
export { findLocalServer } from "./benchmarks/run-store.ts";
export { sweepDatabase } from "./worker/sweep.ts";
