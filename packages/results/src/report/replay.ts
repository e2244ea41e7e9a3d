import { median } from "@arena/scoring";
import { replay } from "../families/replay.ts";
import { metricOf, valuesOf } from "../families/values.ts";
import type { ReplayRecord, StepKind } from "../record/replay.ts";
import type { Run } from "../record/run.ts";
import type { Success } from "../record/trial.ts";

const STEPS_SHOWN = 5;

/** One provider's median trial by time from create to the last step (the lower of an even count), so the parts add up. */
export interface ReplayTime {
  provider: string;
  startUpMs: number;
  uploadMs: number;
  setupMs: number;
  sessionMs: number;
  /** The two parts of the session. Null where the guest has no clock. */
  commandsMs: number | null;
  overheadMs: number | null;
  totalMs: number;
  /** The whole trial at the provider's rate. Null with no price. */
  costUsd: number | null;
  costEstimated: boolean;
}

export interface ReplayStep {
  /** Counts from 1. */
  step: number;
  kind?: StepKind;
  hash?: string;
  /** Only in a run that kept its commands. */
  text?: string;
  /** Each provider's median round trip. */
  times: { provider: string; medianMs: number }[];
  /** The slowest provider's median less the fastest's. */
  gapMs: number;
}

/** Where the time of a `replay` run went. A provider with no success is in neither list. */
export interface ReplayBreakdown {
  times: ReplayTime[];
  /** The steps with the widest gaps. With one provider, its slowest steps. */
  steps: ReplayStep[];
  /** What was replayed, with the steps only counted. */
  work?: Omit<ReplayRecord, "steps" | "timeline"> & { steps: number };
}

interface Measured {
  participant: Run["providers"][number];
  successes: Success[];
}

const figureOf = (trial: Success, name: string) => valuesOf(trial, metricOf(replay, name))[0];

function timeOf({ participant: { id, price }, successes }: Measured): ReplayTime {
  const inOrder = successes
    .map((trial) => ({ trial, totalMs: figureOf(trial, "totalMs") ?? 0 }))
    .sort((a, b) => a.totalMs - b.totalMs);
  const { trial, totalMs } = inOrder[(inOrder.length - 1) >> 1] as (typeof inOrder)[number];
  const { startUpMs = 0, uploadMs = 0, setupMs = 0 } = trial.metrics;
  return {
    provider: id,
    startUpMs,
    uploadMs,
    setupMs,
    sessionMs: figureOf(trial, "sessionMs") ?? 0,
    commandsMs: figureOf(trial, "commandsMs") ?? null,
    overheadMs: figureOf(trial, "overheadMs") ?? null,
    totalMs,
    costUsd: price ? (price.usdPerSecond * totalMs) / 1000 : null,
    costEstimated: price?.estimated ?? false,
  };
}

function widestSteps(measured: Measured[], run: Run): ReplayStep[] {
  const count = measured[0]?.successes.find(({ series }) => series)?.series?.stepMs?.length ?? 0;
  const rows = Array.from({ length: count }, (_, index) => {
    const times = measured.flatMap(({ participant, successes }) => {
      const values = successes.flatMap(({ series }) => series?.stepMs?.[index] ?? []);
      return values.length > 0 ? { provider: participant.id, medianMs: median(values) } : [];
    });
    const medians = times.map(({ medianMs }) => medianMs);
    const slowestMs = Math.max(...medians);
    return { index, times, slowestMs, gapMs: slowestMs - Math.min(...medians) };
  });
  return rows
    .sort((a, b) => b.gapMs - a.gapMs || b.slowestMs - a.slowestMs)
    .slice(0, STEPS_SHOWN)
    .map(({ index, times, gapMs }) => {
      const { outputTail: _, ...about } = run.replay?.steps[index] ?? {};
      return { step: index + 1, ...about, times, gapMs };
    });
}

export function replayBreakdown(run: Run): ReplayBreakdown {
  const successes = run.trials.filter((trial): trial is Success => trial.outcome === "success");
  const measured = run.providers
    .map((participant) => ({ participant, successes: successes.filter(({ provider }) => provider === participant.id) }))
    .filter((each) => each.successes.length > 0);
  const work = run.replay && { ...run.replay, timeline: undefined, steps: run.replay.steps.length };
  return { times: measured.map(timeOf), steps: widestSteps(measured, run), ...(work && { work }) };
}
