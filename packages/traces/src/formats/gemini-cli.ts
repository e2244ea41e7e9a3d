import { z } from "zod";
import {
  anything,
  contentOf,
  fieldsOf,
  firstText,
  listOf,
  listWith,
  maybeObject,
  maybeText,
  timeOf,
} from "../fields.ts";
import type { Recording } from "../recording.ts";
import type { CallOutcome } from "../tools/outcomes.ts";
import { defineFormat } from "./format.ts";

const Message = z.object({
  id: maybeText,
  type: maybeText,
  timestamp: maybeText,
  toolCalls: listWith({
    id: maybeText,
    name: maybeText,
    args: anything,
    result: anything,
    status: maybeText,
    timestamp: maybeText,
  }),
});
type Message = z.output<typeof Message>;

const Record = Message.extend({
  messages: listWith(Message.shape),
  sessionId: maybeText,
  kind: maybeText,
  $rewindTo: maybeText,
  $set: maybeObject({ messages: listWith(Message.shape) }),
});

/** The shell tool ends its result with lines about the command. Newer versions leave out an exit code of 0. */
function shellOutcome(text: string): CallOutcome {
  if (/^Command was (automatically )?cancelled/.test(text))
    return text.includes("before it could start") ? "not run" : "cut short";
  if (/^Command (moved to|is running in) (the )?background/.test(text)) return "running";
  const end =
    /(?:\nExit Code: (\S+))?(?:\nSignal: (\S+))?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: .*)?\s*(?:<\/\w+>\s*)?$/.exec(
      text.slice(-400),
    );
  const [, code = "0", signal = "0"] = end ?? [];
  if (signal !== "0" && signal !== "(none)") return "cut short";
  return /^\d+$/.test(code) ? Number(code) : "cut short";
}

function readMessage({ id: messageId, type, timestamp, toolCalls }: Message, recording: Recording): void {
  const at = timeOf(timestamp);
  if (type === "user") recording.prompt(at);
  if (type === "gemini") recording.activity(at);
  for (const { id, name = "", args, result, status, timestamp: endedAt } of toolCalls) {
    const response = fieldsOf(fieldsOf(fieldsOf(listOf(result)[0] ?? result).functionResponse).response);
    const text = firstText(response.error, response.output) ?? contentOf(result);
    const isError = status === "error";
    let outcome: CallOutcome;
    if (status !== "success" && !isError)
      outcome = /denied|did not allow/i.test(text) || status !== "cancelled" ? "not run" : "cut short";
    else if (name === "run_shell_command")
      outcome = isError && !/\nExit Code: \d/.test(text) ? "not run" : shellOutcome(text);
    recording.call(
      { id: id && `${id} ${messageId}`, name, input: args, at },
      { text, isError, outcome, at: timeOf(endedAt) },
    );
  }
}

/** A session under `~/.gemini/tmp`: one document, or lines that each add, replace or rewind a message. */
export const geminiCli = defineFormat(Record, {
  name: "Gemini CLI",
  knows: (record) => ("sessionId" in record && "projectHash" in record) || record.type === "gemini",
  open(recording) {
    const messages = new Map<unknown, Message>();
    const rewound = new Set<unknown>();
    return {
      take(record) {
        recording.id ??= record.sessionId;
        if (record.kind === "subagent") recording.parentId = "";
        for (const message of [record, ...record.messages, ...(record.$set?.messages ?? [])])
          if (message.type) messages.set(message.id ?? message, message);
        if (!messages.has(record.$rewindTo) || rewound.has(record.$rewindTo)) return;
        const ids = [...messages.keys()];
        for (const id of ids.slice(ids.indexOf(record.$rewindTo))) rewound.add(id);
      },
      end() {
        for (const [id, message] of messages) {
          const before = recording.entries.length;
          readMessage(message, recording);
          if (rewound.has(id)) for (const entry of recording.entries.slice(before)) entry.dropped = "rewound";
        }
      },
    };
  },
});
