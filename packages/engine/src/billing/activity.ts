import type { Span, TimedCall, Timeline } from "@arena/traces";

/** One sandbox's life, from create's return to the destroy call, in the form that is billed. */
export interface Activity {
  /** Seconds idle, busy, idle and so on. The first and the last are idle, and may be 0. */
  stretches: number[];
  seconds: number;
  busySeconds: number;
  longestIdleSeconds: number;
  calls: number;
  /** CPU time, summed over the vCPUs. */
  cpuSeconds: number;
  peakMemoryGiB?: number;
  /** It is paid for, and is no finished session. */
  failed?: boolean;
  /** The places in `stretches` of the waits for a person. The others are for the model. */
  personWaits?: number[];
}

/** One replay of a session on one provider. */
export interface Attempt {
  /** Each step's measured time, by its index in the trace. A step without one keeps its recorded time. */
  stepMs: readonly (number | null | undefined)[];
  /** The work before the first step, such as the upload and the install. */
  setUpMs?: number;
  cpuMs?: number;
  peakMemoryMiB?: number;
  /** A failed attempt ends after the last entry of `stepMs`, which should hold the time lost on the failed step. */
  failed?: boolean;
  /** Which of the timelines was replayed. By default, the first. */
  timeline?: number;
}

/** An absence longer than this ends a session, and the rest is another. */
export const ABSENCE_SECONDS = 1800;

export function activityOf(stretches: number[], rest: Partial<Activity> & Pick<Activity, "calls">): Activity {
  let [seconds, busySeconds, longestIdleSeconds] = [0, 0, 0];
  stretches.forEach((length, i) => {
    seconds += length;
    if (i % 2 === 1) busySeconds += length;
    else longestIdleSeconds = Math.max(longestIdleSeconds, length);
  });
  return { cpuSeconds: 0, ...rest, stretches, seconds, busySeconds, longestIdleSeconds };
}

/** Equal slots, one a call, each starting with its command. */
export function evenStretches(seconds: number, calls: number, busyShare: number): number[] {
  const slots = Math.max(1, Math.round(calls));
  const stretches = new Array<number>(2 * slots + 1).fill((seconds / slots) * (1 - busyShare));
  for (let i = 1; i < stretches.length; i += 2) stretches[i] = (seconds / slots) * busyShare;
  stretches[0] = 0;
  return stretches;
}

/** Calls that overlap, and so keep the sandbox busy together. */
interface Burst extends Span {
  calls: TimedCall[];
}

function burstsOf(calls: readonly TimedCall[]): Burst[] {
  const bursts: Burst[] = [];
  for (const call of calls) {
    const last = bursts.at(-1);
    if (last && call.startMs < last.endMs) {
      last.endMs = Math.max(last.endMs, call.endMs);
      last.calls.push(call);
    } else bursts.push({ startMs: call.startMs, endMs: call.endMs, calls: [call] });
  }
  return bursts;
}

const isReached = ({ step }: TimedCall, attempt?: Attempt) =>
  !attempt?.failed || step === undefined || step < attempt.stepMs.length;

/**
 * Calls that ran side by side stay so: the burst stretches as their times do, and holds the longest. Beside a replayed
 * call, one without a step is left out, since it is usually a poll of that call.
 */
function measuredMs({ startMs, endMs, calls }: Burst, attempt: Attempt): number {
  let [recorded, measured, longest] = [0, 0, 0];
  const replayed = calls.filter(({ step }) => step !== undefined);
  for (const call of replayed.length > 0 ? replayed : calls) {
    const own = call.endMs - call.startMs;
    const ms = isReached(call, attempt) ? (attempt.stepMs[call.step ?? -1] ?? own) : 0;
    recorded += own;
    measured += ms;
    longest = Math.max(longest, ms);
  }
  return Math.max(longest, recorded > 0 ? ((endMs - startMs) * measured) / recorded : 0);
}

/** The stretches of a timeline between its absences. */
function visitsOf({ lengthMs, gaps }: Timeline, bursts: readonly Burst[]): Span[] {
  const visits: Span[] = [];
  let startMs = 0;
  const covers = (gap: Span) => bursts.some((burst) => burst.startMs < gap.endMs && burst.endMs > gap.startMs);
  for (const gap of gaps) {
    if (gap.endMs - gap.startMs <= ABSENCE_SECONDS * 1000 || covers(gap)) continue;
    visits.push({ startMs, endMs: gap.startMs });
    startMs = gap.endMs;
  }
  return [...visits, { startMs, endMs: Math.max(lengthMs, bursts.at(-1)?.endMs ?? 0) }];
}

/** The sessions in a timeline, with an attempt's times in place of the recorded ones. A visit with no call needs no sandbox. */
export function activitiesOf(timeline: Timeline, attempt?: Attempt): Activity[] {
  const bursts = burstsOf(timeline.calls);
  const people = timeline.gaps.filter(({ waitingFor }) => waitingFor === "person");
  const lastReached = attempt?.failed
    ? bursts.findLastIndex(({ calls }) => calls.some((call) => call.step !== undefined && isReached(call, attempt)))
    : Infinity;
  const setUp = attempt?.setUpMs ? [0, attempt.setUpMs / 1000] : [];
  if (lastReached < 0) return [activityOf([...setUp, 0], { calls: 0, failed: true })];
  const activities: Activity[] = [];
  let [next, person] = [0, 0];
  for (const visit of visitsOf(timeline, bursts)) {
    const stretches = [...setUp];
    const personWaits: number[] = [];
    let [atMs, calls] = [visit.startMs, 0];
    const idleUntil = (ms: number) => {
      while ((people[person]?.endMs ?? Infinity) <= atMs) person++;
      if ((people[person]?.startMs ?? Infinity) < ms) personWaits.push(stretches.length);
      stretches.push((ms - atMs) / 1000);
    };
    for (
      let burst = bursts[next];
      burst && burst.startMs <= visit.endMs && next <= lastReached;
      burst = bursts[++next]
    ) {
      idleUntil(burst.startMs);
      stretches.push((attempt ? measuredMs(burst, attempt) : burst.endMs - burst.startMs) / 1000);
      atMs = burst.endMs;
      calls += burst.calls.length;
    }
    if (calls === 0) continue;
    const failed = next > lastReached;
    idleUntil(failed ? atMs : Math.max(atMs, visit.endMs));
    activities.push(activityOf(stretches, { calls, personWaits, failed }));
  }
  return activities;
}
