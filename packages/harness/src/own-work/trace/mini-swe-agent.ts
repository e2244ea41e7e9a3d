import { contentOf, type Fields, fieldsOf, firstText, listOf, type ToolCall, type TraceImporter } from "./importer.ts";

/** Newest first. The older pattern would also match an example in a newer agent's reasoning. */
const BLOCKS = [
  /```mswea_bash_command[^\S\n]*\n([\s\S]*?)\n```/g,
  /<mswea_bash_command>([\s\S]*?)<\/mswea_bash_command>/g,
  /```(?:bash|sh)[^\S\n]*\n([\s\S]*?)\n```/g,
];
const SUBMITS = /COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT/;

const actionsOf = (message: Fields) => listOf(fieldsOf(message.extra).actions).map(fieldsOf);
const textOf = (message: Fields) => contentOf(message.content ?? message.output);

function blocksOf(message: Fields): string[] {
  if (message.role !== "assistant") return [];
  const text = textOf(message);
  const found = BLOCKS.map((pattern) => [...text.matchAll(pattern)]).find((matches) => matches.length > 0) ?? [];
  return found.map(([, command = ""]) => command.trim());
}

function callOf(command: string | undefined, reply: Fields | undefined): ToolCall {
  const call = { name: "bash", input: { command } };
  // The agent stops at the command that submits its work, and records no exit code for it.
  if (!reply || SUBMITS.test(command ?? "")) return call;
  return { ...call, result: { text: textOf(reply), fields: fieldsOf(reply.extra) } };
}

function callsOf(message: Fields, index: number, messages: Fields[]): ToolCall[] {
  const actions = actionsOf(message);
  const replies = messages.slice(index + 1, index + 1 + Math.max(1, actions.length));
  if (actions.length > 0) {
    return actions.map(({ command, tool_call_id: id }, place) => {
      const named = id != null && replies.find((reply) => (reply.tool_call_id ?? reply.call_id) === id);
      return callOf(firstText(command), named || replies[place]);
    });
  }
  // A reply with several blocks is a format error, and the agent runs none of them.
  const blocks = blocksOf(message);
  if (blocks.length > 1) return [{ name: "a reply with several commands", input: {} }];
  return blocks.map((command) => callOf(command, replies[0]));
}

/** mini-swe-agent's `.traj.json`: a list of messages, alone or under `messages`. */
export const miniSweAgent: TraceImporter = {
  id: "mini-swe-agent",
  read({ values = [] }) {
    const document = fieldsOf(values[0]);
    const messages = (Array.isArray(document.messages) ? document.messages : values.flat()).map(fieldsOf);
    const isNew = messages.some((message) => actionsOf(message).length > 0);
    const isOld = () =>
      !messages.some(({ tool_calls }) => listOf(tool_calls).length > 0) &&
      messages.some((message) => blocksOf(message).length > 0) &&
      ("trajectory_format" in document || messages.some((message) => textOf(message).includes("<returncode>")));
    if (!isNew && !isOld()) return undefined;
    const environment = fieldsOf(fieldsOf(fieldsOf(document.info).config).environment);
    return { calls: messages.flatMap(callsOf), root: firstText(environment.cwd), freshShells: true };
  },
};
