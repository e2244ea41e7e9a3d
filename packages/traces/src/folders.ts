import { SCRATCH } from "./guess-root.ts";
import { isWithin, parentOf, resolve } from "./paths.ts";
import { type CommandStep, type Edit, type Ending, ROOT, type Step } from "./step.ts";
import { wordsOf } from "./tools/shell.ts";

/** Folders that any sandbox has. */
const SYSTEM = /^\/((usr|etc|var|proc|bin|lib)(\/|$)|$)/;
const MAKES_A_FOLDER = /\b(worktree add|git clone|mkdir) ([^\n;&|<>]{1,1000})/g;

/** The folders that a command makes. */
function foldersMadeBy({ command, folder }: CommandStep, root: string): { path: string; isWorktree: boolean }[] {
  if (!command.includes("worktree add") && !command.includes("git clone") && !command.includes("mkdir")) return [];
  const from = resolve(resolve(root, folder ?? "."), /^cd ['"]?([^\s'";&]+)/.exec(command)?.[1] ?? ".");
  return [...command.matchAll(MAKES_A_FOLDER)].flatMap(([, how, rest = ""]) => {
    const words = wordsOf(rest).filter((word, at, all) => !/^(-|\d$)/.test(word) && !/^-[bB]$/.test(all[at - 1] ?? ""));
    const paths = how === "mkdir" ? words : how === "git clone" ? words.slice(1).slice(-1) : words.slice(0, 1);
    return paths.map((path) => ({ path: resolve(from, path), isWorktree: how === "worktree add" }));
  });
}

/** Where the folders of the agent's machine are in a sandbox: the root, and those beside it that the trace works in. */
export class FolderMap {
  /** Worktrees that were there before the trace began, which a replay must make. */
  readonly worktrees: string[] = [];
  private readonly places = new Map<string, string>();
  private readonly pattern?: RegExp;

  constructor(
    private readonly root: string | undefined,
    steps: readonly Step[],
  ) {
    if (root === undefined) return;
    this.places.set(root, ROOT);
    for (const step of steps) this.learnFrom(step, root);
    const folders = [...this.places.keys()].sort((a, b) => b.length - a.length);
    const choices = folders.map((folder) => folder.replace(/[^\w/]/g, "\\$&")).join("|");
    this.pattern = new RegExp(`(?<![\\w./~*})-])(?:${choices})(?![\\w-]|\\.\\w)`, "g");
  }

  private learnFrom(step: Step, root: string): void {
    const used = step.kind === "command" ? step.folder : step.path;
    if (used !== undefined && used !== root) this.learnOldWorktree(resolve(root, used), root);
    if (step.kind !== "command") return;
    const entered = /^cd ['"]?(\/[^\s'";&]+)/.exec(step.command)?.[1];
    if (entered) this.learnOldWorktree(resolve(root, entered), root);
    for (const { path, isWorktree } of foldersMadeBy(step, root)) {
      if (isWorktree && isWithin(path, root) && path !== root) this.places.set(path, ROOT + path.slice(root.length));
      if (this.placeOf(path) !== undefined || !path.startsWith("/") || isWithin(root, path) || path.includes("$"))
        continue;
      const parent = parentOf(root);
      const isBeside = isWithin(path, parent);
      if (!isWorktree && (!isBeside || parent === "/")) continue;
      if (SCRATCH.test(path) && !SCRATCH.test(root)) continue;
      const name = path.slice(isBeside ? parent.length : path.lastIndexOf("/")).replace(/^\//, "");
      this.places.set(path, `${ROOT}/../${name}`);
    }
  }

  /** A worktree that the trace did not make is known by its name: `shop.worktrees/x`, `worktrees/x` or `shop-wt-x`. */
  private learnOldWorktree(path: string, root: string): void {
    if (!/worktree|wt/.test(path)) return;
    const parent = parentOf(root);
    // Claude Code makes worktrees of its own inside the root, with no command.
    const [, own, branch] = /^(.*\/\.claude\/worktrees\/([^/]+))/.exec(path) ?? [];
    if (own && !isWithin(root, own) && !this.places.has(own)) this.addOldWorktree(own, `worktrees/${branch}`);
    if (this.placeOf(path) !== undefined || !isWithin(path, parent)) return;
    const name = /^\/?((?:[^/]*[._-])?(?:worktrees|wt)\/[^/]+|[^/]*[._-](?:worktree|wt)\b[^/]*)/.exec(
      path.slice(parent.length),
    )?.[1];
    if (name !== undefined && !isWithin(root, resolve(parent, name))) this.addOldWorktree(resolve(parent, name), name);
  }

  private addOldWorktree(path: string, name: string): void {
    this.places.set(path, `${ROOT}/../${name}`);
    this.worktrees.push(`${ROOT}/../${name}`);
  }

  private placeOf(path: string): string | undefined {
    let nearest = "";
    for (const folder of this.places.keys())
      if (folder.length > nearest.length && isWithin(path, folder)) nearest = folder;
    return nearest ? this.places.get(nearest) + path.slice(nearest.length) : undefined;
  }

  /** A path in the sandbox. Undefined for one elsewhere on the agent's machine, but for /tmp. */
  path(given: string): string | undefined {
    if (given === this.root) return ROOT;
    const path = resolve(this.root, given);
    if (path.startsWith("/")) return this.placeOf(path) ?? (SCRATCH.test(path) ? path : undefined);
    if (/^(\.\.(\/|$)|~)/.test(path)) return undefined;
    return path === "." ? ROOT : `${ROOT}/${path}`;
  }

  private text(text: string): string {
    return this.pattern ? text.replace(this.pattern, (folder) => this.places.get(folder) as string) : text;
  }

  private edit(edit: Edit): Edit {
    if ("old" in edit) return { ...edit, old: this.text(edit.old), new: this.text(edit.new) };
    if ("text" in edit) return { ...edit, text: this.text(edit.text) };
    const lines = (all: string[]) => all.map((line) => this.text(line));
    return { ...edit, under: lines(edit.under), oldLines: lines(edit.oldLines), newLines: lines(edit.newLines) };
  }

  /** The step as a sandbox can run it. Undefined if it works somewhere that the sandbox does not have. */
  step(step: Step, recorded?: Ending): Step | undefined {
    if (step.kind === "command") {
      const folder = step.folder && (this.path(step.folder) ?? (SYSTEM.test(step.folder) ? step.folder : undefined));
      if (step.folder && !folder) return undefined;
      return { kind: "command", command: this.text(step.command), folder, keepsShell: step.keepsShell, recorded };
    }
    const path = this.path(step.path);
    if (path === undefined) return undefined;
    if (step.kind === "read") return { kind: "read", path, mayBeFolder: step.mayBeFolder, recorded };
    if (step.kind === "write") return { kind: "write", path, content: this.text(step.content), recorded };
    return { kind: "edit", path, edits: step.edits.map((edit) => this.edit(edit)), recorded };
  }
}
