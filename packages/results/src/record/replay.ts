import * as z from "zod";

export const STEP_KINDS = ["command", "read", "write", "edit"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

const stepSchema = z.object({
  kind: z.enum(STEP_KINDS),
  /** The first 12 hex digits of the SHA-256 of what the step does. */
  hash: z.string(),
  /** The command, or the file's path. Kept only when asked for, as is the output. */
  text: z.string().optional(),
  /** The end of what the step printed in one trial. */
  outputTail: z.string().optional(),
});

const status = z.int();
const ms = z.number().nonnegative();

/**
 * Why a trial of the user's own work failed. Unless the run keeps its commands, a tool or a host is named only if it is a
 * well-known one, so that nothing which the provider or the guest said is stored.
 */
export const workCauseSchema = z.discriminatedUnion("code", [
  z.object({ code: z.literal("missing-tool"), tool: z.string().optional() }),
  z.object({ code: z.literal("out-of-memory"), memoryGiB: z.number().positive().optional() }),
  z.object({ code: z.literal("out-of-disk") }),
  /** The guest could reach another host, and not this one. */
  z.object({ code: z.literal("blocked-host"), host: z.string().optional() }),
  /** `slowestMs` is the step's slowest finish, where that set the limit. */
  z.object({ code: z.literal("hang"), afterMs: ms, slowestMs: ms.optional() }),
  /** The work as a whole used up its time. */
  z.object({ code: z.literal("time-limit"), limitMs: ms }),
  z.object({ code: z.literal("exit-status"), status, expected: z.union([status, z.literal("failure")]) }),
  /** `worked` is true for a step that was recorded as failing. */
  z.object({ code: z.literal("file-step"), kind: z.enum(STEP_KINDS), worked: z.boolean() }),
  /** A call to the provider failed. The failure's class says how. */
  z.object({ code: z.literal("provider-error"), httpStatus: status.optional() }),
]);
export type WorkCause = z.infer<typeof workCauseSchema>;

/** Whether the user can mend it with another image, size or account, so that it is no win for a rival. */
export function isMendable(cause: WorkCause | undefined): boolean {
  return ["missing-tool", "out-of-memory", "out-of-disk", "blocked-host"].includes(cause?.code ?? "");
}

const span = { startMs: ms, endMs: ms };

/** When the trace's calls ran, and what the sandbox waited for in between. `step` indexes the steps from 0. */
const timelineSchema = z.object({
  lengthMs: ms,
  calls: z.array(z.object({ ...span, step: z.int().nonnegative().optional() })),
  gaps: z.array(z.object({ ...span, waitingFor: z.enum(["model", "person"]) })),
});

/** What a `replay` run was made of. Unless its owner asks, it holds no command, path or output, so it can be shared. */
export const replayRecordSchema = z.object({
  /** `name` is the folder's, or the last part of the URL. `dirty`: the files that were sent differ from the commit. */
  repository: z.object({ name: z.string(), commit: z.string().optional(), dirty: z.boolean().optional() }).optional(),
  files: z.int().nonnegative(),
  /** The size of the archive that each trial uploads. */
  archiveBytes: z.int().nonnegative(),
  /** The trace's format. Missing when the steps were given as commands. */
  format: z.string().optional(),
  /** The folder that the work ran in. Kept only when asked for, as the set-up is. */
  workdir: z.string().optional(),
  /** The set-up command. Kept only when asked for. */
  setup: z.string().optional(),
  /** Step 1 comes first. A trial's `stepMs` has one value for each. */
  steps: z.array(stepSchema),
  /** How many calls of each of the trace's other tools were left out. */
  skipped: z.array(z.object({ tool: z.string(), calls: z.int().positive() })).optional(),
  /** How many of the trace's calls, and how much of their time, the steps stand for. */
  coverage: z
    .object({
      calls: z.int().nonnegative(),
      replayed: z.int().nonnegative(),
      toolMs: ms.optional(),
      replayedMs: ms.optional(),
    })
    .optional(),
  /** Missing where the trace has no timestamps. */
  timeline: timelineSchema.optional(),
  /** Set when no provider could finish the work. `step` is the furthest that was reached, and 0 is the set-up. */
  failedEverywhere: z.object({ step: z.int().nonnegative() }).optional(),
});
export type ReplayRecord = z.infer<typeof replayRecordSchema>;
