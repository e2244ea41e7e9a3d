import { objectIn } from "../fields.ts";
import { type Entry, type Recording, stepsOf } from "../recording.ts";
import type { Action } from "../tools/actions.ts";
import type { ToolResult } from "../tools/outcomes.ts";
import { callsInScript } from "./script-calls.ts";

const USES_THE_SANDBOX = /^(exec_command|shell_command|apply_patch|write_stdin)$/;

interface Script {
  /** The calls that its text shows. */
  entries: Entry[];
  /** Stands for commands that the text does not show, until Codex logs one of them. */
  computed?: Entry;
  /** What it has printed so far of its commands' results. */
  printed: string[];
}

/** The calls that Codex makes from inside scripts, and what it later says of them. */
export class Scripts {
  /** Newer rollouts log the end of every command. */
  logsEveryEnd = false;
  /** By the id of the script's call or of a wait for it, and by its cell. */
  private readonly scripts = new Map<string | undefined, Script>();
  /** Commands whose end has not been logged, by their text. */
  private readonly unended = new Map<string, Entry[]>();
  private readonly logged = new Set<string | undefined>();
  private latest?: Script;

  constructor(private readonly recording: Recording) {}

  start(id: string | undefined, source: string, folder: string | undefined, at: number | undefined): void {
    if (this.scripts.has(id)) return;
    const calls = callsInScript(source);
    if (calls.length === 0) this.recording.call({ id, name: "exec", at });
    const script: Script = { entries: [], printed: [] };
    for (const [place, { name, input }] of calls.entries()) {
      const call = { id: `${id} ${place}`, name, input, folder, at, sharesShell: false };
      const isComputed = input === undefined && USES_THE_SANDBOX.test(name);
      const entry = this.recording.call(
        isComputed ? { ...call, name: `${name} (computed by a script)`, action: { kind: "unreadable" } } : call,
      );
      script.entries.push(entry);
      if (isComputed && name.endsWith("_command")) script.computed = entry;
      for (const step of stepsOf(entry))
        if (step.kind === "command") this.unended.set(step.command, [...this.stillOpen(step.command), entry]);
    }
    this.scripts.set(id, script);
    this.latest = script;
  }

  private stillOpen(command: string): Entry[] {
    return this.unended.get(command)?.filter(({ isAnswered, outcome }) => !isAnswered || outcome === "running") ?? [];
  }

  /** The action of a call of `wait`, if it waits for a script. */
  wait(id: string | undefined, cell: unknown): Action | undefined {
    const script = this.scripts.get(`cell ${JSON.stringify(cell)?.replaceAll('"', "")}`);
    if (script) this.scripts.set(id, script);
    return script && { kind: "follow", terminal: "a script" };
  }

  /** A script prints what it likes, so its commands get results only if it printed one for each. False for no script. */
  answer(id: string | undefined, text: string, at: number | undefined): boolean {
    const script = this.scripts.get(id);
    if (!script) return false;
    for (const line of text.split("\n"))
      if (line.startsWith("{") && "wall_time_seconds" in objectIn(line)) script.printed.push(line);
    const cell = /^Script running with cell ID (\S+)/.exec(text)?.[1];
    if (cell) {
      this.scripts.set(`cell ${cell}`, script);
      return true;
    }
    const printed = script.printed.splice(0);
    const commands = script.entries.filter(({ action }) => action.kind === "command" || action.kind === "follow");
    const isDone = text.startsWith("Script completed");
    const isMatched = !script.computed && (printed.length === commands.length || !isDone);
    for (const entry of script.entries) {
      const own = isMatched ? printed[commands.indexOf(entry)] : undefined;
      this.recording.answer(entry, {
        ...(own === undefined ? this.impliedBy(text, script, entry) : { text: own }),
        at,
      });
    }
    return true;
  }

  /** What the script's own ending says about one of its calls. */
  private impliedBy(text: string, script: Script, entry: Entry): ToolResult {
    const { kind } = entry.action;
    if (text.startsWith("Script completed")) {
      if (kind === "command" && this.logsEveryEnd) return { text: "", terminal: entry.id };
      return { text: "", outcome: kind === "files" ? 0 : "unknown" };
    }
    if (!text.startsWith("Script failed")) return { text: "", outcome: "cut short" };
    return kind === "files" && script.entries.length === 1 ? { text, isError: true } : { text: "", outcome: "not run" };
  }

  /** Codex has logged the end of a command that no direct call asked for. */
  ended({ id, command, folder }: { id?: string; command: string; folder?: string }, result: ToolResult): void {
    if (id !== undefined && this.logged.has(id)) return;
    this.logged.add(id);
    const { recording, latest } = this;
    const at = result.at === undefined ? undefined : result.at - (result.ms ?? 0);
    const open = this.stillOpen(command);
    const entry = open.find(({ isAnswered }) => !isAnswered) ?? open[0];
    if (entry?.isAnswered)
      recording.ended(entry.id ?? "", result.outcome === "unknown" ? undefined : result.outcome, result.at);
    else if (entry) {
      // The commands before it in the script took the time until then.
      if (latest?.entries.includes(entry) && latest.entries[0] !== entry && at !== undefined)
        entry.askedAt = Math.max(entry.askedAt ?? 0, at);
      recording.answer(entry, result);
    } else if (latest?.computed && !latest.computed.isAnswered && command !== "") {
      const place = recording.entries.lastIndexOf(latest.computed);
      if (place >= 0) recording.entries.splice(place, 1);
      recording.call(
        { id, name: "exec_command", input: { command }, folder, at: at && Math.max(at, latest.computed.askedAt ?? 0) },
        result,
      );
    }
  }
}
