import { z } from "zod";
import { type Fields, fieldsOf, firstText, listOf } from "../fields.ts";
import { Conversation, holdsCall, Message } from "./conversation.ts";
import { defineFormat } from "./format.ts";

/** The keys under which programs save a conversation. */
const LISTS = ["messages", "history", "trajectory", "conversation", "items"];

/** The keys under which they wrap one message, or such a list. */
const WRAPPERS = ["message", "item", "payload", "conversation", "response"];

/** A record of any other type is a program's own, and may only quote a call. */
const HOLDS_MESSAGES = /message|item|user|assistant|response|tool_|_call/;

const inside = (record: Fields) =>
  WRAPPERS.map((key) => record[key]).find((each) => typeof each === "object" && each !== null);
const listIn = (record: Fields) =>
  [record, fieldsOf(inside(record))].flatMap((each) => LISTS.map((key) => each[key])).find(Array.isArray);
const messageIn = (record: unknown) => {
  const outer = fieldsOf(record);
  if (!("role" in outer) && !HOLDS_MESSAGES.test(firstText(outer.type) ?? "message")) return {};
  return "role" in outer && !("message" in outer)
    ? outer
    : { timestamp: outer.timestamp, ...fieldsOf(inside(outer) ?? outer) };
};

const Record = z.preprocess(
  (record: Fields) => ({
    cwd: firstText(record.cwd),
    isWhole: listIn(record) !== undefined,
    messages: (listIn(record) ?? [record]).map(messageIn),
  }),
  z.object({ cwd: z.string().optional(), isWhole: z.boolean(), messages: z.array(Message) }),
);

/** The messages of Anthropic's or OpenAI's API: a list, one a line, or a list under a key such as `messages`. */
export const chatLog = defineFormat(Record, {
  name: "chat log",
  knows: (record) =>
    listOf(listIn(record) ?? [record])
      .map(messageIn)
      .some(holdsCall),
  open(recording) {
    const loose = new Conversation(recording);
    return {
      take({ cwd, isWhole, messages }) {
        recording.root ??= cwd;
        const conversation = isWhole ? new Conversation(recording) : loose;
        for (const message of messages) conversation.read(message);
      },
    };
  },
});
