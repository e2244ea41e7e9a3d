import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { SetupError } from "@arena/adapters";
import { formatBytes, plural } from "@arena/results/internal";
import { codeOf, fileError, messageOf } from "../../internal/errors.ts";
import { isCredentialFile } from "./credentials.ts";
import { entriesIn, type Git } from "./git.ts";
import { isLfsPointer, lfsPaths } from "./lfs.ts";

export const REPOSITORY_LIMITS = { bytes: 2 ** 30, files: 200_000 };

const MOST_NAMED = 8;
const LIST_UNTRACKED = ["ls-files", "-z", "--others", "--exclude-standard", "--exclude=.arena/"];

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
  /** What stays here that the work may miss: credentials, and files that git neither tracks nor ignores. */
  leftOut: { path: string; reason: "credential" | "untracked" }[];
}

/** Undefined only where git says that there is no repository. Any other refusal must not turn into sending everything. */
export async function trackedPaths(git: Git, folder: string): Promise<string[] | undefined> {
  try {
    return entriesIn(await git(folder, ["ls-files", "-z", "--recurse-submodules"]));
  } catch (error) {
    if (/not a git repository \(or any/.test(messageOf(error))) return undefined;
    throw error;
  }
}

/** What git neither tracks nor ignores. A repository inside the folder is one entry, which ends in a slash. */
async function untrackedPaths(git: Git, folder: string, isInRepository: boolean, scratch: string): Promise<string[]> {
  if (isInRepository) return entriesIn(await git(folder, LIST_UNTRACKED));
  const empty = join(scratch, "empty");
  await git(scratch, ["init", "--quiet", "--bare", "--template=", empty]);
  return entriesIn(await git(folder, [`--git-dir=${empty}`, `--work-tree=${folder}`, ...LIST_UNTRACKED]));
}

function* pathsUnder(folder: string, path: string): Generator<string> {
  if (!lstatSync(join(folder, path)).isDirectory()) return yield path;
  for (const name of readdirSync(join(folder, path)))
    if (name !== ".git" && name !== ".arena") yield* pathsUnder(folder, join(path, name));
}

function includedPath(folder: string, given: string): string {
  const path = relative(folder, resolve(folder, given));
  const isOutside = path.split(sep).some((part) => part === ".." || part === ".git");
  if (!isOutside && lstatSync(join(folder, path), { throwIfNoEntry: false })) return path;
  throw new SetupError(`Cannot include ${given}. Give a path that is in ${folder}, and not in its .git.`);
}

function tooLarge(folder: string, files: ListedFile[]): SetupError {
  const largest = files.reduce((most, file) => (file.bytes > most.bytes ? file : most));
  return new SetupError(
    `${folder} is too large to send: the limit is ${formatBytes(REPOSITORY_LIMITS.bytes)} in ${REPOSITORY_LIMITS.files} files. ` +
      `Its largest file so far is ${largest.path} (${formatBytes(largest.bytes)}). Give a folder inside it, or fetch large files in --setup.`,
  );
}

/** The files at these paths. It reads none of them, so a folder that is too large is refused at once. */
function describeAll(folder: string, sources: Iterable<string>[]): ListedFile[] {
  const files = new Map<string, ListedFile>();
  const realFolders = new Set<string>();
  let bytes = 0;
  for (const paths of sources) {
    for (const path of paths) {
      const file = files.has(path) ? undefined : describe(folder, path, realFolders);
      if (!file) continue;
      files.set(path, file);
      bytes += file.bytes;
      if (bytes > REPOSITORY_LIMITS.bytes || files.size > REPOSITORY_LIMITS.files)
        throw tooLarge(folder, [...files.values()]);
    }
  }
  return [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

async function refusePointers(git: Git, { folder, files }: Listing, included: readonly string[]): Promise<void> {
  const managed = new Set(await lfsPaths(git, folder));
  const isIncluded = (path: string) => included.some((given) => given === "" || `${path}/`.startsWith(`${given}/`));
  const pointers = files.filter(
    (file) => managed.has(file.path) && !isIncluded(file.path) && isLfsPointer(folder, file),
  );
  if (pointers.length === 0) return;
  const others = pointers.length > 1 ? `, as are ${pointers.length - 1} more` : "";
  throw new SetupError(
    `${pointers[0]?.path} is a Git LFS pointer and not the file itself${others}. Run \`git lfs pull\` in ${folder}. ` +
      "If the work needs only the pointers, name them or their folder with --include.",
  );
}

/** What would be sent of a folder. A folder in which git tracks nothing gives what git would not ignore. */
export async function listFolder(
  git: Git,
  folder: string,
  include: readonly string[],
  scratch: string,
): Promise<Listing> {
  const inIndex = await trackedPaths(git, folder);
  const tracked = inIndex !== undefined && (inIndex.length > 0 || existsSync(join(folder, ".git")));
  const untracked = await untrackedPaths(git, folder, inIndex !== undefined, scratch);
  const included = include.map((given) => includedPath(folder, given));
  const chosen = new Set([...(inIndex ?? []), ...included]);
  for (const inner of tracked ? [] : untracked.filter((path) => path.endsWith("/")))
    for (const path of (await trackedPaths(git, join(folder, inner))) ?? []) chosen.add(inner + path);

  const isFolder = (path: string) =>
    path.endsWith("/") || (included.includes(path) && lstatSync(join(folder, path)).isDirectory());
  const found = describeAll(folder, [
    [...chosen, ...(tracked ? [] : untracked)].filter((path) => !isFolder(path)),
    ...included.map((path) => pathsUnder(folder, path)),
  ]);
  const withheld = new Set(
    found.map(({ path }) => path).filter((path) => !chosen.has(path) && isCredentialFile(folder, path)),
  );
  const files = found.filter(({ path }) => !withheld.has(path));
  if (files.length === 0 && inIndex) {
    throw new SetupError(
      `git tracks no file in ${folder}${tracked ? "" : ", and ignores what is there"}. Add the files with \`git add\`, or name them with --include.`,
    );
  }
  const seen = new Set(found.map(({ path }) => path));
  const unseen = tracked ? untracked.filter((path) => !seen.has(path)) : [];
  const leftOut = [...withheld, ...unseen].map((path) => ({
    path,
    reason: withheld.has(path) || isCredentialFile(folder, path) ? ("credential" as const) : ("untracked" as const),
  }));
  const listing = { folder, tracked, files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), leftOut };
  if (tracked) await refusePointers(git, listing, included);
  return listing;
}

/** A sentence for each kind of file that stays here. They name files, so they are for the terminal alone. */
export function leftOutWarnings({ leftOut }: Listing): string[] {
  const kinds = {
    untracked: ["untracked file", "To send one, `git add` it or name it with --include."],
    credential: ["credential file", "To send one, name it with --include."],
  };
  return Object.entries(kinds).flatMap(([kind, [noun = "", remedy]]) => {
    const paths = leftOut.filter(({ reason }) => reason === kind).map(({ path }) => path);
    const named = [...paths.slice(0, MOST_NAMED), ...(paths.length > MOST_NAMED ? ["…"] : [])].join(", ");
    return paths.length > 0 ? `${plural(paths.length, noun)} will not be sent: ${named}. ${remedy}` : [];
  });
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
