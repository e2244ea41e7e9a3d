import { z } from "zod";

const text = z.string().min(1);

/** The user's own work. It stays out of the run's parameters, which are published with the run. */
export const replayRequestSchema = z.strictObject({
  repo: text.optional().describe("A folder, or a git URL. Without it, the steps run in an empty folder."),
  ref: text.optional().describe("The branch, tag or commit to fetch from a git URL."),
  include: z.array(text).optional().describe("Untracked or ignored files and folders to send as well."),
  workdir: text.optional().describe("The folder, relative to the repository, that the set-up and the steps run in."),
  dockerfile: text.optional().describe("A Dockerfile to build on every provider, once, outside the clocks."),
  setup: text.optional().describe("Runs once before the steps, and is timed apart from them."),
  commands: z.array(text).optional().describe("The steps, each of which must exit 0. Give these or a trace."),
  trace: text.optional().describe("An agent's trace, whose tool calls are the steps."),
  traceRoot: text.optional().describe("The folder that the trace ran in. By default it is read from the trace."),
  env: z.array(text).optional().describe("Names of variables to pass in. Their values reach no record."),
  keepCommands: z.boolean().optional().describe("Keeps the commands and the end of their output in the run file."),
});
export type ReplayRequest = z.infer<typeof replayRequestSchema>;
