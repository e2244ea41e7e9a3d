import { z } from "zod";
import {
  anything,
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  listWith,
  maybeFlag,
  maybeObject,
  maybeText,
  timeOf,
  tryJson,
} from "../fields.ts";
import type { Entry, Recording } from "../recording.ts";
import type { ToolResult } from "../tools/outcomes.ts";

const called = { name: maybeText, arguments: anything, args: anything, input: anything };

/** A message of Anthropic's or OpenAI's chat API, or an item of OpenAI's Responses API. */
export const Message = z.looseObject({
  ...called,
  role: maybeText,
  type: maybeText,
  id: maybeText,
  call_id: maybeText,
  tool_call_id: maybeText,
  is_error: maybeFlag,
  tool_calls: listWith({ ...called, id: maybeText, function: maybeObject(called), custom: maybeObject(called) }),
  function_call: maybeObject(called),
});
export type Message = z.output<typeof Message>;

export function holdsCall({ type, content, tool_calls, function_call }: Fields): boolean {
  return (
    listOf(tool_calls).length > 0 ||
    "name" in fieldsOf(function_call) ||
    /^((function|custom_tool|local_shell|shell|apply_patch)_call|tool_use)$/.test(firstText(type) ?? "") ||
    listOf(content).some((block) => fieldsOf(block).type === "tool_use")
  );
}

/** Some servers number their calls afresh in each reply, as `call_0`, so such an id alone does not show a repeat. */
const isUnique = (id: string) => !/^\D*\d{0,4}$|[_:-]\d{1,4}$/.test(id);

/** Reads the messages of one conversation in order. Those that an earlier copy of it held add nothing. */
export class Conversation {
  private readonly byId = new Map<string | undefined, Entry>();
  private last?: Entry;
  private calls = 0;

  constructor(private readonly recording: Recording) {}

  call(id: string | undefined, name: string | undefined, input: unknown, at?: number): Entry {
    const place = this.calls++;
    // Anthropic's API refuses a conversation in which two calls have one id.
    const [scope, given] = [
      id?.startsWith("toolu") ? "" : place,
      typeof input === "string" ? (tryJson(input) ?? input) : input,
    ];
    const key = id !== undefined && isUnique(id) ? id : `${scope} ${id} ${name} ${JSON.stringify(given)}`;
    this.last = this.recording.call({ id: key, name: name ?? "", input, at });
    this.byId.set(id, this.last);
    return this.last;
  }

  answer(id: string | undefined, result: ToolResult): void {
    this.recording.answer(id === undefined ? this.last : (this.byId.get(id) ?? this.recording.find(id)), result);
  }

  /** `at` is when the message was sent, for one that does not say. */
  read(message: Message, at = timeOf(message.timestamp)): void {
    const { role, type = "", content } = message;
    const resultOf = (output: unknown, fields: Fields): ToolResult => ({
      text: contentOf(output),
      fields: { ...fieldsOf(output), ...fields },
      isError: typeof fields.is_error === "boolean" ? fields.is_error : undefined,
      at,
    });
    if (role === "tool" || role === "function") {
      this.answer(message.tool_call_id ?? firstText(listOf(message.tool_call_ids)[0]), resultOf(content, message));
      return;
    }
    if (type.endsWith("_call_output")) {
      // OpenAI's shell tool gives an outcome for each of a call's commands, which are replayed as one script.
      const ending = fieldsOf(fieldsOf(listOf(message.output).at(-1)).outcome);
      this.answer(
        message.call_id,
        resultOf(message.output, { ...message, ...ending, interrupted: ending.type === "timeout" }),
      );
      return;
    }
    if (type.endsWith("_call")) {
      const input = message.arguments ?? message.input ?? message.action ?? message.operation;
      this.call(message.call_id ?? message.id, message.name ?? type.slice(0, -"_call".length), input, at);
      return;
    }
    const blocks: Fields[] = type.startsWith("tool_") ? [message] : listOf(content).map(fieldsOf);
    if (role === "user" && !blocks.some((block) => block.type === "tool_result")) {
      this.recording.root ??= /<cwd>(\/[^<\n]*)<\/cwd>/.exec(contentOf(content))?.[1];
      this.recording.prompt(timeOf(message.timestamp));
    } else if (role === "assistant") this.recording.activity(at);
    for (const block of blocks) {
      if (block.type === "tool_use") this.call(firstText(block.id), firstText(block.name), block.input, at);
      if (block.type === "tool_result") this.answer(firstText(block.tool_use_id), resultOf(block.content, block));
    }
    for (const call of message.tool_calls) {
      const { name, arguments: given, args, input } = call.function ?? call.custom ?? call;
      this.call(call.id, name, given ?? args ?? input, at);
    }
    if (message.function_call?.name)
      this.call(undefined, message.function_call.name, message.function_call.arguments, at);
  }
}
