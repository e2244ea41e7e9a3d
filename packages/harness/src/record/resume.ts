import { SetupError } from "@arena/adapters";
import { parseParameters, type Run } from "@arena/results";
import type { RunRequest } from "../request.ts";

/** The request that started a run. Whatever else `asked` says of it must be the same. */
export function requestToResume(earlier: Run, asked: Partial<RunRequest>, name: string): RunRequest {
  const { family, mode, parameters, conditions, seed, trialsWanted: trials } = earlier;
  if (family === "race" || family === "timings" || mode === "imported") {
    throw new SetupError(`${name} is not a benchmark that Arena ran, so it cannot be resumed. Start a new run.`);
  }
  const providers = earlier.providers.filter(({ skipped }) => !skipped).map(({ id }) => id);
  const vantage = earlier.host?.vantage;
  const request = { family, mode, providers, parameters, conditions, seed, trials, vantage };
  const wanted: Record<string, unknown> = {
    ...asked,
    providers: asked.providers?.includes("all") ? undefined : asked.providers?.toSorted(),
    ...asked.conditions,
    ...((asked.family ?? family) === family && parseParameters(family, { ...parameters, ...asked.parameters })),
  };
  const recorded = {
    family,
    mode,
    providers: providers.toSorted(),
    seed,
    trials,
    vantage,
    ...conditions,
    ...parameters,
  };
  const settings = new Map<string, unknown>(Object.entries(recorded));
  for (const setting of [...settings.keys(), ...Object.keys(asked.conditions ?? {})]) {
    const [was, now] = [settings.get(setting), wanted[setting]];
    if (now === undefined || String(now) === String(was)) continue;
    throw new SetupError(
      `${name} was started with ${setting} ${was ?? "unset"}, not ${now}. Leave that out, or start a new run.`,
    );
  }
  return { ...request, maxUsd: asked.maxUsd, maxMinutes: asked.maxMinutes };
}

/** Carries an unfinished run on, unless its trials and the new ones would not be the same measurement. */
export function continueRun(earlier: Run, now: Run): Run {
  const setUp = (run: Run) => ({
    "the workloads' bytes": run.workloads,
    "the method's version": run.versions.method,
    "the measuring machine": [run.host?.platform, run.host?.cpuModel, run.host?.cpus, run.host?.vantage],
    "the providers' settings": run.providers
      .filter(({ skipped }) => !skipped)
      .map(({ id, adapter, requested, endpoint }) => [id, adapter, requested, endpoint]),
  });
  const after = new Map(Object.entries(setUp(now)));
  const changed = Object.entries(setUp(earlier)).filter(
    ([name, was]) => JSON.stringify(was) !== JSON.stringify(after.get(name)),
  );
  if (changed.length > 0) {
    const names = changed.map(([name]) => name).join(" and ");
    throw new SetupError(`This run cannot be resumed, because of a change in ${names}. Undo it, or start a new run.`);
  }
  const { endedAt: _, ...run } = earlier;
  return { ...run, status: "interrupted", warnings: [`The run was resumed at ${now.startedAt}.`] };
}
