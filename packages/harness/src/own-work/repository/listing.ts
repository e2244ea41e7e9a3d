import { lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { SetupError } from "@arena/adapters";
import { formatBytes } from "@arena/results";
import { codeOf, fileError, messageOf } from "../../internal/errors.ts";
import { entriesIn, type Git } from "./git.ts";

export const REPOSITORY_LIMITS = { bytes: 2 ** 30, files: 200_000 };

/** What a folder without git would otherwise send: its secrets, and Arena's own runs. */
const NEVER_UNASKED = [".env", ".env.*", "!.env.example", ".arena/"].map((pattern) => `--exclude=${pattern}`);

export interface ListedFile {
  /** Relative to the folder. */
  path: string;
  bytes: number;
  /** A folder is listed only for a submodule that is not checked out. */
  type: "file" | "executable" | "link" | "folder";
}

export interface Listing {
  folder: string;
  /** Whether git chose the files. If so, a small `.git` goes with them. */
  tracked: boolean;
  /** In order of path. */
  files: ListedFile[];
  bytes: number;
}

/** Undefined only where git says that there is no repository. Any other refusal must not turn into sending everything. */
async function trackedPaths(git: Git, folder: string): Promise<string[] | undefined> {
  try {
    const paths = entriesIn(await git(folder, ["ls-files", "-z", "--recurse-submodules"]));
    const isTop = (await git(folder, ["rev-parse", "--show-prefix"])).trim() === "";
    return paths.length > 0 || isTop ? paths : undefined;
  } catch (error) {
    if (/not a git repository \(or any/.test(messageOf(error))) return undefined;
    throw error;
  }
}

/** Every file that no `.gitignore` in the folder names. A repository inside it gives what it tracks. */
async function unignoredPaths(git: Git, folder: string, scratch: string): Promise<string[]> {
  const empty = join(scratch, "empty");
  await git(scratch, ["init", "--quiet", "--bare", "--template=", empty]);
  const place = [`--git-dir=${empty}`, `--work-tree=${folder}`];
  const paths: string[] = [];
  for (const path of entriesIn(
    await git(folder, [...place, "ls-files", "-z", "--others", "--exclude-standard", ...NEVER_UNASKED]),
  )) {
    if (!path.endsWith("/")) paths.push(path);
    else for (const inner of (await trackedPaths(git, join(folder, path))) ?? []) paths.push(path + inner);
  }
  return paths;
}

function* pathsUnder(folder: string, path: string): Generator<string> {
  if (!lstatSync(join(folder, path)).isDirectory()) return yield path;
  for (const name of readdirSync(join(folder, path))) if (name !== ".git") yield* pathsUnder(folder, join(path, name));
}

function* includedPaths(folder: string, include: readonly string[]): Generator<string> {
  for (const given of include) {
    const path = relative(folder, resolve(folder, given));
    if (
      path.split(sep).some((part) => part === ".." || part === ".git") ||
      !lstatSync(join(folder, path), { throwIfNoEntry: false })
    ) {
      throw new SetupError(`Cannot include ${given}. Give a path that is in ${folder}, and not in its .git.`);
    }
    yield* pathsUnder(folder, path);
  }
}

function tooLarge(folder: string, files: ListedFile[]): SetupError {
  const largest = files.reduce((most, file) => (file.bytes > most.bytes ? file : most));
  return new SetupError(
    `${folder} is too large to send: the limit is ${formatBytes(REPOSITORY_LIMITS.bytes)} in ${REPOSITORY_LIMITS.files} files. ` +
      `Its largest file so far is ${largest.path} (${formatBytes(largest.bytes)}). Give a folder inside it, or fetch large files in --setup.`,
  );
}

/** What would be sent of a folder. It reads no file, so one that is too large is refused at once. */
export async function listFolder(
  git: Git,
  folder: string,
  include: readonly string[],
  scratch: string,
): Promise<Listing> {
  const tracked = await trackedPaths(git, folder);
  const files = new Map<string, ListedFile>();
  const realFolders = new Set<string>();
  let bytes = 0;
  for (const paths of [tracked ?? (await unignoredPaths(git, folder, scratch)), includedPaths(folder, include)]) {
    for (const path of paths) {
      const file = files.has(path) ? undefined : describe(folder, path, realFolders);
      if (!file) continue;
      files.set(path, file);
      bytes += file.bytes;
      if (bytes > REPOSITORY_LIMITS.bytes || files.size > REPOSITORY_LIMITS.files)
        throw tooLarge(folder, [...files.values()]);
    }
  }
  if (files.size === 0 && tracked) {
    throw new SetupError(
      `git tracks no file in ${folder}. Add the files with \`git add\`, or name them with --include.`,
    );
  }
  const inOrder = [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  return { folder, tracked: tracked !== undefined, files: inOrder, bytes };
}

/** Undefined for a file that was deleted, or whose folder is now a link, which may lead anywhere. */
function describe(folder: string, path: string, realFolders: Set<string>): ListedFile | undefined {
  const [full, parent] = [join(folder, path), dirname(join(folder, path))];
  try {
    if (!realFolders.has(parent) && realpathSync(parent) !== parent) return undefined;
    realFolders.add(parent);
    const stat = lstatSync(full);
    if (stat.isFile()) return { path, bytes: stat.size, type: stat.mode & 0o100 ? "executable" : "file" };
    if (stat.isSymbolicLink()) return { path, bytes: 0, type: "link" };
    return stat.isDirectory() ? { path, bytes: 0, type: "folder" } : undefined;
  } catch (error) {
    if (path.includes("\uFFFD"))
      throw new SetupError(`The name of ${full} is not UTF-8, so it cannot be sent. Rename it.`);
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "")) return undefined;
    throw fileError("read", full, error);
  }
}
