import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { InputError } from "@arena/results";
import {
  isTraceFile,
  type ReadTraceOptions,
  readTraces,
  type Trace,
  type TraceFile,
  type TraceSet,
} from "@arena/traces";
import { fileError } from "../internal/errors.ts";

const MOST_STEPS = 20_000;
const MOST_FILES = 50_000;
const PIECE_BYTES = 2 ** 18;
const HEAD_BYTES = 2 ** 16;

async function* piecesOf(path: string, end?: number): AsyncIterable<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: PIECE_BYTES, end });
  } catch (cause) {
    throw fileError("read", path, cause);
  }
}

const fileAt = (path: string): TraceFile => ({ name: path, stream: () => piecesOf(path) });

/** Adds the files in and below a folder. One that cannot be listed is added itself, so that reading it names the cause. */
async function collect(folder: string, paths: string[] = []): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => void paths.push(folder));
  for (const entry of entries?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
    const path = join(folder, entry.name);
    if (!isTraceFile(entry.name)) continue;
    if (entry.isDirectory()) await collect(path, paths);
    else if (entry.isFile() || entry.isSymbolicLink()) paths.push(path);
    if (paths.length > MOST_FILES)
      throw new InputError(`${folder} has over ${MOST_FILES} files. Give a folder inside it.`);
  }
  return paths;
}

async function headOf(path: string): Promise<string> {
  try {
    for await (const piece of piecesOf(path, HEAD_BYTES)) return Buffer.from(piece).toString("latin1");
  } catch {
    // A neighbour that cannot be read is not known to belong to the session.
  }
  return "";
}

/**
 * The files that may be a session's sub-agents'. Claude Code and Gemini CLI keep them in a folder named for the session.
 * Codex, and older Claude Code, keep them beside it, and name the session or one of its sub-agents at their start.
 */
async function subAgentFiles(path: string): Promise<string[]> {
  if (extname(path) !== ".jsonl") return [];
  const folder = dirname(path);
  const idIn = (head: string) => /"(?:sessionId|payload":\s*\{\s*"id)":\s*"([\w-]+)"/.exec(head)?.[1];
  const id = idIn(await headOf(path));
  const own = [...new Set([basename(path, ".jsonl"), id ?? []].flat())].map((name) => join(folder, name));
  const found = (await Promise.all(own.map((each) => collect(each))))
    .flat()
    .filter((each) => /[\\/]subagents[\\/].*\.jsonl$/.test(each) || basename(dirname(each)) === id);
  if (id === undefined || basename(path).startsWith("agent-")) return found;
  const parents = new Set([id]);
  for (const name of (await readdir(folder).catch(() => [])).sort()) {
    if (!/^(agent|rollout)-.*\.jsonl$/.test(name) || name === basename(path)) continue;
    const head = await headOf(join(folder, name));
    if (!parents.has(/"(?:sessionId|parent_thread_id)":\s*"([\w-]+)"/.exec(head)?.[1] ?? "")) continue;
    found.push(join(folder, name));
    parents.add(idIn(head) ?? id);
  }
  return found;
}

async function read(path: string, options: ReadTraceOptions): Promise<TraceSet & { isFolder: boolean }> {
  const about = await stat(path).catch((cause) => Promise.reject(fileError("read", path, cause)));
  const isFolder = about.isDirectory();
  const paths = isFolder ? await collect(path) : [path, ...(about.isFile() ? await subAgentFiles(path) : [])];
  const { traces, unread } = await readTraces(paths.map(fileAt), { encoding: process.env.ARENA_ENCODING, ...options });
  const own = unread.find(({ name }) => name === path);
  if (own) throw new InputError(own.reason);
  if (traces.length > 0) return { traces, unread, isFolder };
  const reasons = unread.slice(0, 5).map(({ reason }) => `\n  ${reason}`);
  throw new InputError(
    `${path} holds no trace that can be read. Give a folder of an agent's sessions.${reasons.join("")}`,
  );
}

/** Reads a trace, or every trace in and below a folder, as streams. It fails only if nothing can be read. */
export async function loadTraces(path: string, options: ReadTraceOptions = {}): Promise<TraceSet> {
  const { traces, unread } = await read(path, options);
  return { traces, unread };
}

/** Up to three sessions whose numbers of steps are nearest the median. */
function typicalOf(traces: Trace[]): Trace[] {
  const sorted = traces.filter(({ steps }) => steps.length > 0).sort((a, b) => a.steps.length - b.steps.length);
  const median = sorted[Math.floor(sorted.length / 2)]?.steps.length ?? 0;
  return sorted.sort((a, b) => Math.abs(a.steps.length - median) - Math.abs(b.steps.length - median)).slice(0, 3);
}

function checkSteps({ name, steps, skipped }: Trace): void {
  if (steps.length === 0) {
    const tools = skipped.slice(0, 10).map(({ tool }) => tool);
    throw new InputError(
      `${name} has no command and no file step to replay. Its calls are of ${tools.join(", ")}. Check that it is the right file.`,
    );
  }
  if (steps.length > MOST_STEPS)
    throw new InputError(`${name} has ${steps.length} steps, and the limit is ${MOST_STEPS}. Replay a part of it.`);
  const unsendable = steps.findIndex((step) =>
    (step.kind === "command" ? step.command + (step.folder ?? "") : step.path).includes("\0"),
  );
  if (unsendable >= 0)
    throw new InputError(`Step ${unsendable + 1} of ${name} holds a NUL character, which no shell takes. Remove it.`);
}

/** Reads the one session that a replay runs, with its sub-agents. A folder is refused, with its typical sessions. */
export async function loadTrace(path: string, options: ReadTraceOptions = {}): Promise<Trace> {
  const { traces, unread, isFolder } = await read(path, options);
  if (isFolder) {
    const typical = typicalOf(traces).map(
      ({ name, steps }) =>
        `\n  --trace ${name.replace(/#[^/]*$/, "")}  (${steps.length} ${steps.length === 1 ? "step" : "steps"})`,
    );
    throw new InputError(
      `${path} is a folder, and a replay runs one session. Give one file, such as these typical ones:${typical.join("")}`,
    );
  }
  const trace = traces[0] as Trace;
  checkSteps(trace);
  if (traces.length > 1)
    trace.warnings.push(`The file holds ${traces.length} sessions. The first, ${trace.name}, is replayed.`);
  trace.warnings.push(...unread.map(({ reason }) => reason));
  return trace;
}
