import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesIn, type Git } from "./git.ts";

const POINTER = /^version https:\/\/\S+\r?\n(.*\r?\n)*?oid sha256:[0-9a-f]{64}\r?\nsize \d+/;
/** From Git LFS's specification. */
const LARGEST_POINTER_BYTES = 1024;

/** The tracked files that Git LFS manages. */
export async function lfsPaths(git: Git, folder: string): Promise<string[]> {
  const tracked = await git(folder, ["ls-files", "-z"]);
  const answers = (await git(folder, ["check-attr", "-z", "--stdin", "filter"], { input: tracked })).split("\0");
  return entriesIn(tracked).filter((_, index) => answers[index * 3 + 2] === "lfs");
}

export function isLfsPointer(folder: string, { path, bytes }: { path: string; bytes: number }): boolean {
  return bytes > 0 && bytes < LARGEST_POINTER_BYTES && POINTER.test(readFileSync(join(folder, path), "latin1"));
}

/** Puts the real files in place of the pointers, in a checkout that Arena made. */
export async function pullLfs(git: Git, checkout: string, url: string): Promise<void> {
  if ((await lfsPaths(git, checkout)).length === 0) return;
  await git(checkout, ["config", "remote.origin.url", url]);
  await git(checkout, ["lfs", "install", "--local", "--skip-repo"]);
  await git(checkout, ["lfs", "pull", "origin"]);
}
