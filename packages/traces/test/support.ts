import { readFileSync } from "node:fs";
import { ROOT, readTrace } from "../src/index.ts";

export const SAMPLES = new URL("fixtures/", import.meta.url);
export const sample = (name) => readFileSync(new URL(name, SAMPLES), "utf8");
export const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");
/** A time in ISO 8601, some seconds into a morning. */
export const at = (seconds) => new Date(Date.UTC(2026, 2, 2, 9) + seconds * 1000).toISOString();

/** A trace with `@` for the root, the names of the calls that were skipped, and each step's text and ending. */
export function shown(trace) {
  const steps = JSON.parse(JSON.stringify(trace.steps).replaceAll(ROOT, "@"));
  const brief = steps.map(({ command, kind, path, recorded }) => [command ?? `${kind} ${path}`, recorded]);
  return { ...trace, steps, skipped: trace.skipped.flatMap(({ tool, calls }) => Array(calls).fill(tool)), brief };
}

export function read(input, files = []) {
  const text = typeof input === "string" || input.buffer ? input : JSON.stringify(input, null, 2);
  return shown(readTrace(text, { files: new Set(files) }));
}
