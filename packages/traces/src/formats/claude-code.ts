import { z } from "zod";
import {
  anything,
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  maybeFlag,
  maybeObject,
  maybeText,
  timeOf,
} from "../fields.ts";
import type { Entry, Recording } from "../recording.ts";
import type { CallOutcome, ToolResult } from "../tools/outcomes.ts";
import { defineFormat, type RecordReader } from "./format.ts";

const Line = z.object({
  type: maybeText,
  uuid: maybeText,
  parentUuid: anything,
  sessionId: maybeText,
  forkedFrom: maybeObject({ sessionId: maybeText }),
  timestamp: maybeText,
  cwd: maybeText,
  isSidechain: maybeFlag,
  isMeta: maybeFlag,
  isCompactSummary: maybeFlag,
  message: maybeObject({ content: anything }),
  toolUseResult: anything,
  /** As `claude -p --output-format stream-json` spells it. */
  tool_use_result: anything,
  /** A `progress` record holds a line of a sub-agent's. */
  data: maybeObject({ message: anything }),
  /** Either may hold a notice that a background command has ended. */
  content: anything,
  attachment: maybeObject({ prompt: anything }),
});
type Line = z.output<typeof Line>;

/** A prompt and the calls that answer it. After a rewind, a turn has several children, of which the last one counts. */
interface Turn {
  parent?: Turn;
  entries: Entry[];
}

const isMessage = ({ type }: Line) => type === "user" || type === "assistant";
const DEEPEST_SUB_AGENT = 20;
const tag = (text: string, name: string) => new RegExp(`<${name}>([^<]*)</${name}>`).exec(text)?.[1];

/** How a background command stands, by a notice or by the result of asking for its output. */
function taskOutcome(text: string): CallOutcome {
  const status = tag(text, "status");
  if (status === "killed" || status === "stopped") return "cut short";
  if (status !== "completed" && status !== "failed") return "running";
  const code = tag(text, "exit_code") ?? /exit code (\d+)\)?$/.exec(tag(text, "summary") ?? "")?.[1];
  return code !== undefined ? Number(code) : status === "failed" ? "failure" : 0;
}

function resultOf(entry: Entry, block: Fields, line: Line, at: number | undefined): ToolResult {
  const text = contentOf(block.content);
  const fields = fieldsOf(line.toolUseResult ?? line.tool_use_result);
  const isError =
    block.is_error === true || (block.is_error === undefined && /^Exit code \d/.test(text) && entry.tool === "Bash");
  const outcome = entry.action.kind === "follow" ? taskOutcome(text) : undefined;
  const terminal =
    firstText(fields.backgroundTaskId) ?? /^Command running in background with ID: (\w+)/.exec(text)?.[1];
  const ms = typeof fields.durationMs === "number" ? Math.max(0, fields.durationMs) : undefined;
  return { text, isError, fields, outcome, terminal, at, ms };
}

class SessionReader implements RecordReader<Line> {
  private readonly start: Turn = { entries: [] };
  private readonly turns: Turn[] = [];
  private readonly turnOf = new Map<unknown, Turn>();
  private readonly missing = new Set<unknown>();
  private current = this.start;
  private lastAnswered = this.start;
  private firstPrompt?: Line;
  private hasMessages = false;

  constructor(private readonly recording: Recording) {}

  take(line: Line): void {
    if (this.turnOf.has(line.uuid) && !this.missing.delete(line.uuid)) return;
    if (isMessage(line)) this.identify(line);
    const text = line.type === "user" ? this.spokenIn(line) : undefined;
    // A parent that is missing, as when its line was damaged, was the latest record.
    if (typeof line.parentUuid === "string" && !this.turnOf.has(line.parentUuid)) {
      this.turnOf.set(line.parentUuid, this.current);
      this.missing.add(line.parentUuid);
    }
    let turn = this.turnOf.get(line.parentUuid) ?? this.current;
    if (text !== undefined && !line.isSidechain && !line.isMeta && !line.isCompactSummary) {
      if (text.startsWith("[Request interrupted")) this.recording.activity(timeOf(line.timestamp));
      else turn = this.beginTurn(line, turn);
    }
    if (line.uuid !== undefined) this.turnOf.set(line.uuid, turn);
    if (line.type === "assistant" && !line.isSidechain) this.current = this.lastAnswered = turn;
    const notice = text ?? firstText(line.content, line.attachment?.prompt);
    if (notice?.startsWith("<task-notification>"))
      this.recording.ended(tag(notice, "task-id") ?? "", taskOutcome(notice), timeOf(line.timestamp));
    this.readMessage(line, turn, 0);
  }

  private identify(line: Line): void {
    const { recording } = this;
    recording.root ??= line.cwd;
    if (!line.isSidechain) {
      if (recording.id !== undefined && recording.id !== (line.sessionId ?? recording.id))
        recording.continues.add(recording.id);
      if (line.forkedFrom?.sessionId) recording.continues.add(line.forkedFrom.sessionId);
      recording.id = line.sessionId ?? recording.id;
      recording.parentId = undefined;
    } else if (!this.hasMessages) recording.parentId = line.sessionId;
    this.hasMessages = true;
  }

  /** The text of a user's message. Undefined for one that carries results. */
  private spokenIn({ message }: Line): string | undefined {
    const isResult = listOf(message?.content).some((block) => fieldsOf(block).type === "tool_result");
    return isResult ? undefined : contentOf(message?.content);
  }

  private beginTurn(line: Line, parent: Turn): Turn {
    const first = this.firstPrompt;
    const replacesFirst = line.parentUuid === null && first?.parentUuid === null && first.sessionId === line.sessionId;
    this.firstPrompt ??= line;
    this.recording.prompt(timeOf(line.timestamp));
    this.current = { parent: replacesFirst ? this.start : parent, entries: [] };
    this.turns.push(this.current);
    return this.current;
  }

  private readMessage(line: Line, turn: Turn, depth: number): void {
    const { recording } = this;
    if (line.type === "progress" && line.data?.message && depth < DEEPEST_SUB_AGENT) {
      const { data: inner } = Line.safeParse(line.data.message);
      if (inner)
        this.readMessage(
          { ...inner, cwd: inner.cwd ?? line.cwd, timestamp: inner.timestamp ?? line.timestamp },
          turn,
          depth + 1,
        );
    }
    if (!line.message || !isMessage(line)) return;
    const at = timeOf(line.timestamp);
    // On resuming, Claude Code may write a reply of its own, long after the model's last one.
    if (line.type === "assistant" && fieldsOf(listOf(line.message.content)[0]).text !== "No response requested.")
      recording.activity(at);
    for (const block of listOf(line.message.content).map(fieldsOf)) {
      if (block.type === "tool_use" && !recording.find(firstText(block.id))) {
        const name = firstText(block.name) ?? "";
        const input = name === "Grep" ? { output_mode: "files_with_matches", ...fieldsOf(block.input) } : block.input;
        turn.entries.push(recording.call({ id: firstText(block.id), name, input, folder: line.cwd, at }));
      } else if (block.type === "tool_result") {
        recording.answerWhenCalled(firstText(block.tool_use_id), (entry) => resultOf(entry, block, line, at));
      }
    }
  }

  end(): void {
    const kept = new Set<Turn>();
    for (let turn: Turn | undefined = this.lastAnswered; turn; turn = turn.parent) kept.add(turn);
    for (const turn of this.turns) if (!kept.has(turn)) for (const entry of turn.entries) entry.dropped = "rewound";
  }
}

/** A session under `~/.claude/projects`, a sub-agent's file beside it, or the output of `claude -p` as JSON. */
export const claudeCode = defineFormat(Line, {
  name: "Claude Code",
  knows: ({ type, message }) => (type === "user" || type === "assistant") && "content" in fieldsOf(message),
  answersEveryCall: true,
  open: (recording) => new SessionReader(recording),
});
