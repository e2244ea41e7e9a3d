import { redactor } from "@arena/adapters/internal";
import { simulateRace, simulateRun } from "@arena/engine";
import { type Run, readRun, serializeRun } from "@arena/results";
import { type Context, withContext } from "../config/context.ts";
import type { RunOptions, RunRequest } from "../config/request.ts";
import { readBounded } from "../internal/read.ts";
import { checkWritable, writeWhole } from "../internal/write.ts";
import { measure } from "./measure.ts";
import { withRunLock } from "./record/lock.ts";
import { isWhole, requestToResume } from "./record/resume.ts";
import { type Measuring, resolveRequest, type Simulation } from "./resolve.ts";

function simulate({ request, parameters, providers, seed, profiles }: Simulation): Run {
  const { family, conditions, trials } = request;
  const shared = { seed, conditions, profiles };
  if (family === "race")
    return simulateRace({ ...shared, providers: request.providers, workload: String(parameters.workload) });
  return simulateRun({ ...shared, family, trials, parameters, providers });
}

async function carryOut(job: Simulation | Measuring, context: Context, options: RunOptions, earlier?: Run) {
  if (job.mode !== "simulated") return measure(job, context, options, earlier);
  const simulated = simulate(job);
  if (options.out !== undefined) await writeWhole(options.out, serializeRun(simulated));
  return simulated;
}

/** Starts any race or benchmark, in the mode that the request and the environment call for. */
export function run(request: RunRequest, options: RunOptions = {}): Promise<Run> {
  return withContext(options, async (context) => {
    const job = await resolveRequest(request, context, options);
    const { out, overwrite = false } = options;
    if (out === undefined) return carryOut(job, context, options);
    await checkWritable(out, overwrite);
    return withRunLock(out, async () => {
      // Another run may have come and gone since the first look.
      await checkWritable(out, overwrite);
      return carryOut(job, context, options);
    });
  });
}

/**
 * Completes the unfinished run in a file, with the settings that it was started with; a complete one is only read.
 * `asked` may raise `trials`, which tops up a complete run too, change `maxUsd`, for the whole run, and set `maxMinutes`,
 * for the rest. All else in it must match the file.
 */
export function resume(
  path: string,
  asked: Partial<RunRequest> = {},
  options: Omit<RunOptions, "out" | "overwrite" | "profilesPath"> = {},
): Promise<Run> {
  return withContext(options, async (context) => {
    const read = async () => {
      const earlier = readRun(await readBounded(path), { name: path });
      return { earlier, request: requestToResume(earlier, asked, path, redactor(context.env, [])) };
    };
    const first = await read();
    if (isWhole(first.earlier, asked)) return first.earlier;
    await checkWritable(path, true);
    return withRunLock(path, async () => {
      // Whoever held the file until now may have added to it.
      const { earlier, request } = await read();
      if (isWhole(earlier, asked)) return earlier;
      return carryOut(await resolveRequest(request, context, {}), context, { ...options, out: path }, earlier);
    });
  });
}
