import type { Step } from "./step.ts";
import { type Action, actionOf, type ToolCall } from "./tools/actions.ts";
import {
  type CallOutcome,
  claudeOutcomeOf,
  fileOutcomeOf,
  outcomeOf,
  type ToolResult,
  unpacked,
} from "./tools/outcomes.ts";

/** A call, and what became of it. Its output is not kept, which is why a large trace needs little memory. */
export interface Entry {
  id?: string;
  tool: string;
  action: Action;
  outcome?: CallOutcome;
  isAnswered: boolean;
  /** Why it is not replayed, where its outcome does not say. */
  dropped?: "rewound" | "no result";
  askedAt?: number;
  endedAt?: number;
  /** How long the tool itself took, where the trace says. */
  ms?: number;
}

export const stepsOf = ({ action }: Entry): Step[] => ("steps" in action ? action.steps : []);

const MOST_EARLY_RESULTS = 1000;

const mayKill = (step: Step) => step.kind === "command" && /\b(p?kill|killall)\b/.test(step.command);

/** One session, as a format's reader reports it: its calls, their results, and when the person and the model spoke. */
export class Recording {
  /** The folder that the agent ran in. */
  root?: string;
  id?: string;
  /** For a sub-agent's own file, the id of the session that started it. Empty if only its folder's name says. */
  parentId?: string;
  /** The ids of the sessions that this one was resumed or forked from, and whose history it repeats. */
  readonly continues = new Set<string>();
  entries: Entry[] = [];
  /** From the agent's last sign of life to each prompt. */
  waits: [from: number, to: number][] = [];
  firstAt?: number;
  lastAt?: number;
  readonly warnings: string[] = [];
  /** The file's other sessions, as an evaluation's log has one for each sample. */
  readonly others: Recording[] = [];
  private readonly byId = new Map<string, Entry>();
  /** Commands that have not been seen to end, by the agent's id for their terminal. */
  private readonly running = new Map<string, { entry: Entry; kills: number; gotKeys?: boolean }>();
  /** Results that were written before their calls, by id. */
  private readonly early = new Map<string | undefined, (entry: Entry) => ToolResult>();
  private lastWork?: Entry;
  /** How many commands so far may have killed another. */
  private kills = 0;

  /** Where to record the file's next session. */
  nextSession(): Recording {
    if (this.entries.length === 0 && this.firstAt === undefined) return this;
    this.others.push(new Recording());
    return this.others.at(-1) as Recording;
  }

  /** The person spoke. */
  prompt(at: number | undefined): void {
    if (at === undefined) return;
    const from = this.lastAt ?? this.firstAt;
    if (from !== undefined && at > from) this.waits.push([from, at]);
    this.firstAt ??= at;
  }

  /** The model or a tool did something. */
  activity(at: number | undefined): void {
    if (at === undefined) return;
    if (this.firstAt === undefined || at < this.firstAt) this.firstAt = at;
    if (this.lastAt === undefined || at > this.lastAt) this.lastAt = at;
  }

  find(id: string | undefined): Entry | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** Adds a call, unless it is known by its id. */
  call(call: ToolCall, result?: ToolResult): Entry {
    let entry = this.find(call.id);
    if (!entry) {
      const action = call.action ?? actionOf(call);
      const tool = call.name || "a call with no name";
      entry = {
        id: call.id,
        tool,
        action,
        outcome: undefined,
        isAnswered: false,
        askedAt: call.at,
        endedAt: undefined,
        ms: undefined,
      };
      this.entries.push(entry);
      if (call.id !== undefined) this.byId.set(call.id, entry);
      if ("steps" in action) this.lastWork = entry;
      if (this.running.size > 0 && stepsOf(entry).some(mayKill)) this.kills++;
      this.activity(call.at);
    }
    const given = result ?? this.early.get(call.id)?.(entry);
    if (given) this.answer(entry, given);
    return entry;
  }

  /** Answers the call with this id, now or when it comes. Agents that write from several tasks can swap the two lines. */
  answerWhenCalled(id: string | undefined, resultFor: (entry: Entry) => ToolResult): void {
    const entry = this.find(id);
    if (entry) this.answer(entry, resultFor(entry));
    else if (id !== undefined && this.early.size < MOST_EARLY_RESULTS) this.early.set(id, resultFor);
  }

  /** The terminal that a command was left running in. */
  terminalOf(entry: Entry | undefined): string | undefined {
    for (const [terminal, running] of this.running) if (running.entry === entry) return terminal;
    return undefined;
  }

  /** Gives a call its result. The first one counts. */
  answer(entry: Entry | undefined, given: ToolResult): void {
    if (!entry || entry.isAnswered) return;
    const { action } = entry;
    // What Claude Code's shell and any file tool print is the user's own text, however much it looks like a header.
    const isBare = entry.tool === "Bash" || (given.isError === false && action.kind !== "command");
    const result = isBare ? given : unpacked(given);
    entry.isAnswered = true;
    entry.ms = result.ms;
    entry.endedAt = result.at;
    this.activity(result.at);
    if (action.kind === "command") this.answerCommand(entry, action, result);
    else if (action.kind === "follow") this.follow(action, result);
    else if ("steps" in action) {
      const outcome = fileOutcomeOf(result);
      // A patch that failed changed none of its files, and the trace does not say which one stopped it.
      const canFailAgain = action.steps.length === 1 && /read|edit/.test(action.steps[0]?.kind ?? "");
      entry.outcome = outcome === 1 && !canFailAgain ? "not run" : outcome;
    }
  }

  private answerCommand(entry: Entry, action: Action & { kind: "command" }, result: ToolResult): void {
    const [step] = action.steps;
    if (step?.kind !== "command") return;
    // Claude Code takes its shell back to the project when a command leaves it.
    if (step.keepsShell && result.text.includes("Shell cwd was reset to", result.text.length - 500))
      step.keepsShell = undefined;
    const outcome = (entry.tool === "Bash" ? claudeOutcomeOf : outcomeOf)(result, step.command);
    entry.outcome = action.inBackground && (outcome === 0 || outcome === undefined) ? "running" : outcome;
    // A bare terminal never says whether a command has ended, and only a later Ctrl-C shows that it had not.
    if (entry.outcome === "running" || action.isTyped)
      this.running.set(result.terminal ?? "", { entry, kills: this.kills });
    else if (outcome !== "not run") this.running.delete("");
  }

  private follow({ terminal, stops, sendsKeys }: Action & { kind: "follow" }, result: ToolResult): void {
    const running = this.running.get(terminal);
    if (running && sendsKeys) running.gotKeys = true;
    // A wait that succeeded says nothing about the command that it waited for.
    const outcome = stops ? "cut short" : outcomeOf({ ...result, isError: undefined });
    if (outcome !== "not run") this.ended(terminal, outcome, result.at);
  }

  /** A command that outlasted its call has ended. */
  ended(terminal: string, outcome: CallOutcome, at: number | undefined): void {
    const running = this.running.get(terminal);
    if (!running || outcome === undefined || outcome === "running") return;
    this.running.delete(terminal);
    const { entry, kills, gotKeys } = running;
    // A replay sends no keys and no signal, so in the foreground such a command might never end.
    const wasSignalled = typeof outcome === "number" && (outcome < 0 || [130, 137, 143].includes(outcome));
    const wasStopped = outcome === "cut short" || wasSignalled || gotKeys || kills < this.kills;
    // A server that was started, used and then stopped is still needed by the steps in between.
    const wasMeantToOverlap = entry.action.kind === "command" && entry.action.inBackground;
    if ((wasStopped || wasMeantToOverlap) && this.lastWork !== entry) return;
    entry.outcome = wasStopped ? "cut short" : outcome;
    if (at !== undefined && entry.endedAt !== undefined && entry.ms !== undefined)
      entry.ms += Math.max(0, at - entry.endedAt);
    else entry.ms = undefined;
    entry.endedAt = at;
  }

  /** Leaves out the history that this session repeats from an earlier one. */
  leaveOut(earlier: Recording): void {
    const copiedUntil = this.entries.findLast(({ id }) => earlier.find(id))?.endedAt ?? 0;
    this.entries = this.entries.filter(({ id }) => !earlier.find(id));
    const began = this.entries[0]?.askedAt;
    if (began === undefined || copiedUntil === 0) return;
    const firstAt = this.waits.findLast(([, to]) => to >= copiedUntil && to <= began)?.[1] ?? began;
    this.waits = this.waits.filter(([from]) => from >= firstAt);
    this.firstAt = firstAt;
  }

  /** Takes in a sub-agent's calls, in order of time. Those that the session has itself are taken once. */
  join(child: Recording): void {
    const added = child.entries.filter(({ id }) => !this.find(id));
    const began = added[0]?.askedAt ?? Number.POSITIVE_INFINITY;
    const launcher = this.entries.findLast(
      ({ askedAt = 0, action }) => askedAt <= began && action.kind === "sub-agent",
    );
    for (const entry of child.entries) {
      const known = this.find(entry.id);
      if (known && !known.isAnswered && entry.isAnswered)
        Object.assign(known, entry, { dropped: known.dropped === "rewound" ? "rewound" : undefined });
    }
    for (const entry of added) {
      if (launcher?.dropped === "rewound") entry.dropped = "rewound";
      if (entry.id !== undefined) this.byId.set(entry.id, entry);
    }
    const merged: Entry[] = [];
    let next = 0;
    for (const entry of this.entries) {
      while ((added[next]?.askedAt ?? Number.POSITIVE_INFINITY) < (entry.askedAt ?? 0))
        merged.push(added[next++] as Entry);
      merged.push(entry);
    }
    this.entries = merged.concat(added.slice(next));
    this.activity(child.lastAt);
    this.warnings.push(...child.warnings.map((warning) => `In a sub-agent's file: ${warning}`));
  }
}
