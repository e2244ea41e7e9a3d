import { TraceError } from "../errors.ts";

/** Turns a file's bytes into text, a piece at a time: UTF-8, UTF-16 with a byte order mark, or the encoding given. */
export class Decoder {
  private decoder?: InstanceType<typeof TextDecoder>;

  constructor(
    private readonly name: string,
    private readonly encoding?: string,
  ) {}

  private open([first, second]: Uint8Array) {
    const marked =
      first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : undefined;
    try {
      return new TextDecoder(marked ?? this.encoding, { fatal: true });
    } catch {
      throw new TraceError(`--encoding ${this.encoding} is not known. Give a name such as windows-1252 or shift_jis.`);
    }
  }

  /** Refuses a file that ends in the middle of a character. A log that is still being written may do so. */
  end(): void {
    this.decode(new Uint8Array(), false);
  }

  decode(bytes: Uint8Array, stream = true): string {
    this.decoder ??= this.open(bytes);
    try {
      return this.decoder.decode(bytes, { stream });
    } catch {
      throw new TraceError(
        `${this.name} is not ${this.decoder.encoding.toUpperCase()} text. Unpack it if it is compressed. Otherwise save it as UTF-8, or name its encoding with --encoding NAME, such as windows-1252.`,
      );
    }
  }
}
