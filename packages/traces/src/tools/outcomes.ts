import { type Fields, fieldsOf, firstText, msOf, objectIn } from "../fields.ts";
import type { Ending } from "../step.ts";

/** How a call went. `running`: the agent stopped waiting, and may have asked again later. */
export type CallOutcome = Ending | "not run" | "cut short" | "running" | undefined;

/** What came back from a tool. */
export interface ToolResult {
  text: string;
  /** Left out where the trace does not say. */
  isError?: boolean;
  /** What the trace keeps beside the text, such as an exit code. */
  fields?: Fields;
  /** Given where the format itself says how the call went. `unknown` stops the text from being searched. */
  outcome?: CallOutcome | "unknown";
  /** When it came back. */
  at?: number;
  /** How long the tool itself took. */
  ms?: number;
  /** The agent's id for a command that is still running. */
  terminal?: string;
}

const CODE_FIELDS = ["exit_code", "exitCode", "returncode", "return_code", "exit"];
const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"), "i");
const NOT_RUN = anyOf(
  /^(Error: )?(<tool_use_error>|The user (doesn't want|rejected|has specified a rule)|\[Request interrupted)/,
  /^(Error: )?(Permission (to use|for this)|Command not executed|Please always provide EXACTLY ONE)/,
  /^(Error: )?((exec command |patch )?rejected|failed to parse function arguments|unsupported call)/,
  /^(exec_command failed|execution error|approval policy is|Tool execution (was blocked|denied)|Validation failed for)/,
  /^[^\n]*(requested permissions|requires? approval|was blocked|hook error|blocked by hook|denied by)/,
  /<exception>action was not executed/,
);
const CUT_SHORT = anyOf(
  /^(Error: |Exit code:? \d+\s+)?(command timed out|aborted\b)|^Wall time: [^\n]*\naborted by user/,
  /^(Error: )?Exit code:? \d+\s+\[Request interrupted|^Exit code: 124\n[^\n]*\n([^\n]*\n)?Output:\ncommand timed out/,
  /timed out and has been killed|^\s*<exception>|^Command was (automatically )?cancelled/,
);
const RUNNING = /^Process running with session ID (\d+)/m;
/** What agents put before a command's output. */
const HEADER =
  /^(?:<returncode>|(?:Error: )?(?:Exit[ _]code:? |(?:Process|Command) (?:exited with|failed with exit) code ))(-?\d+)/im;
/** What they put after it. */
const TRAILER =
  /^(?:\[(?:The command completed|Command finished) with exit code |\[exit_code\] |Exit Code: |Command exited with code |<returncode>|<(?:shellId: \S+ completed|exited) with exit code |[[(]?exit[ _]code[:=] ?)(-?\d+)/gim;
const EDGE_CHARACTERS = 400;
const NOTHING: Fields = {};

function codeIn(fields: Fields): number | undefined {
  for (const holder of [fields, fields.metadata, fields.tool_metadata]) {
    if (!holder) continue;
    for (const name of CODE_FIELDS) {
      const code = (holder as Fields)[name];
      if (Number.isInteger(code)) return code as number;
    }
  }
  return undefined;
}

/** The agent's own lines before the output, which may itself hold anything. */
function headerOf(text: string): string {
  // Codex may first repeat the command, which can be of any length and hold any line.
  const start = text.startsWith("Command: ") ? text.search(/\n(Chunk ID: \w+\n)?Wall time: [\d.]+ seconds\n/) + 1 : 0;
  const head = text.slice(start, start + EDGE_CHARACTERS).trimStart();
  const end = head.search(/^(Output:|<output>)/m);
  return end < 0 ? (head.split("\n", 1)[0] as string) : head.slice(0, end);
}

/** Adds what the result's text says about itself: fields that it gives as JSON, its time, and its terminal. */
export function unpacked(result: ToolResult): ToolResult {
  const parsed = result.text.startsWith("{") ? objectIn(result.text) : NOTHING;
  const header = headerOf(result.text);
  const seconds = /^Wall time: ([\d.]+)/m.exec(header)?.[1];
  const isWrapper =
    parsed !== NOTHING && (codeIn(parsed) !== undefined || "wall_time_seconds" in parsed || "error" in parsed);
  const fields = isWrapper ? { ...parsed, ...result.fields } : (result.fields ?? {});
  const session = "wall_time_seconds" in fields && fields.exit_code == null ? fields.session_id : undefined;
  return {
    isError: result.isError,
    outcome: result.outcome,
    at: result.at,
    fields,
    text: (isWrapper && firstText(parsed.error, parsed.output)) || result.text,
    terminal: result.terminal ?? RUNNING.exec(header)?.[1] ?? (typeof session === "number" ? `${session}` : undefined),
    ms:
      result.ms ??
      msOf(seconds ? Number(seconds) : (fields.wall_time_seconds ?? fieldsOf(fields.metadata).duration_seconds)),
  };
}

function codeInText(text: string, command: string): number | undefined {
  const stated = HEADER.exec(headerOf(text)) ?? [...text.slice(-EDGE_CHARACTERS).matchAll(TRAILER)].at(-1);
  if (!stated) return undefined;
  // After `make; echo "exit code: $?"`, such a line is the command's own, unless the agent's markup is around it.
  const mayBeEchoed = command.includes("$?") && !/^[<[]/.test(stated[0]) && !/^Output:/m.test(text);
  return mayBeEchoed ? undefined : Number(stated[1]);
}

/** Whether the trace marks a call as failed, in the format's own field or in one that agents commonly add. */
function errorFlagOf({ isError, fields = {} }: ToolResult): boolean | undefined {
  return (
    isError ?? (fields.is_error === true || fields.status === "error" || fields.status === "failed" ? true : undefined)
  );
}

const isNotRun = (text: string) => NOT_RUN.test(text.slice(0, EDGE_CHARACTERS));

/** How a command went, by an unpacked result. */
export function outcomeOf(result: ToolResult, command = ""): CallOutcome {
  const { text, fields = {}, outcome, terminal } = result;
  if (outcome !== undefined) return outcome === "unknown" ? undefined : outcome;
  if (terminal !== undefined) return "running";
  const isError = errorFlagOf(result);
  const code = codeIn(fields) ?? codeInText(text, command);
  if (code === 0) return 0;
  if (fields.interrupted === true || fields.exception_info) return "cut short";
  if (isError !== false) {
    if (code === undefined && isNotRun(text)) return "not run";
    // mini-swe-agent repeats the whole command before it says that it timed out.
    if (CUT_SHORT.test(text.startsWith("The last command") ? text : text.slice(0, EDGE_CHARACTERS))) return "cut short";
  }
  // OpenHands gives -1 for a command that is still going. Python gives minus the signal that ended one.
  if (code === -1) return "running";
  if (code !== undefined) return code < 0 ? "cut short" : code;
  if (isError === undefined) return undefined;
  return isError ? "failure" : 0;
}

/** Claude Code reports exit code 1 of these programs as no error. */
const ONE_IS_AN_ANSWER = /(^|[|;&\n(])\s*(grep|rg|diff|find|test|\[)\s/;

/** Claude Code says that a command succeeded by not marking it, so its output is never searched for a code. */
export function claudeOutcomeOf(result: ToolResult, command: string): CallOutcome {
  const { text, isError = /^Exit code \d/.test(text), fields = {} } = result;
  if (isError || result.outcome !== undefined) return outcomeOf({ ...result, isError });
  if (fields.interrupted === true) return "cut short";
  if (fields.backgroundTaskId || result.terminal !== undefined) return "running";
  if (fields.returnCodeInterpretation) return "failure";
  return codeIn(fields) ?? (!("stdout" in fields) && ONE_IS_AN_ANSWER.test(command) ? undefined : 0);
}

const SAYS_ERROR =
  /^\s*(OBSERVATION:\s*)?(ERROR:|error:|Error\b|No replacement was performed|The path \S+ does not exist|apply_patch[^\n]* failed)/;
const FAILS_AGAIN =
  /does not exist|no such file|not found|ENOENT|EISDIR|did not appear|(could not|failed to) find|multiple occurrences|found (\d+|multiple) (matches|occurrences)|no match found/i;

/**
 * A file call that failed for what was in the file system must fail again. Any other failure was the agent's own tool
 * refusing, as for a file that it had not read first, and nothing reached the sandbox.
 */
export function fileOutcomeOf(result: ToolResult): CallOutcome {
  const { text, fields = {}, outcome } = result;
  if (outcome !== undefined) return outcomeOf(result);
  const head = text.slice(0, 4 * EDGE_CHARACTERS);
  const failed =
    errorFlagOf(result) ??
    ((codeIn(fields) ?? Number(HEADER.exec(headerOf(text))?.[1] ?? 0)) !== 0 ||
      Boolean(fields.error) ||
      SAYS_ERROR.test(head) ||
      isNotRun(text) ||
      CUT_SHORT.test(head));
  if (!failed) return 0;
  return FAILS_AGAIN.test(head) ? 1 : "not run";
}
