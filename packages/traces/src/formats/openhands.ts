import { z } from "zod";
import {
  anything,
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  listWith,
  maybeNumber,
  maybeObject,
  maybeText,
  timeOf,
} from "../fields.ts";
import type { Recording } from "../recording.ts";
import { defineFormat } from "./format.ts";

const Event = z.object({
  id: z.union([z.string(), z.number()]).optional().catch(undefined),
  timestamp: maybeText,
  source: maybeText,
  /** A name, with `args`; in the agent SDK, the arguments themselves. */
  action: anything,
  args: anything,
  /** A name, with `cause`, `content` and `extras`; in the agent SDK, the result itself. */
  observation: anything,
  cause: maybeNumber,
  content: anything,
  extras: anything,
  kind: maybeText,
  tool_name: maybeText,
  tool_call_id: maybeText,
  tool_call_metadata: maybeObject({
    tool_call_id: maybeText,
    model_response: maybeObject({
      choices: listWith({
        message: maybeObject({
          tool_calls: listWith({ id: maybeText, function: maybeObject({ arguments: anything }) }),
        }),
      }),
    }),
  }),
});
type Event = z.output<typeof Event>;

const Record = Event.extend({ history: listWith(Event.shape), events: listWith(Event.shape) });

const TOOLS = new Map([
  ["run", "execute_bash"],
  ["edit", "str_replace_editor"],
]);
const NO_CALLS = /^(message|system|recall|finish|change_agent_state|condensation.*|null)$/;

/** A result names the folder that its command ended in, which is the root if the first command changed to none. */
function learnRoot({ command, metadata }: Fields, recording: Recording): void {
  const folder = firstText(fieldsOf(metadata).working_dir);
  if (folder) recording.root ??= /\bcd\s/.test(firstText(command) ?? "") ? "" : folder;
}

function inputOf({ action, args, tool_call_metadata: about }: Event): unknown {
  if (action === "read") return { ...fieldsOf(args), command: "view" };
  if (action !== "edit" || fieldsOf(args).command) return args;
  // Early in 2025 an edit's arguments were kept only in the model's reply.
  const calls = about?.model_response?.choices[0]?.message?.tool_calls;
  return calls?.find(({ id }) => id === about?.tool_call_id)?.function?.arguments;
}

function readEvent(event: Event, recording: Recording): void {
  const at = timeOf(event.timestamp);
  const { action, observation, kind } = event;
  if (event.source === "user" && (action === "message" || kind === "MessageEvent")) recording.prompt(at);
  else if (kind === "ActionEvent")
    recording.call({ id: event.tool_call_id, name: event.tool_name ?? "", input: action, at });
  else if (kind && event.tool_call_id) {
    const fields = fieldsOf(observation);
    learnRoot(fields, recording);
    const outcome = kind === "ObservationEvent" ? undefined : "not run";
    const isError = fields.is_error === true || undefined;
    recording.answer(recording.find(event.tool_call_id), {
      text: contentOf(fields.content ?? fields.output),
      fields,
      isError,
      outcome,
      at,
    });
  } else if (typeof action === "string" && !NO_CALLS.test(action)) {
    recording.call({ id: event.id?.toString(), name: TOOLS.get(action) ?? action, input: inputOf(event), at });
  } else if (typeof observation === "string" && event.cause !== undefined) {
    const [entry, fields] = [recording.find(String(event.cause)), fieldsOf(event.extras)];
    const { suffix } = fieldsOf(fields.metadata);
    learnRoot(fields, recording);
    const wasRefused =
      observation === "user_rejected" ||
      /is NOT executed/.test(firstText(suffix) ?? "") ||
      (observation === "error" && entry?.action.kind === "command");
    recording.answer(entry, {
      text: contentOf(event.content),
      fields,
      isError: observation === "error" || undefined,
      outcome: wasRefused ? "not run" : undefined,
      at,
    });
  } else if (event.source === "agent") recording.activity(at);
}

const isEvent = (event: Fields) =>
  event.kind === "ActionEvent" || (typeof event.action === "string" && "args" in event && "source" in event);

/** OpenHands' events: a saved trajectory, the `history` of an evaluation's line, or the agent SDK's events. */
export const openHands = defineFormat(Record, {
  name: "OpenHands",
  knows: (record) => [record, ...listOf(record.history ?? record.events).map(fieldsOf)].some(isEvent),
  answersEveryCall: true,
  open: (recording) => ({
    take(record) {
      const events = [...record.history, ...record.events];
      if (events.length === 0) return readEvent(record, recording);
      const session = recording.nextSession();
      for (const event of events) readEvent(event, session);
    },
  }),
});
