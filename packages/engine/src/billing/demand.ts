import { InputError } from "@arena/results";
import type { Timeline } from "@arena/traces";
import { parseRequire, type RequiredFeature } from "../providers/features/requirable.ts";
import { type Activity, type Attempt, activitiesOf, activityOf, evenStretches } from "./activity.ts";
import { DEFAULT_PAUSE_AFTER_SECONDS, peakConcurrency, type Usage, usageOf } from "./usage.ts";

/** Give only what the user typed: whatever is left out gets its default, and is marked as assumed. */
export interface UsageRequest extends Partial<Usage> {
  /** They replace the session's length, calls and busy share. Each session is billed, and stands for an equal part of the month. */
  timelines?: readonly Timeline[];
  /** One provider's replays, failed ones too. Without timelines, the typed usage's idle time lies between their steps. */
  attempts?: readonly Attempt[];
  /** Some features need a dearer plan. */
  require?: readonly RequiredFeature[];
}

/** Where a figure comes from. */
export type Basis = "measured" | "trace" | "typed" | "assumed";

/** A request, worked out into the sessions that every provider is billed for. */
export interface Demand {
  /** With traces or replays, the session's length, calls and shares are means, which are shown and never billed. */
  usage: Usage & Required<Pick<Usage, "busyShare" | "pauseAfterSeconds" | "lingerSeconds" | "concurrency">>;
  basis: Record<Exclude<keyof Usage, "sessionsPerMonth">, Basis>;
  sessions: Activity[];
  /** How many of them did not fail. */
  finished: number;
  longestSeconds: number;
  features: RequiredFeature[];
}

/** AgentCgroup (arXiv 2602.09345) saw coding agents' sandboxes at 8% to 10% of one core. */
export const ASSUMED_CORES = 0.1;

const sum = (sessions: readonly Activity[], name: "seconds" | "busySeconds" | "calls" | "cpuSeconds") =>
  sessions.reduce((total, session) => total + session[name], 0);

/** The typed usage as a timeline with one slot for each step, to which a replay gives its times. */
function evenTimeline({ sessionSeconds, cpuUse, busyShare = cpuUse }: Usage, steps: number): Timeline {
  const slotMs = (sessionSeconds * 1000) / steps;
  const calls = Array.from({ length: steps }, (_, step) => ({
    step,
    startMs: step * slotMs,
    endMs: Math.min((step + 1) * slotMs, (step + busyShare) * slotMs),
  }));
  return { lengthMs: sessionSeconds * 1000, calls, gaps: [] };
}

function sessionsOf({ timelines, attempts, cpuUse: typedCpu }: UsageRequest, usage: Usage): Activity[] {
  const { sessionSeconds, callsPerSession: calls, cpuUse, busyShare = cpuUse, vcpu } = usage;
  const withCpu = (session: Activity) => {
    const { seconds, busySeconds } = session;
    const assumed = Math.min(ASSUMED_CORES * seconds, vcpu * busySeconds);
    return { ...session, cpuSeconds: timelines && typedCpu == null ? assumed : cpuUse * vcpu * seconds };
  };
  if (!attempts) {
    const traced = timelines?.flatMap((timeline) => activitiesOf(timeline));
    return (traced ?? [activityOf(evenStretches(sessionSeconds, calls, busyShare), { calls })]).map(withCpu);
  }
  const steps = attempts.reduce((most, { stepMs }) => Math.max(most, stepMs.length), 1);
  const replayed = timelines ?? [evenTimeline(usage, steps)];
  return attempts.flatMap((attempt) => {
    const { cpuMs, peakMemoryMiB, timeline: index = 0 } = attempt;
    const timeline = replayed[index];
    if (!timeline) throw new InputError(`An attempt names timeline ${index}, but there are ${replayed.length}.`);
    const parts = activitiesOf(timeline, attempt).map(withCpu);
    const busySeconds = sum(parts, "busySeconds");
    return parts.map((part) => ({
      ...part,
      ...(cpuMs !== undefined && busySeconds > 0 && { cpuSeconds: (cpuMs / 1000) * (part.busySeconds / busySeconds) }),
      peakMemoryGiB: peakMemoryMiB && peakMemoryMiB / 1024,
    }));
  });
}

function lingering(session: Activity, seconds: number): Activity {
  if (seconds === 0 || session.failed) return session;
  const { stretches } = session;
  return activityOf([...stretches.slice(0, -1), (stretches.at(-1) ?? 0) + seconds], session);
}

function basisOf(request: UsageRequest): Demand["basis"] {
  const { timelines, attempts } = request;
  const given = (...names: (keyof Usage)[]) => (names.some((name) => request[name] != null) ? "typed" : "assumed");
  const seen = (attempts && "measured") ?? (timelines && "trace");
  const finished = attempts?.filter(({ failed }) => !failed);
  return {
    sessionsPerDay: given("sessionsPerDay", "sessionsPerMonth"),
    sessionSeconds: timelines ? "trace" : given("sessionSeconds"),
    callsPerSession: timelines ? "trace" : (seen ?? given("callsPerSession")),
    busyShare: seen ?? given("busyShare"),
    cpuUse: finished?.every(({ cpuMs }) => cpuMs !== undefined) ? "measured" : given("cpuUse"),
    vcpu: given("vcpu"),
    memoryGiB: given("memoryGiB"),
    diskGiB: given("diskGiB"),
    pauseAfterSeconds: given("pauseAfterSeconds"),
    lingerSeconds: given("lingerSeconds"),
    concurrency: given("concurrency"),
  };
}

export function demandOf(request: UsageRequest): Demand {
  const typed = usageOf(request);
  const { lingerSeconds = 0, pauseAfterSeconds = DEFAULT_PAUSE_AFTER_SECONDS, busyShare = typed.cpuUse } = typed;
  const worked = sessionsOf(request, typed);
  if (worked.length === 0 && !request.attempts) {
    throw new InputError("The traces have no timed call to a sandbox, so there is nothing to bill.");
  }
  const done = worked.filter(({ failed }) => !failed);
  const finished = done.length;
  const seconds = sum(done, "seconds");
  const means = (request.timelines ?? request.attempts) && {
    sessionSeconds: seconds / finished,
    callsPerSession: sum(done, "calls") / finished,
    busyShare: sum(done, "busySeconds") / seconds || 0,
    cpuUse: sum(done, "cpuSeconds") / (seconds * typed.vcpu) || 0,
  };
  const concurrency = peakConcurrency({ ...typed, sessionSeconds: sum(worked, "seconds") / Math.max(1, finished) });
  const sessions = worked.map((session) => lingering(session, lingerSeconds));
  const longestSeconds = sessions.reduce((most, session) => Math.max(most, session.seconds), 0);
  return {
    usage: { ...typed, busyShare, ...means, pauseAfterSeconds, lingerSeconds, concurrency },
    basis: basisOf(request),
    sessions,
    finished,
    // Adding up a session's stretches leaves dust, which must not carry an hour past a limit of an hour.
    longestSeconds: Math.round(longestSeconds * 1000) / 1000,
    features: parseRequire(request.require ?? []),
  };
}
