import { z } from "zod";
import {
  anything,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  listWith,
  maybeNumber,
  maybeText,
  msOf,
  objectIn,
} from "../fields.ts";
import { resolve } from "../paths.ts";
import type { Edit, Step } from "../step.ts";
import type { ToolCall } from "../tools/actions.ts";
import type { CallOutcome } from "../tools/outcomes.ts";
import { wordsOf } from "../tools/shell.ts";
import { defineFormat } from "./format.ts";

/** Each entry's `messages` or `query`, and the file's `history`, repeat the actions, and are not read. */
const Trajectory = z.object({
  trajectory: listWith({ action: maybeText, observation: maybeText, execution_time: maybeNumber, state: anything }),
  replay_config: anything,
});

/** Tools that only move the agent's window on a file, or end the task. */
const NO_WORK = /^(submit|goto|scroll_up|scroll_down|set_cursors|filemap|exit_\w+|skip|exit)$/;
const REFUSED =
  /^(Your proposed edit has introduced|Your bash command contained syntax errors|Operation '.*' is not supported|No file open|Error: File '.*' already exists|Usage: |Your search and replace strings|Search text must not)/;
const TIMED_OUT = /^(The command '[\s\S]*' was cancelled because it took more than|\s*EXECUTION TIMED OUT)/;
const NOT_FOUND = /^(File \S+ not found|Your edit was not applied|Directory \S+ not found)/;

const files = (step: Step): Partial<ToolCall> => ({ action: { kind: "files", steps: [step] } });

function editorInput([command, path, ...flags]: string[]): Fields {
  const input: Fields = { command, path };
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at] as string;
    if (/^--(file_text|old_str|new_str)$/.test(flag)) input[flag.slice(2)] = flags[++at];
    if (flag === "--insert_line") input.insert_line = Number(flags[++at]);
  }
  return input;
}

/** What the agent had on its screen when it acted. */
interface View {
  folder?: string;
  openFile?: string;
  /** The first line of the open file that was shown. */
  topLine: number;
  cursors: [from: number, to: number];
}

/** `edit 3:5` or a bare `edit`, with lines up to `end_of_edit`; `edit OLD NEW`; or `insert TEXT [LINE]`. */
function windowEdit(action: string, observation: string, { cursors, topLine }: View): Edit | undefined {
  const [, from = cursors[0], to = cursors[1], lines] =
    /^edit(?: (\d+):(\d+))?(?: *<<.*)? *\n([\s\S]*?)\n?end_of_edit/.exec(action) ?? [];
  if (lines !== undefined)
    return { afterLine: Math.max(0, Number(from) - 1), replacing: Number(to) - Number(from) + 1, text: lines };
  const [tool, first, second] = wordsOf(action);
  if (first === undefined) return undefined;
  if (tool === "insert") return { afterLine: /^\d+$/.test(second ?? "") ? Number(second) : "last", text: first };
  if (second === undefined) return undefined;
  return { old: first, new: second, all: /^Replaced \d+ occurrences/.test(observation), fromLine: topLine };
}

/** An action is a command line, whose program may be one of SWE-agent's own tools. */
function callOf(action: string, observation: string, view: View): ToolCall {
  const { folder, openFile } = view;
  const name = action.split(/\s/, 1)[0] as string;
  const words = () => wordsOf(action).slice(1);
  if (NO_WORK.test(name)) return { name, action: { kind: "other" } };
  if (name === "str_replace_editor") return { name, input: editorInput(words()), folder };
  if (name === "open") return { name, ...files({ kind: "read", path: resolve(folder, words()[0] ?? openFile ?? "") }) };
  if (name === "create")
    return { name, ...files({ kind: "write", path: resolve(folder, words()[0] ?? ""), content: "" }) };
  if (name === "edit" || name === "insert") {
    const edit = windowEdit(action, observation, view);
    return {
      name,
      action: { kind: "unreadable" },
      ...(edit && openFile && files({ kind: "edit", path: openFile, edits: [edit] })),
    };
  }
  if (!/^(search_dir|search_file|find_file)$/.test(name))
    return { name: "bash", input: { command: action }, sharesShell: true };
  const [pattern, path = name === "search_file" ? openFile : undefined] = words();
  return { name: name === "find_file" ? name : "grep", input: { pattern, path, literal: true }, folder };
}

function outcomeOf(observation: string, call: ToolCall): CallOutcome | "unknown" {
  if (REFUSED.test(observation)) return "not run";
  if (TIMED_OUT.test(observation)) return "cut short";
  if (call.name === "bash") return "unknown";
  if (call.name === "str_replace_editor")
    return /^(Invalid|File already exists|Parameter|usage:)/.test(observation) ? "not run" : undefined;
  return NOT_FOUND.test(observation) ? (call.name === "open" ? 1 : "not run") : 0;
}

function look(view: View, action: string, observation: string): void {
  const top = /^\[File: .*\n(?:\(.*\n|<<<.*\n)*(\d+):/m.exec(observation)?.[1];
  if (top !== undefined && !REFUSED.test(observation)) view.topLine = Number(top);
  const [, from, to] =
    /^set_cursors (\d+) (\d+)/.exec(action) ??
    /START_CURSOR moved to (\d+)\nEND_CURSOR moved to (\d+)/.exec(observation) ??
    [];
  if (from !== undefined) view.cursors = [Number(from), Number(to)];
}

/** Newer versions give the state after each action, so a first `cd` hides the root. SWE-agent puts it at the top. */
function rootOf(folder: string, firstAction: string, repository?: string): string {
  if (!/\bcd\s/.test(firstAction)) return folder;
  return repository ? resolve("/", repository) : (/^\/[^/]*/.exec(folder)?.[0] ?? folder);
}

/** SWE-agent's `.traj`, with or without tool calls. It records no exit codes, and no times of day. */
export const sweAgent = defineFormat(Trajectory, {
  name: "SWE-agent",
  knows: ({ trajectory }) =>
    listOf(trajectory)
      .map(fieldsOf)
      .some((entry) => typeof entry.action === "string" && "observation" in entry),
  open: (first) => ({
    take({ trajectory, replay_config: config }) {
      const recording = first.nextSession();
      const view: View = { topLine: 1, cursors: [1, 1] };
      const repository = firstText(fieldsOf(fieldsOf(objectIn(config).env).repo).repo_name);
      for (const { action = "", observation = "", execution_time: seconds, state } of trajectory) {
        const { working_dir: stated, open_file: open } = objectIn(state);
        view.folder = firstText(stated) ?? view.folder;
        view.openFile = open === "n/a" ? undefined : firstText(open);
        recording.root ??= view.folder && rootOf(view.folder, action, repository);
        if (action.trim() === "") continue;
        const call = callOf(action.trim(), observation, view);
        recording.call(call, { text: observation, outcome: outcomeOf(observation, call), ms: msOf(seconds) });
        look(view, action, observation);
      }
    },
  }),
});
