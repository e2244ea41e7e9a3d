import { SetupError } from "@arena/adapters";
import { REDACTED, type Redact } from "@arena/adapters/internal";
import { parseParameters, type Run, type RunParameters } from "@arena/results";
import { addRunReason, BENCHMARK_FAMILIES, findFamily, reasonFor, setReason } from "@arena/results/internal";
import type { RunRequest } from "../../config/request.ts";
import { counts } from "../backlog.ts";

/** A record holds no secret, so a parameter that had one must be given again. */
function parametersToResume({ parameters }: Run, asked: Partial<RunRequest>, name: string): RunParameters {
  const entries = Object.entries(parameters).map(([setting, value]) => {
    if (typeof value !== "string" || !value.includes(REDACTED)) return [setting, value];
    const given = asked.parameters?.[setting];
    if (given !== undefined) return [setting, given];
    throw new SetupError(`${name} does not keep the secret in ${setting}. Give it again: --set ${setting}=VALUE.`);
  });
  return Object.fromEntries(entries);
}

/** Whether a run has nothing left to do: it is complete, and no more trials are asked for. */
export function isWhole({ status, trialsWanted = 1 }: Run, asked: Partial<RunRequest>): boolean {
  return status === "complete" && (asked.trials ?? 1) <= trialsWanted;
}

/** The providers that a run measures, with those that could not be readied last time. */
const takingPart = ({ providers }: Run) => providers.filter(({ skipped, stopped }) => !skipped || stopped);

/** The request that started a run. `asked` may raise its trials, and whatever else it says must be the same. */
export function requestToResume(earlier: Run, asked: Partial<RunRequest>, name: string, redact: Redact): RunRequest {
  const { mode, conditions, seed } = earlier;
  const trials = Math.max(earlier.trialsWanted ?? 1, asked.trials ?? 1);
  const family = BENCHMARK_FAMILIES.find((id) => id === earlier.family);
  if (!family || mode === "imported") {
    throw new SetupError(`${name} is not a benchmark that Arena ran, so it cannot be resumed. Start a new run.`);
  }
  const parameters = isWhole(earlier, asked) ? earlier.parameters : parametersToResume(earlier, asked, name);
  const providers = takingPart(earlier).map(({ id }) => id);
  const skipped = earlier.providers.map(({ id }) => id).filter((id) => !providers.includes(id));
  const vantage = earlier.host?.vantage;
  const request = { family, mode, providers, parameters, conditions, seed, trials, vantage };
  const wanted: Record<string, unknown> = {
    ...asked,
    providers: asked.providers?.includes("all")
      ? undefined
      : asked.providers?.filter((id) => !skipped.includes(id)).toSorted(),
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
    ...earlier.parameters,
  };
  const settings = new Map<string, unknown>(Object.entries(recorded));
  for (const setting of [...settings.keys(), ...Object.keys(asked.conditions ?? {})]) {
    const [was, now] = [settings.get(setting), wanted[setting]];
    if (now === undefined || [String(now), redact(String(now))].includes(String(was))) continue;
    throw new SetupError(
      `${name} was started with ${setting} ${was ?? "unset"}, not ${redact(String(now))}. Leave that out, or start a new run.`,
    );
  }
  return {
    ...request,
    replay: asked.replay,
    maxUsd: asked.maxUsd ?? earlier.budget?.maxUsd,
    maxMinutes: asked.maxMinutes,
  };
}

/**
 * Carries an unfinished run on, unless its trials and the new ones would not be the same measurement. `inFlightUsd` is
 * the most that its next turn can cost, which a run that was killed may have spent without recording it. `quietly` is for a
 * run that its own session carries on, which is no break worth a warning.
 */
export function continueRun(earlier: Run, now: Run, inFlightUsd: number, quietly: boolean): Run {
  const setUp = (run: Run) => ({
    "the workloads' bytes": run.workloads,
    "the method's version": run.versions.method,
    "the measuring machine": [run.host?.platform, run.host?.cpuModel, run.host?.cpus, run.host?.vantage],
    "the providers' settings": takingPart(run).map(({ id, adapter, requested, endpoint }) => [
      id,
      adapter,
      requested,
      endpoint,
    ]),
  });
  const hasTrials = (id: string) => earlier.trials.some(({ provider }) => provider === id);
  const providers = earlier.providers.map((was) => {
    const record = now.providers.find(({ id }) => id === was.id);
    return record && hasTrials(was.id)
      ? setReason({ ...was }, "stopped", reasonFor(record, "stopped"))
      : (record ?? was);
  });
  const after = new Map(Object.entries(setUp(now)));
  const changed = Object.entries(setUp(earlier)).filter(
    ([name, was]) => JSON.stringify(was) !== JSON.stringify(after.get(name)),
  );
  if (changed.length > 0) {
    const names = changed.map(([name]) => name).join(" and ");
    throw new SetupError(`This run cannot be resumed, because of a change in ${names}. Undo it, or start a new run.`);
  }
  const { endedAt, leftovers: _, ...run } = earlier;
  const lostUsd = (earlier.budget?.lostUsd ?? 0) + (endedAt === undefined ? inFlightUsd : 0);
  const budget = { ...now.budget, ...(lostUsd > 0 && { lostUsd }) };
  const split = findFamily(run.family).isBurst?.(run.parameters) && run.trials.some(counts);
  const resumes = earlier.reasons?.filter(({ reason }) => reason.code === "resumed");
  const continued: Run = {
    ...run,
    ...(Object.keys(budget).length > 0 && { budget }),
    status: "interrupted",
    trialsWanted: now.trialsWanted,
    providers,
    warnings: resumes?.map(({ warning }) => warning) ?? [],
    reasons: resumes?.length ? resumes : undefined,
  };
  if (split || !quietly)
    addRunReason(continued, { code: "resumed", at: now.startedAt ?? "", splitBurst: Boolean(split) });
  for (const { id, skipped, stopped } of providers) {
    if (stopped && !skipped) continued.warnings.push(`${id} was left out. ${stopped}`);
  }
  return continued;
}
