import { type Fields, firstText, objectIn } from "../fields.ts";
import { resolve } from "../paths.ts";
import type { Step } from "../step.ts";
import { fileStep } from "./files.ts";
import { operationAsPatch, patchSteps } from "./patch.ts";
import { searchOf } from "./search.ts";
import { commandLine, quote } from "./shell.ts";

/** One call of one of an agent's tools, in the trace's own words. */
export interface ToolCall {
  /** A later call with the same id is the trace repeating itself. */
  id?: string;
  name: string;
  /** The arguments: an object, JSON text, or a tool's free text. */
  input?: unknown;
  /** The folder that the agent was in. */
  folder?: string;
  /** When the model asked for it. */
  at?: number;
  /** Whether the agent's commands share one shell, where the tool's name does not tell. */
  sharesShell?: boolean;
  /** What it does, for a tool that only its own format's reader knows. */
  action?: Action;
}

/** What a call asks for. */
export type Action =
  | { kind: "command"; steps: Step[]; inBackground?: boolean; isTyped?: boolean }
  | { kind: "files"; steps: Step[] }
  | { kind: "search"; steps: Step[]; path: string }
  /** Waits for a command that is running, or sends it keys. */
  | { kind: "follow"; terminal: string; stops?: boolean; sendsKeys?: boolean }
  /** `unreadable` used the sandbox in a way that cannot be repeated. `other` did not use it. */
  | { kind: "question" | "sub-agent" | "unreadable" | "other" };

const SHELL_TOOL = /(^|[_.])(bash|shell|sh|terminal|exec|execute|run)(command|cmd)?([_.]|$)/;
/** Tools whose commands share one shell, and those that start a new one each time. Of any other it is not known. */
const ONE_SHELL = new Set(["Bash", "execute_bash", "terminal", "bash_command"]);
const NEW_SHELLS = new Set(["shell", "shell_command", "exec_command", "local_shell", "run_shell_command"]);
/** A command that would be pointless unless its shell lived on. */
const ONLY_SETS_UP_THE_SHELL = /^(cd|export|source|\.)\s[^\n;&|]*$/;
/** Keys sent to a terminal: none, to wait, or a control key. */
const NO_COMMAND = /^(C-.)?$/;
/** Keys for a pager or an editor, typed without a line feed. */
const KEYS = /^(Enter|Escape|Up|Down|Tab|Space|[qyn]|:w?q!?)$/;
const WAITS = /^(write_stdin|bashoutput|taskoutput|read_bash|write_bash)$/;
const STOPS = /^(killshell|killbash|taskstop|stop_bash)$/;
const QUESTIONS = /^(askuserquestion|exitplanmode|exit_plan_mode|request_user_input|ask_user|question)$/;
const SUB_AGENTS = /^(task|agent|spawn_agent|wait_agent|delegate|delegate_to_agent|read_agent)$/;
const UNREADABLE =
  /^(notebookedit|str_replace_editor|file_editor|apply_patch|edit|powershell|python|execute_ipython_cell|run_ipython|read_many_files|js_repl)$/;

function commandOf(input: Fields): string | undefined {
  const given = input.command ?? input.cmd ?? input.keystrokes ?? input.commands ?? input.script;
  if (!Array.isArray(given)) return firstText(given);
  if (!given.every((word) => typeof word === "string")) return undefined;
  return given === input.commands ? given.join("\n") : commandLine(given);
}

/** A patch may have a tool of its own, or be given to a shell that only the agent's own harness could run it in. */
function patchIn(call: ToolCall, input: Fields, command = "", folder?: string): Step[] | undefined {
  if (!/patch/i.test(call.name) && !/^(cd [^\n]*&&\s*)?'?apply_?patch\b/.test(command)) return undefined;
  const lastWord = Array.isArray(input.command) ? input.command.at(-1) : input.command;
  const text =
    firstText(operationAsPatch(input), input.input, input.patch, input.patchText, lastWord, input.cmd, call.input) ??
    "";
  const entered = /^cd ['"]?([^'"\n]*?)['"]? *&&/.exec(command)?.[1];
  const place = entered ? resolve(folder, entered) : folder;
  return patchSteps(text, place)?.map((step) => (step.kind === "command" ? { ...step, folder: call.folder } : step));
}

function commandAction(call: ToolCall, input: Fields, command: string, folder?: string): Action {
  if (NO_COMMAND.test(command) || input.is_input === true || input.is_input === "true")
    return { kind: "follow", terminal: "", stops: command === "C-c", sendsKeys: command !== "" };
  if (KEYS.test(firstText(input.keystrokes) ?? "")) return { kind: "follow", terminal: "" };
  const isFresh = NEW_SHELLS.has(call.name) || folder !== undefined;
  const keepsShell =
    call.sharesShell ?? (!isFresh && (ONE_SHELL.has(call.name) || ONLY_SETS_UP_THE_SHELL.test(command)));
  return {
    kind: "command",
    steps: [{ kind: "command", command, folder, keepsShell: keepsShell || undefined }],
    inBackground: input.run_in_background === true || input.is_background === true || input.mode === "async",
    isTyped: "keystrokes" in input,
  };
}

/** What a call does. Agents borrow each other's tools, so a tool is known by its name and arguments in every format. */
export function actionOf(call: ToolCall): Action {
  const tool = call.name.toLowerCase();
  const input = objectIn(call.input);
  if (WAITS.test(tool) || STOPS.test(tool)) {
    const id = input.session_id ?? input.task_id ?? input.bash_id ?? input.shell_id ?? input.shellId ?? input.sessionId;
    const terminal = typeof id === "number" ? String(id) : (firstText(id) ?? "");
    return {
      kind: "follow",
      terminal,
      stops: STOPS.test(tool) || input.chars === "\x03",
      sendsKeys: Boolean(input.chars ?? input.input),
    };
  }
  const isShell = SHELL_TOOL.test(tool);
  const named =
    isShell && firstText(input.workdir, input.cwd, input.working_directory, input.dir_path, input.directory);
  const folder = named ? resolve(call.folder, named) : call.folder;
  const command = isShell ? commandOf(input)?.trim() : undefined;
  const patch = patchIn(call, input, command, folder);
  if (patch?.length) return { kind: "files", steps: patch };
  if (command !== undefined) return commandAction(call, input, command, folder);
  if (tool === "python" && typeof input.code === "string")
    return commandAction(call, input, `printf %s ${quote(input.code)} | python3 -`, folder);
  const file = fileStep(tool, input);
  if (file) return { kind: "files", steps: [{ ...file, path: resolve(folder, file.path) }] };
  const search = searchOf(tool, input);
  if (search) {
    const steps: Step[] = [{ kind: "command", command: search.command, folder }];
    return { kind: "search", steps, path: resolve(folder, search.path) };
  }
  if (QUESTIONS.test(tool)) return { kind: "question" };
  if (SUB_AGENTS.test(tool)) return { kind: "sub-agent" };
  return { kind: UNREADABLE.test(tool) ? "unreadable" : "other" };
}
