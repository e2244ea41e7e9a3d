import type { Ending } from "@arena/traces";
import { type Fields, fieldsOf, objectIn, type ToolResult } from "./importer.ts";

/** How a command went. `running`: the agent stopped waiting, and may have asked again later. */
export type Outcome = Ending | "not run" | "cut short" | "running" | undefined;

const CODE_FIELDS = ["exit_code", "exitCode", "returncode", "return_code"];
const NOT_RUN =
  /^(Error: )?(<tool_use_error>|The user doesn't want|\[Request interrupted|Permission (to use|for this)|Command not executed|Please always provide EXACTLY ONE|(exec command |patch )?rejected by user|failed to parse function arguments|[^\n]*(requested permissions|requires? approval|was blocked|hook error|blocked by hook))|<exception>action was not executed/i;
const CUT_SHORT =
  /^(Error: |Exit code:? \d+\s+)?(command timed out|aborted by user)|timed out and has been killed|^\s*<exception>/i;
const RUNNING = /^Process running with session ID/m;
/** What agents put before a command's output. */
const HEADER =
  /^(?:<returncode>|(?:Error: )?(?:Exit[ _]code:? |(?:Process|Command) (?:exited with|failed with exit) code ))(-?\d+)/im;
/** What they put after it. */
const TRAILER =
  /^(?:\[(?:The command completed|Command finished) with exit code |\[exit_code\] |Exit Code: |Command exited with code |<returncode>|[[(]?exit[ _]code[:=] ?)(-?\d+)/gim;
const EDGE_CHARACTERS = 400;

function codeIn(fields: Fields): number | undefined {
  for (const holder of [fields, fieldsOf(fields.metadata), fieldsOf(fields.tool_metadata)]) {
    for (const name of CODE_FIELDS) if (Number.isInteger(holder[name])) return holder[name] as number;
  }
  return undefined;
}

/** The agent's own lines before the output, which may itself hold anything. */
function headerOf(text: string): string {
  const head = text.slice(0, EDGE_CHARACTERS).trimStart();
  const end = head.search(/^(Output:|<output>)/m);
  return end < 0 ? (head.split("\n", 1)[0] as string) : head.slice(0, end);
}

function codeInText(text: string, command: string): number | undefined {
  const stated = HEADER.exec(headerOf(text)) ?? [...text.slice(-EDGE_CHARACTERS).matchAll(TRAILER)].at(-1);
  if (!stated) return undefined;
  // After `make; echo "exit code: $?"`, such a line is the command's own, unless the agent's markup is around it.
  const mayBeEchoed = command.includes("$?") && !/^[<[]/.test(stated[0]) && !/^Output:/m.test(text);
  return mayBeEchoed ? undefined : Number(stated[1]);
}

/** Whether the trace marks a call as failed, in the importer's own field or in one that agents commonly add. */
function errorFlagOf({ isError, fields = {} }: ToolResult): boolean | undefined {
  if (isError !== undefined) return isError;
  return fields.is_error === true || fields.status === "error" ? true : undefined;
}

const isNotRun = (text: string) => NOT_RUN.test(text.slice(0, EDGE_CHARACTERS));

export function outcomeOf(result: ToolResult | undefined, command = ""): Outcome {
  if (!result) return undefined;
  const { text, fields = {} } = result;
  const isError = errorFlagOf(result);
  const parsed = objectIn(text);
  const code = codeIn(fields) ?? codeIn(parsed) ?? codeInText(text, command);
  if (code === 0) return 0;
  if (fields.interrupted === true || fields.exception_info || parsed.exception_info) return "cut short";
  if (isError !== false) {
    if (code === undefined && isNotRun(text)) return "not run";
    // mini-swe-agent repeats the whole command before it says that it timed out.
    const said = text.startsWith("The last command") ? text : String(parsed.output ?? text).slice(0, EDGE_CHARACTERS);
    if (CUT_SHORT.test(said)) return "cut short";
  }
  // OpenHands gives -1 for a command that is still going. Python gives minus the signal that ended one.
  if (code === -1 || RUNNING.test(headerOf(text))) return "running";
  if (code !== undefined) return code < 0 ? "cut short" : code;
  if (isError === undefined) return undefined;
  return isError ? "failure" : 0;
}

/** Claude Code reports exit code 1 of these programs as no error. */
const ONE_IS_AN_ANSWER = /(^|[|;&\n(])\s*(grep|rg|diff|find|test|\[)\s/;

/** Claude Code says that a command succeeded by not marking it, so its output is never searched for a code. */
export function claudeOutcomeOf(result: ToolResult | undefined, command: string): Outcome {
  if (!result) return undefined;
  const { text, isError = /^Exit code \d/.test(text), fields = {} } = result;
  if (isError) return outcomeOf({ ...result, isError });
  if (fields.interrupted === true) return "cut short";
  if (fields.backgroundTaskId) return "running";
  if (fields.returnCodeInterpretation) return "failure";
  return codeIn(fields) ?? (ONE_IS_AN_ANSWER.test(command) && !("stdout" in fields) ? undefined : 0);
}

const SAYS_ERROR =
  /^\s*(OBSERVATION:\s*)?(ERROR:|Error\b|No replacement was performed|The path \S+ does not exist|apply_patch[^\n]* failed)/;
const FAILS_AGAIN =
  /does not exist|no such file|not found|ENOENT|EISDIR|did not appear|(could not|failed to) find|multiple occurrences|found \d+ matches/i;

/**
 * A file call that failed for what was in the file system must fail again. Any other failure was the agent's own tool
 * refusing, as for a file that it had not read first, and nothing reached the sandbox.
 */
export function fileOutcomeOf(result: ToolResult | undefined): Ending | "not run" | undefined {
  if (!result) return undefined;
  const { text, fields = {} } = result;
  const parsed = objectIn(text);
  const code = codeIn(fields) ?? codeIn(parsed) ?? Number(HEADER.exec(headerOf(text))?.[1] ?? 0);
  const saysError = code !== 0 || Boolean(parsed.error) || SAYS_ERROR.test(text) || isNotRun(text);
  if (!(errorFlagOf(result) ?? saysError)) return 0;
  return FAILS_AGAIN.test(text.slice(0, 4 * EDGE_CHARACTERS)) ? 1 : "not run";
}
