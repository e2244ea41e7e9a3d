import type { Env } from "@arena/adapters";
import { doubtAbout, type Usage } from "@arena/engine";
import { nonStandardParameters, type Run, type ViewNote } from "@arena/results";
import {
  describeDifferences,
  environmentDifferences,
  participantNotes,
  plural,
  runNotes,
  runWarnings,
  sharedNotes,
  sizeMismatch,
} from "@arena/results/internal";
import { allowanceOf, evaluatedCrowd } from "./crowd.ts";
import { evaluatedChecks } from "./decision/checks.ts";
import { type Assessment, assess } from "./decision/decision.ts";
import { MARGIN } from "./decision/measures.ts";
import { type Question, recordOf } from "./decision/providers.ts";
import { pairsOf, pairUp } from "./decision/tries.ts";
import { recommendationOf } from "./page/answer.ts";
import { repeatOf } from "./page/repeat.ts";
import type { Figures } from "./page/words.ts";
import { minutesToSettle } from "./schedule/forecast.ts";
import { isMeasure, type StageResult } from "./stages.ts";
import type { EvaluatedWork, EvaluateRequest, Evaluation, PairVerdict } from "./types.ts";

/** A stage is meant to have its own parameters, and the evaluation says itself why one stopped and what it left behind. */
function newsOf(run: Run, decides: boolean): ViewNote[] {
  const planned = nonStandardParameters(run.family, run.parameters);
  const news = runWarnings(run).filter(({ reason }) => !reason);
  return runNotes({
    nonStandard: run.nonStandard?.filter((departure) => !planned.includes(departure)),
    warnings: news.map(({ warning }) => warning),
  }).map((note) => (decides ? note : { ...note, weight: "minor" }));
}

function notesOf(
  { mode, fits, config, sized }: Question,
  results: readonly StageResult[],
  runs: readonly Run[],
  leftovers: number,
): ViewNote[] {
  const decisive = [
    ...[...fits.keys()].map((name) => doubtAbout(config?.providers[name]?.adapter ?? name)?.text),
    describeDifferences(environmentDifferences(runs.find(({ replay }) => replay)?.providers ?? [])),
    leftovers > 0 &&
      `${plural(leftovers, "sandbox or snapshot")} could not be confirmed gone. Run \`arena sweep\` to make sure.`,
    !sized?.size &&
      runs.some((run) => sizeMismatch(run)?.configured) &&
      "The sizes differ, as configured, so the verdicts compare these set-ups and not the providers.",
  ];
  return [
    ...decisive.flatMap((text): ViewNote[] => (text ? [{ text, weight: "decisive" }] : [])),
    ...sharedNotes([...fits.keys()].map((name) => ({ name, notes: participantNotes(recordOf(name, runs), mode) }))),
    ...sharedNotes(
      results.map(({ stage, run }) => ({ name: stage.title, notes: run ? newsOf(run, stage.decides) : [] })),
    ),
  ];
}

function whereAndWhen(runs: readonly Run[]): Evaluation["measured"] {
  const times = runs.flatMap(({ startedAt, endedAt }) => [startedAt ?? [], endedAt ?? []].flat()).sort();
  const { host, conditions: { vcpu, memoryGiB, region, image } = {} } = runs[0] ?? {};
  const concurrency = Math.max(
    0,
    ...runs.flatMap(({ providers }) => providers.map((one) => one.observed?.concurrency ?? 0)),
  );
  const machine = [host?.vantage, host?.cpuModel, host?.cpus && plural(host.cpus, "core")].filter(Boolean).join(", ");
  return {
    from: times[0],
    to: times.at(-1),
    host: machine || undefined,
    conditions: { vcpu, memoryGiB, region, image, concurrency: concurrency || undefined },
  };
}

function workOf({ replay, workloads: hashes = {} }: Run): EvaluatedWork | undefined {
  return (
    replay && {
      repository: replay.repository,
      files: replay.files,
      steps: replay.steps.length,
      format: replay.format,
      coverage: replay.coverage,
      hashes,
    }
  );
}

function prebuiltOf(question: Question, results: readonly StageResult[]): Evaluation["prebuilt"] {
  const { finding, providers } = assess(question, results, { lessSetUp: true });
  return { finding, waits: providers.map(({ provider, waitMs }) => ({ provider, waitMs })) };
}

function isPairedBySandbox({ parts, contenders }: Assessment): boolean {
  return parts.some(({ tries, measure }) =>
    pairsOf(contenders.map(({ provider }) => tries.get(provider) ?? [])).some(
      ([a, b]) => pairUp(a, b, measure.level).bySandbox,
    ),
  );
}

/** Reads the stages' runs as one answer. */
export function evaluationOf(
  request: EvaluateRequest,
  question: Question,
  planned: readonly StageResult[],
  { spentUsd = 0, leftovers = 0, env = {} as Env } = {},
): Evaluation {
  const { mode, usage } = question;
  const results = planned.filter(({ stage, run }) => run || !stage.onDemand);
  const now = assess(question, results);
  const compared = results.filter(isMeasure);
  const runs = compared.flatMap(({ run }) => run ?? []);
  const sessions = mode === "local" ? undefined : request.usage?.concurrency;
  // The volume may need more at once than the user said, and the bill is for that many.
  const needed = Math.max(sessions ?? 1, ...now.providers.map(({ bill }) => bill?.usage.concurrency ?? 1));
  const notes = notesOf(question, compared, runs, leftovers);
  // An interval from a simulation would describe only the simulator's own noise.
  const shown = (verdicts: PairVerdict[]) =>
    mode === "simulated" ? verdicts.map((each) => ({ ...each, low: null, high: null })) : verdicts;
  const sessionsPerDay = request.usage?.sessionsPerDay ?? request.usage?.sessionsPerMonth;
  const typed = { ...request.conditions, ...request.usage, sessionsPerDay };
  const work = runs[0] && workOf(runs[0]);
  const figures: Figures = {
    mode,
    finding: now.finding,
    deciding: {
      basis: request.replay ? "own-work" : "session",
      parts: now.parts.map(({ measure, times }) => ({ measure: measure.id, times })),
      verdicts: shown(now.verdicts),
      pairedBySandbox: isPairedBySandbox(now),
    },
    work,
    prebuilt: request.replay?.setup === undefined ? undefined : prebuiltOf(question, results),
    level: now.level,
    margin: MARGIN,
    measures: now.measures.map((measure) => ({ ...measure, verdicts: shown(measure.verdicts) })),
    checks: evaluatedChecks(question, results, now.pausing.length > 0),
    ...(sessions && {
      concurrency: {
        sessions,
        needed,
        providers: now.providers.map(({ provider }) => allowanceOf(provider, question, needed)),
      },
    }),
    crowd: evaluatedCrowd(question, results),
    providers: now.providers,
    pausing: now.pausing,
    usage,
    assumed: (Object.keys(usage) as (keyof Usage)[]).filter((name) => typed[name] === undefined),
    repeat: repeatOf(request, mode, env, work),
    spentUsd,
    leftovers,
    measured: whereAndWhen(runs),
    notes,
    warnings: notes.flatMap(({ text, weight }) => (weight === "minor" ? [] : text)),
  };
  return { recommendation: recommendationOf(figures, minutesToSettle(now, results)), ...figures };
}
