import { readFileSync, statSync } from "node:fs";
import { MAY_BE_A_PIPE } from "./stat.ts";
import { UsageError } from "./usage.ts";

const MAX_BYTES = 1024 * 1024;
const OPENING_QUOTE = /^[^=]+=\s*(['"`])/;

/** The index of the line on which an entry ends. A quoted value may span lines. It is -1 if the quote never closes. */
function endOfEntry(lines: readonly string[], start: number): number {
  const [opening, quote] = OPENING_QUOTE.exec(lines[start] ?? "") ?? [];
  if (!opening || !quote || lines[start]?.includes(quote, opening.length)) return start;
  return lines.findIndex((line, index) => index > start && line.replaceAll(`\\${quote}`, "").includes(quote));
}

/**
 * Adds the variables of `.env` to the environment. One that is already set wins. Each entry is parsed by itself, so
 * that a faulty line cannot take the next one with it. An error gives a line's number only, since it may hold a key.
 */
export async function loadEnvFile(path = ".env", env = process.env): Promise<void> {
  const file = statSync(path, MAY_BE_A_PIPE);
  if (!file?.isFile()) return;
  if (file.size > MAX_BYTES) throw new UsageError(`${path} is over 1 MiB. Keep only NAME=value lines in it.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw new UsageError(`${path} cannot be read. Check its permissions.`, { cause });
  }
  const [{ parse }, { decodeText }] = await Promise.all([import("dotenv"), import("@arena/results/internal")]);
  const lines = decodeText(bytes, { name: path, encoding: env.ARENA_ENCODING })
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

  const variables: Record<string, string> = {};
  const idle: number[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (/^(#|$)/.test(lines[start] ?? "")) continue;
    const end = endOfEntry(lines, start);
    const entry = end === -1 ? {} : parse(lines.slice(start, end + 1).join("\n"));
    if (end !== start && !Object.values(entry)[0]?.includes("\n")) {
      throw new UsageError(`${path}, line ${start + 1}, opens a quote that is not closed. Close it, or remove it.`);
    }
    if (Object.keys(entry).length === 0) idle.push(start + 1);
    Object.assign(variables, entry);
    start = end;
  }
  if (idle.length > 0) {
    const listed = `${idle.slice(0, 10).join(", ")}${idle.length > 10 ? " and more" : ""}`;
    const fault =
      idle.length === 1 ? `line ${listed}, sets nothing. Write it` : `lines ${listed}, set nothing. Write each`;
    throw new UsageError(`${path}, ${fault} as NAME=value, or start it with # to make it a comment.`);
  }
  for (const [name, value] of Object.entries(variables)) env[name] ??= value;
}
