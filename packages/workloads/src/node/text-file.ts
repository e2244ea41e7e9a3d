import { readFileSync, statSync } from "node:fs";
import { MAX_COMMAND_BYTES } from "../create.ts";
import { WorkloadError } from "../errors.ts";

/** UTF-16 takes two bytes for each one that the command will. */
const MAX_FILE_BYTES = 2 * MAX_COMMAND_BYTES;

/** Scripts and manifests start with ASCII, so UTF-16 without a byte order mark shows by its zero byte. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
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
  const text = decode(readFileSync(path));
  if (text === undefined || text.includes("\0")) {
    throw new WorkloadError(`${path} is not UTF-8 or UTF-16 text. Save it as UTF-8, or download it in setup.sh.`);
  }
  return text.replace(/\r{1,2}\n|\r/g, "\n");
}
