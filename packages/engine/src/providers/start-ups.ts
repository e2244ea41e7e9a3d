import { formatMs, formatReliability } from "@arena/results";
import { plural } from "@arena/results/internal";
import { computesdkStartup } from "./measurements/computesdk-startup.ts";
import { sandboxBench } from "./measurements/sandbox-bench.ts";
import { cite, type DatasetSeries, sourceName } from "./measurements/series.ts";
import { daysBetween, latest } from "./numbers.ts";

/** How long a provider took to run a first command. It is never simulated, rescaled, local or an example. */
export interface ProviderStartUp {
  /** A site's own or synced runs, or a figure as its source published it. */
  from: "runs" | "published";
  /** Figures compare only within a group. */
  group: string;
  /** Null for the operator's own runs. */
  source: { name: string; url?: string } | null;
  /** The day of the last measurement. */
  date: string | null;
  launch: string;
  size: string | null;
  /** Of the starts that succeeded. Null when none did. */
  medianMs: number | null;
  successRate: number | null;
  runs?: number;
  variant?: string;
  /** Why the figure cannot be ranked. */
  unranked?: string;
}

export interface ProviderStartUps {
  id: string;
  name: string;
  startUps: readonly ProviderStartUp[];
}

/** The start-ups that one source measured in one way. */
export interface StartUpSet extends Pick<ProviderStartUp, "from" | "group" | "source" | "launch" | "size" | "date"> {
  byProvider: Map<string, ProviderStartUp>;
  /** The providers whose figures may be compared, quickest first: recent, ranked, and with few failures. */
  order: string[];
}

export const START_UP_RULES = {
  /** Below this, a median of the successes says too little of a provider. */
  leastSuccessRate: 0.9,
  /** A figure this much older than its rivals' is not compared with them. */
  staleDays: 30,
  /** The providers that a set must compare to come first. */
  fewestProviders: 3,
};

const PUBLISHED: { launch: string; medians: DatasetSeries; rates?: DatasetSeries }[] = [
  { launch: "sequential", medians: sandboxBench.startupMedian },
  { launch: "burst", medians: computesdkStartup.burstMedian, rates: computesdkStartup.successRate },
  { launch: "sequential", medians: computesdkStartup.sequentialMedian },
];

/** The medians behind the profiles, as their sources published them. */
export function publishedStartUps(provider: string): ProviderStartUp[] {
  return PUBLISHED.flatMap(({ launch, medians, rates }) => {
    const median = cite(medians, provider);
    if (!median) return [];
    const { dataset, metric, source, date, size = null, value } = median;
    const rate = rates && cite(rates, provider);
    return {
      from: "published",
      group: `${dataset} ${metric}`,
      source: { name: sourceName(dataset), url: source },
      date,
      launch,
      size,
      medianMs: value,
      successRate: rate?.date === date ? rate.value : null,
      ...(rate?.value === 0 && { unranked: `none started on ${rate.date}` }),
    };
  });
}

export const failsOften = ({ successRate }: ProviderStartUp): boolean =>
  (successRate ?? 1) < START_UP_RULES.leastSuccessRate;

export const isCurrent = ({ date }: Pick<ProviderStartUp, "date">, newest: string | null | undefined): boolean =>
  date !== null && daysBetween(date, newest ?? date) <= START_UP_RULES.staleDays;

const newestOf = (dated: readonly Pick<ProviderStartUp, "date">[]) =>
  latest(dated.map(({ date }) => date ?? undefined));

function setOf(
  { from, group, source, launch, size }: ProviderStartUp,
  providers: readonly ProviderStartUps[],
): StartUpSet {
  const members = providers.flatMap(({ id, startUps }) => {
    const own = startUps.find((startUp) => startUp.group === group);
    return own ? [[id, own] as const] : [];
  });
  const date = newestOf(members.map(([, own]) => own)) ?? null;
  const order = members
    .filter(([, own]) => own.medianMs !== null && !own.unranked && !failsOften(own) && isCurrent(own, date))
    .sort(([, a], [, b]) => (a.medianMs ?? 0) - (b.medianMs ?? 0))
    .map(([id]) => id);
  return { from, group, source, launch, size, date, byProvider: new Map(members), order };
}

/**
 * Every set, with the one to lead with first. Runs come before published figures, and of the newest sets the one that
 * compares the most providers.
 */
export function startUpSets(providers: readonly ProviderStartUps[]): StartUpSet[] {
  const groups = new Map(providers.flatMap(({ startUps }) => startUps.map((startUp) => [startUp.group, startUp])));
  const sets = [...groups.values()]
    .map((startUp) => setOf(startUp, providers))
    .sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
  const wide = sets.filter(({ order }) => order.length >= START_UP_RULES.fewestProviders);
  const preferred = wide.some(({ from }) => from === "runs") ? wide.filter(({ from }) => from === "runs") : wide;
  const [lead] = preferred
    .filter((set) => isCurrent(set, newestOf(preferred)))
    .sort((a, b) => b.order.length - a.order.length);
  return lead ? [lead, ...sets.filter((set) => set !== lead)] : sets;
}

const LAUNCHES: Record<string, string> = {
  burst: "many at once",
  sequential: "one at a time",
  staggered: "staggered",
};

/** A start-up in words. */
export interface StartUpText {
  figure: string;
  /** How many starts succeeded, and what else qualifies the figure. */
  detail: string;
  source: { name: string; url?: string };
  /** How the sandboxes were started. */
  method: string;
  date: string | null;
  unranked?: string;
  failsOften: boolean;
}

export function describeStartUpSet({ source, launch, size }: Pick<ProviderStartUp, "source" | "launch" | "size">) {
  return {
    source: source ?? { name: "This site's operator" },
    method: [LAUNCHES[launch] ?? launch, size && `at ${size}`].filter(Boolean).join(", "),
  };
}

export function describeStartUp(startUp: ProviderStartUp): StartUpText {
  const { medianMs, successRate, runs = 1, variant, unranked, date } = startUp;
  const detail = [
    successRate !== null && `${formatReliability(successRate)} started`,
    runs > 1 && plural(runs, "run"),
    variant,
  ];
  return {
    ...describeStartUpSet(startUp),
    figure: medianMs === null ? "No time" : formatMs(medianMs),
    detail: detail.filter(Boolean).join(", "),
    date,
    unranked,
    failsOften: failsOften(startUp),
  };
}
