import { hostname } from "node:os";
import { type Config, estimate, type Readiness, type RunRequest, readiness } from "@arena/harness";
import { families } from "@arena/results";
import { DEFAULT_SIZE, unknownName } from "@arena/results/internal";
import { ServerError } from "../base/errors.ts";
import type { Backend } from "../database/backend.ts";
import type { Job, WorkerOffer } from "../database/tables/jobs.ts";
import { WORKLOAD_IDS } from "../matches/modes.ts";
import type { SuiteSchedule } from "./schedules.ts";

export interface Abilities {
  offers: WorkerOffer[];
  canRun(job: Job): boolean;
  /** What a run would load. Two runs that share any of it would disturb each other's figures. */
  loadsOf(request: RunRequest): string[];
  isLocal(request: RunRequest): boolean;
}

/** Two names for one adapter are one vendor, and all isolators on a machine share it. */
const loadOf = ({ mode, adapter, id }: Readiness) =>
  mode === "local" ? `machine ${hostname()}` : `vendor ${adapter ?? id}`;
const kindOf = ({ family }: RunRequest) => (family === "race" ? "sandbox" : families[family].kind);

/** A workload that the harness will not run on this provider, or cannot price, is left out. */
async function offerOf(
  provider: Readiness,
  mode: WorkerOffer["mode"],
  { settings, log }: Backend,
  config: Config,
): Promise<WorkerOffer> {
  const atMostUsd: WorkerOffer["atMostUsd"] = {};
  for (const workload of WORKLOAD_IDS) {
    const request = {
      family: "race" as const,
      mode,
      providers: [provider.id],
      parameters: { workload },
      conditions: DEFAULT_SIZE,
    };
    const bill = await estimate(request, { env: settings.env, config: { ...config, workloads: [] } }).catch((err) => {
      log.warn({ err, provider: provider.id, workload }, "left out of matches");
    });
    if (typeof bill?.atMostUsd === "number") atMostUsd[workload] = bill.atMostUsd;
  }
  return { id: provider.id, mode, load: loadOf(provider), atMostUsd };
}

/** Works out what this machine can measure, from its keys and programs. No provider is called. */
export async function findAbilities(backend: Backend, config: Config, schedules: SuiteSchedule[]): Promise<Abilities> {
  const { settings, log } = backend;
  const scheduled = schedules.flatMap(({ requests }) => requests.map(kindOf));
  const kinds = settings.live || settings.local ? new Set(["sandbox" as const, ...scheduled]) : [];
  const known = (
    await Promise.all([...kinds].map((kind) => kind && readiness(kind, { env: settings.env, config })))
  ).flat();

  const names = known.flatMap((provider) => (provider?.kind === "sandbox" ? [provider.id] : []));
  const stranger = names.length > 0 ? settings.matchProviders?.find((id) => !names.includes(id)) : undefined;
  if (stranger) throw new ServerError(`ARENA_MATCH_PROVIDERS: ${unknownName("sandbox provider", stranger, names)}`);

  const offers: WorkerOffer[] = [];
  const ready: Readiness[] = [];
  for (const provider of known) {
    if (!provider?.mode || !settings[provider.mode]) continue;
    const { id, kind, mode, problems, unranked } = provider;
    if (problems.length > 0) log.info({ provider: id, cause: problems[0]?.cause }, "a provider is not ready");
    else ready.push(provider);
    if (problems.length === 0 && kind === "sandbox" && !unranked && (settings.matchProviders?.includes(id) ?? true))
      offers.push(await offerOf(provider, mode, backend, config));
  }

  function usedBy(request: RunRequest): Readiness[] {
    const ofKind = request.mode === "simulated" ? [] : ready.filter(({ kind }) => kind === kindOf(request));
    if (request.providers[0] !== "all") return ofKind.filter(({ id }) => request.providers.includes(id));
    return ofKind.filter(({ mode }) => mode === (request.mode ?? (settings.live ? "live" : "local")));
  }

  return {
    offers,
    canRun: (job) =>
      "schedule" in job
        ? schedules.some(({ name }) => name === job.schedule)
        : job.request.providers.every((id) =>
            offers.some((offer) => offer.id === id && offer.mode === job.request.mode),
          ),
    loadsOf: (request) => [...new Set(usedBy(request).map(loadOf))],
    isLocal: (request) => usedBy(request).some(({ mode }) => mode === "local"),
  };
}
