import type { Edit } from "@arena/traces";

/** An edit does not fit the file. */
export class EditRefused extends Error {}

/** From strict to loose: a patch's lines often differ from the file's in their white space. */
const COMPARISONS = [(line: string) => line, (line: string) => line.trimEnd(), (line: string) => line.trim()];

function seek(lines: string[], wanted: string[], from: number): number {
  for (const tidy of COMPARISONS) {
    for (let at = Math.max(0, from); at + wanted.length <= lines.length; at++) {
      if (wanted.every((line, offset) => tidy(line) === tidy(lines[at + offset] as string))) return at;
    }
  }
  throw new EditRefused("The lines that the patch changes are not in the file.");
}

function replace(text: string, edit: Extract<Edit, { old: string }>): string {
  // Agents' tools show and take line feeds, whatever the file has.
  const inFile = (part: string) => (text.includes("\r\n") ? part.replace(/\r?\n/g, "\r\n") : part);
  const found = text.includes(edit.old) ? edit.old : inFile(edit.old);
  const pieces = text.split(found);
  if (pieces.length === 1) throw new EditRefused("The text to replace is not in the file.");
  if (edit.fromLine && !edit.all) {
    const above = text.split("\n", edit.fromLine - 1).join("\n").length;
    const at = Math.max(text.indexOf(found, above), text.indexOf(found));
    return text.slice(0, at) + inFile(edit.new) + text.slice(at + found.length);
  }
  if (pieces.length > 2 && !edit.all) throw new EditRefused("The text to replace is in the file more than once.");
  return pieces.join(inFile(edit.new));
}

/** A file's text after some edits, each of which sees the result of the one before. */
export function applyEdits(original: string, edits: readonly Edit[]): string {
  let text = original;
  let cursor = 0;
  for (const edit of edits) {
    if ("old" in edit) {
      text = replace(text, edit);
      continue;
    }
    const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
    let at: number;
    let [removed, added]: [number, string[]] = [0, []];
    if ("afterLine" in edit) {
      at = edit.afterLine === "last" ? lines.length : edit.afterLine;
      if (at > lines.length) throw new EditRefused(`The file has no line ${at}.`);
      [removed, added] = [edit.replacing ?? 0, edit.text.replace(/\n$/, "").split("\n")];
    } else {
      for (const heading of edit.under) cursor = seek(lines, [heading], cursor) + 1;
      [removed, added] = [edit.oldLines.length, edit.newLines];
      at = removed === 0 ? lines.length : seek(lines, edit.oldLines, edit.atEnd ? lines.length - removed : cursor);
      cursor = at + added.length;
    }
    text = [...lines.slice(0, at), ...added, ...lines.slice(at + removed), ""].join("\n");
  }
  return text;
}
