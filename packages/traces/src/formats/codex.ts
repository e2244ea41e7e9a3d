import { z } from "zod";
import {
  anything,
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  maybeNumber,
  maybeObject,
  maybeText,
  objectIn,
  timeOf,
} from "../fields.ts";
import type { Entry, Recording } from "../recording.ts";
import { commandLine, wordsOf } from "../tools/shell.ts";
import { Scripts } from "./codex-scripts.ts";
import { defineFormat, type RecordReader } from "./format.ts";

/** How a command ended, as an `exec_command_end` event or a completed `CommandExecution` item says. */
const Execution = z.object({
  id: maybeText,
  call_id: maybeText,
  process_id: maybeText,
  command: anything,
  cwd: maybeText,
  status: maybeText,
  exit_code: maybeNumber,
  duration: maybeObject({ secs: maybeNumber, nanos: maybeNumber }),
});
type Execution = z.output<typeof Execution>;

const Meta = z.object({
  id: maybeText,
  cwd: maybeText,
  forked_from_id: maybeText,
  parent_thread_id: maybeText,
  subagent_history_start_ordinal: maybeNumber,
  source: maybeObject({ subagent: maybeObject({ thread_spawn: maybeObject({ parent_thread_id: maybeText }) }) }),
});

/** The model's messages and calls, and their results. */
const Item = z.object({
  type: maybeText,
  id: maybeText,
  call_id: maybeText,
  role: maybeText,
  name: maybeText,
  arguments: anything,
  input: anything,
  action: anything,
  output: anything,
  content: anything,
});
type Item = z.output<typeof Item>;

/** Codex wraps each item in a `payload`. In older rollouts the item is the line. */
const Line = z.preprocess(
  (line: Fields) => ("payload" in line ? line : { type: line.type, payload: line }),
  z.object({ type: maybeText, timestamp: maybeText, ordinal: maybeNumber, payload: anything }),
);

const KINDS = new Set<unknown>(["session_meta", "response_item", "turn_context", "event_msg"]);
/** What Codex itself says in the user's name. */
const CONTEXT = /^\s*(<(environment_context|user_instructions|turn_aborted|subagent_notification|skill)>|# AGENTS\.md)/;

class RolloutReader implements RecordReader<z.output<typeof Line>> {
  private folder?: string;
  private readonly scripts: Scripts;
  /** For each prompt that still stands, how many calls came before it. */
  private readonly turns: number[] = [];
  private readonly rollbacks = new Set<string>();
  /** Commands whose end was logged before their call's result. */
  private readonly earlyEnds = new Map<Entry, () => void>();
  /** A forked sub-agent's rollout starts with a copy of its parent's. */
  private firstOwnLine = 0;

  constructor(private readonly recording: Recording) {
    this.scripts = new Scripts(recording);
  }

  take({ type, timestamp, ordinal, payload }: z.output<typeof Line>): void {
    if (ordinal !== undefined && ordinal < this.firstOwnLine) return;
    const fields = fieldsOf(payload);
    if (type === "event_msg") this.event(fields, timestamp);
    else if (type === "turn_context") this.enter(firstText(fields.cwd));
    else if (type === "session_meta") this.identify(Meta.parse(fields));
    else if (type === "item.completed") this.execItem(fieldsOf(fields.item));
    else if (type === "response_item" || type === fields.type) this.item(Item.parse(fields), timeOf(timestamp));
  }

  private identify(meta: z.output<typeof Meta>): void {
    const { recording } = this;
    this.enter(meta.cwd);
    if (recording.id !== undefined) return;
    recording.id = meta.id;
    recording.parentId = meta.parent_thread_id ?? meta.source?.subagent?.thread_spawn?.parent_thread_id;
    if (meta.forked_from_id) recording.continues.add(meta.forked_from_id);
    this.firstOwnLine = meta.subagent_history_start_ordinal ?? 0;
  }

  private enter(folder: string | undefined): void {
    this.folder = folder ?? this.folder;
    this.recording.root ??= folder;
  }

  private item(item: Item, at: number | undefined): void {
    const { recording, folder } = this;
    const { type = "", call_id: id = item.id } = item;
    if (type === "message" && item.role === "user") {
      const text = contentOf(item.content);
      if (CONTEXT.test(text)) {
        this.enter(/<cwd>([^<\n]+)<\/cwd>/.exec(text)?.[1]);
        return;
      }
      // A prompt that is older than the last call is history that is being repeated.
      if (at === undefined || at >= (recording.lastAt ?? 0)) this.turns.push(recording.entries.length);
      recording.prompt(at);
    } else if (type.endsWith("_call_output")) {
      const [entry, text] = [recording.find(id), contentOf(fieldsOf(item.output).content ?? item.output)];
      if (!this.scripts.answer(id, text, at) || entry) recording.answerWhenCalled(id, () => ({ text, at }));
      if (entry) this.earlyEnds.get(entry)?.();
    } else if (type === "custom_tool_call" && item.name === "exec")
      this.scripts.start(id, firstText(item.input) ?? "", folder, at);
    else if (type.endsWith("_call")) {
      const name = item.name ?? type.slice(0, -"_call".length);
      const input = item.arguments ?? item.input ?? item.action;
      const action = name === "wait" ? this.scripts.wait(id, objectIn(input).cell_id) : undefined;
      recording.call({ id, name, input, folder, at, sharesShell: false, action });
    } else if (item.role === "assistant" || type === "reasoning") recording.activity(at);
  }

  private event(event: Fields, timestamp = ""): void {
    if (event.type === "exec_command_end") this.ended(Execution.parse(event), timeOf(timestamp));
    if (event.type === "item_completed") {
      this.scripts.logsEveryEnd = true;
      if (fieldsOf(event.item).type === "CommandExecution") this.ended(Execution.parse(event.item), timeOf(timestamp));
    }
    if (event.type !== "thread_rolled_back" || !(Number(event.num_turns) > 0) || this.rollbacks.has(timestamp)) return;
    if (timestamp) this.rollbacks.add(timestamp);
    const { entries } = this.recording;
    const [from = entries.length] = this.turns.splice(-Number(event.num_turns));
    for (const entry of entries.slice(from)) entry.dropped = "rewound";
  }

  private ended(execution: Execution, at: number | undefined): void {
    const { recording } = this;
    const { id = execution.call_id, process_id: terminal, exit_code: code, status, duration } = execution;
    const outcome = status === "declined" ? "not run" : code !== undefined && code < 0 ? "cut short" : code;
    const entry = recording.find(id);
    const end = () => recording.ended(terminal ?? recording.terminalOf(entry) ?? "none", outcome, at);
    if (entry && outcome === "not run") recording.answer(entry, { text: "", outcome, at });
    else if (entry && !entry.isAnswered) this.earlyEnds.set(entry, end);
    else end();
    if (entry) return;
    const command = commandLine(listOf(execution.command).filter((word) => typeof word === "string")).trim();
    const folder = execution.cwd?.replace(/^file:\/\/(\/(?=[a-z]:))?/i, "").replaceAll("%20", " ") ?? this.folder;
    const ms = duration && (duration.secs ?? 0) * 1000 + (duration.nanos ?? 0) / 1e6;
    this.scripts.ended({ id, command, folder }, { text: "", outcome: outcome ?? "unknown", at, ms });
  }

  /** `codex exec --json` reports a command when it starts, and again here with its exit code. */
  private execItem(item: Fields): void {
    if (item.type === "file_change")
      this.recording.call({ id: firstText(item.id), name: "file_change (no content)", action: { kind: "unreadable" } });
    if (item.type !== "command_execution") return;
    const given = firstText(item.command) ?? "";
    const command = /^\S*sh -l?c /.test(given) ? commandLine(wordsOf(given)) : given || listOf(item.command);
    const outcome = item.status === "declined" ? "not run" : undefined;
    // Its ids start again in each run that is added to a file.
    const id = `${firstText(item.id)} ${given}`;
    this.recording.call({ id, name: "shell", input: { command } }, { text: "", fields: item, outcome });
  }
}

/** A rollout under `~/.codex/sessions`, or the output of `codex exec --json`. */
export const codex = defineFormat(Line, {
  name: "Codex",
  knows: (record) =>
    (KINDS.has(record.type) && "payload" in record) ||
    record.record_type === "state" ||
    ("instructions" in record && "timestamp" in record && "id" in record) ||
    record.type === "thread.started" ||
    record.type === "item.completed",
  answersEveryCall: true,
  open: (recording) => new RolloutReader(recording),
});
