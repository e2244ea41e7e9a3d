import { providerProfiles } from "@arena/engine";
import { publishedStartUps } from "@arena/engine/internal";
import type { StartUp, StartUps } from "../schemas/measurements.ts";
import type { Series } from "../schemas/runs.ts";
import { type MeasuredRow, rowsOf } from "./measurements.ts";
import type { Shelf } from "./pages/shelf.ts";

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

/** Each cloud provider's measured start-ups: those of this host's runs first, then the published ones. */
export async function startUps(shelf: Shelf): Promise<StartUps> {
  const rows: MeasuredRow[] = [];
  for (const series of (await shelf.series("tti")).filter(speaksOfClouds)) rows.push(...(await rowsOf(shelf, series)));
  const providers = providerProfiles().map(({ id, name }) => {
    return { id, name, startUps: [...rows.filter((row) => row.id === id).map(fromRuns), ...publishedStartUps(id)] };
  });
  return { providers };
}
