import { type Fields, fieldsOf, firstText, listOf } from "../fields.ts";
import type { Edit, FileStep } from "../step.ts";

const READS = /(^|_)(read|view|open|cat)(_?file)?$/;
const WRITES = /(^|_)(write|create|save)(_?(to_)?file)?$|^file_write$/;
const EDITS = /edit|replace|insert/;
/** Anthropic's text editor and its imitations are one tool, whose `command` says what to do. */
const EDITOR_COMMANDS = new Set<unknown>(["view", "create", "str_replace", "insert", "undo_edit"]);

function editOf(input: Fields): Edit | undefined {
  const old = firstText(input.old_string, input.old_str, input.oldString, input.old_text, input.oldText);
  const text = firstText(
    input.new_string,
    input.new_str,
    input.newString,
    input.new_text,
    input.newText,
    input.insert_text,
  );
  if (Number.isInteger(input.insert_line) && !old) return { afterLine: input.insert_line as number, text: text ?? "" };
  const all =
    Boolean(input.replace_all ?? input.replaceAll ?? input.allow_multiple) || Number(input.expected_replacements) > 1;
  return old === undefined ? undefined : { old, new: text ?? "", all };
}

/** The step for a tool that reads, writes or edits one file. Tools are known by their names and their arguments. */
export function fileStep(tool: string, input: Fields): FileStep | undefined {
  const path = firstText(
    input.file_path,
    input.path,
    input.filePath,
    input.absolute_path,
    input.target_file,
    input.filename,
  );
  if (!path) return undefined;
  const isEditor = EDITOR_COMMANDS.has(input.command);
  const name = isEditor ? String(input.command) : tool;
  if (READS.test(name) || name === "file_read")
    return { kind: "read", path, ...((isEditor || "filePath" in input || name === "view") && { mayBeFolder: true }) };
  const content = firstText(input.content, input.file_text, input.contents, input.text);
  if (WRITES.test(name)) return content === undefined ? undefined : { kind: "write", path, content };
  if (!EDITS.test(name)) return undefined;
  const edits = (input.edits ? listOf(input.edits).map(fieldsOf) : [input]).flatMap((each) => editOf(each) ?? []);
  const [first] = edits;
  if (!first) return undefined;
  // Replacing nothing is how an edit makes a new file.
  if ("old" in first && first.old === "")
    return edits.length === 1 ? { kind: "write", path, content: first.new } : undefined;
  return { kind: "edit", path, edits };
}
