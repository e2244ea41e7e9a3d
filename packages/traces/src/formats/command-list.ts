import { TraceError } from "../errors.ts";
import type { Recording } from "../recording.ts";
import { KNOWN_FORMATS } from "./registry.ts";

export const COMMAND_LIST = "list of commands";

/** A program, a path, an assignment, or what opens a group or a test. Few programs have a capital. */
const STARTS_A_COMMAND =
  /^([a-z_][\w.+-]*(\s|[;|&<>]|$)|(R|Rscript|Xvfb|7z)\s|[\w.~$@{}-]*\/[\w.-]|[A-Za-z_]\w*=|"?\$[\w{(]|\(|(\{|\[\[?|!|\.|:)(\s|$))/;
const QUOTED = /'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\\[\s\S]|\s#.*/g;
const SHELL_SYNTAX = /\s--?[a-z]|[|&<>$=]|^[\w.~-]*\/|^[[({.]/i;
const ENGLISH =
  /(?<=^|\s)(the|an|and|is|are|was|to|of|that|this|it|you|we|will|should|please|with|not|my|your|sure)(?=,?\s|$)/g;
const COMMON_PROGRAM =
  /^(cd|ls|cat|echo|printf|pwd|true|false|exit|sleep|test|export|source|mkdir|touch|rm|cp|mv|grep|rg|find|sed|awk|wc|head|tail|tar|curl|git|make|cmake|just|bash|sh|node|npm|npx|pnpm|yarn|bun|deno|tsc|python[\d.]*|pip3?|pytest|uv|poetry|tox|ruff|mypy|cargo|go|mvn|gradle|java|dotnet|ruby|bundle|rake|php|composer|mix|swift|bazel|docker|date|uname|whoami|env|id)(\s|$)/;

/** A here-document, or the end of a construct of several lines. Such lines mean nothing when each is run alone. */
const PART_OF_A_SCRIPT = /(?<!<)<<(?!<)-? ?[A-Za-z_]|^(fi|done|esac|\})(\s|$)/;

function isProse(line: string): boolean {
  const bare = line.replace(QUOTED, "_");
  if (!STARTS_A_COMMAND.test(line) || /['"]/.test(bare) || /^\w+ (=|\w+\(.*\):$)/.test(bare)) return true;
  if (/\b(echo|printf)\s/.test(bare)) return false;
  const englishWords = bare.match(ENGLISH)?.length ?? 0;
  if (SHELL_SYNTAX.test(bare)) return englishWords >= 2;
  return /\s\w*[a-z][.:?!]$/.test(bare) || /\sthe\s/.test(bare) || englishWords >= (COMMON_PROGRAM.test(bare) ? 2 : 1);
}

/**
 * One command a line. Blank lines and comments are passed over, and a line that ends in a backslash goes on. Unless the
 * first line starts with `#!`, every line must look like a command, and one of them unmistakably so.
 */
export function readCommandList(text: string, name: string, recording: Recording): void {
  if (text.includes("\0"))
    throw new TraceError(
      `${name} holds a NUL character, so it is not UTF-8 text. Save it as UTF-8, or give --encoding NAME, such as utf-16le.`,
    );
  const lines = text.replace(/^[ \t]*#.*$/gm, "").split(/(?<!\\)\n/);
  const commands = lines.map((line) => line.trim()).filter(Boolean);
  if (commands.length === 0) throw new TraceError(`${name} has no command. Check that it is the right file.`);
  const isSure = commands.some((line) => COMMON_PROGRAM.test(line) || SHELL_SYNTAX.test(line));
  const doubtful = commands.find(isProse) ?? (isSure ? undefined : commands[0]);
  if (doubtful !== undefined && !/^#!.*sh\b/.test(text)) {
    const number = lines
      .slice(0, lines.findIndex((line) => line.trim() === doubtful) + 1)
      .join("\n")
      .split("\n").length;
    throw new TraceError(
      `${name} is in no known format, and line ${number} does not look like a command. If it is a list of commands, make its first line #!/bin/sh. ${KNOWN_FORMATS}`,
    );
  }
  if (commands.some((line) => PART_OF_A_SCRIPT.test(line.replace(QUOTED, "_"))))
    throw new TraceError(
      `${name} is a script, with commands of several lines. Put it in the repository, and run it with --command.`,
    );
  for (const command of commands) recording.call({ name: "bash", input: { command } });
}
