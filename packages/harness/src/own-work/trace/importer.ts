export type Fields = Record<string, unknown>;

/** What came back from a tool. */
export interface ToolResult {
  text: string;
  /** Left out where the trace does not say. */
  isError?: boolean;
  /** What the trace keeps beside the text, such as an exit code. */
  fields?: Fields;
}

/** One call of one of an agent's tools, in the trace's own words. `steps.ts` knows what each tool does. */
export interface ToolCall {
  name: string;
  /** The arguments: an object, JSON text, or a tool's free text. */
  input: unknown;
  result?: ToolResult;
  /** The folder that the agent was in, where the trace records it for each call. */
  folder?: string;
}

export interface Recording {
  calls: ToolCall[];
  /** The folder that the agent ran in, where the trace says so. */
  root?: string;
  /** True for an agent that starts every command in a new shell, whatever its tool is called. */
  freshShells?: boolean;
}

export interface TraceFile {
  text: string;
  /** A JSON file's one value, or the value of each line of JSON Lines. Missing for plain text. */
  values?: unknown[];
}

export interface TraceImporter {
  id: string;
  /** Undefined when the file is not in this format. */
  read(file: TraceFile): Recording | undefined;
}

/** Traces come from many programs and versions, so every field is read for what it is, and a wrong type is as none. */
export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The first of these that is text. */
export const firstText = (...values: unknown[]) => values.find((value): value is string => typeof value === "string");

/** A message's content, which is text or a list of parts. Anything else is given as JSON. */
export function contentOf(content: unknown): string {
  if (!Array.isArray(content)) return firstText(content) ?? (content == null ? "" : JSON.stringify(content));
  return content.map((part) => firstText(part, fieldsOf(part).text) ?? "").join("\n");
}

/** An object, whether it is given as one or as JSON text. */
export function objectIn(value: unknown): Fields {
  if (typeof value !== "string") return fieldsOf(value);
  try {
    return /^\s*\{/.test(value) ? fieldsOf(JSON.parse(value)) : {};
  } catch {
    return {};
  }
}
