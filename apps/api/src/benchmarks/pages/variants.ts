import { families, InputError, type ReportOptions, type Rules } from "@arena/results";
import { unknownName, VIEW_STATISTICS } from "@arena/results/internal";
import type { BenchmarkQuery, Series } from "../../schemas/runs.ts";

/** One way to score a run. */
export type Variant = ReportOptions & { rules: Rules };

export function variantName({ rules = "arena", view }: ReportOptions): string {
  return view ? `${rules} ${view.metric} ${view.statistic}` : rules;
}

function viewsOf({ family }: Pick<Series, "family">): readonly string[] | undefined {
  const { ranking } = families[family];
  return ranking.by === "metric" ? ranking.views : undefined;
}

/** Checks a visitor's selectors. Each way to score a run has one spelling, which bounds what visitors can have stored. */
export function variantFor(series: Pick<Series, "family" | "rules">, query: BenchmarkQuery): Variant {
  const { id, headline } = families[series.family];
  const { rules = "arena", view: metric = headline, statistic = "median" } = query;
  if (!series.rules.includes(rules)) throw new InputError(`These runs cannot be shown under the ${rules} rules.`);
  if (metric === headline && statistic === "median") return { rules };
  const views = viewsOf(series);
  if (!views) throw new InputError(`The ${id} family has no views, so it takes no choice of view or statistic.`);
  if (!views.includes(metric)) throw new InputError(unknownName(`${id} view`, metric, views));
  return { rules, view: { metric, statistic } };
}

/** Every way in which a series' runs can be scored. */
export function variantsOf(series: Pick<Series, "family" | "rules">): Variant[] {
  const choices = viewsOf(series)?.flatMap((view) => VIEW_STATISTICS.map((statistic) => ({ view, statistic })));
  return series.rules.flatMap((rules) => (choices ?? [{}]).map((choice) => variantFor(series, { ...choice, rules })));
}

/** The one spelling of a page's choices, as a query. */
export function queryOf({ rules, view }: Variant, chosen: Record<string, string | undefined> = {}): string {
  const all = {
    ...chosen,
    rules: rules === "arena" ? undefined : rules,
    view: view?.metric,
    statistic: view?.statistic,
  };
  return String(new URLSearchParams(Object.entries(all).filter((pair): pair is [string, string] => !!pair[1])));
}
