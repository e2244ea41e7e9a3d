import type { Entry, Recording } from "./recording.ts";
import type { Gap, Span, TimedCall, Timeline } from "./timeline.ts";

/** No file call takes this long. One that seems to was waiting for the person's approval. */
const LONGEST_FILE_CALL_MS = 30_000;
/** A shorter delay between asking for a call and starting it is the agent's own. */
const SHORTEST_APPROVAL_MS = 2000;

const byStart = (a: Span, b: Span) => a.startMs - b.startMs;

/** When the tool itself ran, in milliseconds since 1970. */
export function spanOf({ askedAt, endedAt, ms, action }: Entry): Span | undefined {
  if (askedAt === undefined) return undefined;
  if (endedAt === undefined) return ms === undefined ? undefined : { startMs: askedAt, endMs: askedAt + ms };
  const endMs = Math.max(askedAt, endedAt);
  const whole = endMs - askedAt;
  const own = ms ?? (action.kind === "files" && whole > LONGEST_FILE_CALL_MS ? 0 : whole);
  return { startMs: whole - own < SHORTEST_APPROVAL_MS ? askedAt : endMs - own, endMs };
}

/** The same stretches of time, in order and without overlaps. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { startMs, endMs } of spans.toSorted(byStart)) {
    const last = result.at(-1);
    if (last && startMs <= last.endMs) last.endMs = Math.max(last.endMs, endMs);
    else result.push({ startMs, endMs });
  }
  return result;
}

/** How long any of these calls was running. Undefined where the trace times none. */
export function timeIn(entries: Entry[]): number | undefined {
  const spans: Span[] = [];
  let unplaced: number | undefined;
  for (const entry of entries) {
    const span = spanOf(entry);
    if (span) spans.push(span);
    else if (entry.ms !== undefined) unplaced = (unplaced ?? 0) + entry.ms;
  }
  if (spans.length === 0) return unplaced;
  return merged(spans).reduce((sum, { startMs, endMs }) => sum + endMs - startMs, unplaced ?? 0);
}

/** The time between the calls, which is the model's wherever it is not the person's. */
function gapsOf(calls: Span[], waits: Span[], lengthMs: number): Gap[] {
  const gaps: Gap[] = [];
  let [now, next] = [0, 0];
  for (const call of [...merged(calls), { startMs: lengthMs, endMs: lengthMs }]) {
    while (now < call.startMs) {
      while (next < waits.length && (waits[next] as Span).endMs <= now) next++;
      const wait = waits[next];
      const isPerson = wait !== undefined && wait.startMs <= now;
      const endMs = Math.min(call.startMs, isPerson ? wait.endMs : (wait?.startMs ?? lengthMs));
      gaps.push({ startMs: now, endMs, waitingFor: isPerson ? "person" : "model" });
      now = endMs;
    }
    now = call.endMs;
  }
  return gaps;
}

const usesSandbox = ({ action, outcome }: Entry) =>
  outcome !== "not run" && action.kind !== "question" && action.kind !== "sub-agent" && action.kind !== "other";

/** `firstSteps` has the index of each replayed call's first step. Undefined unless most of those calls are timed. */
export function timelineOf(recording: Recording, firstSteps: ReadonlyMap<Entry, number>): Timeline | undefined {
  const { firstAt, lastAt = 0 } = recording;
  if (firstAt === undefined) return undefined;
  const since = (from: number, to: number): Span => ({
    startMs: Math.round(from - firstAt),
    endMs: Math.round(to - firstAt),
  });
  const waits = recording.waits.map(([from, to]) => since(from, to));
  const calls: TimedCall[] = [];
  let [lengthMs, timed] = [Math.max(0, Math.round(lastAt - firstAt)), 0];
  for (const entry of recording.entries) {
    const span = spanOf(entry);
    if (!span) continue;
    const isPersons = entry.action.kind === "question" || entry.outcome === "not run";
    const wait = since(entry.askedAt as number, isPersons ? span.endMs : span.startMs);
    if (wait.endMs - wait.startMs >= SHORTEST_APPROVAL_MS) waits.push(wait);
    if (!usesSandbox(entry)) continue;
    const { startMs, endMs } = since(span.startMs, span.endMs);
    const step = firstSteps.get(entry);
    lengthMs = Math.max(lengthMs, endMs);
    if (step === undefined || !("steps" in entry.action)) calls.push({ startMs, endMs });
    else {
      timed++;
      // The files of one patch share its time.
      const { length } = entry.action.steps;
      const at = (part: number) => startMs + Math.round(((endMs - startMs) * part) / length);
      for (let part = 0; part < length; part++)
        calls.push({ startMs: at(part), endMs: at(part + 1), step: step + part });
    }
  }
  if (calls.length === 0 || timed * 2 < firstSteps.size) return undefined;
  calls.sort(byStart);
  return { startedAt: new Date(firstAt).toISOString(), lengthMs, calls, gaps: gapsOf(calls, merged(waits), lengthMs) };
}
