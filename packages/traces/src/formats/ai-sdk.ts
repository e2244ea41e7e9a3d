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
  maybeText,
} from "../fields.ts";
import type { ToolResult } from "../tools/outcomes.ts";
import { Conversation } from "./conversation.ts";
import { defineFormat } from "./format.ts";

const Part = z.object({
  type: maybeText,
  toolCallId: maybeText,
  toolName: maybeText,
  input: anything,
  output: anything,
  /** Version 4's names for `input` and `output`. */
  args: anything,
  result: anything,
  isError: maybeFlag,
  /** Of a part of a UI message, which holds the call and its result. */
  state: maybeText,
  errorText: maybeText,
});
type Part = z.output<typeof Part>;

/** A record is a message, or holds a list of them. */
function partsIn(record: Fields): Fields[] {
  const messages = listOf(record.messages ?? fieldsOf(record.response).messages ?? [record]).map(fieldsOf);
  const parts = messages.flatMap(({ parts, content }) => listOf(parts ?? content)).map(fieldsOf);
  return parts.map((part) =>
    part.type === "tool-invocation" ? { type: "dynamic-tool", ...fieldsOf(part.toolInvocation) } : part,
  );
}

const Record = z.preprocess(
  (record: Fields) => ({ isWhole: "messages" in record, parts: partsIn(record) }),
  z.object({ isWhole: z.boolean(), parts: listWith(Part.shape) }),
);

function resultOf({ output, result, isError, state, errorText }: Part): ToolResult {
  const { type, value } = fieldsOf(output);
  if (type === "execution-denied" || state === "output-denied") return { text: "", outcome: "not run" };
  const given = errorText ?? (typeof type === "string" ? value : undefined) ?? output ?? result;
  const failed = isError || state === "output-error" || firstText(type)?.startsWith("error");
  return { text: contentOf(fieldsOf(given).error ?? given), fields: fieldsOf(given), isError: failed || undefined };
}

/** The model messages or UI messages of Vercel's AI SDK. */
export const aiSdk = defineFormat(Record, {
  name: "AI SDK messages",
  knows: (record) =>
    partsIn(record).some(
      ({ type, toolCallId }) => typeof toolCallId === "string" && /^tool-|^dynamic-tool$/.test(firstText(type) ?? ""),
    ),
  open(recording) {
    const loose = new Conversation(recording);
    return {
      take({ isWhole, parts }) {
        const conversation = isWhole ? new Conversation(recording) : loose;
        for (const part of parts) {
          const { type = "", toolCallId: id, state } = part;
          if (id === undefined) continue;
          if (type === "tool-call" || state)
            conversation.call(id, part.toolName ?? type.slice("tool-".length), part.input ?? part.args);
          if (type === "tool-result" || /^(output-|result$)/.test(state ?? "")) conversation.answer(id, resultOf(part));
          else if (state) conversation.answer(id, { text: "", outcome: "not run" });
        }
      },
    };
  },
});
