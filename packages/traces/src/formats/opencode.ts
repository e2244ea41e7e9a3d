import { z } from "zod";
import { anything, fieldsOf, listOf, listWith, maybeNumber, maybeObject, maybeText, timeOf } from "../fields.ts";
import type { Recording } from "../recording.ts";
import type { CallOutcome } from "../tools/outcomes.ts";
import { defineFormat } from "./format.ts";

const Part = z.object({
  id: maybeText,
  type: maybeText,
  callID: maybeText,
  tool: maybeText,
  state: maybeObject({
    status: maybeText,
    input: anything,
    output: maybeText,
    error: maybeText,
    metadata: maybeObject({ exit: anything }),
    time: maybeObject({ start: maybeNumber, end: maybeNumber }),
  }),
});

const Export = z.object({
  info: maybeObject({
    id: maybeText,
    parentID: maybeText,
    directory: maybeText,
    revert: maybeObject({ messageID: maybeText }),
  }),
  messages: listWith({
    info: maybeObject({
      id: maybeText,
      role: maybeText,
      path: maybeObject({ cwd: maybeText }),
      time: maybeObject({ created: maybeNumber, completed: maybeNumber }),
    }),
    parts: listWith(Part.shape),
  }),
  /** A line of `opencode run --format json` holds one part. */
  part: maybeObject(Part.shape),
});

function readPart(
  { id, type, callID, tool = "", state }: z.output<typeof Part>,
  recording: Recording,
  folder?: string,
) {
  if (type !== "tool" || !state) return undefined;
  const { status, error, output = "", metadata, time } = state;
  let outcome: CallOutcome;
  if (status === "pending") outcome = "not run";
  else if (status === "running" || error === "Tool execution aborted") outcome = "cut short";
  // The shell tool fails only when it cannot start a command, and has no exit code for one that it killed.
  else if (tool === "bash")
    outcome = status === "error" ? "not run" : metadata?.exit === null ? "cut short" : undefined;
  return recording.call(
    { id: id ?? callID, name: tool, input: state.input, folder, at: timeOf(time?.start), sharesShell: false },
    { text: error ?? output, isError: status === "error", fields: metadata, outcome, at: timeOf(time?.end) },
  );
}

/** The output of `opencode export`, or of `opencode run --format json`. */
export const openCode = defineFormat(Export, {
  name: "OpenCode",
  knows: ({ messages, part }) => "sessionID" in fieldsOf(part ?? fieldsOf(listOf(messages)[0]).info),
  open: (recording) => ({
    take({ info: session, messages, part }) {
      recording.root ??= session?.directory;
      recording.id ??= session?.id;
      recording.parentId ??= session?.parentID;
      if (part) readPart(part, recording);
      let isUndone = false;
      for (const { info, parts } of messages) {
        isUndone ||= info?.id !== undefined && info.id === session?.revert?.messageID;
        recording.root ??= info?.path?.cwd;
        if (info?.role === "user") recording.prompt(timeOf(info.time?.created));
        for (const each of parts) {
          const entry = readPart(each, recording, info?.path?.cwd);
          if (entry && isUndone) entry.dropped = "rewound";
        }
        if (info?.role === "assistant") recording.activity(timeOf(info.time?.completed));
      }
    },
  }),
});
