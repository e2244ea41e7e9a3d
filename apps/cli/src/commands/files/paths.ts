import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkSize, decodeText, FILE_LIMITS } from "@arena/results/internal";
import { MAY_BE_A_PIPE } from "../../stat.ts";
import { UsageError } from "../../usage.ts";

export interface ResultFile {
  path: string;
  /** True when it was found in a folder, where a file of another kind is no mistake. */
  found: boolean;
}

/** What an export holds beside its runs. */
const EXPORT_MANIFEST = "arena-export.json";
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder",
};

/** A system's error as one that the user can act on. */
export function unreadable(path: string, error: unknown): unknown {
  const { code, message, syscall } = error as NodeJS.ErrnoException;
  return syscall ? new UsageError(`Cannot read ${path}: ${REASONS[code ?? ""] ?? message}.`) : error;
}

function attempt<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Links to folders are not followed, so a loop of them cannot trap it. */
function filesUnder(folder: string, wanted: RegExp): string[] {
  const entries = attempt(folder, () => readdirSync(folder, { withFileTypes: true }));
  const isExport = entries.some(({ name }) => name === EXPORT_MANIFEST);
  return entries
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules" && (!isExport || name === "runs"))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path, wanted);
      return wanted.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()) ? path : [];
    });
}

export const isFolder = (path: string) => attempt(path, () => statSync(path, MAY_BE_A_PIPE)?.isDirectory() ?? false);

/** Each path that is not a folder, and in order of name the files under each that is. */
export function resultFiles(paths: readonly string[], extensions = ["json", "jsonl", "csv", "tsv"]): ResultFile[] {
  return paths.flatMap((path): ResultFile[] => {
    if (!isFolder(path)) return [{ path, found: false }];
    const files = filesUnder(path, new RegExp(`\\.(${extensions.join("|")})$`, "i"));
    if (files.length > 0) return files.map((file) => ({ path: file, found: true }));
    throw new UsageError(`${path} holds no .${extensions.join(" or .")} file. Give a folder of results.`);
  });
}

/** A file's text. Reading stops at the size limit, even from a pipe. */
export function readText(path: string): string {
  return attempt(path, () => {
    const file = openSync(path, "r");
    try {
      const size = Number(fstatSync(file, MAY_BE_A_PIPE).size);
      checkSize(size, path);
      const buffer = Buffer.allocUnsafe((size || FILE_LIMITS.bytes) + 1);
      let length = 0;
      for (let read = 1; read > 0 && length < buffer.length; length += read) {
        read = readSync(file, buffer, length, buffer.length - length, null);
      }
      return decodeText(buffer.subarray(0, length), { name: path, encoding: process.env.ARENA_ENCODING });
    } finally {
      closeSync(file);
    }
  });
}
