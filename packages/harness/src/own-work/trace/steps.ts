import { quote } from "@arena/adapters/internal";
import type { CommandStep, Step } from "@arena/traces";
import { fileStep } from "./file-tools.ts";
import { type Fields, firstText, objectIn, type Recording, type ToolCall } from "./importer.ts";
import { claudeOutcomeOf, fileOutcomeOf, type Outcome, outcomeOf } from "./outcomes.ts";
import { patchSteps } from "./patch.ts";

/** What became of a tool call: a step, or the name under which it is counted as skipped. */
export interface Entry {
  tool: string;
  step?: Step;
}

const SHELL_TOOL = /(^|[_.])(bash|shell|sh|terminal|exec|execute|run)(command|cmd)?([_.]|$)/;
/** Tools whose commands share one shell, and those that start a new one each time. Of any other it is not known. */
const ONE_SHELL = new Set(["Bash", "execute_bash", "terminal", "bash_command"]);
const NEW_SHELLS = new Set(["shell", "shell_command", "exec_command", "local_shell", "run_shell_command"]);
const FOLDER_ARGUMENTS = ["workdir", "cwd", "working_directory", "dir_path", "directory"];
/** A command that would be pointless unless its shell lived on. */
const ONLY_SETS_UP_THE_SHELL = /^(cd|export|source|\.)\s[^\n;&|]*$/;
/** Keys sent to a terminal: none, to wait, or a control key. */
const NO_COMMAND = /^(C-.)?$/;

function commandOf(input: Fields): string | undefined {
  const given = input.command ?? input.cmd ?? input.keystrokes ?? input.commands ?? input.script;
  if (!Array.isArray(given)) return firstText(given);
  const words = given.map(String);
  if (given === input.commands) return words.join("\n");
  const isScript = words.length === 3 && /(^|\/)(ba|z)?sh$/.test(words[0] ?? "") && /^-l?c$/.test(words[1] ?? "");
  return isScript || words.length === 1 ? words.at(-1) : words.map(quote).join(" ");
}

/** A patch may have a tool of its own, or be given to a shell that only the agent's own harness could run it in. */
function patchIn(call: ToolCall, input: Fields, command = "", folder?: string): Step[] | undefined {
  if (!/patch/i.test(call.name) && !/^(cd [^\n]*&&\s*)?'?apply_?patch\b/.test(command)) return undefined;
  const lastWord = Array.isArray(input.command) ? input.command.at(-1) : input.command;
  const text = firstText(input.input, input.patch, input.patchText, lastWord, input.cmd, call.input) ?? "";
  return patchSteps(text, /^cd ['"]?([^'"\n]*?)['"]? *&&/.exec(command)?.[1] ?? folder);
}

/** Turns tool calls into steps, in order. It follows a command that outlasted its call through the calls that wait for it. */
class Translation {
  readonly entries: Entry[] = [];
  /** Commands that have not been seen to end, by the agent's id for their terminal. */
  private readonly running = new Map<string, Entry>();

  constructor(private readonly freshShells: boolean) {}

  take(call: ToolCall): void {
    const { name } = call;
    const input = objectIn(call.input);
    const folder = firstText(...FOLDER_ARGUMENTS.map((argument) => input[argument])) || call.folder;
    const command = SHELL_TOOL.test(name.toLowerCase()) ? commandOf(input)?.trim() : undefined;
    const fileSteps = patchIn(call, input, command, folder) ?? fileStep(name.toLowerCase(), input);
    if (name === "write_stdin") this.follow(call, String(input.session_id), firstText(input.chars) ?? "");
    else if (fileSteps) this.addFileSteps(call, [fileSteps].flat());
    else if (command === undefined) this.entries.push({ tool: name || "a call with no name" });
    else if (NO_COMMAND.test(command) || String(input.is_input) === "true") this.follow(call, "", command);
    else this.addCommand(call, input, { kind: "command", command, folder });
  }

  private addFileSteps({ name, result }: ToolCall, steps: Step[]): void {
    const recorded = fileOutcomeOf(result);
    // A patch that failed changed none of its files, and the trace does not say which one stopped it.
    if (recorded === "not run" || (recorded === 1 && (steps.length > 1 || steps[0]?.kind === "write"))) {
      this.entries.push({ tool: `${name} (not run)` });
    } else for (const step of steps) this.entries.push({ tool: name, step: { ...step, recorded } });
  }

  private addCommand({ name, result }: ToolCall, input: Fields, step: CommandStep): void {
    // Claude Code takes its shell back to the project when a command leaves it.
    const wasReset = result?.text.includes("Shell cwd was reset to");
    const isFresh = this.freshShells || NEW_SHELLS.has(name) || step.folder !== undefined || wasReset;
    if (!isFresh && (ONE_SHELL.has(name) || ONLY_SETS_UP_THE_SHELL.test(step.command))) step.keepsShell = true;
    const entry = { tool: name, step };
    this.entries.push(entry);
    const outcome = (name === "Bash" ? claudeOutcomeOf : outcomeOf)(result, step.command);
    const inBackground = (input.run_in_background === true || input.is_background === true) && outcome !== "not run";
    settle(entry, inBackground ? "running" : outcome);
    // A bare terminal never says whether a command has ended, and only a later Ctrl-C shows that it had not.
    const terminal = /session ID (\d+)/.exec(result?.text.slice(0, 400) ?? "")?.[1] ?? "";
    if (outcome === "running" || "keystrokes" in input) this.running.set(terminal, entry);
    else this.running.delete("");
  }

  private follow({ name, result }: ToolCall, terminal: string, keys: string): void {
    this.entries.push({ tool: `${name} (waiting, or keys)` });
    const entry = this.running.get(terminal);
    const outcome = keys === "C-c" || keys === "\x03" ? "cut short" : outcomeOf(result);
    if (!entry || outcome === undefined || outcome === "running") return;
    this.running.delete(terminal);
    // A server that was started, used and then stopped is still needed by the steps in between.
    const wasUsed = () => this.entries.slice(this.entries.lastIndexOf(entry) + 1).some(({ step }) => step);
    if (outcome !== "cut short" || !wasUsed()) settle(entry, outcome);
  }
}

function settle(entry: Entry, outcome: Outcome): void {
  if (outcome === "not run" || outcome === "cut short") {
    entry.tool += ` (${outcome})`;
    entry.step = undefined;
  } else if (entry.step?.kind === "command") {
    entry.step.background = outcome === "running" || undefined;
    entry.step.recorded = outcome === "running" ? 0 : outcome;
  }
}

export function entriesOf({ calls, freshShells = false }: Recording): Entry[] {
  const translation = new Translation(freshShells);
  for (const call of calls) translation.take(call);
  return translation.entries;
}
