import { z } from "zod";
import { type Fields, fieldsOf, listOf, objectIn, timeOf } from "../fields.ts";
import { Conversation, holdsCall, Message } from "./conversation.ts";
import { defineFormat } from "./format.ts";

const bodyOf = (part: unknown) => objectIn(objectIn(part).body ?? part);

/** What was sent, and what came back, of a line that holds a request, a response or both. */
function exchangeIn(record: Fields) {
  const [request, response] = [bodyOf(record.request ?? record), bodyOf(record.response ?? record)];
  const isBareReply = record.response !== undefined && response.role === "assistant";
  // Of several choices, a program goes on with the first.
  const reply = fieldsOf(listOf(response.choices)[0]).message ?? (isBareReply ? response : undefined);
  return {
    sent: listOf(request.messages ?? request.input).map(fieldsOf),
    received: (reply ? [reply] : listOf(response.output)).map(fieldsOf),
    sentAt: timeOf(fieldsOf(record.request).timestamp ?? record.startTime ?? record.start_time),
    receivedAt: timeOf(fieldsOf(record.response).timestamp ?? record.endTime ?? record.end_time),
  };
}

const time = z.number().optional();
const Exchange = z.preprocess(
  exchangeIn,
  z.object({ sent: z.array(Message), received: z.array(Message), sentAt: time, receivedAt: time }),
);

/** A log of requests to Anthropic's or OpenAI's API, each of which repeats the conversation so far. */
export const requestLog = defineFormat(Exchange, {
  name: "log of API requests",
  knows(record) {
    const { sent, received } = exchangeIn(record);
    return (
      received.some(holdsCall) ||
      (("request" in record || "response" in record || "input" in record) && sent.some(holdsCall))
    );
  },
  open(recording) {
    let conversation = new Conversation(recording);
    let callsBeforeLast = 0;
    return {
      take({ sent, received, sentAt, receivedAt }) {
        // A request with results alone goes on from a response that the server has kept.
        if (sent.some(({ role }) => role === "user" || role === "system")) conversation = new Conversation(recording);
        const last = sent.at(-1);
        const isResult = listOf(last?.content).some((block) => fieldsOf(block).type === "tool_result");
        if (last?.role === "user" && !isResult) recording.prompt(sentAt);
        // A call that is first seen in a request was made at some earlier time.
        for (const message of sent)
          conversation.read(message, holdsCall(message) || message.role === "assistant" ? undefined : sentAt);
        const before = recording.entries.length;
        for (const message of received) conversation.read(message, receivedAt);
        if (sent.length > 0) callsBeforeLast = before;
      },
      // A reply whose calls no later request answers was thrown away, as on a retry.
      end() {
        for (const entry of recording.entries.slice(0, callsBeforeLast))
          if (!entry.isAnswered) entry.dropped = "no result";
      },
    };
  },
});
