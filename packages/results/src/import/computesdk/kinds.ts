import { families } from "../../families/index.ts";
import type { Family, RunParameters } from "../../record/run.ts";
import type { ComputeSdkFile, ComputeSdkRow, Iteration } from "./schema.ts";

/** An iteration in Arena's terms. */
export interface IterationReading {
  metrics: Record<string, number>;
  series?: Record<string, number[]>;
  variant?: string;
  /** Why an iteration with no `error` failed all the same. */
  fault?: string;
  /** Whether ComputeSDK counts this iteration's figures although it failed. */
  countsAnyway?: boolean;
  /** Whether ComputeSDK calls it a success in spite of the fault. */
  succeedsAnyway?: boolean;
  /** Times that cannot be true, which only ComputeSDK's rules use. */
  impossible?: Record<string, number>;
}

/** What a file shows of the work that it asked for. */
interface Contents {
  file: ComputeSdkFile;
  iterations: Iteration[];
}

/** One kind of ComputeSDK file. */
export interface Kind {
  family: Family;
  /** The values of a row's `mode`. */
  modes: string[];
  /** A field that only this kind's iterations and summaries have, or that no earlier kind's has. */
  mark: string;
  read: (iteration: Iteration, parameters: RunParameters) => IterationReading;
  /** Everything that changes the work, so that runs which differ in it are never pooled or compared. */
  parameters?: (rows: ComputeSdkRow[], contents: Contents) => Partial<RunParameters>;
}

export const ACTION_METRICS = new Map(
  Object.entries({
    navigate: "navigateMs",
    waitForSelector: "waitMs",
    screenshot: "screenshotMs",
    textContent: "readMs",
    click: "clickMs",
    goBack: "backMs",
  }),
);

/** The family's metrics that the iteration has under the same name. */
function sameNames(family: Family, figures: Iteration["figures"]): Record<string, number> {
  const metrics: Record<string, number> = {};
  for (const { name } of families[family].metrics) if (figures[name] !== undefined) metrics[name] = figures[name];
  return metrics;
}

const plainly = (family: Family) => (iteration: Iteration) => ({ metrics: sameNames(family, iteration.figures) });
const first = <Key extends keyof ComputeSdkRow>(rows: ComputeSdkRow[], key: Key) => rows.find((row) => row[key])?.[key];

const USUAL_ACTIONS = 10;
const USUAL_PHASES = 7;

const mostOf = (iterations: Iteration[], count: (iteration: Iteration) => number | undefined) =>
  iterations.reduce((most, iteration) => Math.max(most, count(iteration) ?? 0), 0);
/** The usual count is left unstated, as it is in Arena's own runs. */
const unless = (usual: number, count: number) => (count === usual || count === 0 ? undefined : count);

/** The file rounds a pace to two decimals, but scores the exact one. A pace that is no rounding of it stays as stated. */
function exactPace({ taskMs, actionsPerSecond: stated }: Iteration["figures"], done: number): number | undefined {
  const exact = taskMs ? done / (taskMs / 1000) : undefined;
  return exact !== undefined && Math.abs(exact - (stated ?? exact)) <= 0.0051 ? exact : stated;
}

function readActions(
  { figures, actions = [] }: Iteration,
  { actions: wanted = USUAL_ACTIONS }: RunParameters,
): IterationReading {
  const series: Record<string, number[]> = {};
  for (const { type, durationMs, success } of actions) {
    const name = ACTION_METRICS.get(type);
    if (name && success && durationMs != null) series[name] = [...(series[name] ?? []), durationMs];
  }
  const done = figures.actionsCompleted ?? actions.filter(({ success }) => success).length;
  const fault = done === wanted ? undefined : `completed ${done} of ${wanted} actions`;
  const metrics = sameNames("browser-actions", { ...figures, actionsPerSecond: exactPace(figures, done) });
  return { metrics, series, fault, countsAnyway: true };
}

function readGateway({ figures, mode }: Iteration): IterationReading {
  const variant = mode ?? (figures.coldE2eMs == null ? "warm" : "cold");
  const renamed = { [`${variant}TtfbMs`]: figures.ttfbMs, [`${variant}TtftMs`]: figures.ttftMs };
  return { metrics: sameNames("gateway", { ...figures, ...renamed }), variant };
}

/** The two clocks may differ a little in rate, and each time is rounded. */
const overruns = (ms: number, spanMs: number) => ms > spanMs * 1.01 + 10;

/** Phases are timed on the guest's clock, and must fit in the total, which the host timed. */
function impossiblePhases({ totalMs, ...phases }: Record<string, number>): [string, number][] {
  const all = Object.entries(phases);
  const cannotFit = (ms: number) => ms < 0 || (Boolean(totalMs) && overruns(ms, totalMs as number));
  const rest = all.reduce((sum, [, ms]) => (cannotFit(ms) ? sum : sum + ms), 0);
  // When only their sum is too long, nothing says which of them is wrong.
  return cannotFit(rest) ? all : all.filter(([, ms]) => cannotFit(ms));
}

function readBuild({ figures, error }: Iteration): IterationReading {
  const { phasesCompleted: done, phasesTotal: wanted, totalMs } = figures;
  const unfinished = done != null && wanted != null && done < wanted;
  const fault = unfinished
    ? `completed ${done} of ${wanted} phases`
    : totalMs === 0
      ? "no time was recorded"
      : undefined;
  const metrics = sameNames("dev-build", figures);
  const rejected = impossiblePhases(metrics);
  for (const [name] of rejected) delete metrics[name];
  return {
    metrics,
    fault,
    countsAnyway: Boolean(totalMs && done),
    succeedsAnyway: !error,
    ...(rejected.length > 0 && { impossible: Object.fromEntries(rejected) }),
  };
}

export const KINDS: Kind[] = [
  {
    family: "tti",
    modes: ["sequential", "concurrent", "burst", "staggered"],
    mark: "ttiMs",
    read: plainly("tti"),
    parameters: (rows) => {
      const mode = first(rows, "mode") ?? "sequential";
      return { launch: mode === "concurrent" ? "burst" : mode, staggerMs: first(rows, "staggerDelayMs") };
    },
  },
  {
    family: "storage",
    modes: ["storage"],
    mark: "downloadMs",
    read: plainly("storage"),
    parameters: (rows) => ({ sizeBytes: first(rows, "fileSizeBytes") }),
  },
  {
    family: "fork",
    modes: ["snapshot-fork"],
    mark: "snapshotCreateMs",
    read: ({ figures, verified, error }) => ({
      metrics: sameNames("fork", figures),
      fault: verified === false ? "the read from the fork did not verify" : undefined,
      countsAnyway: !error,
    }),
    parameters: (rows) => {
      const [objects, bytes] = [first(rows, "objectCount"), first(rows, "datasetBytes")];
      return { objects, objectBytes: objects && bytes && Math.round(bytes / objects) };
    },
  },
  {
    family: "dev-build",
    modes: ["sandbox-dax"],
    mark: "prepareMs",
    read: readBuild,
    parameters: (_, { iterations }) => ({
      phases: unless(
        USUAL_PHASES,
        mostOf(iterations, ({ figures }) => figures.phasesTotal),
      ),
    }),
  },
  {
    family: "browser-actions",
    modes: ["browser-throughput"],
    mark: "taskMs",
    read: readActions,
    parameters: (_, { file, iterations }) => {
      const seen = mostOf(iterations, ({ figures, actions = [] }) =>
        Math.max(actions.length, figures.actionsCompleted ?? 0),
      );
      return { actions: unless(USUAL_ACTIONS, file.config?.actionsPerSession ?? seen) };
    },
  },
  { family: "browser-start", modes: ["browser"], mark: "navigateMs", read: plainly("browser-start") },
  {
    family: "gateway",
    modes: ["ai-gateway"],
    mark: "coldE2eMs",
    read: readGateway,
    parameters: (rows) => ({ model: first(rows, "model") }),
  },
];
