import type { PublishedFamily } from "@arena/results";
import type { Benchmark } from "../../schemas/runs.ts";
import { queryOf, type Variant } from "./variants.ts";

export const DIGESTS_A_FILE = 30;

export type FamilyFile = Pick<Benchmark, "series" | "withdrawn">;

/**
 * The parts that a static site keeps of its benchmark pages. Neighbouring days share most of their history, so whole
 * answers would repeat it hundreds of times.
 */
export const sitePaths = {
  family: (family: PublishedFamily) => `/api/families/${family}`,
  runs: (series: string) => `/api/series/${series}/runs`,
  pooled: (series: string, variant: Variant) => `/api/series/${series}/pooled?${queryOf(variant)}`,
  /** File 0 holds the newest runs. */
  digests: (series: string, variant: Variant, file: number) =>
    `/api/series/${series}/digests-${file}?${queryOf(variant)}`,
  run: (id: string) => `/api/runs/${id}/about`,
  report: (id: string, variant: Variant) => `/api/runs/${id}/report?${queryOf(variant)}`,
};

/** Whether a provider's name can be spelt in a file's, which has room for 255 bytes. */
export function fitsAFileName(name: string): boolean {
  const isWellFormed = !/\p{Surrogate}|^\.{1,2}$/u.test(name);
  return isWellFormed && name.replace(/[^a-z0-9-]/gu, (odd) => `_${odd.codePointAt(0)?.toString(16)}_`).length <= 150;
}
