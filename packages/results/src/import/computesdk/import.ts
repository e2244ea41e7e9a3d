import { families } from "../../families/index.ts";
import { InputError } from "../../internal/errors.ts";
import { checkShape } from "../../internal/json.ts";
import { quoted } from "../../internal/nearest-name.ts";
import { plural } from "../../internal/numbers.ts";
import type { Family, Participant, RunParameters } from "../../record/run.ts";
import type { Success, Trial } from "../../record/trial.ts";
import { detectEra } from "../../report/computesdk-eras.ts";
import { REPORTED_SUCCESS, rejectedDetails, SOURCE } from "../../report/computesdk-rules.ts";
import { checkTrialCount, failedWith, importedRun, isRecord } from "../checks.ts";
import { classify } from "../excuses.ts";
import type { Importer, InputFile, Stated } from "../importer.ts";
import { type IterationReading, KINDS, type Kind } from "./kinds.ts";
import { type ComputeSdkFile, type ComputeSdkRow, fileSchema, type Iteration, readIteration } from "./schema.ts";
import { recompute, scoreFromSummary, statedRow } from "./stated.ts";

function kindOf({ results, config }: ComputeSdkFile, name: string): Kind {
  const modes = [...new Set(results.flatMap(({ mode }) => mode ?? []))];
  const labels = modes.map((mode) => quoted(mode)).join(" and ");
  if (modes.length > 1) throw new InputError(`${name} mixes the modes ${labels}. Give each a file of its own.`);
  const mode = modes[0] ?? config?.mode;
  const marked = ({ mark }: Kind) =>
    results.some((row) => [row.summary, ...row.iterations].some((part) => isRecord(part) && mark in part));
  const kind = KINDS.find((each) => mode !== undefined && each.modes.includes(mode));
  const found = modes.length > 0 ? kind : (kind ?? KINDS.find(marked));
  if (found) return found;
  const known = KINDS.flatMap((each) => each.modes).join(", ");
  throw new InputError(
    `${name} is a kind of ComputeSDK file that Arena cannot read (${labels || "no mode"}). It reads: ${known}.`,
  );
}

function trialsOf(provider: string, iterations: Iteration[], readings: IterationReading[], family: Family): Trial[] {
  const messages = iterations.map(({ error }, index) => error || readings[index]?.fault);
  const anySucceeded = messages.some((message) => !message);
  const causes = new Map(
    [...new Set(messages)].map((text) => [text, text ? classify(text, anySucceeded) : "error"] as const),
  );
  const { phases = [], ranking } = families[family];
  return readings.map(({ metrics, series, variant, countsAnyway, succeedsAnyway, impossible }, index): Trial => {
    const [message, { error, figures }] = [messages[index], iterations[index] as Iteration];
    const rejected = impossible && (!message || countsAnyway) && rejectedDetails(impossible);
    if (!message) {
      // Written without a spread, which would give each trial a shape of its own and slow all that reads them.
      const trial: Success = { provider, index, round: 0, outcome: "success", metrics };
      if (variant !== undefined) trial.variant = variant;
      if (series) trial.series = series;
      if (rejected) trial.details = rejected;
      return trial;
    }
    const { phasesCompleted } = figures;
    const singles = Object.entries(metrics);
    const details = {
      ...rejected,
      ...(phasesCompleted !== undefined && { phasesCompleted }),
      ...(succeedsAnyway && { [REPORTED_SUCCESS]: true }),
    };
    return {
      provider,
      index,
      round: 0,
      ...(variant !== undefined && { variant }),
      ...(countsAnyway && { reported: { ...Object.fromEntries(singles.map(([key, ms]) => [key, [ms]])), ...series } }),
      ...(ranking.by === "phases" && {
        completedPhases: Object.fromEntries(
          singles.filter(([key]) => phases.slice(0, phasesCompleted ?? phases.length).includes(key)),
        ),
      }),
      ...(Object.keys(details).length > 0 && { details }),
      ...failedWith(error ? (causes.get(message) ?? "error") : "wrong-output", "iteration", message),
    };
  });
}

function impossibleTimesWarning(provider: string, readings: IterationReading[]): string[] {
  const affected = readings.flatMap(({ impossible }) => (impossible ? [Object.keys(impossible)] : []));
  if (affected.length === 0) return [];
  const names = [...new Set(affected.flat())].join(", ");
  const where = `${provider}: in ${plural(affected.length, "trial")}`;
  return [`${where}, phase times (${names}) cannot fit in the build's total. Arena's rules do not use them.`];
}

function participantOf({ provider, iterations, skipReason }: ComputeSdkRow, family: Family): Participant {
  // ComputeSDK also marks a row as skipped when every iteration failed. That row did run.
  if (iterations.length === 0) return { id: provider, skipped: skipReason ?? "no iterations" };
  // Their controls are named for the model's maker, as `anthropic-direct` is.
  const isControl = family === "gateway" && /(^|[-_ ])direct($|[-_ ])/i.test(provider);
  return { id: provider, ...(isControl && { unranked: "It is the direct control, not a gateway." }) };
}

function read({ json, name }: InputFile): Stated {
  const file = checkShape(fileSchema, json, name);
  const { results: rows, environment, timestamp: startedAt } = file;
  checkTrialCount(
    rows.reduce((sum, { iterations }) => sum + iterations.length, 0),
    name,
  );
  const kind = kindOf(file, name);
  const { family } = kind;
  const byRow = rows.map((row, i) =>
    row.iterations.map((raw, index) => readIteration(raw, name, ["results", i, "iterations", index])),
  );
  // Only what the file states: Arena's defaults were not ComputeSDK's settings.
  const stated = Object.entries(kind.parameters?.(rows, { file, iterations: byRow.flat() }) ?? {});
  const parameters = Object.fromEntries(stated.filter(([, value]) => value !== undefined)) as RunParameters;
  const parts = rows.map(({ provider }, i) => {
    const iterations = byRow[i] ?? [];
    const readings = iterations.map((iteration) => kind.read(iteration, parameters));
    return {
      trials: trialsOf(provider, iterations, readings, family),
      warnings: impossibleTimesWarning(provider, readings),
    };
  });
  const [trials, claims] = [parts.flatMap((part) => part.trials), rows.map(statedRow)];
  const scored = claims.filter(({ score }) => score);
  const era = detectEra(family, {
    day: startedAt.slice(0, 10),
    hasExtremes: rows.some(({ summary }) => isRecord(summary?.ttiMs) && "min" in summary.ttiMs),
    hasScores: rows.some(({ compositeScore }) => compositeScore != null),
    scoresFollowSummary:
      scored.length > 0 && scored.every((row) => scoreFromSummary({ family, trials }, row) !== undefined),
  });
  const concurrency = rows.find((row) => row.concurrency)?.concurrency;
  const run = importedRun({
    id: ["computesdk", family, ...Object.values(parameters), startedAt].join("-"),
    family,
    startedAt,
    parameters,
    conditions: concurrency ? { concurrency } : {},
    ...(parameters.actions !== undefined && { nonStandard: [`a session has ${parameters.actions} actions, not 10`] }),
    ...(environment && { host: environment }),
    source: { ...SOURCE, ...(era && { era }) },
    providers: rows.map((row) => participantOf(row, family)),
    trials,
    warnings: parts.flatMap(({ warnings }) => warnings),
  });
  return { run, rows: claims, recompute: () => recompute(run, claims) };
}

export const computeSdk: Importer = {
  id: "computesdk",
  description: "a ComputeSDK result file",
  detects: ({ json }) => Array.isArray(json.results),
  read,
  rules: "computesdk",
  // They round their trials and their figures to two decimals, separately. A rate is rounded only once.
  tolerance: (figure) => (figure === "successRate" ? 0.005 : 0.01),
};
