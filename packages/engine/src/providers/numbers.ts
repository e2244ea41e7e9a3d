import { quantile } from "@arena/scoring";

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Four significant digits: more than any source supports, and few enough to check with a calculator. */
export const tidy = (value: number): number => Number(value.toPrecision(4));

export const DAY_MS = 86_400_000;

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The latest of some ISO dates. */
export const latest = (dates: readonly (string | undefined)[]): string | undefined =>
  dates.reduce((best, date) => (date !== undefined && (best === undefined || date > best) ? date : best), undefined);
