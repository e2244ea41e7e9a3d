import { appendFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { entriesIn, type Git } from "./git.ts";

const IDENTITY = { name: "Arena", email: "arena@localhost" };
/** Fixed, so that the commit made for a folder inside a repository is the same every time. */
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

/**
 * Makes a new `.git` in `target` with a working tree's index and its one latest commit, which is what `git status` and
 * `git diff` need. Nothing is copied from the original `.git`, so no history, remote, hook or credential goes with it.
 */
export async function makeGitFolder(git: Git, folder: string, target: string): Promise<void> {
  const ask = async (...args: string[]) => (await git(folder, args)).trim();
  const maybe = (...args: string[]) => ask(...args).catch(() => "");
  const prefix = await ask("rev-parse", "--show-prefix");
  const index = await git(folder, ["ls-files", "-z", "--stage"]);
  const objects = entriesIn(index).flatMap((entry) =>
    entry.startsWith(SUBMODULE) ? [] : (entry.split(" ")[1] as string),
  );

  const format = objects[0]?.length === 64 ? ["--object-format=sha256"] : [];
  await git(folder, ["init", "--quiet", "--template=", ...format, target], {
    env: { GIT_DEFAULT_REF_FORMAT: "files" },
  });
  // The original's objects are borrowed for reading, and all that git writes goes to the new folder.
  const borrowed = JSON.stringify(resolve(folder, await ask("rev-parse", "--git-path", "objects")));
  const inTarget = async (args: string[], input?: string) =>
    (await git(target, args, { input, env: { ...AUTHOR, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed } })).trim();
  const put = (name: string, text: string) => writeFile(join(target, ".git", name), `${text}\n`);

  let head = await maybe("rev-parse", "--verify", "--quiet", prefix ? `HEAD:${prefix}` : "HEAD");
  if (head && prefix) head = await inTarget(["commit-tree", "--no-gpg-sign", "-m", "Start", head]);
  else if (head) await put("shallow", head);
  const branch = await maybe("symbolic-ref", "--quiet", "HEAD");
  await put("HEAD", branch ? `ref: ${branch}` : head || "ref: refs/heads/main");
  if (branch && head) await inTarget(["-c", "core.logAllRefUpdates=false", "update-ref", branch, head]);
  await inTarget(["update-index", "-z", "--index-info"], index);
  const wanted = [head, ...objects].filter(Boolean).map((id) => `${id}\n`);
  await inTarget([...LEAN, "pack-objects", "--quiet", "--revs", ".git/objects/pack/pack"], wanted.join(""));

  // These two decide which files count as changed. The identity lets a step commit.
  const fileMode = (await maybe("config", "--bool", "core.fileMode")) !== "false";
  const autoCrlf = /^(true|input)$/.exec(await maybe("config", "core.autocrlf"))?.[0] ?? "false";
  const core = `[core]\nfileMode = ${fileMode}\nautocrlf = ${autoCrlf}\nignoreCase = false\n`;
  await appendFile(join(target, ".git/config"), `${core}[user]\nname = ${IDENTITY.name}\nemail = ${IDENTITY.email}\n`);
}
