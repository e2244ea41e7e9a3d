import { activitiesOf } from "@arena/engine/internal";
import { type CheckId, formatMs, parseParameters, type Run, type RunParameters } from "@arena/results";
import { CHECKS, formatBytes } from "@arena/results/internal";
import { median } from "@arena/scoring";
import type { Step, Timeline } from "@arena/traces";
import type { Context } from "../config/context.ts";
import { enduranceMs } from "../families/endurance.ts";
import { startsAProcess } from "../own-work/script.ts";
import { loadWork } from "../own-work/work.ts";
import type { Measuring } from "../run/resolve.ts";
import { queuesOf } from "../run/rounds.ts";
import type { Stage, StageResult } from "./stages.ts";
import type { EvaluateRequest } from "./types.ts";

/** A shorter command or gap gets no check: every timed run holds as much, or nearly. */
export const SHORTEST_CHECKED_MS = 30_000;
/** Enough for the two long waits to run at once. */
export const MOST_LANES = 2;
/** Checks that make the timing wait may keep it waiting for this share of the time, retries aside. */
export const SHARE_FOR_A_TURN = 0.5;

const LENGTHS: Partial<Record<CheckId, "silentMs" | "idleMs">> = { "silent-command": "silentMs", idle: "idleMs" };

/** What the user's work asks of a sandbox, as far as is known before it has run. */
interface Demands {
  silentMs: number;
  idleMs: number;
  background: boolean;
}

/** Which endurance checks an evaluation may run, and where there is room for them. */
export interface CheckPlan extends Demands {
  /** Whether those that the work does not need were asked for too. */
  all: boolean;
  /** How many run at once, each in one sandbox a provider. */
  lanes: number;
  /** Whether they run while the work is timed. Otherwise the timing waits for them. */
  beside: boolean;
}

/** A check to run. One that is not `needed` is only shown. */
export interface WantedCheck {
  check: CheckId;
  needed: boolean;
  parameters: RunParameters;
  /** About how long one try takes. */
  tryMs: number;
}

const longest = (values: readonly number[]) => values.reduce((most, value) => Math.max(most, value), 0);

/** A trace does not say when a command printed, so each is taken to be silent. */
function longestCommandMs({ calls }: Timeline, steps: readonly Step[]): number {
  const isWaitedFor = (step?: Step) => step?.kind === "command" && !step.background;
  return longest(calls.map(({ step = -1, startMs, endMs }) => (isWaitedFor(steps[step]) ? endMs - startMs : 0)));
}

/** Only a gap between two calls of one session must be survived. */
function longestGapMs(timeline: Timeline): number {
  const gaps = activitiesOf(timeline).flatMap(({ stretches }) => stretches.slice(1, -1).filter((_, i) => i % 2 === 1));
  return Math.round(1000 * longest(gaps));
}

async function demandsOf({ replay }: EvaluateRequest, { env, limits }: Context): Promise<Demands> {
  if (!replay) return { silentMs: 0, idleMs: 0, background: false };
  const { steps, trace, discard } = await loadWork(replay, env, "check", {
    signal: AbortSignal.timeout(limits.stageMs),
  });
  await discard();
  const timeline = trace?.timeline;
  return {
    silentMs: timeline ? longestCommandMs(timeline, steps) : 0,
    idleMs: timeline ? longestGapMs(timeline) : 0,
    background:
      startsAProcess(replay.setup ?? "") ||
      steps.some((step) => step.kind === "command" && (step.background || startsAProcess(step.command))),
  };
}

/** `room` is how many sandboxes every account allows, of which the timing holds `atOnce`. */
export async function planChecks(
  request: EvaluateRequest,
  { mode, participants }: Measuring,
  { room, atOnce }: { room: number; atOnce: number },
  context: Context,
): Promise<CheckPlan> {
  // A check runs on every provider at once, so those that share an account share its room.
  const sharing = Math.max(...queuesOf(participants, (participant) => participant).map(({ length }) => length));
  const lanesIn = (places: number) => Math.min(MOST_LANES, Math.floor(places / (mode === "local" ? 1 : sharing)));
  const hasOneMachine = mode === "local" || participants.some(({ adapter }) => adapter.info.id === "container");
  const beside = !hasOneMachine && !request.crowd && lanesIn(room - atOnce) > 0;
  return {
    ...(await demandsOf(request, context)),
    all: request.also?.includes("endurance") ?? false,
    lanes: lanesIn(beside ? room - atOnce : room),
    beside,
  };
}

export function checkStages({ providers, seed, vantage, conditions }: EvaluateRequest): Stage[] {
  const shared = { providers, seed, vantage, trials: 1, conditions: { ...conditions, concurrency: 1 } };
  return CHECKS.map((check) => ({
    id: `endurance-${check}`,
    title: check,
    role: "check",
    decides: false,
    metric: "checkMs",
    request: { ...shared, family: "endurance", parameters: { checks: [check] } },
  }));
}

export const resultOfCheck = (results: readonly StageResult[], check: CheckId) =>
  results.find(({ stage }) => stage.id === `endurance-${check}`);

/**
 * The longest command on the provider that is quickest at it, so that none is ruled out for a length that it would never meet.
 * It comes from the first round in which the work finished, and so stays the same when more are run.
 */
function measuredCommandMs(run: Run | undefined): number {
  const finished = run?.trials.flatMap((trial) => (trial.outcome === "success" ? trial : [])) ?? [];
  const first = finished.filter(({ round }) => round === finished[0]?.round);
  const longestOn = (name: string) =>
    first.flatMap(({ provider, metrics, series }) =>
      provider === name ? Math.max(metrics.setupMs ?? 0, longest(series?.stepMs ?? [])) : [],
    );
  return first.length > 0 ? Math.min(...first.map(({ provider }) => median(longestOn(provider)))) : 0;
}

/** The checks that are called for so far, the needed and the quick first. One that has begun keeps its length. */
export function wantedChecks(plan: CheckPlan, results: readonly StageResult[], pausing: boolean): WantedCheck[] {
  const work = results.find(({ stage }) => stage.role === "own-work")?.run;
  const lengths = { silentMs: Math.max(plan.silentMs, measuredCommandMs(work)), idleMs: plan.idleMs };
  const wanted = CHECKS.flatMap((check): WantedCheck | [] => {
    const length = LENGTHS[check];
    const earlier = resultOfCheck(results, check)?.run?.parameters;
    const ownMs = length && lengths[length] >= SHORTEST_CHECKED_MS ? 1000 * Math.floor(lengths[length] / 1000) : 0;
    const parameters = earlier ?? { checks: [check], ...(length && ownMs > 0 && { [length]: ownMs }) };
    const needed = length
      ? parseParameters("endurance", parameters)[length] <= ownMs
      : (check === "background" && plan.background) ||
        (check === "pause-cycles" && (pausing || (earlier && !plan.all)));
    return needed || plan.all || earlier
      ? { check, needed: Boolean(needed), parameters, tryMs: enduranceMs(parameters, 1) }
      : [];
  });
  return wanted.sort((a, b) => Number(b.needed) - Number(a.needed) || a.tryMs - b.tryMs);
}

/** The checks whose first tries end within `ms` when each takes the next free lane, and how long those take. */
export function fitChecks(wanted: readonly WantedCheck[], lanes: number, ms: number) {
  const ends = Array<number>(lanes).fill(0);
  const fitting = wanted.filter(({ tryMs }) => {
    const start = Math.min(...ends);
    if (start + tryMs >= ms) return false;
    ends[ends.indexOf(start)] = start + tryMs;
    return true;
  });
  return { fitting, tookMs: Math.max(0, ...ends) };
}

/** `a silent command of 7 min 00 s` */
export function describeWanted({ check, parameters }: Pick<WantedCheck, "check" | "parameters">): string {
  const { silentMs, idleMs, outputBytes, pauseCycles } = parseParameters("endurance", parameters);
  return {
    "silent-command": `a silent command of ${formatMs(silentMs)}`,
    idle: `a gap of ${formatMs(idleMs)}`,
    background: "a call that leaves a process in the background",
    "large-output": `${formatBytes(outputBytes)} of output`,
    "pause-cycles": `${pauseCycles} pauses`,
    memory: "running out of memory",
  }[check];
}
