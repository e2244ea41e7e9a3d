import { InputError } from "@arena/results";
import { decodeText, parseJson } from "@arena/results/internal";
import { atif } from "./atif.ts";
import { chatLog } from "./chat-log.ts";
import { commandList } from "./command-list.ts";
import type { TraceImporter } from "./importer.ts";
import { miniSweAgent } from "./mini-swe-agent.ts";
import { type Entry, entriesOf } from "./steps.ts";

/** A file is read by the first of these that knows it. */
const IMPORTERS: TraceImporter[] = [atif, miniSweAgent, chatLog, commandList];

export const TRACE_LIMITS = { bytes: 128 * 2 ** 20, steps: 20_000 };

export interface Trace {
  format: string;
  entries: Entry[];
  /** The folder that the trace says it ran in. */
  root?: string;
  warnings: string[];
}

/** How JSON starts, and no command does: `[ -f x ]` and `{ a; b; }` are commands. */
const STARTS_AS_JSON = /^\s*(\{\s*["}]|\[\s*[{\]]|\["|\[\s*\n)/;
/** A line that opens an object with a key, wherever it is. */
const HOLDS_JSON = /^[ \t]*\[?\{\s*"[^"\n]*"\s*:/m;

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON or JSON Lines. `parseJson` is only asked to name a fault, since a real log may be past its limits. */
function valuesOf(text: string, name: string, warnings: string[]): unknown[] {
  const whole = tryJson(text);
  if (whole !== undefined) return [whole];
  const options = { name, maxBytes: TRACE_LIMITS.bytes };
  const lines = text.split("\n");
  if (tryJson(lines.find((line) => line.trim()) ?? "") === undefined) return [parseJson(text, options)];
  return lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    const value = tryJson(line);
    if (value !== undefined) return [value];
    if (index < lines.length - 1) return [parseJson(line, { ...options, line: index + 1 })];
    warnings.push("The trace's last line is cut short, as when its agent is still running, and was left out.");
    return [];
  });
}

/** Reads an agent's trace, in whichever format it is. */
export function readTrace(input: Uint8Array | string, name: string): Trace {
  const text = decodeText(input, { name, maxBytes: TRACE_LIMITS.bytes }).replace(/\r\n?/g, "\n");
  const warnings: string[] = [];
  // A damaged log must never be taken for a list of commands, and run.
  const isJson = STARTS_AS_JSON.test(text) || HOLDS_JSON.test(text);
  const file = { text, values: isJson ? valuesOf(text, name, warnings) : undefined };
  for (const importer of IMPORTERS) {
    const recording = importer.read(file);
    if (recording) return { format: importer.id, entries: entriesOf(recording), root: recording.root, warnings };
  }
  const known = IMPORTERS.map(({ id }) => id).join(", ");
  throw new InputError(`${name} is JSON, but holds no tool call that Arena knows. It reads these traces: ${known}.`);
}
