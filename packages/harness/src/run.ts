import { simulateRace, simulateRun } from "@arena/engine";
import { type Run, readRun, serializeRun } from "@arena/results";
import { measure } from "./measure.ts";
import { closeAll } from "./providers/load.ts";
import { readBounded } from "./record/read.ts";
import { requestToResume } from "./record/resume.ts";
import { checkWritable, writeWhole } from "./record/run-file.ts";
import type { RunOptions, RunRequest } from "./request.ts";
import { resolveRequest, type Simulation } from "./resolve.ts";
import { contextOf } from "./surroundings.ts";

function simulate({ request, parameters, providers, seed, profiles }: Simulation): Run {
  const { family, conditions, trials } = request;
  const shared = { seed, conditions, profiles };
  if (family === "race")
    return simulateRace({ ...shared, providers: request.providers, workload: String(parameters.workload) });
  return simulateRun({ ...shared, family, trials, parameters, providers });
}

async function carryOut(request: RunRequest, options: RunOptions, earlier?: Run): Promise<Run> {
  const context = contextOf(options);
  const job = await resolveRequest(request, context, options);
  if (options.out !== undefined) await checkWritable(options.out, earlier !== undefined || options.overwrite === true);
  if (job.mode !== "simulated") return measure(job, context, options, earlier).finally(() => closeAll(job.contestants));
  const simulated = simulate(job);
  if (options.out !== undefined) await writeWhole(options.out, serializeRun(simulated));
  return simulated;
}

/** Starts any race or benchmark, in the mode that the request and the environment call for. */
export function run(request: RunRequest, options: RunOptions = {}): Promise<Run> {
  return carryOut(request, options);
}

/**
 * Completes the unfinished run in a file, with the settings that it was started with; a complete one is only read.
 * `asked` may set `maxUsd`, for the whole run, and `maxMinutes`, for what is left. All else in it must match the file.
 */
export async function resume(
  path: string,
  asked: Partial<RunRequest> = {},
  options: Omit<RunOptions, "out" | "overwrite" | "profilesPath"> = {},
): Promise<Run> {
  const earlier = readRun(await readBounded(path), { name: path });
  const request = requestToResume(earlier, asked, path);
  return earlier.status === "complete" ? earlier : carryOut(request, { ...options, out: path }, earlier);
}
