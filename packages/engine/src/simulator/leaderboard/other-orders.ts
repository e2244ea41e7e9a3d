import { type CompositeParts, composite, ranks, reliability } from "@arena/scoring";
import { DATASETS, type Dataset } from "../../providers/measurements/series.ts";
import { costUsd, sizeOf } from "../../providers/prices/price.ts";
import { usdPerSecond } from "../../providers/prices/tariff.ts";
import { type Model, modelOf } from "../bundle/bundle.ts";
import { currentBundle } from "../bundle/frozen.ts";
import { profilesIn } from "../profiles/field.ts";
import type { Profiles } from "../profiles/file.ts";
import { attempt, MEDIAN_LUCK } from "../races/trial.ts";

function orders(datasets: readonly Dataset[]): Dataset[][] {
  if (datasets.length === 0) return [[]];
  return datasets.flatMap((first) => orders(datasets.filter((one) => one !== first)).map((rest) => [first, ...rest]));
}

function contenderOf(model: Model) {
  const price = { usdPerSecond: usdPerSecond(model.tariff, sizeOf()) };
  const workloads = currentBundle.workloads.map((work) => {
    const { totalMs, execMs } = attempt(model, work, false, MEDIAN_LUCK).metrics;
    const chance = reliability(model.successRate, model.stability, execMs);
    return { totalMs, costUsd: costUsd(price, execMs), reliability: chance };
  });
  return { name: model.id, workloads };
}

export interface Contest {
  /** The providers that the official table ranks. The unranked move nobody's score. */
  ranked: readonly string[];
  profiles?: Profiles;
  weights?: CompositeParts;
}

/** The composite reads only each workload's median trial, so another order needs that trial and no whole run. */
export function scoresIn(order: readonly Dataset[], { ranked, profiles, weights }: Contest) {
  const field = profilesIn(order, profiles).filter(({ id }) => ranked.includes(id));
  return composite(field.map(modelOf).map(contenderOf), { weights });
}

/** Each provider's ranks when the data sets are preferred in every other order. */
export function ranksInOtherOrders(contest: Contest): Map<string, number[]> {
  const found = new Map(contest.ranked.map((id) => [id, [] as number[]]));
  if (found.size === 0) return found;
  for (const order of orders(DATASETS).slice(1)) {
    const scores = scoresIn(order, contest);
    const places = ranks(scores.map(({ score }) => score));
    for (const [i, { name }] of scores.entries()) found.get(name)?.push(places[i] as number);
  }
  return found;
}
