import { z } from "zod";
import { anything, contentOf, fieldsOf, firstText, listOf, listWith, maybeText, timeOf } from "../fields.ts";
import type { Recording } from "../recording.ts";
import type { Outcome } from "../tools/outcomes.ts";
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

const Record = Message.extend({ messages: listWith(Message.shape), $rewindTo: maybeText });

/** The shell tool ends its result with lines about the command. Newer versions leave out an exit code of 0. */
function shellOutcome(text: string): Outcome {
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

function readMessage({ type, timestamp, toolCalls }: Message, recording: Recording): void {
  const at = timeOf(timestamp);
  if (type === "user") recording.prompt(at);
  if (type === "gemini") recording.activity(at);
  for (const { id, name = "", args, result, status, timestamp: endedAt } of toolCalls) {
    const response = fieldsOf(fieldsOf(fieldsOf(listOf(result)[0] ?? result).functionResponse).response);
    const text = firstText(response.error, response.output) ?? contentOf(result);
    const isError = status === "error";
    let outcome: Outcome;
    if (status !== "success" && !isError)
      outcome = /denied|did not allow/i.test(text) || status !== "cancelled" ? "not run" : "cut short";
    else if (name === "run_shell_command")
      outcome = isError && !/\nExit Code: \d/.test(text) ? "not run" : shellOutcome(text);
    recording.call(
      { id: id && `${id} ${timestamp}`, name, input: args, at },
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
    return {
      take(record) {
        for (const message of [record, ...record.messages])
          if (message.type) messages.set(message.id ?? message, message);
        if (record.$rewindTo === undefined) return;
        const ids = [...messages.keys()];
        for (const id of ids.includes(record.$rewindTo) ? ids.slice(ids.indexOf(record.$rewindTo)) : [])
          messages.delete(id);
      },
      end() {
        for (const message of messages.values()) readMessage(message, recording);
      },
    };
  },
});
