/** A derived figure is worked out from a measurement, by rescaling or extending it. Its source published another number. */
export const PROVENANCE_KINDS = ["measured", "derived", "claimed", "assumed"] as const;
export type ProvenanceKind = (typeof PROVENANCE_KINDS)[number];

/** A figure as its source published it. */
export interface Citation {
  provider: string;
  dataset: string;
  kind: ProvenanceKind;
  metric: string;
  label: string;
  statistic: string;
  value: number;
  unit: string;
  n?: number;
  /** The size of the sandboxes that were measured. */
  size?: string;
  date: string;
  /** A URL. */
  source: string;
}

/** The data sets that a factor is taken from, in order of preference. */
export const DATASETS = ["sandbox-bench", "starsling", "computesdk"] as const;
export type Dataset = (typeof DATASETS)[number];

const SOURCE_NAMES: Record<string, string> = { computesdk: "ComputeSDK", starsling: "StarSling" };

/** The name that runs give a data set's source. */
export const sourceName = (dataset: string): string => SOURCE_NAMES[dataset] ?? dataset;

interface Origin {
  date: string;
  /** How many timings or operations stand behind the value. */
  n?: number;
  source: string;
}

/** One metric of one data set. A value is a bare number unless its origin differs from that of the series. */
export interface DatasetSeries extends Origin {
  dataset: string;
  kind: ProvenanceKind;
  metric: string;
  label: string;
  statistic: string;
  unit: string;
  size?: string;
  values: Record<string, number | ({ value: number } & Partial<Origin>)>;
}

export function cite({ values, ...series }: DatasetSeries, provider: string): Citation | undefined {
  const entry = Object.hasOwn(values, provider) ? values[provider] : undefined;
  if (entry === undefined) return undefined;
  return { provider, ...series, ...(typeof entry === "number" ? { value: entry } : entry) };
}

export function citeAll(series: DatasetSeries): Citation[] {
  return Object.keys(series.values).flatMap((provider) => cite(series, provider) ?? []);
}
