import * as z from "zod";
import type { FamilyDefinition, MetricDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { valuesOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { FILE_LIMITS } from "../internal/limits.ts";
import { quoted } from "../internal/nearest-name.ts";
import { RUN_FORMAT, RUN_VERSION, type Run } from "../record/run.ts";
import { type FailureClass, isExcuse, type Trial } from "../record/trial.ts";

const MOST_WORKLOADS = 100;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A comment or a Markdown fence may stand above it, which the parser then names as the fault. */
export const opensLikeJson = (text: string) => /^\s*((\/[/*]|#|```).*[\r\n]\s*)?[{[]/.test(text.slice(0, 65_536));

/** A list whose length is checked before its items are, so that a huge broken one is refused quickly. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item));
}

/** A moment with its zone, however it was written, as UTC. */
export const timestamp = z
  .string()
  .transform((stamp) => stamp.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2"))
  .pipe(z.iso.datetime({ offset: true, error: "give a date, time and zone, as 2026-04-20T01:07:23Z" }))
  .transform((stamp) => new Date(stamp).toISOString());

/** The outcome and failure of a trial that did not succeed. */
export function failedWith(cause: FailureClass, step: string, message: string) {
  return isExcuse(cause)
    ? ({ outcome: "excused", failure: { step, message, class: cause } } as const)
    : ({ outcome: "provider-failure", failure: { step, message, class: cause } } as const);
}

export function checkTrialCount(count: number, name: string): void {
  if (count > FILE_LIMITS.trials) {
    throw new InputError(`${name} has too many trials: the limit is ${FILE_LIMITS.trials}. Split it.`);
  }
}

type Imported = Pick<Run, "id" | "family" | "providers" | "trials"> & Partial<Run>;

export function importedRun(fields: Imported): Run {
  const blank = { parameters: {}, conditions: {}, versions: {}, warnings: [] };
  return { format: RUN_FORMAT, version: RUN_VERSION, mode: "imported", status: "complete", ...blank, ...fields };
}

/** The figures that a success must have. */
function neededMetrics({ metrics, headline, ranking }: FamilyDefinition): MetricDefinition[] {
  if (ranking.by === "checks") return [];
  const scored = ranking.by === "score" ? ranking.terms.filter(({ floor }) => floor === undefined) : [];
  const needed = [headline, ...scored.map(({ metric }) => metric), ...(ranking.by === "composite" ? ["execMs"] : [])];
  return metrics.filter(({ name }) => needed.includes(name));
}

const lacks = (trial: Trial, metric: MetricDefinition) =>
  (metric.variant === undefined || metric.variant === trial.variant) && valuesOf(trial, metric).length === 0;

/** What the schema cannot say: that the parts of a run agree with one another. */
export function checkRun(run: Run, name: string): void {
  const refuse = (problem: string) => new InputError(`${name}: ${problem}.`);
  if (run.providers.length > FILE_LIMITS.providers) {
    throw refuse(`too many providers: the limit is ${FILE_LIMITS.providers}`);
  }
  if (new Set(run.trials.map(({ workload }) => workload)).size > MOST_WORKLOADS) {
    throw refuse(`too many workloads: the limit is ${MOST_WORKLOADS}`);
  }
  const listed = new Set<string>();
  for (const { id, model } of run.providers) {
    if (listed.has(id)) throw refuse(`the provider ${quoted(id)} is listed twice. Give each a name of its own`);
    if (model && run.mode !== "simulated") throw refuse(`${quoted(id)} has a simulator's model in a ${run.mode} run`);
    listed.add(id);
  }
  const seen = new Set<string>();
  const needed = neededMetrics(families[run.family]);
  for (const trial of run.trials) {
    const which = () => `trial ${trial.index} of ${quoted(trial.provider)}`;
    if (!listed.has(trial.provider)) throw refuse(`${which()} belongs to no listed provider`);
    const key = `${trial.index}\0${trial.provider}\0${trial.workload}\0${trial.variant}`;
    if (seen.has(key)) throw refuse(`${which()} appears twice`);
    seen.add(key);
    const missing = trial.outcome === "success" && needed.find((metric) => lacks(trial, metric))?.name;
    if (missing) throw refuse(`${which()} is a success with no ${missing}`);
  }
}
