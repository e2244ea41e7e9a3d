import { cite, type Dataset, type Series } from "../evidence/series.ts";
import { latest, median } from "./numbers.ts";
import type { Citation, Provenance } from "./profile.ts";

/** How each data set measures one quantity. Two series stand for their geometric mean. */
export type Measures = Partial<Record<Dataset, [Series] | [Series, Series]>>;

export interface Reading {
  dataset: Dataset;
  citations: Citation[];
  /** On the scale of the most preferred data set, where more is slower. */
  slowness: number;
  /** How the data set was brought to that scale, as a sentence. Empty for the preferred one. */
  scaling: string;
}

const isRate = ({ unit }: Citation) => unit.endsWith("/s") || unit === "IOPS";

function slownessOf(citations: Citation[]): number {
  const product = citations.reduce((all, one) => all * (isRate(one) ? 1 / one.value : one.value), 1);
  return citations.length === 2 ? Math.sqrt(product) : product;
}

function read(series: readonly [Series, ...Series[]]): Map<string, Citation[]> {
  const rows = Object.keys(series[0].values).map((id) => [id, series.flatMap((one) => cite(one, id) ?? [])] as const);
  return new Map(rows.filter(([, citations]) => citations.length === series.length));
}

/**
 * Gives each provider its figure from the first data set that covers it. Figures compare only within one set, so a
 * later one is scaled by the median ratio over the providers that it shares with the first.
 */
export function merge(measures: Measures, order: readonly Dataset[]): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  let first: { dataset: Dataset; rows: Map<string, Citation[]> } | undefined;
  for (const dataset of order) {
    const series = measures[dataset];
    if (!series) continue;
    const rows = read(series);
    first ??= { dataset, rows };
    const shared = [...first.rows].flatMap(([id, citations]) => {
      const own = rows.get(id);
      return own ? [{ id, ratio: slownessOf(citations) / slownessOf(own) }] : [];
    });
    const scale = median(shared.map(({ ratio }) => ratio));
    const scaling =
      dataset === first.dataset
        ? ""
        : ` Scaled to ${first.dataset} by ${scale.toPrecision(4)}, the median ratio over ${shared.map(({ id }) => id).join(", ")}.`;
    for (const [id, citations] of rows) {
      if (!readings.has(id)) readings.set(id, { dataset, citations, slowness: slownessOf(citations) * scale, scaling });
    }
  }
  return readings;
}

export function measured(citations: Citation[], note: string): Provenance {
  const date = latest(citations.map((citation) => citation.date));
  return { kind: "measured", note, source: citations[0]?.dataset, date, citations };
}
