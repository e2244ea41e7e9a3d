import type { z } from "zod";
import { abridge } from "./abridge.ts";
import { decodeText, type TextOptions } from "./decode.ts";
import { InputError } from "./errors.ts";
import { findJsonFault } from "./json-fault.ts";
import { FILE_LIMITS } from "./limits.ts";
import { quoted } from "./nearest-name.ts";

export interface JsonOptions extends TextOptions {
  /** The line on which the text starts, when it is one line of a larger file. */
  line?: number;
}

function place(text: string, offset: number, { name, line = 1 }: JsonOptions): string {
  let start = 0;
  for (let i = 0; i < offset; i++) {
    if (text[i] === "\n" || (text[i] === "\r" && text[i + 1] !== "\n")) [line, start] = [line + 1, i + 1];
  }
  return `${name}, line ${line}, column ${offset - start + 1}`;
}

const [QUOTE, COMMA, OPEN_ARRAY, BACKSLASH, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [34, 44, 91, 92, 93, 123, 125];

/** Refuses, without allocating, text that would parse into something too deep or too large. */
export function checkJsonBounds(text: string, options: JsonOptions): void {
  let [depth, nodes, values] = [0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) {
      nodes++;
      for (i++; i < text.length && text.charCodeAt(i) !== QUOTE; i++) if (text.charCodeAt(i) === BACKSLASH) i++;
    } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      nodes++;
      if (++depth <= FILE_LIMITS.depth) continue;
      const problem = `nested too deeply: the limit is ${FILE_LIMITS.depth} levels`;
      throw new InputError(`${place(text, i, options)}: ${problem}. Check that it is the right file.`);
    } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth = Math.max(0, depth - 1);
    else if (code === COMMA) values++;
  }
  if (nodes > FILE_LIMITS.nodes || values > FILE_LIMITS.values) {
    const limits = `${FILE_LIMITS.values} values, of which ${FILE_LIMITS.nodes} may be objects, lists or text`;
    throw new InputError(`${options.name} is too large: the limit is ${limits}. Split it.`);
  }
}

/** Parses JSON from bytes or text, within the limits. A fault is named by its line and column. */
export function parseJson(input: Uint8Array | string, options: JsonOptions): unknown {
  const text = decodeText(input, options);
  checkJsonBounds(text, options);
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (text.trim() === "") throw new InputError(`${options.name} is empty.`);
    const { offset, expected } = findJsonFault(text);
    const problem =
      offset >= text.length
        ? "the JSON ends too soon. It was probably cut short: get a whole copy"
        : `not valid JSON. Expected ${expected}, but found ${quoted(text.slice(offset, offset + 21), 20)}`;
    throw new InputError(`${place(text, offset, options)}: ${problem}.`, { cause });
  }
}

/** Checks parsed data against a schema. The first fault is named by its path, such as `trials[3].metrics.ttiMs`. */
export function checkShape<T>(schema: z.ZodType<T>, value: unknown, name: string, at: PropertyKey[] = []): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const steps = [...at, ...(issue?.path ?? [])];
  const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step).slice(0, 60)}`));
  const where = path.length > 0 ? `, at ${path.join("").replace(/^\./, "")}` : "";
  throw new InputError(`${name}${where}: ${abridge(issue?.message ?? "", 300)}.`);
}
