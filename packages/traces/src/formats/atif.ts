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
  maybeObject,
  maybeText,
  msOf,
  objectIn,
  timeOf,
} from "../fields.ts";
import type { Recording } from "../recording.ts";
import { defineFormat } from "./format.ts";

const Step = z.object({
  step_id: anything,
  timestamp: maybeText,
  source: maybeText,
  message: anything,
  is_copied_context: maybeFlag,
  tool_calls: listWith({ tool_call_id: maybeText, function_name: maybeText, arguments: anything }),
  observation: maybeObject({
    results: listWith({
      source_call_id: maybeText,
      subagent_trajectory_ref: listWith({ trajectory_id: maybeText }),
      content: anything,
      extra: anything,
      is_error: maybeFlag,
      exit_code: anything,
    }),
  }),
  extra: anything,
});
type Step = z.output<typeof Step>;

const Document = Step.extend({
  agent: maybeObject({ name: maybeText, extra: anything }),
  steps: listWith(Step.shape),
  subagent_trajectories: listWith({ trajectory_id: maybeText, steps: listWith(Step.shape) }),
});

const HARBORS_ERROR_LINE = "[error] tool reported failure";

/** Terminus can keep its reply as it came, in JSON or XML, in place of `tool_calls`. */
function typedIn(reply: string): Fields[] {
  const json = objectIn(
    reply.slice(
      Math.max(0, reply.search(/\{\s*"(analysis|plan|commands|state_analysis)"/)),
      reply.lastIndexOf("}") + 1,
    ),
  );
  if (Array.isArray(json.commands)) return json.commands.map(fieldsOf).filter((each) => "keystrokes" in each);
  const commands = /<commands>([\s\S]*)<\/commands>/.exec(reply)?.[1] ?? "";
  return [...commands.matchAll(/<keystrokes[^>]*>([\s\S]*?)<\/keystrokes>/g)].map(([, keystrokes]) => ({ keystrokes }));
}

function readStep(step: Step, recording: Recording, agent: string, subAgent?: string): void {
  let at = timeOf(step.timestamp);
  if (step.is_copied_context || step.source === "system") return;
  if (step.source === "user") {
    recording.prompt(at);
    return;
  }
  recording.activity(at);
  const results = step.observation?.results ?? [];
  const isRaw =
    step.tool_calls.length === 0 && !contentOf(results[0]?.content).startsWith("Previous response had parsing errors");
  const calls: Step["tool_calls"] = isRaw
    ? typedIn(contentOf(step.message)).map((keys) => ({ function_name: "bash_command", arguments: keys }))
    : step.tool_calls;
  const about = fieldsOf(step.extra);
  recording.root ??= firstText(about.cwd);
  for (const [place, call] of calls.entries()) {
    const input = objectIn(call.arguments);
    const isUnnamed = results.length === calls.length && results[place]?.source_call_id === undefined;
    const result = isUnnamed
      ? results[place]
      : results.find((each) => each.source_call_id === (call.tool_call_id ?? null));
    // The format has no field for how a call ended. Those who write it use `extra`, of the result or of the step.
    const fields: Fields = { ...(calls.length === 1 && about), ...result, ...fieldsOf(result?.extra) };
    const text = contentOf(result?.content);
    const flag = [fields.is_error, fields.tool_result_is_error].find((each) => typeof each === "boolean");
    const isError = flag ?? (text.trimEnd().endsWith(HARBORS_ERROR_LINE) || undefined);
    // What comes back from keys is a terminal's screen, which has no exit code. Terminus waits for `duration`.
    const isTyped = "keystrokes" in input;
    const ms = isTyped ? msOf(input.duration) : undefined;
    const name = call.function_name ?? "";
    const id = JSON.stringify([
      subAgent,
      step.step_id,
      step.timestamp,
      place,
      call.tool_call_id,
      name,
      firstText(input.command, input.keystrokes),
    ]);
    recording.call(
      {
        id,
        name,
        input: call.arguments,
        folder: firstText(about.cwd),
        at,
        sharesShell: /mini.?swe/i.test(agent) ? false : undefined,
      },
      { text, isError, fields, ms, outcome: isTyped || !result ? "unknown" : undefined },
    );
    if (at !== undefined) at += ms ?? 0;
  }
}

/** The Agent Trajectory Interchange Format, of the Harbor project: one document, or one step a line. */
export const atif = defineFormat(Document, {
  name: "ATIF",
  knows: (record) =>
    firstText(record.schema_version)?.startsWith("ATIF") ||
    [record, ...listOf(record.steps).map(fieldsOf)].some(
      (step) => ("step_id" in step && "source" in step) || "function_name" in fieldsOf(listOf(step.tool_calls)[0]),
    ),
  open(recording) {
    let agent = "";
    return {
      take(document) {
        agent = document.agent?.name ?? agent;
        const about = { ...fieldsOf(document.extra), ...fieldsOf(document.agent?.extra) };
        recording.root ??= firstText(about.cwd);
        const embedded = new Map(document.subagent_trajectories.map(({ trajectory_id: id, steps }) => [id, steps]));
        const read = (steps: Step[], subAgent?: string) => {
          for (const step of steps) {
            if (subAgent === undefined || step.source !== "user") readStep(step, recording, agent, subAgent);
            for (const { trajectory_id: id } of step.observation?.results.flatMap(
              (each) => each.subagent_trajectory_ref,
            ) ?? []) {
              const own = embedded.get(id) ?? [];
              if (embedded.delete(id)) read(own, id ?? "");
            }
          }
        };
        read(document.steps.length > 0 ? document.steps : [document]);
        recording.root ??= firstText(listOf(about.cwds)[0]);
      },
    };
  },
});
