import { FileDecoder } from "../internal/decode.ts";
import { InputError } from "../internal/errors.ts";
import type { ReadingPoint } from "./lines.ts";

/** A whole file, or its pieces in order: a Node stream, or the `stream()` of a browser's `File`. */
export type VoteSource =
  string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>;

const BLOCK_BYTES = 65_536;

async function* piecesOf(source: Exclude<VoteSource, string>): AsyncGenerator<Uint8Array> {
  if (ArrayBuffer.isView(source)) yield source;
  else if (Symbol.asyncIterator in source || Symbol.iterator in source) yield* source as AsyncIterable<Uint8Array>;
  else {
    // Safari's streams cannot be iterated.
    const reader = (source as ReadableStream<Uint8Array>).getReader();
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    } finally {
      await reader.cancel();
    }
  }
}

/** Blocks of one size, so that nothing depends on how the source cut its pieces. Each is valid until the next. */
async function* blocksOf(pieces: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  const block = new Uint8Array(BLOCK_BYTES);
  let filled = 0;
  for await (const piece of pieces) {
    if (!ArrayBuffer.isView(piece))
      throw new InputError(`${name} must be streamed as bytes. Set no encoding on the stream.`);
    for (let at = 0; at < piece.length; ) {
      const part = piece.subarray(at, at + BLOCK_BYTES - filled);
      block.set(part, filled);
      at += part.length;
      filled = (filled + part.length) % BLOCK_BYTES;
      if (filled === 0) yield block;
    }
  }
  if (filled > 0) yield block.subarray(0, filled);
}

/** The source as text, in pieces, the first of which is large enough to hold a header. */
export async function* textOf(source: VoteSource, place: ReadingPoint, encoding?: string): AsyncGenerator<string> {
  if (typeof source === "string") {
    for (let at = 0; at < source.length; at += BLOCK_BYTES) yield source.slice(at, at + BLOCK_BYTES);
    return;
  }
  let decoder: FileDecoder | undefined;
  let text = "";
  for await (const block of blocksOf(piecesOf(source), place.name)) {
    decoder ??= new FileDecoder(block, { name: place.name, encoding });
    const splitsLineEnd = text.endsWith("\r") && block[0] === 0x0a;
    text = decoder.decode(block, { line: place.number + (splitsLineEnd ? 0 : 1), more: true });
    yield text;
  }
  if (decoder) yield decoder.decode(new Uint8Array(), { line: place.number + 1 });
}
