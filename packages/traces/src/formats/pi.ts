import { z } from "zod";
import {
  anything,
  contentOf,
  fieldsOf,
  firstText,
  listOf,
  maybeFlag,
  maybeNumber,
  maybeObject,
  maybeText,
  timeOf,
} from "../fields.ts";
import type { Entry } from "../recording.ts";
import type { CallOutcome } from "../tools/outcomes.ts";
import { defineFormat } from "./format.ts";

const Line = z.object({
  type: maybeText,
  id: maybeText,
  parentId: anything,
  timestamp: maybeText,
  cwd: maybeText,
  /** The path of the session that this one was branched from. */
  parentSession: maybeText,
  message: maybeObject({
    role: maybeText,
    content: anything,
    toolCallId: maybeText,
    isError: maybeFlag,
    /** Of a command that the person ran with `!`. */
    command: maybeText,
    exitCode: maybeNumber,
    cancelled: maybeFlag,
  }),
});

/** The shell tool's last line says why it failed. Without such a line, the command was never started. */
function failureIn(text: string): CallOutcome {
  const [, code, stopped] = /Command (?:exited with code (\d+)|(aborted|timed out.*))\s*$/.exec(text.slice(-200)) ?? [];
  return code ? Number(code) : stopped ? "cut short" : "not run";
}

/** A line of the session, which is a tree. Only the branch that ends in the last line counts. */
interface Node {
  parent?: Node;
  entries: Entry[];
}

/** A session under `~/.pi/agent/sessions`. */
export const pi = defineFormat(Line, {
  name: "pi",
  knows: ({ type, cwd, message }) =>
    (type === "session" && typeof cwd === "string") || (type === "message" && fieldsOf(message).role === "toolResult"),
  answersEveryCall: true,
  open(recording) {
    const nodes = new Map<unknown, Node>();
    let last: Node | undefined;
    return {
      take({ type, id, parentId, timestamp, cwd, parentSession, message }) {
        if (type === "session") {
          recording.root ??= cwd;
          recording.id ??= id;
          const earlier = /_([\w-]+)\.jsonl$/.exec(parentSession ?? "")?.[1];
          if (earlier) recording.continues.add(earlier);
        }
        if (type === "session" || nodes.has(id) || (parentId === undefined && type !== "message")) return;
        const node: Node = { parent: parentId === null ? undefined : (nodes.get(parentId) ?? last), entries: [] };
        nodes.set(id ?? node, node);
        last = node;
        if (type !== "message") return;
        const at = timeOf(timestamp);
        if (message?.role === "user" || message?.role === "bashExecution") recording.prompt(at);
        if (message?.role === "bashExecution") {
          const call = { name: "bash", input: { command: message.command }, at, sharesShell: false };
          node.entries.push(
            recording.call(call, { text: "", outcome: message.cancelled ? "cut short" : message.exitCode, at }),
          );
        } else if (message?.role === "assistant") {
          recording.activity(at);
          for (const block of listOf(message.content)
            .map(fieldsOf)
            .filter(({ type }) => type === "toolCall"))
            node.entries.push(
              recording.call({
                id: firstText(block.id),
                name: firstText(block.name) ?? "",
                input: block.arguments,
                at,
                sharesShell: false,
              }),
            );
        } else if (message?.role === "toolResult") {
          const [entry, text] = [recording.find(message.toolCallId), contentOf(message.content)];
          const outcome = entry?.tool !== "bash" ? undefined : message.isError ? failureIn(text) : 0;
          recording.answer(entry, { text, isError: message.isError, outcome, at });
        }
      },
      end() {
        const kept = new Set<Node>();
        for (let node = last; node; node = node.parent) kept.add(node);
        for (const node of nodes.values())
          if (!kept.has(node)) for (const entry of node.entries) entry.dropped = "rewound";
      },
    };
  },
});
