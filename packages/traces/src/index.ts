export { type CommandStep, type Edit, type Ending, type FileStep, ROOT, type Step, textOf } from "./step.ts";
export type { Gap, Span, TimedCall, Timeline } from "./timeline.ts";
