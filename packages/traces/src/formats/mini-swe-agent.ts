import { z } from "zod";
import {
  anything,
  contentOf,
  type Fields,
  fieldsOf,
  firstText,
  listOf,
  listWith,
  maybeObject,
  maybeText,
  timeOf,
} from "../fields.ts";
import type { Entry } from "../recording.ts";
import { defineFormat } from "./format.ts";

const Message = z.object({
  role: maybeText,
  content: anything,
  output: anything,
  tool_call_id: maybeText,
  call_id: maybeText,
  timestamp: anything,
  extra: maybeObject({
    actions: listWith({ command: maybeText, tool_call_id: maybeText }),
    timestamp: anything,
    returncode: anything,
    exception_info: anything,
  }),
});
type Message = z.output<typeof Message>;

const Document = Message.extend({
  messages: listWith(Message.shape),
  info: maybeObject({ config: maybeObject({ environment: maybeObject({ cwd: maybeText }) }) }),
});

/** Newest first. The older pattern would also match an example in a newer agent's reasoning. */
const BLOCKS = [
  /```mswea_bash_command[^\S\n]*\n([\s\S]*?)\n```/g,
  /<mswea_bash_command>([\s\S]*?)<\/mswea_bash_command>/g,
  /```(?:bash|sh)[^\S\n]*\n([\s\S]*?)\n```/g,
];
const SUBMITS = /COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT/;

function actionsOf({ role, content, extra }: Message): { command?: string; tool_call_id?: string }[] {
  if (extra?.actions.length || role !== "assistant") return extra?.actions ?? [];
  const text = contentOf(content);
  const found = BLOCKS.map((pattern) => [...text.matchAll(pattern)]).find((matches) => matches.length > 0) ?? [];
  return found.map(([, command]) => ({ command }));
}

const isOwn = ({ role, content, extra }: Fields) =>
  listOf(fieldsOf(extra).actions).length > 0 ||
  (role === "user" && /^\s*(Observation: )?<returncode>/.test(contentOf(content)));

/** mini-swe-agent's `.traj.json`: a list of messages, alone or under `messages`. */
export const miniSweAgent = defineFormat(Document, {
  name: "mini-swe-agent",
  knows: (record) =>
    firstText(record.trajectory_format)?.startsWith("mini-swe-agent") ||
    [record, ...listOf(record.messages).map(fieldsOf)].some(isOwn),
  open(recording) {
    let waiting: { entry: Entry; id?: string; submits: boolean }[] = [];

    function read(message: Message): void {
      const at = timeOf(message.extra?.timestamp ?? message.timestamp);
      const actions = actionsOf(message);
      if (actions.length > 1 && !message.extra?.actions.length) {
        // A reply with several blocks is a format error, and the agent runs none of them.
        recording.call({ name: "a reply with several commands", at });
        waiting = [];
      } else if (actions.length > 0 || message.role === "assistant") {
        waiting = actions.map(({ command = "", tool_call_id: id }) => {
          const entry = recording.call({
            id: at === undefined ? undefined : `${at} ${id} ${command}`,
            name: "bash",
            input: { command },
            at,
            sharesShell: false,
          });
          return { entry, id, submits: SUBMITS.test(command) };
        });
      } else {
        const named = waiting.findIndex(
          ({ id }) => id !== undefined && id === (message.tool_call_id ?? message.call_id),
        );
        const [call] = waiting.splice(Math.max(0, named), 1);
        const text = contentOf(message.content ?? message.output);
        // The agent stops at the command that submits its work, and records no exit code for it.
        if (call)
          recording.answer(call.entry, {
            text,
            fields: message.extra,
            at,
            outcome: call.submits ? "unknown" : undefined,
          });
        else recording.activity(at);
      }
    }

    return {
      take(document) {
        recording.root ??= document.info?.config?.environment?.cwd;
        for (const message of document.messages.length > 0 ? document.messages : [document]) read(message);
      },
    };
  },
});
