import { type Profile, providerProfiles } from "@arena/engine";
import type { StartUp, StartUps } from "../schemas/measurements.ts";
import type { Series } from "../schemas/runs.ts";
import { type MeasuredRow, rowsOf } from "./measurements.ts";
import type { Shelf } from "./pages/shelf.ts";

/** The names that runs give the same sources. */
const SOURCE_NAMES: Record<string, string> = { computesdk: "ComputeSDK", starsling: "StarSling" };

/** Real services, started cold by the standard method. */
function speaksOfClouds({ mode, example, nonStandard, conditions }: Series): boolean {
  return mode !== "local" && !example && nonStandard.length === 0 && conditions.warmth !== "warm";
}

function fromRuns({ median, measurement }: MeasuredRow): StartUp {
  const { series, variant, successRate, runs, lastMeasuredAt, unranked } = measurement;
  const { vcpu, memoryGiB } = series.conditions;
  return {
    from: "runs",
    group: series.id,
    source: series.source,
    date: lastMeasuredAt?.slice(0, 10) ?? null,
    launch: String(series.parameters.launch ?? "burst"),
    size: vcpu && memoryGiB ? `${vcpu} vCPU and ${memoryGiB} GiB` : null,
    medianMs: median,
    successRate,
    runs,
    variant,
    unranked,
  };
}

/** A profile's own start-up may be rescaled or assumed, so only the medians that it cites are taken. */
function fromCitations({ id, startup, burst }: Profile): StartUp[] {
  return Object.entries({ sequential: startup, burst }).flatMap(([launch, figure]) => {
    const cited = figure?.kind === "assumed" ? [] : (figure?.citations ?? []);
    return cited
      .filter(({ provider, kind, statistic }) => provider === id && kind === "measured" && statistic === "median")
      .map(({ dataset, metric, source, date, size, value }) => ({
        from: "published" as const,
        group: `${dataset} ${metric}`,
        source: { name: SOURCE_NAMES[dataset] ?? dataset, url: source },
        date,
        launch,
        size: size ?? null,
        medianMs: value,
        successRate: null,
      }));
  });
}

/** Each cloud provider's measured start-ups: those of this host's runs first, then those that its profile cites. */
export async function startUps(shelf: Shelf): Promise<StartUps> {
  const rows: MeasuredRow[] = [];
  for (const series of (await shelf.series("tti")).filter(speaksOfClouds)) rows.push(...(await rowsOf(shelf, series)));
  const providers = providerProfiles().map((profile) => {
    const { id, name } = profile;
    return { id, name, startUps: [...rows.filter((row) => row.id === id).map(fromRuns), ...fromCitations(profile)] };
  });
  return { providers };
}
