/** A stretch of time, counted from the start of the trace. */
export interface Span {
  startMs: number;
  endMs: number;
}

/** The sandbox was at work. Calls can overlap, as when sub-agents run side by side. */
export interface TimedCall extends Span {
  /** The index of the step that replays it. Missing for a call that used the sandbox but cannot be replayed. */
  step?: number;
}

/** The sandbox waited, for the model's reply or for the person's next prompt. */
export interface Gap extends Span {
  waitingFor: "model" | "person";
}

/** When a session's calls ran, and what the time between them went on. Both lists are in order of their starts. */
export interface Timeline {
  /** When the trace begins, in ISO 8601. */
  startedAt?: string;
  lengthMs: number;
  calls: TimedCall[];
  gaps: Gap[];
}
