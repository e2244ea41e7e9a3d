import * as z from "zod";
import { InputError } from "../internal/errors.ts";
import { checkShape } from "../internal/json.ts";
import { FILE_LIMITS } from "../internal/limits.ts";
import { replayRecordSchema } from "../record/replay.ts";
import { RUN_FORMAT, RUN_VERSION, type Run, runSchema } from "../record/run.ts";
import { trialSchema } from "../record/trial.ts";
import { report } from "../report/report.ts";
import { checkTrialCount } from "./checks.ts";
import type { Importer, Stated, StatedRow } from "./importer.ts";
import { upgradeReasons } from "./upgrade.ts";

/** The figures that a run file states. Intervals are left to the report: they follow from the same trials. */
function summaryOf(run: Run): StatedRow[] {
  return report(run, { intervals: false }).standings.map(
    ({ provider, rank, score, successRate, outcomes, metrics }) => ({
      provider,
      rank,
      score,
      successRate,
      outcomes,
      metrics: Object.fromEntries(
        Object.entries(metrics).map(([name, { n, median, mean, p95, p99 }]) => [name, { n, median, mean, p95, p99 }]),
      ),
    }),
  );
}

/** A run file: the record and its summary, with one trial a line so that it diffs well. */
export function serializeRun(run: Run): string {
  const { trials, ...rest } = run;
  const head = JSON.stringify({ ...rest, summary: { standings: summaryOf(run) } }, null, 2).slice(0, -2);
  const lines = trials.map((trial) => `\n    ${JSON.stringify(trial)}`);
  return `${head},\n  "trials": [${lines.join(",")}\n  ]\n}\n`;
}

const rowsSchema = z.array(z.looseObject({ provider: z.string() }));
const summarySchema = z.object({ standings: z.array(z.unknown()).max(FILE_LIMITS.providers).pipe(rowsSchema) });
const MOST_VALUES_IN_A_PART = 50_000;

function countValues(value: unknown): number {
  if (typeof value !== "object" || value === null) return 1;
  let count = 1;
  for (const item of Array.isArray(value) ? value : Object.values(value)) count += countValues(item);
  return count;
}

/** A schema reports every fault that it finds, which for a large broken part takes more memory than the file. */
function checkPart(part: unknown, name: string, what: string): void {
  if (countValues(part) > MOST_VALUES_IN_A_PART) {
    throw new InputError(`${name}: ${what} is too large: the limit is ${MOST_VALUES_IN_A_PART} values.`);
  }
}

/** A replay's record has a row for each step, call and gap. They are checked one by one, as trials are, and the rest is given. */
function checkReplayRows(replay: unknown, name: string): unknown {
  const rows = z.array(z.unknown());
  const outline = z.looseObject({ steps: rows, timeline: z.looseObject({ calls: rows, gaps: rows }).optional() });
  const { steps, timeline, ...rest } = checkShape(outline, replay, name, ["replay"]);
  const { steps: stepRows, timeline: timelineRows } = replayRecordSchema.shape;
  for (const [i, step] of steps.entries()) checkShape(stepRows.element, step, name, ["replay", "steps", i]);
  for (const list of ["calls", "gaps"] as const) {
    const schema: z.ZodType = timelineRows.unwrap().shape[list].element;
    for (const [i, row] of timeline?.[list].entries() ?? [])
      checkShape(schema, row, name, ["replay", "timeline", list, i]);
  }
  return rest;
}

export function readRunFile(json: Record<string, unknown>, name: string): Stated {
  if (typeof json.version === "number" && json.version > RUN_VERSION) {
    throw new InputError(
      `${name} is a version ${json.version} run file, and this Arena reads ${RUN_VERSION}. Upgrade.`,
    );
  }
  const raw = checkShape(z.array(z.unknown()), json.trials, name, ["trials"]);
  checkTrialCount(raw.length, name);
  const head = { ...json, trials: [] };
  const replay = json.replay === undefined ? undefined : checkReplayRows(json.replay, name);
  checkPart({ ...head, replay }, name, "the run, without its trials,");
  const run = upgradeReasons(checkShape(runSchema, head, name));
  run.trials = raw.map((trial, i) => {
    checkPart(trial, name, `trials[${i}]`);
    return checkShape(trialSchema, trial, name, ["trials", i]);
  });
  const summary = checkShape(summarySchema.optional(), json.summary, name, ["summary"]);
  return { run, rows: summary?.standings, recompute: () => summaryOf(run) };
}

export const runFile: Importer = {
  id: "arena",
  description: "an Arena run file",
  detects: ({ json }) => json.format === RUN_FORMAT,
  read: ({ json, name }) => readRunFile(json, name),
};
