import { TraceError } from "../errors.ts";
import { tryJson } from "../fields.ts";

/** The most that is held at once: one line of JSON Lines, or the whole of any other file. */
export const MOST_CHARACTERS = 128 * 2 ** 20;
/** How JSON starts, and no command does: `[ -f x ]` and `{ a; b; }` are commands. */
const STARTS_AS_JSON = /^\s*(\{\s*["}]|\[\s*[{\]]|\[\s*\n|[[{]\s*$)/;
/** A line that opens an object with a key, wherever it is. */
const HOLDS_JSON = /^[ \t]*\[?\{\s*"[^"\n]*"\s*:/m;
const MOST_RESTARTS = 8;

/** Python writes NaN and Infinity into JSON, as in Inspect's scores. No reader needs such a number. */
const withoutNaN = (json: string) =>
  /NaN|Infinity/.test(json)
    ? json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (found, number) => (number ? "null" : found))
    : json;

/** The whole JSON values that a text starts with, one after another, and the text after them. */
function leadingValues(text: string): { values: unknown[]; rest: string } {
  const values: unknown[] = [];
  let [start, depth, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) {
      const value = tryJson(withoutNaN(text.slice(start, at + 1).trim()));
      if (value === undefined) break;
      values.push(value);
      start = at + 1;
    }
  }
  return { values, rest: text.slice(start).trim() };
}

/** The record after one that was cut short, when an agent was killed and then wrote on. Both start alike. */
function valueAfterCut(text: string, openings: string[]): unknown {
  for (const opening of openings) {
    let at = 0;
    for (let tries = 0; tries < MOST_RESTARTS; tries++) {
      at = text.indexOf(opening, at + 1);
      if (at < 0) break;
      // After a colon or a bracket it may be a part of the cut record, which must not be taken for a whole one.
      const value = /[:[]\s*$/.test(text.slice(Math.max(0, at - 2), at)) ? undefined : tryJson(text.slice(at));
      if (value !== undefined) return value;
    }
  }
  return undefined;
}

const openingOf = (line: string) => /^\{\s*"[^"]{1,40}"/.exec(line)?.[0] ?? [];

/** Splits text into records as it arrives: the lines of JSON Lines, the items of a list, or one document. */
export class RecordSplitter {
  /** The numbers of the lines that hold something other than whole records. */
  readonly damagedLines: number[] = [];
  private layout?: "lines" | "whole";
  /** Text that is not yet split. */
  private held = "";
  private lineNumber = 0;
  /** Lines read before the layout was clear. */
  private firstLines = "";
  private lastWholeLine = "";

  constructor(
    private readonly name: string,
    private readonly take: (record: unknown) => void,
  ) {}

  write(text: string): void {
    let start = 0;
    while (this.layout !== "whole") {
      const end = text.indexOf("\n", start);
      if (end < 0) break;
      const line = this.held + text.slice(start, end);
      [this.held, start] = ["", end + 1];
      this.line(line);
    }
    this.held += text.slice(start);
    if (this.held.length > MOST_CHARACTERS)
      throw new TraceError(
        `${this.name} has a line or a JSON document of over 128 MiB. Split it, or save it as JSON Lines.`,
      );
  }

  /** Gives the file's text if it is not JSON. */
  end(): string | undefined {
    if (this.layout !== "whole") this.line(this.held);
    if (this.layout === "lines") return undefined;
    const text = (this.firstLines + (this.layout === "whole" ? this.held : ""))
      .replace(/^\uFEFF+/, "")
      .replace(/\r\n?/g, "\n");
    // A damaged log must never be taken for a list of commands, and run.
    if (!STARTS_AS_JSON.test(text) && !HOLDS_JSON.test(text)) return text;
    try {
      this.emit(JSON.parse(text));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const { values, rest } = leadingValues(text);
      if (values.length === 0) {
        const [, position] = /position (\d+)/.exec(error.message) ?? [];
        const isCut = Number(position ?? text.length) >= text.trimEnd().length && !/[}\]]\s*$/.test(text);
        if (!STARTS_AS_JSON.test(text))
          throw new TraceError(
            `${this.name} is not valid JSON at line 1. Remove what comes before the trace, and after it.`,
          );
        const place = position
          ? ` at line ${text.slice(0, Number(position)).split("\n").length}`
          : ` (${error.message.split(",")[0]})`;
        const fault = isCut ? "ends too soon" : `is not valid JSON${place}`;
        throw new TraceError(`${this.name} ${fault}. Copy or export the trace again.`);
      }
      for (const value of values) this.emit(value);
      if (rest) this.damagedLines.push(text.slice(0, text.lastIndexOf(rest)).split("\n").length);
    }
    return undefined;
  }

  private emit(value: unknown): void {
    if (Array.isArray(value)) for (const item of value.flat()) this.take(item);
    else this.take(value);
  }

  private line(line: string): void {
    this.lineNumber++;
    if (this.layout === undefined) {
      this.earlyLine(line);
      return;
    }
    const value = line.length > 1 ? tryJson(line) : undefined;
    if (value === undefined) {
      this.mend(line, this.lineNumber);
      return;
    }
    this.lastWholeLine = line;
    this.emit(value);
  }

  /** A file is JSON Lines if its first line is a record, or its second is and the first is the end of a cut one. */
  private earlyLine(line: string): void {
    const before = this.firstLines.trim();
    const value = /^\uFEFF*\s*(\{|\[\s*\{)/.test(line) ? tryJson(line.trim()) : undefined;
    if (
      value !== undefined &&
      (before === "" || (/["}]/.test(before) && line.startsWith('{"') && !/^\[|\[$/.test(before)))
    ) {
      [this.layout, this.lastWholeLine] = ["lines", line];
      this.mend(before, this.lineNumber - 1);
      this.emit(value);
      return;
    }
    this.firstLines += `${line}\n`;
    if (before !== "" && line.trim() !== "") this.layout = "whole";
  }

  /** Takes the whole records out of a line where several are glued together, or one is cut short. */
  private mend(line: string, number: number): void {
    // A crash can leave a run of NUL bytes where a write was lost.
    const { values, rest } = leadingValues(line.replaceAll("\0", ""));
    for (const value of values) this.emit(value);
    if (rest === "") return;
    this.damagedLines.push(number);
    const last = valueAfterCut(rest, [rest, this.lastWholeLine].flatMap(openingOf));
    if (last !== undefined) this.emit(last);
  }
}
