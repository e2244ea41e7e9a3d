import { formatAmount } from "../../providers/amounts.ts";
import type { Citation } from "../../providers/measurements/series.ts";
import { cite, type Dataset, type DatasetSeries } from "../../providers/measurements/series.ts";
import { latest, median, tidy } from "../../providers/numbers.ts";
import type { Provenance } from "./profile.ts";

/** How each data set measures one quantity, all as times or all as rates. Several series are runs of one test. */
export type Measures = Partial<Record<Dataset, readonly DatasetSeries[]>>;

export interface DatasetReading {
  dataset: Dataset;
  citations: Citation[];
  /** On the scale of the most preferred data set, and in its unit. */
  value: number;
  unit: string;
  /** How the data set was brought to that scale, as a sentence. Missing for the preferred one. */
  scaling?: string;
}

const middleOf = (citations: Citation[]) => median(citations.map(({ value }) => value));

function read(series: readonly DatasetSeries[]): Map<string, Citation[]> {
  const providers = new Set(series.flatMap(({ values }) => Object.keys(values)));
  return new Map([...providers].map((id) => [id, series.flatMap((one) => cite(one, id) ?? [])]));
}

/**
 * Gives each provider its figure from the first data set that covers it. Figures compare only within one set, so a
 * later one is scaled by the median ratio over the providers that it shares with the first.
 */
export function merge(measures: Measures, order: readonly Dataset[]): Map<string, DatasetReading> {
  const readings = new Map<string, DatasetReading>();
  let first: { dataset: Dataset; unit: string; rows: Map<string, Citation[]> } | undefined;
  for (const dataset of order) {
    const series = measures[dataset];
    if (!series?.[0]) continue;
    const rows = read(series);
    first ??= { dataset, unit: series[0].unit, rows };
    const shared = [...first.rows].flatMap(([id, citations]) => {
      const own = rows.get(id);
      return own ? [{ id, ratio: middleOf(citations) / middleOf(own) }] : [];
    });
    const scale = median(shared.map(({ ratio }) => ratio));
    const how = `× ${formatAmount(tidy(scale))}, the median ratio over ${shared.map(({ id }) => id).join(", ")}`;
    for (const [id, citations] of rows) {
      if (readings.has(id)) continue;
      const value = middleOf(citations) * scale;
      const scaling = `On ${first.dataset}'s scale that is ${formatAmount(tidy(value))} ${first.unit} (${how}).`;
      readings.set(id, { dataset, citations, value, unit: first.unit, ...(dataset !== first.dataset && { scaling }) });
    }
  }
  return readings;
}

/** The provenance of a figure that rests on these citations. The note gains the size that they were measured at. */
export function cited(kind: "measured" | "derived", citations: Citation[], note: string): Provenance {
  const { dataset, size } = citations[0] ?? {};
  const date = latest(citations.map((citation) => citation.date));
  return { kind, note: size ? `${note} Measured at ${size}.` : note, source: dataset, date, citations };
}
