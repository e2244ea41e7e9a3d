import {
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  type ToolCall,
  type ToolResult,
  type TraceImporter,
} from "./importer.ts";

/** The keys under which agents and APIs keep their messages and the parts of a message. */
const CONTAINERS = [
  ...["messages", "history", "trajectory", "conversation", "items", "choices"],
  ...["message", "payload", "item", "request", "response", "content", "input", "output"],
];
const DEEPEST = 12;

/** Collects calls in order, and gives each the result that names it. */
class Log {
  readonly calls: ToolCall[] = [];
  root?: string;
  private readonly byId = new Map<unknown, ToolCall>();

  /** `line` is the top-level value that this one is in. Claude Code keeps facts about a message there. */
  visit(value: unknown, line: Fields, depth = 0): void {
    if (depth > DEEPEST || typeof value !== "object" || value === null) return;
    if (Array.isArray(value)) {
      for (const each of value) this.visit(each, depth === 0 ? fieldsOf(each) : line, depth + 1);
      return;
    }
    const node = value as Fields;
    this.root ??= firstText(node.cwd);
    if (this.takeAnthropic(node, line) || this.takeOpenAi(node)) return;
    if (typeof node.text === "string") this.root ??= /<cwd>(\/[^<\n]*)<\/cwd>/.exec(node.text)?.[1];
    for (const key of CONTAINERS) this.visit(node[key], line, depth + 1);
  }

  private takeAnthropic(node: Fields, line: Fields): boolean {
    if (node.type === "tool_use") {
      // A resumed or streamed session repeats its blocks.
      const seen = this.byId.get(node.id ?? Number.NaN);
      if (JSON.stringify(seen?.input) === JSON.stringify(node.input ?? null)) return true;
      return this.add(node.id, { name: firstText(node.name) ?? "", input: node.input, folder: firstText(line.cwd) });
    }
    if (node.type !== "tool_result") return false;
    const isError = typeof node.is_error === "boolean" ? node.is_error : undefined;
    const fields = fieldsOf(line.toolUseResult ?? line.tool_use_result);
    return this.answer(node.tool_use_id, { text: contentOf(node.content), isError, fields });
  }

  private takeOpenAi(node: Fields): boolean {
    const type = firstText(node.type) ?? "";
    const named = (call: Fields) => ({
      name: firstText(call.name) ?? "",
      input: call.arguments ?? call.args ?? call.input,
    });
    if (node.role === "tool" || node.role === "function") {
      return this.answer(node.tool_call_id ?? listOf(node.tool_call_ids)[0], {
        text: contentOf(node.content),
        fields: node,
      });
    }
    if (type.endsWith("_call_output")) return this.answer(node.call_id, { text: contentOf(node.output), fields: node });
    if (type === "function_call" || type === "custom_tool_call") return this.add(node.call_id ?? node.id, named(node));
    if (type.endsWith("_call"))
      return this.add(node.call_id ?? node.id, { name: type.slice(0, -5), input: node.action });
    // `codex exec --json` reports a command twice: when it starts, and with its exit code.
    if (type === "command_execution") {
      const result = { text: contentOf(node.aggregated_output), fields: node };
      return node.exit_code == null || this.add(node.id, { name: "shell", input: node, result });
    }
    const calls = [...listOf(node.tool_calls), ...(node.function_call ? [node.function_call] : [])].map(fieldsOf);
    for (const call of calls) this.add(call.id, named(fieldsOf(call.function ?? call.custom ?? call)));
    return calls.length > 0;
  }

  private add(id: unknown, call: ToolCall): true {
    this.calls.push(call);
    this.byId.set(id, call);
    return true;
  }

  private answer(id: unknown, result: ToolResult): true {
    const call = id == null ? this.calls.at(-1) : this.byId.get(id);
    if (call) call.result ??= result;
    return true;
  }
}

/** Messages with Anthropic's `tool_use` blocks or OpenAI's tool calls, as Claude Code, Codex and the APIs keep them. */
export const chatLog: TraceImporter = {
  id: "chat log",
  read({ values = [] }) {
    const log = new Log();
    for (const value of values) log.visit(value, fieldsOf(value));
    return log.calls.length > 0 ? { calls: log.calls, root: log.root } : undefined;
  },
};
