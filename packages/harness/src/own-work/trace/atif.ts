import { contentOf, type Fields, fieldsOf, firstText, listOf, type ToolCall, type TraceImporter } from "./importer.ts";

const HARBORS_ERROR_LINE = "[error] tool reported failure";

const isStep = (step: Fields) =>
  "step_id" in step || listOf(step.tool_calls).some((call) => "function_name" in fieldsOf(call));

function callsOf(step: Fields): ToolCall[] {
  const calls = listOf(step.tool_calls).map(fieldsOf);
  const results = listOf(fieldsOf(step.observation).results).map(fieldsOf);
  const about = fieldsOf(step.extra);
  return calls.map((call, index) => {
    // One result for several calls is a terminal's screen, which belongs to none of them.
    const unnamed = results.length === calls.length && results[index]?.source_call_id == null;
    const result = unnamed
      ? results[index]
      : results.find((each) => each.source_call_id === (call.tool_call_id ?? NaN));
    // The format has no field for how a call ended. Those who write it use `extra`, of the result or of the step.
    const fields = { ...(calls.length === 1 && about), ...result, ...fieldsOf(result?.extra) };
    const text = contentOf(result?.content);
    const flag = [fields.is_error, fields.tool_result_is_error].find((each) => typeof each === "boolean");
    const isError = flag ?? (text.trimEnd().endsWith(HARBORS_ERROR_LINE) || undefined);
    return {
      name: firstText(call.function_name) ?? "",
      input: call.arguments,
      result: result && { text, isError, fields },
      folder: firstText(about.cwd),
    };
  });
}

/** The Agent Trajectory Interchange Format, of the Harbor project: one document, or one step a line. */
export const atif: TraceImporter = {
  id: "ATIF",
  read({ values = [] }) {
    const document = fieldsOf(values[0]);
    const steps = (Array.isArray(document.steps) ? document.steps : values.flat()).map(fieldsOf);
    if (!firstText(document.schema_version)?.startsWith("ATIF") && !steps.some(isStep)) return undefined;
    const agent = fieldsOf(document.agent);
    const about = { ...fieldsOf(document.extra), ...fieldsOf(agent.extra) };
    const calls = steps.flatMap(callsOf);
    return {
      calls,
      root: firstText(about.cwd, calls.find(({ folder }) => folder)?.folder, listOf(about.cwds)[0]),
      freshShells: /mini.?swe/i.test(firstText(agent.name) ?? ""),
    };
  },
};
