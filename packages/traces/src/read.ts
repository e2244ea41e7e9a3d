import { TraceError } from "./errors.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import { COMMAND_LIST, readCommandList } from "./formats/command-list.ts";
import type { Format, RecordReader } from "./formats/format.ts";
import { FORMATS, KNOWN_FORMATS } from "./formats/registry.ts";
import { Decoder, linesOf } from "./input/decode.ts";
import { RecordSplitter } from "./input/records.ts";
import { Recording } from "./recording.ts";
import { type RootOptions, type Trace, traceOf } from "./trace.ts";

export interface ReadTraceOptions extends RootOptions {
  /** A label that `TextDecoder` knows, for bytes that are neither UTF-8 nor UTF-16 with a byte order mark. */
  encoding?: string;
}

/** A file to read. A browser's `File` is one. */
export interface TraceFile {
  name: string;
  stream(): AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;
}

export interface TraceSet {
  traces: Trace[];
  /** Each reason is a whole message, which names the file. */
  unread: { name: string; reason: string }[];
}

interface FileRecording {
  name: string;
  format: string;
  recording: Recording;
}

/** A file is refused if no format knows any of this many records. */
const RECORDS_TRIED = 5000;

/** Reads one file, in the first format that knows one of its records. */
class FileReading {
  private readonly recording = new Recording();
  private readonly decoder: Decoder;
  private readonly splitter: RecordSplitter;
  private readonly early: Fields[] = [];
  private format?: Format;
  private reader?: RecordReader;

  constructor(
    private readonly name: string,
    encoding?: string,
  ) {
    this.decoder = new Decoder(name, encoding);
    this.splitter = new RecordSplitter(name, (record) => this.take(fieldsOf(record)));
  }

  write(piece: Uint8Array | string): void {
    if (typeof piece === "string") this.splitter.write(piece);
    else for (const part of linesOf(piece)) this.splitter.write(this.decoder.decode(part));
  }

  private take(record: Fields): void {
    if (this.reader) {
      this.reader.take(record);
      return;
    }
    if (this.early.push(record) > RECORDS_TRIED) throw this.unknown();
    this.format = FORMATS.find((format) => format.knows(record));
    this.reader = this.format?.open(this.recording);
    if (this.reader) for (const each of this.early.splice(0)) this.reader.take(each);
  }

  private unknown(): TraceError {
    const [damaged] = this.splitter.damagedLines;
    const fault = damaged === undefined ? "is JSON, but" : `is not valid JSON at line ${damaged}, and`;
    return new TraceError(`${this.name} ${fault} holds no tool call in a known format. ${KNOWN_FORMATS}`);
  }

  end(): FileRecording {
    const { name, recording } = this;
    const text = this.splitter.end();
    if (text !== undefined) {
      readCommandList(text + this.decoder.end(), name, recording);
      return { name, format: COMMAND_LIST, recording };
    }
    if (!this.format) throw this.unknown();
    this.reader?.end?.();
    const { damagedLines } = this.splitter;
    if (damagedLines.length > 0) {
      const lines =
        damagedLines.slice(0, 5).join(", ") + (damagedLines.length > 5 ? ` and ${damagedLines.length - 5} more` : "");
      recording.warnings.push(`A record is cut short or damaged, and was left out, at line ${lines}.`);
    }
    // A call whose result is missing may have been refused, or never have ended.
    if (damagedLines.length > 0 || (this.format.answersEveryCall && recording.lastAt !== undefined))
      for (const entry of recording.entries)
        if (!entry.isAnswered && "steps" in entry.action) entry.dropped ??= "no result";
    if (recording.parentId === "") recording.parentId = name.split(/[\\/]/).at(-2) ?? "";
    return { name, format: this.format.name, recording };
  }
}

function tracesOf({ name, format, recording }: FileRecording, options: RootOptions): [Trace, ...Trace[]] {
  const sessions = [recording, ...recording.others].filter(({ entries }) => entries.length > 0);
  const [first, ...rest] = sessions.map((session, index) =>
    traceOf(session, sessions.length > 1 ? `${name}#${session.id ?? index + 1}` : name, format, options),
  );
  if (!first) throw new TraceError(`${name} holds no tool call. It was read as: ${format}.`);
  return [first, ...rest];
}

function refusalOf(name: string, cause: unknown): TraceError {
  if (cause instanceof TraceError) return cause;
  const { message } = cause as Error;
  if (cause instanceof RangeError)
    return new TraceError(`${name} is too large or too deeply nested to read (${message}).`);
  return new TraceError(message.includes(name) ? message : `${name} could not be read: ${message}`, { cause });
}

/** Reads one trace, in whichever format it is. Of a file with several sessions, it gives the first. */
export function readTrace(input: Uint8Array | string, options: ReadTraceOptions & { name?: string } = {}): Trace {
  const { name = "The trace" } = options;
  const reading = new FileReading(name, options.encoding);
  try {
    reading.write(input);
    const [first, ...rest] = tracesOf(reading.end(), options);
    if (rest.length > 0) first.warnings.push(`The file holds ${rest.length + 1} sessions, and this is the first.`);
    return first;
  } catch (error) {
    throw refusalOf(name, error);
  }
}

/** Whether a file in a folder of sessions is worth reading. Agents keep outputs, notes and indexes beside them. */
export function isTraceFile(relativePath: string): boolean {
  return !/(^|[\\/])(\.[^\\/]*|node_modules|tool-results|memory|sessions-index\.json|[^\\/]*\.meta\.json)([\\/]|$)/.test(
    relativePath,
  );
}

/** Not every browser can loop over a stream. */
async function* piecesOf(stream: ReadableStream<Uint8Array>): AsyncIterable<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

async function readFile(file: TraceFile, encoding?: string): Promise<FileRecording> {
  const reading = new FileReading(file.name, encoding);
  const stream = file.stream();
  for await (const piece of "getReader" in stream ? piecesOf(stream) : stream) reading.write(piece);
  return reading.end();
}

/** The session that a sub-agent's file belongs to, through any sub-agents between them. */
function sessionOf(child: Recording, byId: ReadonlyMap<string | undefined, Recording>): Recording | undefined {
  const passed = new Set<Recording>();
  let current: Recording | undefined = child;
  while (current?.parentId !== undefined && !passed.has(current)) {
    passed.add(current);
    current = byId.get(current.parentId);
  }
  return current?.parentId === undefined ? current : undefined;
}

/**
 * Reads many files as streams. A sub-agent's file is joined to its session, and is a trace of its own only when no
 * session is given at all. A file that cannot be read is named in `unread`, and stops no other.
 */
export async function readTraces(files: Iterable<TraceFile>, options: ReadTraceOptions = {}): Promise<TraceSet> {
  const { traces, unread }: TraceSet = { traces: [], unread: [] };
  const refuse = (name: string, error: unknown) => unread.push({ name, reason: refusalOf(name, error).message });
  const read: FileRecording[] = [];
  for (const file of files) {
    try {
      read.push(await readFile(file, options.encoding));
    } catch (error) {
      refuse(file.name, error);
    }
  }
  const sessions = read.filter(({ recording }) => recording.parentId === undefined);
  const byId = new Map(read.map(({ recording }) => [recording.id, recording]));
  // A session that was resumed under a new id keeps the sub-agents of the old one.
  for (const { recording } of sessions)
    for (const id of recording.continues) if (!byId.has(id)) byId.set(id, recording);
  for (const { name, recording } of sessions.length > 0 ? read : []) {
    const session = sessionOf(recording, byId);
    if (!session) refuse(name, new TraceError(`${name} is a sub-agent's, and its session's file is missing.`));
    else if (session !== recording) session.join(recording);
  }
  for (const file of sessions.length > 0 ? sessions : read) {
    for (const id of file.recording.continues) {
      const earlier = byId.get(id);
      if (earlier && earlier !== file.recording) file.recording.leaveOut(earlier);
    }
    try {
      for (const trace of tracesOf(file, options)) traces.push(trace);
    } catch (error) {
      refuse(file.name, error);
    }
  }
  return { traces, unread };
}
