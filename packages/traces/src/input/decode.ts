import { TraceError } from "../errors.ts";

const LINE_FEED = 0x0a;
const SHORTEST_PART = 1024;
const LONGEST_CHARACTER = 4;

/** Turns a file's bytes into text, a piece at a time: UTF-8, UTF-16 with a byte order mark, or the encoding given. */
export class Decoder {
  private decoder?: InstanceType<typeof TextDecoder>;
  private held = new Uint8Array();

  constructor(
    private readonly name: string,
    private readonly encoding?: string,
  ) {}

  private open([first, second]: Uint8Array) {
    const marked =
      first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : undefined;
    try {
      return new TextDecoder(marked ?? this.encoding, { fatal: true, ignoreBOM: true });
    } catch {
      throw new TraceError(`--encoding ${this.encoding} is not known. Give a name such as windows-1252 or shift_jis.`);
    }
  }

  /** Refuses a file that ends in the middle of a character. Only a log that is still being written may do so. */
  end(): string {
    return this.textOf(this.held, false);
  }

  decode(piece: Uint8Array): string {
    this.decoder ??= this.open(piece);
    if (this.decoder.encoding !== "utf-8") return this.textOf(piece, true);
    if (this.held.length === 0 && piece[piece.length - 1] === LINE_FEED) return this.textOf(piece, false);
    // Node decodes whole characters several times as fast as a stream, so the last one waits for the next piece.
    const bytes = this.held.length === 0 ? piece : new Uint8Array(this.held.length + piece.length);
    if (bytes !== piece) {
      bytes.set(this.held);
      bytes.set(piece, this.held.length);
    }
    const tail = bytes.subarray(-LONGEST_CHARACTER);
    const start = tail.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
    const end = bytes.length - ((tail[start] ?? 0) < 0x80 ? 0 : tail.length - start);
    this.held = Uint8Array.from(bytes.subarray(end));
    return this.textOf(bytes.subarray(0, end), false);
  }

  private textOf(bytes: Uint8Array, stream: boolean): string {
    try {
      return this.decoder?.decode(bytes, { stream }) ?? "";
    } catch {
      throw new TraceError(
        `${this.name} is not ${this.decoder?.encoding.toUpperCase()} text. Unpack it if it is compressed. Otherwise save it as UTF-8, or name its encoding with --encoding NAME, such as windows-1252.`,
      );
    }
  }
}

/** Cuts bytes after line feeds. Text that is all ASCII is decoded and parsed much faster, and most lines are. */
export function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_FEED, start + SHORTEST_PART) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}
