import { InputError } from "./errors.ts";
import { checkSize } from "./limits.ts";

export interface TextOptions {
  /** The file's name, for messages. */
  name: string;
  /** Such as `windows-1252` or `shift_jis`. Default UTF-8. A byte-order mark overrules it. */
  encoding?: string;
  maxBytes?: number;
}

const MARKS = { "\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" };
/** These only word a refusal. */
const NOT_TEXT = {
  "PK\x03\x04": "is a zip archive or a spreadsheet. Unpack it, or save it as CSV",
  "\xd0\xcf\x11\xe0": "is a spreadsheet. Save it as CSV",
  "\x1f\x8b": "is compressed with gzip. Unpack it first",
};

const startsWith = (bytes: Uint8Array, start: string) => [...start].every((one, i) => bytes[i] === one.charCodeAt(0));
const byStart = (bytes: Uint8Array, table: Record<string, string>) =>
  Object.entries(table).find(([start]) => startsWith(bytes, start))?.[1];

/** Turns one file's bytes into text, piece by piece. It never guesses: bytes that do not fit the encoding are refused. */
export class FileDecoder {
  private readonly name: string;
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private readonly notText: string | undefined;

  /** `head` is the start of the file. */
  constructor(head: Uint8Array, { name, encoding = "utf-8" }: TextOptions) {
    this.name = name;
    this.notText = byStart(head, NOT_TEXT);
    try {
      this.decoder = new TextDecoder(byStart(head, MARKS) ?? encoding, { fatal: true });
    } catch (cause) {
      throw new InputError(`No encoding is named "${encoding}". Give one such as windows-1252 or utf-16le.`, { cause });
    }
  }

  /** `line` is the one on which the bytes start. `more` says that they may end inside a character. */
  decode(bytes: Uint8Array, { line = 1, more = false } = {}): string {
    const { name, decoder, notText } = this;
    if (notText) throw new InputError(`${name} ${notText}.`);
    let text: string;
    try {
      // Node 20 reads Windows-1252 as Latin-1 unless it streams, and reads UTF-8 quickly only if it does not.
      text = decoder.decode(bytes, { stream: more || decoder.encoding !== "utf-8" }) + (more ? "" : decoder.decode());
    } catch (cause) {
      const [before = ""] = new TextDecoder(decoder.encoding)
        .decode(bytes)
        .replace(/^\uFFFD+/, "")
        .split("\uFFFD", 1);
      const place = `${name}, line ${line + before.split(/\r\n?|\n/).length - 1}`;
      throw new InputError(
        `${place}: this is not ${decoder.encoding.toUpperCase()} text. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.`,
        { cause },
      );
    }
    if (line > 1 || !text.slice(0, 512).includes("\0")) return text;
    throw new InputError(
      `${name} has zero bytes, so it is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8, or name its encoding, as in --encoding utf-16le.`,
    );
  }
}

/** A whole file's text: UTF-8, UTF-16 with a byte-order mark, or the encoding that the user named. */
export function decodeText(input: Uint8Array | string, options: TextOptions): string {
  checkSize(input.length, options.name, options.maxBytes);
  if (typeof input === "string") return input.replace(/^\uFEFF+/, "");
  // A kill can cut a journal inside a character.
  const more = startsWith(input, '{"format":"arena-journal"');
  return new FileDecoder(input, options).decode(input, { more }).replace(/^\uFEFF+/, "");
}
