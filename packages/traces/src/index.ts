export { TraceError } from "./errors.ts";
export { isTraceFile, type ReadTraceOptions, readTrace, readTraces, type TraceFile, type TraceSet } from "./read.ts";
export { type CommandStep, type Edit, type Ending, type FileStep, folderOf, ROOT, type Step, textOf } from "./step.ts";
export type { Gap, Span, TimedCall, Timeline } from "./timeline.ts";
export { type Coverage, describeCoverage, type Trace } from "./trace.ts";
