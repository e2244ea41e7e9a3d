import { appendFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isCredentialFile } from "./credentials.ts";
import { entriesIn, type Git } from "./git.ts";
import { lfsPaths } from "./lfs.ts";
import type { Listing } from "./listing.ts";

const IDENTITY = { name: "Arena", email: "arena@localhost" };
/** Fixed, so that the commit that stands in for the latest one is the same every time. */
const AUTHOR = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, IDENTITY.name],
    [`GIT_${role}_EMAIL`, IDENTITY.email],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);
/** No search for deltas, no second compression, and large files as streams: a large repository then needs little memory. */
const LEAN = ["pack.window=0", "pack.threads=1", "pack.compression=0", "core.bigFileThreshold=1m"]
  .concat("core.packedGitLimit=32m", "core.packedGitWindowSize=8m", "core.deltaBaseCacheLimit=16m")
  .flatMap((setting) => ["-c", setting]);
const SUBMODULE = "160000";

const pathOf = (entry: string) => entry.slice(entry.indexOf("\t") + 1);
const asInput = (entries: string[]) => entries.map((entry) => `${entry}\0`).join("");

/**
 * Says which entries of the index or the commit may go with a listing: none of a file that is not listed, and no earlier
 * version of a credential file, which may hold what has since been taken out of it.
 */
async function mayGo(git: Git, { folder, files }: Listing): Promise<(entry: string) => boolean> {
  const listed = new Set(files.flatMap(({ path, type }) => (type === "folder" ? [] : path)));
  for (const staged of [[], ["--cached"]]) {
    const changed = entriesIn(
      await git(folder, ["diff", "-z", "--name-only", "--relative", "--no-renames", ...staged]),
    );
    for (const path of changed) if (listed.has(path) && isCredentialFile(folder, path)) listed.delete(path);
  }
  return (entry) => entry.startsWith(SUBMODULE) || listed.has(pathOf(entry));
}

/**
 * Makes a new `.git` in `target` with a working tree's index and its one latest commit, which is what `git status` and
 * `git diff` need. Nothing is copied from the original `.git`, so no history, remote, hook or credential goes with it.
 */
export async function makeGitFolder(git: Git, listing: Listing, target: string): Promise<void> {
  const { folder } = listing;
  const ask = async (...args: string[]) => (await git(folder, args)).trim();
  const maybe = (...args: string[]) => ask(...args).catch(() => "");
  const isSent = await mayGo(git, listing);
  const index = entriesIn(await git(folder, ["ls-files", "-z", "--stage"])).filter(isSent);
  const objects = index.flatMap((entry) => (entry.startsWith(SUBMODULE) ? [] : (entry.split(" ")[1] as string)));

  const format = (await maybe("rev-parse", "--show-object-format")) === "sha256" ? ["--object-format=sha256"] : [];
  await git(folder, ["init", "--quiet", "--template=", ...format, target], {
    env: { GIT_DEFAULT_REF_FORMAT: "files" },
  });
  // The original's objects are borrowed for reading, and all that git writes goes to the new folder.
  const borrowed = JSON.stringify(resolve(folder, await ask("rev-parse", "--git-path", "objects")));
  const inTarget = async (args: string[], input?: string) =>
    (await git(target, args, { input, env: { ...AUTHOR, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } })).trim();
  const put = (name: string, text: string) => writeFile(join(target, ".git", name), `${text}\n`);

  let head = await maybe("rev-parse", "--verify", "--quiet", "HEAD");
  const committed = head ? entriesIn(await git(folder, ["ls-tree", "-z", "-r", head])) : [];
  if (head && ((await ask("rev-parse", "--show-prefix")) || !committed.every(isSent))) {
    await inTarget(["update-index", "-z", "--index-info"], asInput(committed.filter(isSent)));
    head = await inTarget(["commit-tree", "--no-gpg-sign", "-m", "Start", await inTarget(["write-tree"])]);
    await inTarget(["read-tree", "--empty"]);
  } else if (head) await put("shallow", head);
  const branch = await maybe("symbolic-ref", "--quiet", "HEAD");
  await put("HEAD", branch ? `ref: ${branch}` : head || "ref: refs/heads/main");
  if (branch && head) await inTarget(["-c", "core.logAllRefUpdates=false", "update-ref", branch, head]);
  await inTarget(["update-index", "-z", "--index-info"], asInput(index));
  // The sandbox has the real files and no Git LFS, so they would look changed from their pointers.
  const inIndex = new Set(index.map(pathOf));
  const large = (await lfsPaths(git, folder)).filter((path) => inIndex.has(path));
  if (large.length > 0) await inTarget(["update-index", "--assume-unchanged", "-z", "--stdin"], asInput(large));
  const wanted = [head, ...objects].filter(Boolean).map((id) => `${id}\n`);
  await inTarget([...LEAN, "pack-objects", "--quiet", "--revs", ".git/objects/pack/pack"], wanted.join(""));

  // These two decide which files count as changed. The identity lets a step commit.
  const fileMode = (await maybe("config", "--bool", "core.fileMode")) !== "false";
  const autoCrlf = /^(true|input)$/.exec(await maybe("config", "core.autocrlf"))?.[0] ?? "false";
  const core = `[core]\nfileMode = ${fileMode}\nautocrlf = ${autoCrlf}\nignoreCase = false\n`;
  await appendFile(join(target, ".git/config"), `${core}[user]\nname = ${IDENTITY.name}\nemail = ${IDENTITY.email}\n`);
}
