import * as z from "zod";
import { DEFAULT_SIZE } from "../record/conditions.ts";
import type { Success } from "../record/trial.ts";
import { type FamilyDefinition, time } from "./definition.ts";
import { timeout } from "./fields.ts";
import { beyondRuntime, sumOf } from "./values.ts";

const parameters = z.strictObject({
  network: z
    .enum(["online", "offline"], { error: "give online or offline" })
    .default("online")
    .describe("online, or offline to give the work no network"),
  stepTimeoutMs: timeout(600_000).describe("The limit on one step"),
  timeoutMs: timeout(1_800_000).describe("The limit on the upload, the set-up and the steps together"),
});

const stated = (value: number | undefined) => (value === undefined ? undefined : [value]);
const session = ({ series, metrics }: Success) => sumOf(series?.stepMs) ?? stated(metrics.sessionMs);
const overhead = ({ series, metrics }: Success) =>
  sumOf(beyondRuntime(series?.stepMs, series?.runtimeMs)) ?? stated(metrics.overheadMs);

function commands(trial: Success): number[] | undefined {
  const [[sessionMs = 0] = [], [overheadMs] = []] = [session(trial), overhead(trial)];
  return overheadMs === undefined ? undefined : [Math.max(0, sessionMs - overheadMs)];
}

function total(trial: Success): number[] | undefined {
  const { startUpMs = 0, uploadMs = 0, setupMs = 0 } = trial.metrics;
  return session(trial)?.map((sessionMs) => startUpMs + uploadMs + setupMs + sessionMs);
}

/**
 * A trial holds `startUpMs`, `uploadMs` and `setupMs`, and the series `stepMs`. Where the guest has a clock, it also
 * holds the series `runtimeMs`, of the same length. The rest is derived. Once a run holds as many steps as its file has
 * room for, a trial holds the sums `sessionMs` and `overheadMs` in place of the series.
 */
export const replay: FamilyDefinition<z.infer<typeof parameters>> = {
  id: "replay",
  title: "Your own work",
  kind: "sandbox",
  summary: "How long your repository's commands, or the steps of your agent's trace, take in each sandbox.",
  procedure: [
    "Create a sandbox, upload the repository and run the set-up. Each is timed apart.",
    "Send each step as a call of its own, back to back. The session is the sum of their round trips.",
    "The guest's clock gives each command's own runtime. The rest of a round trip, and all of a file step, is the provider's overhead.",
    "The CPU time and the peak memory are those of the set-up's and the steps' own processes, and are read after the last step.",
    "A step must end with its recorded exit code. One with none recorded must end alike on every provider.",
    "Once a step has finished five times, it is cut as a hang at ten times its slowest finish, but no sooner than 30 s.",
    "If every provider departs from the trace at the same step, the trace does not fit the repository, and those trials are excused.",
    "Two runs compare only if their repository, set-up and steps have the same hashes.",
  ],
  parameters,
  choices: ["network", "stepTimeoutMs", "timeoutMs"],
  defaults: { trials: 10, conditions: { ...DEFAULT_SIZE, warmth: "cold", concurrency: 1 } },
  metrics: [
    time("sessionMs", "Session", { derive: session }),
    time("stepMs", "Step"),
    time("totalMs", "Create to last step", { derive: total, detail: true }),
    time("startUpMs", "Start-up", { detail: true }),
    time("uploadMs", "Upload", { detail: true }),
    time("setupMs", "Set-up", { detail: true }),
    time("commandsMs", "Commands", { derive: commands, detail: true }),
    time("overheadMs", "Overhead", { derive: overhead, detail: true }),
    time("cpuMs", "CPU time", { detail: true }),
    { name: "peakMemoryMiB", label: "Peak memory", unit: "MiB", better: "lower", detail: true },
  ],
  headline: "sessionMs",
  phases: ["startUpMs", "uploadMs", "setupMs", "commandsMs", "overheadMs"],
  ranking: { by: "metric", views: ["sessionMs", "totalMs", "stepMs"] },
  simulated: false,
};
