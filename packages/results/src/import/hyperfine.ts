import { summarize } from "@arena/scoring";
import * as z from "zod";
import { InputError } from "../internal/errors.ts";
import { checkShape } from "../internal/json.ts";
import { FILE_LIMITS } from "../internal/limits.ts";
import type { Trial } from "../record/trial.ts";
import { checkTrialCount, importedRun, isRecord, listOf } from "./checks.ts";
import type { Importer, InputFile, Stated } from "./importer.ts";

const seconds = z.number().nonnegative().max(1e12);
const figure = z.number().nullish();

const resultSchema = z.object({
  command: z.string(),
  times: listOf(seconds, FILE_LIMITS.trials),
  /** Null for a process that a signal ended. Old releases of hyperfine wrote none. */
  exit_codes: listOf(z.int().nullable(), FILE_LIMITS.trials).optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  mean: figure,
  stddev: figure,
  median: figure,
  min: figure,
  max: figure,
});
type HyperfineResult = z.infer<typeof resultSchema> & { provider: string };

const FIGURES = ["mean", "stddev", "median", "min", "max"] as const;

/** A command that was timed twice is told apart by its parameters, or else by its position. */
function named(results: z.infer<typeof resultSchema>[]): HyperfineResult[] {
  const labels = results.map(({ command, parameters = {} }) => {
    const values = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
    const repeated = results.filter((other) => other.command === command).length > 1;
    return repeated && values.length > 0 ? `${command} (${values.join(", ")})` : command || "(empty command)";
  });
  return results.map((result, i) => {
    const label = labels[i] as string;
    return { ...result, provider: labels.indexOf(label) === labels.lastIndexOf(label) ? label : `${label} (${i + 1})` };
  });
}

function trialsOf({ provider, times, exit_codes: codes }: HyperfineResult): Trial[] {
  return times.map((time, index) => {
    const common = { provider, index, round: 0 };
    const code = codes ? codes[index] : 0;
    if (code === 0) return { ...common, outcome: "success", metrics: { timeMs: time * 1000 } };
    const message = code === null ? "ended by a signal" : `exit code ${code}`;
    return { ...common, outcome: "provider-failure", failure: { class: "error", step: "command", message } };
  });
}

/** hyperfine's own figures are in seconds, and include the runs that failed. */
function figuresOf({ provider, times }: HyperfineResult) {
  if (times.length === 0) return { provider };
  const { mean, median, min, max } = summarize(times);
  const squares = times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
  return {
    provider,
    mean,
    median,
    min,
    max,
    stddev: times.length > 1 ? Math.sqrt(squares / (times.length - 1)) : null,
  };
}

function read({ json, name }: InputFile): Stated {
  const results = named(checkShape(listOf(resultSchema, FILE_LIMITS.providers), json.results, name, ["results"]));
  checkTrialCount(
    results.reduce((sum, { times }) => sum + times.length, 0),
    name,
  );
  for (const [i, { times, exit_codes: codes }] of results.entries()) {
    if (!codes || codes.length === times.length) continue;
    const counts = `${times.length} times and ${codes.length} exit codes`;
    throw new InputError(`${name}, at results[${i}]: ${counts}. Export it from hyperfine again.`);
  }
  const unchecked = results.some(({ exit_codes }) => !exit_codes);
  const run = importedRun({
    id: "hyperfine",
    family: "timings",
    providers: results.map(({ provider }) => ({ id: provider })),
    trials: results.flatMap(trialsOf),
    warnings: unchecked ? ["The file has no exit codes, so every run is taken for a success."] : [],
  });
  const rows = results.map((result) => ({
    provider: result.provider,
    ...Object.fromEntries(FIGURES.flatMap((key) => (result[key] == null ? [] : [[key, result[key]]]))),
  }));
  return { run, rows, recompute: () => results.map(figuresOf) };
}

/** What `hyperfine --export-json` writes. Each command is a provider, and each run a trial. */
export const hyperfine: Importer = {
  id: "hyperfine",
  description: "hyperfine's --export-json",
  detects: ({ json: { results } }) =>
    Array.isArray(results) && isRecord(results[0]) && ("command" in results[0] || "times" in results[0]),
  read,
};
