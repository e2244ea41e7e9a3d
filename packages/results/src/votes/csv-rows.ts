import { VOTE_LIMITS } from "./limits.ts";
import type { Place } from "./lines.ts";

/** Turns lines into rows of cells by RFC 4180, with spaces allowed around quotes. A quoted cell may span lines. */
export class CsvRows {
  private readonly delimiter: string;
  private readonly place: Place;
  private cells: string[] = [];
  /** The text so far of a quoted cell that is still open. */
  private open: string | undefined;
  private startLine = 0;
  private characters = 0;

  constructor(delimiter: string, place: Place) {
    this.delimiter = delimiter;
    this.place = place;
  }

  get midRow(): boolean {
    return this.open !== undefined;
  }

  /** The row that this line completes, if it completes one. */
  read(line: string): string[] | undefined {
    if (this.open === undefined) {
      if (!line.includes('"')) return line.split(this.delimiter);
      this.cells = [];
      this.startLine = this.place.number;
      this.characters = 0;
    }
    this.characters += line.length + 1;
    if (this.characters > VOTE_LIMITS.rowCharacters) {
      const problem = `the row is over ${VOTE_LIMITS.rowCharacters} characters long. Look for a quote that is never closed.`;
      this.place.fail(problem, this.startLine);
    }
    for (let at = 0; at <= line.length; ) {
      const start = this.pastSpaces(line, at);
      if (this.open !== undefined) at = this.readQuoted(line, at);
      else if (line[start] === '"') at = this.readQuoted(line, start + 1);
      else {
        const found = line.indexOf(this.delimiter, at);
        const end = found < 0 ? line.length : found;
        this.cells.push(line.slice(at, end));
        at = end + 1;
      }
    }
    return this.open === undefined ? this.cells : undefined;
  }

  end(): void {
    if (this.midRow)
      this.place.fail("a quote is never closed. Close it, or get a whole copy of the file.", this.startLine);
  }

  private pastSpaces(line: string, from: number): number {
    let at = from;
    while (line[at] === " ") at++;
    return at;
  }

  /** Reads on inside quotes, and gives the place where the next cell starts. */
  private readQuoted(line: string, from: number): number {
    let close = line.indexOf('"', from);
    while (close >= 0 && line[close + 1] === '"') close = line.indexOf('"', close + 2);
    const text = (this.open ?? "") + line.slice(from, close < 0 ? line.length : close).replaceAll('""', '"');
    if (close < 0) {
      this.open = `${text}\n`;
      return line.length + 1;
    }
    this.open = undefined;
    this.cells.push(text);
    const end = this.pastSpaces(line, close + 1);
    if (end < line.length && line[end] !== this.delimiter) {
      this.place.fail('text follows a closing quote. Inside quotes, write a quote as "".', this.startLine);
    }
    return end + 1;
  }
}
