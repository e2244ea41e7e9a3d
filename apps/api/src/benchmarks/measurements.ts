import { providerProfiles } from "@arena/engine";
import { matchProvider } from "@arena/results";
import { leadersOf, PUBLISHED_FAMILIES } from "@arena/results/internal";
import type { MeasuredProviders, Measurement, ProviderMeasurements } from "../schemas/measurements.ts";
import type { Series } from "../schemas/runs.ts";
import { defaultLeadOf } from "./pages/benchmarks.ts";
import type { Shelf } from "./pages/shelf.ts";

/** A row of some series' standings, with the provider that its name stands for. */
export interface MeasuredRow {
  id: string;
  name: string;
  measurement: Measurement;
  /** The median of the family's headline. */
  median: number | null;
}

export async function rowsOf(shelf: Shelf, series: Series): Promise<MeasuredRow[]> {
  const lead = await defaultLeadOf(shelf, series);
  const { rankedBy, headline, standings } = leadersOf(lead);
  const { source, latest } = series;
  // Arena's own runs use Arena's ids, whoever made them. Another tool's names mean only what the table says.
  const isForeign = source !== null && !(await shelf.report(latest.id, {})).run.versions.arena;
  return standings.flatMap(({ provider, name, ...standing }) => {
    // A provider that a run only lists as skipped was not measured.
    if (!("runs" in lead) && lead.standings.find((row) => row.provider === provider)?.about.skipped) return [];
    const pooled = "runs" in lead ? lead.standings.find((row) => row.provider === provider) : undefined;
    const match = source ? matchProvider(source.name, provider) : undefined;
    const measurement = {
      series,
      provider,
      variant: match?.variant,
      rankedBy,
      ...standing,
      checkEvidence: lead.standings.find((row) => row.provider === provider)?.checkEvidence,
      providers: standings.filter((other) => other.rank !== null && other.class === standing.class).length,
      runs: pooled?.runs ?? 1,
      lastMeasuredAt: pooled ? pooled.lastRunAt : latest.startedAt,
    };
    const own = "runs" in lead ? undefined : lead.standings.find((row) => row.provider === provider)?.metrics[headline];
    const median = pooled?.time?.value ?? (own?.n ? own.median : null);
    if (isForeign && !match) {
      return { id: `${source.name.toLowerCase()}-${provider}`, name: `${name} (${source.name})`, measurement, median };
    }
    const id = match?.provider ?? provider;
    // A variant's name would mislabel the provider as a whole.
    return { id, name: id === provider ? name : id, measurement, median };
  });
}

/** Every row of what each series leads with. */
export async function measuredRows(shelf: Shelf): Promise<MeasuredRow[]> {
  const rows: MeasuredRow[] = [];
  for (const family of PUBLISHED_FAMILIES) {
    for (const series of await shelf.series(family)) rows.push(...(await rowsOf(shelf, series)));
  }
  return rows;
}

function nameOf(id: string, rows: MeasuredRow[]): string {
  const named = [...providerProfiles(), ...rows].find((other) => other.id === id && other.name !== id);
  return named?.name ?? id;
}

export function measuredProviders(rows: MeasuredRow[]): MeasuredProviders {
  const providers = [...new Set(rows.map(({ id }) => id))].map((id) => {
    const own = rows.filter((row) => row.id === id);
    return {
      id,
      name: nameOf(id, own),
      families: [...new Set(own.map(({ measurement }) => measurement.series.family))],
    };
  });
  return { providers: providers.sort((a, b) => a.name.localeCompare(b.name, "en")) };
}

/** `asked` is a provider's id, or the name that a source gives one of its variants. */
export function measurementsOf(rows: MeasuredRow[], asked: string): ProviderMeasurements {
  const { id = asked } =
    rows.find((row) => row.id === asked) ?? rows.find(({ measurement }) => measurement.provider === asked) ?? {};
  const own = rows.filter((row) => row.id === id);
  const sources = new Map<string, ProviderMeasurements["sources"][number]>();
  for (const { measurement } of own) {
    const { source, mode, example } = measurement.series;
    const key = JSON.stringify([source?.name, mode, example]);
    if (!sources.has(key)) sources.set(key, { source, mode, measurements: [] });
    sources.get(key)?.measurements.push(measurement);
  }
  return { provider: id, name: nameOf(id, own), sources: [...sources.values()] };
}
