import { formatReliability } from "@arena/results";
import { computesdkStartup } from "../../providers/measurements/computesdk-startup.ts";
import { sandboxBench } from "../../providers/measurements/sandbox-bench.ts";
import { cite, type Dataset, type DatasetSeries } from "../../providers/measurements/series.ts";
import { daysBetween, latest, median } from "../../providers/numbers.ts";
import { PROFILES_DATE } from "../../providers/sources.ts";
import { SIMULATOR_ASSUMPTIONS } from "./assumptions.ts";
import { cited } from "./merge.ts";
import { assumed, FACTORS, type Factor, type ProfileFigures, restsOnMeasurement, type Sourced } from "./profile.ts";

const RECENT_DAYS = SIMULATOR_ASSUMPTIONS.recentDays.value;

export const isRecent = (date: string | undefined, setDate: string): boolean =>
  date !== undefined && daysBetween(date, setDate) <= RECENT_DAYS;

const RATES: Partial<Record<Dataset, DatasetSeries>> = {
  "sandbox-bench": sandboxBench.successRate,
  computesdk: computesdkStartup.successRate,
};

/** A rate is a probability in every data set, so none is scaled. */
export function deriveSuccessRate(order: readonly Dataset[]): (provider: string) => Sourced<number> {
  const series = order.flatMap((dataset) => RATES[dataset] ?? []);
  const published = (provider: string) =>
    series.flatMap((rates) => cite(rates, provider) ?? []).filter(({ date }) => isRecent(date, PROFILES_DATE));
  // No source gives the cause of a failure, and a run with no success at all is as likely a fault of its own account.
  const recent = (provider: string) => published(provider).find(({ value }) => value > 0);
  const covered = new Set(series.flatMap(({ values }) => Object.keys(values)));
  const typical = median([...covered].flatMap((provider) => recent(provider)?.value ?? []));
  return (provider) => {
    const rate = recent(provider);
    if (rate) {
      const note = `The published rate: ${formatReliability(rate.value)} of ${rate.n} attempts.`;
      return { value: rate.value, ...cited("measured", [rate], note) };
    }
    const why =
      published(provider).length > 0
        ? "Its one recent run had no success and gives no cause, which makes the rate unknown and not zero"
        : `It has no rate from the last ${RECENT_DAYS} days`;
    return assumed(typical, `${why}, so it gets the field's median.`);
  };
}

/** Only a success gives a timing, so the newest measured timing dates one. So does a measured rate above 0. */
export function lastSuccessOf(figures: ProfileFigures): string | undefined {
  const { startup, burst, staggered, roundTrip, devBuild, successRate } = figures;
  const witnesses = [startup, burst, staggered, roundTrip, devBuild, ...FACTORS.map((factor) => figures[factor])];
  if (successRate.value > 0) witnesses.push(successRate);
  return latest(witnesses.map((figure) => (restsOnMeasurement(figure) ? figure?.date : undefined)));
}

/** A rank needs a measurement in enough of these: compute, disk and network. */
const RESOURCES: Factor[][] = [["cpu", "build"], ["io", "smallFiles"], ["network"]];

export function whyProvisional(figures: ProfileFigures, setDate: string): string | undefined {
  const factors = RESOURCES.filter((group) => group.some((factor) => restsOnMeasurement(figures[factor]))).length;
  const lacks = [
    !restsOnMeasurement(figures.startup) && "no measured start-up",
    factors < SIMULATOR_ASSUMPTIONS.factorsForRank.value &&
      `fewer than ${SIMULATOR_ASSUMPTIONS.factorsForRank.value} of compute, disk and network measured`,
    !isRecent(lastSuccessOf(figures), setDate) && `no success on record in ${RECENT_DAYS} days`,
  ].filter(Boolean);
  return lacks.length > 0 ? `provisional: ${lacks.join(", ")}` : undefined;
}
