import { readFileSync, statSync } from "node:fs";
import { MAX_COMMAND_BYTES } from "../create.ts";
import { WorkloadError } from "../errors.ts";

/** UTF-16 takes two bytes for each one that the command will. */
const MAX_FILE_BYTES = 2 * MAX_COMMAND_BYTES;

const MARKS: Record<string, string> = { efbb: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** This package may import no other, so it repeats the rule of `@arena/results`: a byte-order mark, the name given, UTF-8. */
function decode(bytes: Buffer, path: string): string {
  const encoding = MARKS[bytes.toString("hex", 0, 2)] ?? process.env.ARENA_ENCODING ?? "utf-8";
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Node 20 reads Windows-1252 as Latin-1 unless it streams.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch {}
  throw new WorkloadError(
    `${path} is not ${encoding.toUpperCase()} text. Save it as UTF-8, name its encoding with --encoding, or download it in setup.sh.`,
  );
}

/** Reads a file as the same text however it was saved, so that a workload has one hash on every checkout. */
export function readTextFile(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new WorkloadError(`${path} is not an ordinary file. Replace it with one.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new WorkloadError(
      `${path} has ${stats.size} bytes, and a whole workload may have ${MAX_COMMAND_BYTES}. ` +
        "Download large files in setup.sh.",
    );
  }
  return decode(readFileSync(path), path).replace(/\r{1,2}\n|\r/g, "\n");
}
