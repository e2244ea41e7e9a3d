import { families, parseParameters, serializeRun } from "@arena/results";

export const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';

const PROVIDERS = [
  { id: "hare", name: "Hare", pace: 1 },
  { id: "tortoise", name: "Tortoise", pace: 3 },
  { id: "marked-up", name: MARKUP, pace: 2 },
];

function trialOf(family, { id, pace }, index, kind) {
  const common = { provider: id, index, round: index, ...kind };
  if (id === "marked-up" && index === 0) {
    return { ...common, outcome: "provider-failure", failure: { step: "create", class: "error", message: MARKUP } };
  }
  const ms = 100 * pace + 7 * (index % 6);
  if (family.id === "exec") {
    const series = { callMs: [ms, ms + 1, ms + 2], runtimeMs: [1, 1, 1] };
    return { ...common, outcome: "success", metrics: {}, series };
  }
  if (family.id === "endurance") return { ...common, outcome: "success", metrics: {}, details: { idle: "passed" } };
  if (family.id === "replay") return { ...common, outcome: "success", metrics: {}, series: { stepMs: [ms, ms + 1] } };
  if (family.id === "real-tasks") {
    const series = Object.fromEntries(family.phases.map((task) => [task, [ms]]));
    return { ...common, variant: "better-auth", outcome: "success", metrics: {}, series };
  }
  const held = family.metrics.filter(({ derive, variant }) => !derive && (!variant || variant === kind.variant));
  const metrics = Object.fromEntries(held.map(({ name }) => [name, name === family.headline ? 10 * ms : ms]));
  return { ...common, outcome: "success", metrics, ...(kind.workload && { costUsd: ms / pace / pace / 1e6 }) };
}

/** The file of a made-up run between made-up providers, in the shape that the family's definition asks for. */
export function madeUpRun(id, { day = 1, vantage = "lab", conditions = families[id].defaults.conditions } = {}) {
  const family = families[id];
  const parameters = parseParameters(id);
  const kinds = parameters.workloads?.map((workload) => ({ workload })) ??
    family.variants?.map((variant) => ({ variant })) ?? [{}];
  const rounds = Array.from({ length: 6 }, () => kinds).flat();
  return serializeRun({
    format: "arena-run",
    version: 1,
    id: `${id}-${vantage}-${day}-${conditions.memoryGiB}`,
    family: id,
    mode: "live",
    status: "complete",
    startedAt: `2026-01-0${day}T00:00:00.000Z`,
    trialsWanted: 6,
    parameters,
    conditions,
    versions: { method: "1" },
    host: { vantage },
    providers: PROVIDERS.map(({ id, name, pace }) => ({
      id,
      name,
      price: { usdPerSecond: 0.0001 / pace ** 2, estimated: false },
    })),
    trials: PROVIDERS.flatMap((provider) => rounds.map((kind, index) => trialOf(family, provider, index, kind))),
    warnings: [],
  });
}

/** A file in ComputeSDK's format. Its slow tail ranks `hare` last, unless their rules trim it away. */
export function madeUpComputeSdkFile() {
  const result = (provider, ttiAt) => ({
    provider,
    mode: "concurrent",
    iterations: Array.from({ length: 40 }, (_, index) => ({ ttiMs: ttiAt(index) })),
  });
  return JSON.stringify({
    version: "1.1",
    timestamp: "2026-04-01T00:00:00.000Z",
    config: { iterations: 40, timeoutMs: 120_000 },
    results: [result("hare", (index) => (index < 2 ? 9000 : 200 + index)), result("tortoise", (index) => 600 + index)],
  });
}

/** Made-up start-ups under the names that ComputeSDK gives four clouds. The quickest mostly fails. */
export function madeUpClouds() {
  const result = (provider, ttiMs, successes = 40) => ({
    provider,
    mode: "sequential",
    iterations: Array.from({ length: 40 }, (_, i) => (i < successes ? { ttiMs } : { ttiMs: 0, error: "It broke." })),
  });
  return JSON.stringify({
    ...JSON.parse(madeUpComputeSdkFile()),
    timestamp: "2026-03-30T00:00:00.000Z",
    results: [result("e2b", 900), result("daytona", 700), result("modal", 800), result("vercel", 10, 8)],
  });
}
