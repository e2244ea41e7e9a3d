import { nonStandardParameters, type Run, runWarnings, sizeMismatch, type ViewNote } from "@arena/results";
import { participantNotes, plural, runNotes, sharedNotes } from "@arena/results/internal";
import { assess } from "./decision.ts";
import { MARGIN, type StageResult } from "./measures.ts";
import { type Brief, recordOf } from "./providers.ts";
import { recommendationOf } from "./recommendation.ts";
import type { Evaluation, Verdict } from "./types.ts";

/** A stage is meant to have its own parameters, to stop early and to be resumed, and the evaluation counts its leftovers itself. */
function newsOf(run: Run): ViewNote[] {
  const planned = nonStandardParameters(run.family, run.parameters);
  const news = runWarnings(run).filter(({ reason }) => !reason || reason.code === "futile");
  return runNotes({
    nonStandard: run.nonStandard?.filter((departure) => !planned.includes(departure)),
    warnings: news.map(({ warning }) => warning),
  });
}

function notesOf(
  { mode, fits }: Brief,
  results: readonly StageResult[],
  runs: readonly Run[],
  leftovers: number,
): ViewNote[] {
  const decisive = [
    leftovers > 0 &&
      `${plural(leftovers, "sandbox or snapshot")} could not be confirmed gone. Run \`arena sweep\` to make sure.`,
    runs.some((run) => sizeMismatch(run)?.configured) &&
      "The sizes differ, as configured, so the verdicts compare these set-ups and not the providers.",
  ];
  return [
    ...decisive.flatMap((text): ViewNote[] => (text ? [{ text, weight: "decisive" }] : [])),
    ...sharedNotes([...fits.keys()].map((name) => ({ name, notes: participantNotes(recordOf(name, runs), mode) }))),
    ...sharedNotes(results.map(({ stage, run }) => ({ name: stage.title, notes: run ? newsOf(run) : [] }))),
  ];
}

function whereAndWhen(runs: readonly Run[]): Evaluation["measured"] {
  const times = runs.flatMap(({ startedAt, endedAt }) => [startedAt ?? [], endedAt ?? []].flat()).sort();
  const { host, conditions: { vcpu, memoryGiB, region, image } = {} } =
    runs.find(({ family }) => family === "tti") ?? runs[0] ?? {};
  const machine = [host?.vantage, host?.cpuModel, host?.cpus && plural(host.cpus, "core")].filter(Boolean).join(", ");
  return {
    from: times[0],
    to: times.at(-1),
    host: machine || undefined,
    conditions: { vcpu, memoryGiB, region, image },
  };
}

/** Reads the stages' runs as one answer. */
export function evaluationOf(
  brief: Brief,
  results: readonly StageResult[],
  { spentUsd = 0, leftovers = 0 } = {},
): Evaluation {
  const { mode, usage } = brief;
  const now = assess(brief, results);
  const runs = results.flatMap(({ run }) => run ?? []);
  const notes = notesOf(brief, results, runs, leftovers);
  // An interval from a simulation would describe only the simulator's own noise.
  const shown = (verdicts: Verdict[]) =>
    mode === "simulated" ? verdicts.map((each) => ({ ...each, low: null, high: null })) : verdicts;
  return {
    mode,
    recommendation: recommendationOf(now, brief, results),
    deciding: {
      basis: results.some(({ stage }) => stage.role === "own-work") ? "own-work" : "session",
      parts: now.parts.map(({ measure, times }) => ({ measure: measure.id, times })),
      verdicts: shown(now.verdicts),
    },
    level: now.level,
    margin: MARGIN,
    measures: now.measures.map((measure) => ({ ...measure, verdicts: shown(measure.verdicts) })),
    providers: now.providers,
    usage,
    spentUsd,
    leftovers,
    measured: whereAndWhen(runs),
    notes,
    warnings: notes.flatMap(({ text, weight }) => (weight === "minor" ? [] : text)),
  };
}
