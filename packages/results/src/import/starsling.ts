import { median, quantile, summarize } from "@arena/scoring";
import * as z from "zod";
import { realTasks } from "../families/real-tasks.ts";
import { InputError } from "../internal/errors.ts";
import { checkShape } from "../internal/json.ts";
import { FILE_LIMITS } from "../internal/limits.ts";
import type { Participant } from "../record/run.ts";
import type { Trial } from "../record/trial.ts";
import { SUCCESSES_FOR_A_RANK } from "../report/participants.ts";
import { checkTrialCount, failedWith, importedRun, listOf, timestamp } from "./checks.ts";
import { classify } from "./excuses.ts";
import type { Importer, InputFile, Stated } from "./importer.ts";

const SOURCE = { name: "StarSling", url: "https://github.com/starslingdev/hpc-sandbox-benchmarks", licence: "MIT" };
const KNOWN_VERSIONS = ["2", "3", "4", "5", "6", "7", "8"];
const MOST = 1000;

/** For each repository, StarSling's tasks and Arena's metrics. The first repository is the one that ranks. */
const TASKS: Record<string, Record<string, string>> = {
  "better-auth": {
    git_clone: "cloneMs",
    cold_install: "installMs",
    build: "buildMs",
    lint_biome: "lintMs",
    typecheck: "typecheckMs",
    lint_deps_knip: "lintDependenciesMs",
    lint_format: "lintFormatMs",
    lint_packages: "lintPackagesMs",
    lint_spell: "lintSpellingMs",
    lint_types: "lintTypesMs",
  },
  mastra: {
    git_clone: "mastraCloneMs",
    cold_install: "mastraInstallMs",
    build_core: "mastraBuildMs",
    lint_format: "mastraLintMs",
    test_core: "mastraTestMs",
  },
  openclaw: {
    git_clone: "openclawCloneMs",
    cold_install: "openclawInstallMs",
    lint_extensions: "openclawLintMs",
    // It replaced `lint_extensions`, and lints other files.
    lint_extensions_all: "openclawLintAllMs",
    lint_oxlint: "openclawOxlintMs",
    typecheck: "openclawTypecheckMs",
    test_types: "openclawTestTypesMs",
  },
};
const RANKED_REPOSITORY = "better-auth";
const BY_METRIC_ID = new Map(
  Object.entries(TASKS).flatMap(([repository, tasks]) =>
    Object.entries(tasks).map(([task, name]) => [
      `realworld_${repository.replace("-", "_")}_task_${task}`,
      { repository, name },
    ]),
  ),
);

const samples = listOf(z.number().nonnegative().max(1e12), MOST);
const size = z.number().positive();
const metricSchema = z.object({
  metricId: z.string(),
  /** A task's are in seconds. */
  samples,
  aggregates: z.record(z.string(), z.unknown()).optional(),
  appVersion: z.string().optional(),
  /** The samples again, by sandbox. Without it, they all came from one. */
  replicates: listOf(z.object({ index: z.int().min(0).max(MOST), samples }), MOST).optional(),
});
const rowSchema = z.object({
  providerId: z.string().min(1),
  specMatched: z.boolean().optional(),
  observedSpecs: z.object({ vcpus: size.optional(), memoryGb: size.optional() }).default({}),
  metrics: listOf(metricSchema, MOST),
  gaps: listOf(z.object({ id: z.string(), outcome: z.string(), reason: z.string() }), MOST).default([]),
});
const cellSchema = z.object({ provider: z.string(), suite: z.string(), replicate: z.number(), status: z.string() });
const fileSchema = z.object({
  schemaVersion: z.coerce.string(),
  runId: z.string(),
  generatedAt: timestamp,
  targetSpec: z.object({ vcpus: size, memoryGb: size }),
  providers: listOf(rowSchema, FILE_LIMITS.providers),
  /** In schema 8, a run in which something failed lists every sandbox that was planned, and how it ended. */
  experiment: z.object({ partial: z.object({ cells: listOf(cellSchema, FILE_LIMITS.trials) }).optional() }).optional(),
});
type Metric = z.infer<typeof metricSchema>;
type PlannedSandbox = z.infer<typeof cellSchema>;
type StarSlingRow = z.infer<typeof rowSchema>;

/** One provider's work on one repository. */
interface RepositoryWork {
  /** Each sandbox's series, by its index. */
  sandboxes: Map<number, Record<string, number[]>>;
  /** Why sandboxes gave nothing. StarSling keeps each distinct reason once. */
  losses: string[];
}

const replicatesOf = (metric: Metric) => metric.replicates ?? [{ index: 0, samples: metric.samples }];
/** Such a gap is about single tasks, in sandboxes that ran to the end. */
const isAboutTasks = (reason: string) => /every trial failed for \d+ of/.test(reason);
/** Such a gap only lists the figures that are missing for another gap's reason. */
const isEcho = (reason: string) => reason.startsWith("Partial publication withheld");

function attemptOf({ metrics, gaps }: StarSlingRow, repository: string): RepositoryWork {
  const sandboxes: RepositoryWork["sandboxes"] = new Map();
  for (const metric of metrics) {
    const task = BY_METRIC_ID.get(metric.metricId);
    if (task?.repository !== repository) continue;
    for (const { index, samples } of replicatesOf(metric).filter(({ samples }) => samples.length > 0)) {
      sandboxes.set(index, { ...sandboxes.get(index), [task.name]: samples.map((seconds) => seconds * 1000) });
    }
  }
  const failed = gaps.filter(({ id, outcome }) => id === `realworld-${repository}` && outcome === "failed");
  const reasons = failed.map(({ reason }) => reason);
  const causes = reasons.every(isEcho) ? reasons : reasons.filter((reason) => !isEcho(reason));
  const losses = causes.filter((reason) => sandboxes.size === 0 || !(isAboutTasks(reason) || isEcho(reason)));
  return { sandboxes, losses };
}

/** Every provider's trials on one repository, numbered from 0. */
function trialsOn(repository: string, rows: StarSlingRow[], cells: PlannedSandbox[] | undefined): Trial[] {
  const attempts = rows.map((row) => attemptOf(row, repository));
  const planned = attempts.reduce((most, { sandboxes }) => Math.max(most, Math.max(-1, ...sandboxes.keys()) + 1), 0);
  const failedForAll = planned === 0 && attempts.filter(({ losses }) => losses.length > 0).length > 1;
  const needed = repository === RANKED_REPOSITORY ? (realTasks.phases ?? []) : [];
  return attempts.flatMap(({ sandboxes, losses }, i) => {
    const common = (index: number) => ({ provider: rows[i]?.providerId ?? "", index, round: 0, variant: repository });
    const ran = [...sandboxes.values()].map((series, index): Trial => {
      const missing = needed.find((name) => !series[name]);
      if (!missing) return { ...common(index), outcome: "success", metrics: {}, series };
      const completedPhases = Object.fromEntries(Object.entries(series).map(([name, ms]) => [name, median(ms)]));
      return { ...common(index), completedPhases, ...failedWith("error", "task", `no time for ${missing}`) };
    });
    const listed = cells?.filter(
      ({ provider, suite, status, replicate }) =>
        provider === rows[i]?.providerId &&
        suite === `realworld-${repository}` &&
        status === "failed" &&
        !sandboxes.has(replicate),
    );
    const inferred = losses.length === 0 ? 0 : Math.max(planned - ran.length, ran.length === 0 ? losses.length : 0);
    const lost = listed?.length ?? inferred;
    const failed = Array.from({ length: lost }, (_, k): Trial => {
      const message = losses[k % losses.length] ?? "it gave no verified time";
      const cause = failedForAll ? "own-fault" : classify(message, ran.length > 0);
      return { ...common(ran.length + k), ...failedWith(cause, repository, message) };
    });
    return [...ran, ...failed];
  });
}

function participantOf(row: StarSlingRow, rows: StarSlingRow[], all: Trial[]): Participant {
  const { providerId: id, specMatched, observedSpecs, gaps, metrics } = row;
  const trials = all.filter(({ provider }) => provider === id);
  const skips = gaps.filter((gap) => gap.id.startsWith("realworld-") && gap.outcome === "skipped");
  const notes = skips.map((gap) => `StarSling skipped ${gap.id.replace("realworld-", "")}: ${gap.reason}`);
  if (trials.length === 0) return { id, skipped: skips[0]?.reason ?? "no real task was run" };
  const has = (own: Metric[], metricId: string) => own.some((metric) => metric.metricId === metricId);
  for (const [metricId, { repository, name }] of BY_METRIC_ID) {
    const ran = trials.some(({ variant, outcome }) => variant === repository && outcome === "success");
    if (!ran || has(metrics, metricId) || !rows.some((other) => has(other.metrics, metricId))) continue;
    notes.push(`It has no time for ${realTasks.metrics.find((metric) => metric.name === name)?.label}, as others do`);
  }
  const ranked = trials.filter(({ variant, outcome }) => variant === RANKED_REPOSITORY && outcome === "success").length;
  const tooFew = `a rank needs ${SUCCESSES_FOR_A_RANK} sandboxes that finished ${RANKED_REPOSITORY}, and it has ${ranked}`;
  return {
    id,
    ...(notes.length > 0 && { notes }),
    ...(ranked < SUCCESSES_FOR_A_RANK && {
      unranked: tooFew,
      reasons: { unranked: { code: "too-few", of: "successes", needed: SUCCESSES_FOR_A_RANK, has: ranked } },
    }),
    // A guest sees a little less memory than it was given, so its view is kept only where StarSling found it wrong.
    ...(specMatched === false && {
      observed: { vcpu: observedSpecs.vcpus, memoryGiB: observedSpecs.memoryGb },
      unranked: "its sandboxes were not of the size that StarSling asked for",
      reasons: { unranked: { code: "off-size" } },
    }),
  };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** StarSling's aggregates, from the samples by sandbox, which are what Arena reads. */
function aggregatesOf(metric: Metric) {
  const values = replicatesOf(metric).flatMap(({ samples }) => samples);
  if (values.length === 0) return {};
  const { n, mean, median: p50, min, max } = summarize(values);
  const stdev = n > 1 ? Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (n - 1)) : 0;
  return { n, mean, p50, p95: quantile(values, 0.95), stdev, min, max, sumOfSamples: sum(values) };
}

function read({ json, name }: InputFile): Stated {
  const {
    schemaVersion,
    runId,
    generatedAt,
    targetSpec,
    experiment,
    providers: rows,
  } = checkShape(fileSchema, json, name);
  const trials = Object.keys(TASKS).flatMap((repository) => trialsOn(repository, rows, experiment?.partial?.cells));
  checkTrialCount(trials.length, name);
  if (trials.length === 0) {
    throw new InputError(`${name} is a StarSling run with no timed real task, which is all that Arena reads of them.`);
  }
  const metrics = rows.flatMap((row) => row.metrics);
  const ids = new Set(metrics.map(({ metricId }) => metricId));
  const unread = [...ids].filter((id) => id.startsWith("realworld_") && !BY_METRIC_ID.has(id));
  const ranking = metrics.filter(({ metricId }) => BY_METRIC_ID.get(metricId)?.repository === RANKED_REPOSITORY);
  const commit = [...new Set(ranking.flatMap(({ appVersion }) => appVersion ?? []))].sort().join(", ");
  const run = importedRun({
    id: `starsling-${runId}`,
    family: realTasks.id,
    startedAt: generatedAt,
    parameters: commit ? { commit } : {},
    conditions: { vcpu: targetSpec.vcpus, memoryGiB: targetSpec.memoryGb },
    source: SOURCE,
    providers: rows.map((row) => participantOf(row, rows, trials)),
    trials,
    warnings: [
      !KNOWN_VERSIONS.includes(schemaVersion) &&
        "Arena was checked against StarSling's schemas 2 to 8, and this is another.",
      unread.length > 0 && `Tasks that Arena does not know were left out: ${unread.slice(0, 10).join(", ")}.`,
    ].filter((warning) => warning !== false),
  });
  const figures = (of: (metric: Metric) => object) =>
    rows.map((row) => ({
      provider: row.providerId,
      metrics: Object.fromEntries(row.metrics.map((metric) => [metric.metricId, of(metric)])),
    }));
  return {
    run,
    rows: figures(({ aggregates, samples }) => ({ ...aggregates, sumOfSamples: sum(samples) })),
    recompute: () => figures(aggregatesOf),
  };
}

/** A run from StarSling's `data/dataset/runs`. Only its real tasks are imported, and each sandbox is a trial. */
export const starSling: Importer = {
  id: "starsling",
  description: "a StarSling run",
  detects: ({ json }) => "schemaVersion" in json && "runId" in json && Array.isArray(json.providers),
  read,
};
