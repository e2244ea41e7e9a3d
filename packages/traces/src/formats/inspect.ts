import { z } from "zod";
import {
  anything,
  contentOf,
  fieldsOf,
  listOf,
  listWith,
  maybeNumber,
  maybeObject,
  maybeText,
  msOf,
  timeOf,
} from "../fields.ts";
import type { Recording } from "../recording.ts";
import type { ToolResult } from "../tools/outcomes.ts";
import { defineFormat } from "./format.ts";

const call = { id: maybeText, function: maybeText, arguments: anything };
const error = maybeObject({ type: maybeText, message: maybeText });

const Sample = z.object({
  id: z.union([z.string(), z.number()]).optional().catch(undefined),
  epoch: maybeNumber,
  messages: listWith({
    role: maybeText,
    content: anything,
    tool_calls: listWith(call),
    tool_call_id: maybeText,
    error,
  }),
  events: listWith({
    ...call,
    event: maybeText,
    timestamp: maybeText,
    completed: maybeText,
    working_time: maybeNumber,
    result: anything,
    error,
  }),
  attachments: anything,
});
type Sample = z.output<typeof Sample>;

/** Inspect's shell tool gives the output alone, with no exit code. */
function resultOf(text: string, failure: z.output<typeof error>): ToolResult {
  if (!failure) return { text, outcome: "unknown" };
  if (failure.type === "timeout" || failure.type === "cancelled") return { text, outcome: "cut short" };
  const wasRefused = failure.type === "approval" || failure.type === "parsing";
  return { text: failure.message ?? text, isError: true, outcome: wasRefused ? "not run" : undefined };
}

function readSample({ id, epoch = 1, messages, events, attachments }: Sample, recording: Recording): void {
  recording.id = epoch > 1 ? `${id}.${epoch}` : id?.toString();
  // Events keep each long text once, under `attachments`.
  const restored = (value: unknown) =>
    typeof value === "string" && value.startsWith("attachment://")
      ? fieldsOf(attachments)[value.slice("attachment://".length)]
      : value;
  const inputOf = (given: unknown) =>
    Object.fromEntries(Object.entries(fieldsOf(given)).map(([key, value]) => [key, restored(value)]));
  // Events have the times, and the calls of sub-agents. Messages repeat the calls, and are all there is for a bridged agent.
  for (const event of events) {
    const at = timeOf(event.timestamp);
    if (event.event === "model") for (const time of [at, timeOf(event.completed)]) recording.activity(time);
    if (event.event !== "tool") continue;
    const result = { ...resultOf(contentOf(restored(event.result)), event.error), at: timeOf(event.completed) };
    const ms = result.at === undefined ? msOf(event.working_time) : undefined;
    recording.call(
      { id: `${event.id} ${at}`, name: event.function ?? "", input: inputOf(event.arguments), at, sharesShell: false },
      { ...result, ms },
    );
  }
  if (recording.entries.length > 0) return;
  for (const message of messages) {
    for (const each of message.tool_calls)
      recording.call({ id: each.id, name: each.function ?? "", input: inputOf(each.arguments) });
    if (message.role === "tool")
      recording.answer(
        recording.find(message.tool_call_id),
        resultOf(contentOf(restored(message.content)), message.error),
      );
  }
}

/** An Inspect log as JSON, which `inspect log dump` makes of an `.eval` file, or one sample of it. Each sample is a session. */
export const inspect = defineFormat(Sample.extend({ samples: listWith(Sample.shape) }), {
  name: "Inspect",
  knows: (record) => "task" in fieldsOf(record.eval) || ("epoch" in record && listOf(record.events).length > 0),
  open: (recording) => ({
    take(log) {
      for (const sample of log.samples.length > 0 ? log.samples : [log]) readSample(sample, recording.nextSession());
    },
  }),
});
