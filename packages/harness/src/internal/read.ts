import { createReadStream } from "node:fs";
import { checkSize, decodeText, FILE_LIMITS } from "@arena/results/internal";
import { fileError } from "./errors.ts";

/** A file's bytes. Reading stops just past the limit, so a huge file or an endless pipe is refused quickly. */
export async function readBounded(path: string, maxBytes: number = FILE_LIMITS.bytes): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(path, { end: maxBytes, highWaterMark: 2 ** 19 })) chunks.push(chunk);
  } catch (cause) {
    throw fileError("read", path, cause);
  }
  const bytes = Buffer.concat(chunks);
  checkSize(bytes.length, path, maxBytes);
  return bytes;
}

/** The text of a file that a user brings. `ARENA_ENCODING`, which `--encoding` sets, names its encoding. */
export async function readText(path: string, maxBytes?: number): Promise<string> {
  return decodeText(await readBounded(path, maxBytes), { name: path, maxBytes, encoding: process.env.ARENA_ENCODING });
}
