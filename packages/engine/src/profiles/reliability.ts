import { computesdkStartup } from "../evidence/computesdk-startup.ts";
import { sandboxBench } from "../evidence/sandbox-bench.ts";
import { cite, type Dataset, type Series } from "../evidence/series.ts";
import { PROFILES_DATE } from "../evidence/sources.ts";
import { SIMULATOR_ASSUMPTIONS } from "./assumptions.ts";
import { measured } from "./merge.ts";
import { daysBetween, latest, median } from "./numbers.ts";
import { assumed, FACTORS, type Figures, type Sourced } from "./profile.ts";

const RECENT_DAYS = SIMULATOR_ASSUMPTIONS.recentDays.value;

export const isRecent = (date: string | undefined, setDate: string): boolean =>
  date !== undefined && daysBetween(date, setDate) <= RECENT_DAYS;

const RATES: Partial<Record<Dataset, Series>> = {
  "sandbox-bench": sandboxBench.successRate,
  computesdk: computesdkStartup.successRate,
};

/** A rate is a probability in every data set, so none is scaled. */
export function deriveSuccessRate(order: readonly Dataset[]): (provider: string) => Sourced<number> {
  const series = order.flatMap((dataset) => RATES[dataset] ?? []);
  const recent = (provider: string) =>
    series.flatMap((rates) => cite(rates, provider) ?? []).find(({ date }) => isRecent(date, PROFILES_DATE));
  const covered = new Set(series.flatMap(({ values }) => Object.keys(values)));
  const typical = median([...covered].flatMap((provider) => recent(provider)?.value ?? []));
  return (provider) => {
    const rate = recent(provider);
    if (!rate)
      return assumed(typical, `It has no rate from the last ${RECENT_DAYS} days, so it gets the field's median.`);
    return { value: rate.value, ...measured([rate], `The published rate, over ${rate.n} attempts.`) };
  };
}

/** Only a success gives a timing, so the newest measured timing dates one. So does a measured rate above 0. */
export function lastSuccessOf(figures: Figures): string | undefined {
  const { startup, burst, staggered, roundTrip, devBuild, successRate } = figures;
  const witnesses = [startup, burst, staggered, roundTrip, devBuild, ...FACTORS.map((factor) => figures[factor])];
  if (successRate.value > 0) witnesses.push(successRate);
  return latest(witnesses.map((figure) => (figure?.kind === "measured" ? figure.date : undefined)));
}

export function whyProvisional(figures: Figures, setDate: string): string | undefined {
  const factors = FACTORS.filter((factor) => figures[factor].kind === "measured").length;
  const lacks = [
    figures.startup.kind !== "measured" && "no measured start-up",
    factors < SIMULATOR_ASSUMPTIONS.factorsForRank.value && `${factors} of 3 factors measured`,
    !isRecent(lastSuccessOf(figures), setDate) && `no success on record in ${RECENT_DAYS} days`,
  ].filter(Boolean);
  return lacks.length > 0 ? `provisional: ${lacks.join(", ")}` : undefined;
}
