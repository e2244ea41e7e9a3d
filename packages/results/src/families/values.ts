import type { Trial } from "../record/trial.ts";
import type { FamilyDefinition, MetricDefinition } from "./definition.ts";

export function metricOf(family: FamilyDefinition, name: string = family.headline): MetricDefinition {
  const metric = family.metrics.find((candidate) => candidate.name === name);
  if (!metric) throw new RangeError(`The ${family.id} family has no metric ${name}.`);
  return metric;
}

/** What one trial gives for a metric: one value, a series, or nothing. A failure gives only the phases it completed. */
export function valuesOf(trial: Trial, metric: MetricDefinition): readonly number[] {
  if (metric.variant !== undefined && trial.variant !== metric.variant) return [];
  if (trial.outcome === "provider-failure") {
    const completed = trial.completedPhases?.[metric.name];
    return completed === undefined ? [] : [completed];
  }
  if (trial.outcome !== "success") return [];
  const single = trial.metrics[metric.name];
  return metric.derive?.(trial) ?? trial.series?.[metric.name] ?? (single === undefined ? [] : [single]);
}
