import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { type Run, rulesFor } from "@arena/results";
import { conditionsKey, overridesOf, PUBLISHED_FAMILIES } from "@arena/results/internal";
import { sha256 } from "../../base/ids.ts";
import type { series } from "../../database/tables/benchmarks.ts";
import type { runs } from "../../database/tables/runs.ts";

const PART_BYTES = 256 * 1024;
const SERIES_ID_LENGTH = 16;

export type RunRow = typeof runs.$inferInsert;

/** A run as the store takes it. */
export interface PackedRun {
  row: RunRow;
  parts: Uint8Array[];
  kind?: (typeof series.$inferSelect)["kind"];
}

/** `reasons` repeats what a run says in words, and older releases took their fingerprints without it. */
function withSortedKeys(key: string, value: unknown): unknown {
  if (key === "reasons") return undefined;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A run against another endpoint than the provider's own must never be pooled with the real service's. */
export const departuresOf = (run: Run) => [...(run.nonStandard ?? []), ...overridesOf(run)];

/** Only a measured run of a benchmark family belongs to a series, and only a series reaches a page. */
function kindOf(run: Run): PackedRun["kind"] {
  const { mode, conditions, parameters } = run;
  const family = PUBLISHED_FAMILIES.find((id) => id === run.family);
  if (!family || mode === "simulated") return undefined;
  const { name, url, licence } = run.source ?? {};
  const source = name === undefined ? null : { name, licence, url: /^https?:\/\//i.test(url ?? "") ? url : undefined };
  const vantage = run.host?.vantage ?? null;
  return {
    family,
    mode,
    source,
    vantage,
    conditions,
    parameters,
    nonStandard: departuresOf(run),
    rules: rulesFor(run),
  };
}

/** A text as gzipped parts. */
export async function slice(raw: string): Promise<Uint8Array[]> {
  const bytes = Buffer.from(raw);
  const starts = Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, part) => part * PART_BYTES);
  return Promise.all(starts.map((at) => promisify(gzip)(bytes.subarray(at, at + PART_BYTES))));
}

/** `run` is what `raw` reads as. */
export function summarizeRun(raw: string, run: Run): Omit<PackedRun, "parts"> {
  const kind = kindOf(run);
  const seriesKey = JSON.stringify([conditionsKey(run), departuresOf(run).sort()]);
  const started = run.startedAt === undefined ? undefined : new Date(run.startedAt);
  const row = {
    id: sha256(raw),
    fingerprint: sha256(JSON.stringify(run, withSortedKeys)),
    family: run.family,
    mode: run.mode,
    series: kind ? sha256(seriesKey).slice(0, SERIES_ID_LENGTH) : null,
    startedMs: started?.getTime() ?? 0,
    about: {
      status: run.status,
      startedAt: started?.toISOString() ?? null,
      vantage: run.host?.vantage ?? null,
      source: run.source?.name ?? null,
      providers: run.providers.map(({ id }) => id),
      trials: run.trials.length,
    },
  };
  return { row, kind };
}

/** The bytes of one part, or of several that have been joined. */
export const unpack: (gzipped: Uint8Array) => Promise<Buffer> = promisify(gunzip);
