import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { UsageError } from "./usage.ts";

const MAX_BYTES = 1024 * 1024;

function decode(bytes: Buffer): string {
  // Windows PowerShell writes UTF-16 with a byte order mark. The decoder drops any mark.
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Adds the variables of `.env` to the environment. One that is already set wins. */
export function loadEnvFile(path = ".env", env = process.env): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) return;
  if (file.size > MAX_BYTES) throw new UsageError(`${path} is over 1 MiB. Keep only NAME=value lines in it.`);
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (cause) {
    throw new UsageError(`${path} cannot be read. Check its permissions.`, { cause });
  }
  const lines = text.split("\n").map((line) => line.trim());
  for (const [name, value] of Object.entries(parseEnv(lines.join("\n")))) env[name] ??= value;
}
