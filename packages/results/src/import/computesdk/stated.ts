import { FAMILY_FORMULAS, type FiguresByMetric, formulaScore } from "@arena/scoring";
import type { Run } from "../../record/run.ts";
import { report } from "../../report/report.ts";
import { isRecord } from "../checks.ts";
import type { StatedRow } from "../importer.ts";
import { ACTION_METRICS } from "./kinds.ts";
import type { ComputeSdkRow } from "./schema.ts";

const isAmount = (value: unknown) => Number.isFinite(value) && (value as number) >= 0;

/** A row's summary, under the names of Arena's report. */
export function statedRow({ provider, summary, compositeScore, successRate }: ComputeSdkRow): StatedRow {
  const { perActionType, ...metrics } = summary ?? {};
  const actions = Object.entries(isRecord(perActionType) ? perActionType : {});
  const all = [...Object.entries(metrics), ...actions.map(([type, of]) => [ACTION_METRICS.get(type) ?? type, of])];
  const renamed = (figures: unknown) => {
    if (!isRecord(figures)) return figures;
    const { avg, ...rest } = figures;
    return avg === undefined ? rest : { ...rest, mean: avg };
  };
  return {
    provider,
    ...(compositeScore != null && { score: compositeScore }),
    ...(successRate != null && { successRate }),
    metrics: Object.fromEntries(all.map(([metric, figures]) => [metric, renamed(figures)])),
  };
}

/** For browser actions: the score that a row's own rounded summary gives, when that is the score that it states. */
export function scoreFromSummary(
  { family, trials }: Pick<Run, "family" | "trials">,
  row: StatedRow,
): number | undefined {
  if (family !== "browser-actions" || typeof row.score !== "number") return undefined;
  const [terms, figures] = [FAMILY_FORMULAS[family], row.metrics as FiguresByMetric];
  if (!terms.every(({ metric, statistic }) => isAmount(figures[metric]?.[statistic]))) return undefined;
  const own = trials.filter(({ provider }) => provider === row.provider);
  const successes = own.filter(({ outcome }) => outcome === "success").length;
  const computed = formulaScore(terms, figures, successes / Math.max(1, own.length));
  return Math.abs(computed - row.score) <= 0.0051 ? computed : undefined;
}

/**
 * The figures that the trials give. Some files are scored from their rounded summary, and half a hundredth of an action
 * a second is worth 0.02 points. Such a score is accepted, since the summary is itself checked against the trials.
 */
export function recompute(run: Run, rows: StatedRow[]): StatedRow[] {
  return report(run, { rules: "computesdk" }).standings.map((standing) => {
    const stated = rows.find(({ provider }) => provider === standing.provider);
    return { ...standing, score: (stated && scoreFromSummary(run, stated)) ?? standing.score };
  });
}
