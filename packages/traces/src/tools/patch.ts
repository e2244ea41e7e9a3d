import type { Fields } from "../fields.ts";
import { parentOf, resolve } from "../paths.ts";
import type { Edit, Step } from "../step.ts";
import { quote } from "./shell.ts";

type Hunk = Extract<Edit, { oldLines: string[] }>;

function hunksOf(lines: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  const isEmpty = (hunk: Hunk) => hunk.oldLines.length + hunk.newLines.length === 0;
  for (const line of lines) {
    let hunk = hunks.at(-1);
    if (!hunk || (line.startsWith("@@") && !isEmpty(hunk))) {
      hunk = { under: [], oldLines: [], newLines: [], atEnd: false };
      hunks.push(hunk);
    }
    if (line.startsWith("@@")) hunk.under.push(...[line.slice(2).trim()].filter(Boolean));
    else if (line.startsWith("***")) hunk.atEnd ||= line === "*** End of File";
    else {
      if (!line.startsWith("+")) hunk.oldLines.push(line.slice(1));
      if (!line.startsWith("-")) hunk.newLines.push(line.slice(1));
    }
  }
  return hunks.filter((hunk) => !isEmpty(hunk));
}

/** The steps of a patch in the format of OpenAI's `apply_patch`, one or two for each file. Undefined for other text. */
export function patchSteps(text: string, folder = ""): Step[] | undefined {
  const [start, end] = [text.indexOf("*** Begin Patch\n"), text.lastIndexOf("\n*** End Patch")];
  if (start < 0 || end < start) return undefined;
  const place = (path: string) => resolve(folder, path.trim());
  const sections = text.slice(start, end).split(/\n\*\*\* (?=(?:Add|Update|Delete) File: )/);
  return sections.slice(1).flatMap((section): Step[] => {
    const [heading = "", ...lines] = section.split("\n");
    const path = place(heading.slice(heading.indexOf(": ") + 2));
    if (heading.startsWith("Delete")) return [{ kind: "command", command: `rm -- ${quote(path)}` }];
    if (heading.startsWith("Add"))
      return [{ kind: "write", path, content: lines.map((line) => `${line.slice(1)}\n`).join("") }];
    const edit: Step = { kind: "edit", path, edits: hunksOf(lines) };
    const moved = /^\*\*\* Move to: (.+)/.exec(lines[0] ?? "")?.[1];
    if (moved === undefined) return [edit];
    const command = `mkdir -p -- ${quote(parentOf(place(moved)))} && mv -- ${quote(path)} ${quote(place(moved))}`;
    return [edit, { kind: "command", command }];
  });
}

const OPERATIONS = new Map<unknown, string>([
  ["create_file", "Add"],
  ["update_file", "Update"],
  ["delete_file", "Delete"],
]);

/** The `operation` of an `apply_patch_call` in OpenAI's Responses API, as a patch of one file. */
export function operationAsPatch({ type, path, diff }: Fields): string | undefined {
  if (!OPERATIONS.has(type) || typeof path !== "string") return undefined;
  const body = typeof diff === "string" && diff !== "" ? `${diff.replace(/\n$/, "")}\n` : "";
  return `*** Begin Patch\n*** ${OPERATIONS.get(type)} File: ${path}\n${body}*** End Patch`;
}
