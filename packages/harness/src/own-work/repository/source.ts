import { realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { SetupError } from "@arena/adapters";
import type { Run } from "@arena/results";
import { fileError, messageOf } from "../../internal/errors.ts";
import type { Git } from "./git.ts";
import { pullLfs } from "./lfs.ts";
import type { Listing } from "./listing.ts";

/** `scheme://…` or `user@host:path`. */
export const isGitUrl = (repo: string) => /^[\w+]+:\/\/|^[\w.-]+@[\w.-]+:/.test(repo);

export async function existingFolder(path: string): Promise<string> {
  const folder = await realpath(path).catch((cause) => {
    throw fileError("read", path, cause);
  });
  if ((await stat(folder)).isDirectory()) return folder;
  throw new SetupError(`${path} is a file. Give --repo a folder or a git URL.`);
}

/** Git LFS does not know where to fetch from until the checkout is made. */
const POINTERS_ONLY = { env: { GIT_LFS_SKIP_SMUDGE: "1" } };

async function checkOut(git: Git, url: string, ref: string, scratch: string): Promise<string> {
  if (ref.startsWith("-")) throw new SetupError(`${JSON.stringify(ref)} is not a branch, a tag or a commit.`);
  const [shallow, whole] = [join(scratch, "shallow"), join(scratch, "whole")];
  try {
    await git(scratch, ["init", "--quiet", "--template=", shallow]);
    await git(shallow, ["fetch", "--quiet", "--depth=1", "--", url, ref]);
    await git(shallow, ["checkout", "--quiet", "--detach", "FETCH_HEAD"], POINTERS_ONLY);
    return shallow;
  } catch (error) {
    // A shortened hash can only be looked up in a whole clone, and a plain file server gives nothing less.
    if (!/^[0-9a-f]{4,64}$/.test(ref) && !/shallow capabilities/.test(messageOf(error))) throw error;
    await git(scratch, ["clone", "--quiet", "--no-local", "--template=", "--", url, whole], POINTERS_ONLY);
    await git(whole, ["checkout", "--quiet", ref, "--"], POINTERS_ONLY);
    return whole;
  }
}

/** The folder to send: the one that was named, or a checkout under `scratch` of a URL or of another commit. */
export async function sourceFolder(git: Git, repo: string, ref: string | undefined, scratch: string): Promise<string> {
  if (!isGitUrl(repo) && ref === undefined) return existingFolder(repo);
  const [url = repo, fragment] = isGitUrl(repo) ? repo.split(/#(.*)/) : [await existingFolder(repo)];
  const explained = (advice: string) => (error: unknown) =>
    Promise.reject(error instanceof SetupError ? new SetupError(`${advice}\n${error.message}`) : error);
  const checkout = await checkOut(git, url, ref ?? (fragment || "HEAD"), scratch).catch(
    explained("Cannot fetch the repository. Check --repo, --ref and your access to it."),
  );
  await pullLfs(git, checkout, isGitUrl(url) ? url : pathToFileURL(url).href).catch(
    explained("Cannot fetch the repository's Git LFS files. Install git-lfs, or give --repo a checkout that has them."),
  );
  return checkout;
}

export type RepositoryIdentity = NonNullable<NonNullable<Run["replay"]>["repository"]>;

/** The repository's name and commit. The rest of its path or URL is private, and is left out. */
export async function identify(git: Git, repo: string, { folder, tracked }: Listing): Promise<RepositoryIdentity> {
  const place = isGitUrl(repo) ? repo.replace(/[?#].*/, "").replace(/.*[@:]/, "") : await realpath(repo);
  const name = basename(place.replace(/\/?\.git\/?$/, "")).slice(0, 100);
  const commit = tracked && (await git(folder, ["rev-parse", "--verify", "--quiet", "HEAD"]).catch(() => "")).trim();
  if (!commit) return { name };
  return { name, commit, dirty: (await git(folder, ["status", "--porcelain", "--untracked-files=no", "."])) !== "" };
}
