/** An exit code, or `failure` where a trace says that a step failed and not how. A file step ends with 0 or 1. */
export type Ending = number | "failure";

export type Edit =
  /** `old` must be in the file once, unless `all` is set, or it is the first at or below `fromLine`. */
  | { old: string; new: string; all: boolean; fromLine?: number }
  /** Puts in whole lines, in place of the next `replacing` lines. */
  | { afterLine: number | "last"; replacing?: number; text: string }
  /** One hunk of a patch: whole lines, looked for after the hunk before it and after each of `under`. */
  | { under: string[]; oldLines: string[]; newLines: string[]; atEnd: boolean };

export interface CommandStep {
  kind: "command";
  command: string;
  /** Where it runs. By default, in the repository, or wherever a step that kept its shell left off. */
  folder?: string;
  /** Later steps get the folder and the exported variables that this one ends with. */
  keepsShell?: boolean;
  /** It is started and not waited for. */
  background?: boolean;
}

export type FileStep =
  | { kind: "read"; path: string; mayBeFolder?: boolean }
  | { kind: "write"; path: string; content: string }
  | { kind: "edit"; path: string; edits: Edit[] };

/** One call to a sandbox. Without `recorded`, it only has to end alike on every provider. */
export type Step = (CommandStep | FileStep) & { recorded?: Ending };

/** Stands for the repository's folder in a step's text, since each sandbox has its own. These are private-use characters. */
export const ROOT = "\uE000root\uE001";

/** A step's command or path, as a person would read it. */
export function textOf(step: Step): string {
  return (step.kind === "command" ? step.command : step.path).replaceAll(`${ROOT}/../`, "../").replaceAll(ROOT, ".");
}

/** The folder that a command runs in, relative to the root. Undefined for a file step, and where the trace names none. */
export function folderOf(step: Step): string | undefined {
  return step.kind === "command" ? step.folder?.replace(`${ROOT}/`, "").replace(ROOT, ".") : undefined;
}
