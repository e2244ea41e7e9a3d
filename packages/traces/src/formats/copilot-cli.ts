import { z } from "zod";
import { anything, firstText, maybeFlag, maybeNumber, maybeObject, maybeText, timeOf } from "../fields.ts";
import { defineFormat } from "./format.ts";

const Event = z.object({
  type: maybeText,
  timestamp: maybeText,
  data: maybeObject({
    context: maybeObject({ cwd: maybeText }),
    cwd: maybeText,
    kind: maybeObject({ shellId: maybeText, exitCode: maybeNumber }),
    toolCallId: maybeText,
    toolName: maybeText,
    arguments: anything,
    success: maybeFlag,
    result: maybeObject({ content: maybeText }),
    error: maybeObject({ message: maybeText, code: maybeText }),
  }),
});

const EXITED = /<[^<>\n]*with exit code (-?\d+)>\s*$/;
const STILL_RUNNING =
  /<command (?:with (?:shellId|sessionId|id): (\S+) is still running|started in [^<>]*?(?:shellId|sessionId|id): ([^\s>]+))[^\n]*>\s*$/;

/** `events.jsonl` under `~/.copilot/session-state`. The model's message names each call too, whether it ran or not. */
export const copilotCli = defineFormat(Event, {
  name: "Copilot CLI",
  knows: ({ type, data }) => data !== undefined && (type === "session.start" || type === "tool.execution_start"),
  answersEveryCall: true,
  open(recording) {
    let folder: string | undefined;
    return {
      take({ type, timestamp, data = {} }) {
        const at = timeOf(timestamp);
        if (type?.startsWith("session.")) folder = data.context?.cwd ?? data.cwd ?? folder;
        recording.root ??= folder;
        if (type === "user.message") recording.prompt(at);
        if (type === "system.notification" && data.kind?.shellId)
          recording.ended(data.kind.shellId, data.kind.exitCode, at);
        if (type === "assistant.message") recording.activity(at);
        if (type === "tool.execution_start")
          recording.call({ id: data.toolCallId, name: data.toolName ?? "", input: data.arguments, folder, at });
        if (type !== "tool.execution_complete") return;
        const entry = recording.find(data.toolCallId);
        const text = data.result?.content ?? data.error?.message ?? "";
        const end = entry?.action.kind === "files" ? "" : text.slice(-600);
        const [code, running] = [EXITED.exec(end)?.[1], STILL_RUNNING.exec(end)];
        // `success` says that the tool worked, whatever became of the command.
        const wasRefused =
          /^(denied|rejected)$/.test(data.error?.code ?? "") ||
          (data.success === false && entry?.action.kind === "command");
        const unstated = wasRefused ? "not run" : entry?.action.kind === "command" && !running ? "unknown" : undefined;
        const terminal = firstText(running?.[1], running?.[2]);
        recording.answer(entry, {
          text,
          isError: data.success === false,
          outcome: code ? Number(code) : unstated,
          terminal,
          at,
        });
      },
    };
  },
});
