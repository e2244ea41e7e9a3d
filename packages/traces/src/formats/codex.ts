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
import { callsInScript } from "./codex-script.ts";
import { defineFormat, type RecordReader } from "./format.ts";

const Item = z.object({
  type: maybeText,
  id: maybeText,
  call_id: maybeText,
  role: maybeText,
  name: maybeText,
  cwd: maybeText,
  status: maybeText,
  process_id: maybeText,
  exit_code: maybeNumber,
  num_turns: maybeNumber,
  arguments: anything,
  input: anything,
  action: anything,
  output: anything,
  content: anything,
  command: anything,
  source: anything,
  item: anything,
});
type Item = z.output<typeof Item>;

/** Today's Codex wraps each item in a `payload`. Before September 2025 the item was the line. */
const Line = z.preprocess(
  (line: Fields) => ({ kind: line.type, timestamp: line.timestamp, item: line.payload ?? line }),
  z.object({ kind: maybeText, timestamp: maybeText, item: maybeObject(Item.shape) }),
);

const KINDS = new Set<unknown>(["session_meta", "response_item", "turn_context", "event_msg"]);
/** What Codex itself says in the user's name. */
const CONTEXT = /^\s*(<(environment_context|user_instructions|turn_aborted|subagent_notification|skill)>|# AGENTS\.md)/;

class RolloutReader implements RecordReader<z.output<typeof Line>> {
  private folder?: string;
  /** The calls that each script makes, by the id of the script's own call or of the cell that it runs in. */
  private readonly scripts = new Map<string, Entry[]>();
  /** For each prompt that still stands, how many calls came before it. */
  private readonly turns: number[] = [];
  private readonly rollbacks = new Set<number | undefined>();

  constructor(private readonly recording: Recording) {}

  take({ kind, timestamp, item }: z.output<typeof Line>): void {
    if (!item) return;
    const { recording } = this;
    if (kind === "session_meta" && recording.id === undefined) {
      recording.id = item.id;
      recording.parentId = firstText(fieldsOf(fieldsOf(fieldsOf(item.source).subagent).thread_spawn).parent_thread_id);
    }
    if (kind === "session_meta" || kind === "turn_context") this.enter(item.cwd);
    else if (kind === "event_msg") this.event(item, timestamp);
    else if (kind === "item.completed") this.execItem(fieldsOf(item.item));
    else this.item(item, timeOf(timestamp));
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
      const script = this.scripts.get(id ?? "");
      if (script) this.answerScript(script, item.output, at);
      const text = contentOf(fieldsOf(item.output).content ?? item.output);
      recording.answer(recording.find(id), { text, at });
    } else if (type === "custom_tool_call" && item.name === "exec") this.script(id, firstText(item.input) ?? "", at);
    else if (type.endsWith("_call")) {
      const name = item.name ?? type.slice(0, -"_call".length);
      const input = item.arguments ?? item.input ?? item.action;
      const script = name === "wait" && this.scripts.get(`cell ${firstText(objectIn(input).cell_id)}`);
      if (script && id) this.scripts.set(id, script);
      recording.call({ id, name, input, folder, at, sharesShell: false });
    } else if (item.role === "assistant" || type === "reasoning") recording.activity(at);
  }

  private script(id: string | undefined, source: string, at: number | undefined): void {
    if (this.scripts.has(id ?? "") || this.recording.find(id)) return;
    const calls = callsInScript(source);
    if (calls.length === 0) this.recording.call({ id, name: "exec", at });
    const entries = calls.map(({ name, input }, place) => {
      const call = { id: id && `${id} ${place}`, name, input, folder: this.folder, at, sharesShell: false };
      const isComputed = input === undefined && /^(exec_command|shell_command|apply_patch|write_stdin)$/.test(name);
      return this.recording.call(
        isComputed ? { ...call, name: `${name} (computed by a script)`, action: { kind: "unreadable" } } : call,
      );
    });
    if (id) this.scripts.set(id, entries);
  }

  /** A script prints what it likes. Its calls get results only if it printed one for each. */
  private answerScript(entries: Entry[], output: unknown, at: number | undefined): void {
    const text = contentOf(output);
    const cell = /^Script running with cell ID (\S+)/.exec(text)?.[1];
    if (cell) {
      this.scripts.set(`cell ${cell}`, entries);
      return;
    }
    const printed = text.split("\n").filter((line) => line.startsWith("{") && "wall_time_seconds" in objectIn(line));
    const commands = entries.filter(({ action }) => action.kind === "command" || action.kind === "follow");
    const isDone = text.startsWith("Script completed");
    for (const entry of entries) {
      const own = printed.length === commands.length || !isDone ? printed[commands.indexOf(entry)] : undefined;
      if (own !== undefined) this.recording.answer(entry, { text: own, at });
      else if (isDone)
        this.recording.answer(entry, { text: "", outcome: entry.action.kind === "files" ? 0 : "unknown", at });
      else
        this.recording.answer(entry, {
          text: "",
          outcome: text.startsWith("Script failed") ? "not run" : "cut short",
          at,
        });
    }
  }

  private event(event: Item, timestamp: string | undefined): void {
    const { recording } = this;
    if (event.type === "thread_rolled_back" && event.num_turns && !this.rollbacks.has(timeOf(timestamp))) {
      if (timestamp) this.rollbacks.add(timeOf(timestamp));
      const [from] = this.turns.splice(-event.num_turns);
      for (const entry of recording.entries.slice(from ?? recording.entries.length)) entry.dropped = "rewound";
    }
    if (event.type !== "exec_command_end") return;
    const [entry, at] = [recording.find(event.call_id), timeOf(timestamp)];
    const code = event.exit_code;
    if (entry && event.status === "declined") recording.answer(entry, { text: "", outcome: "not run", at });
    else if (event.process_id !== undefined)
      recording.ended(event.process_id, code !== undefined && code < 0 ? "cut short" : code, at);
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
