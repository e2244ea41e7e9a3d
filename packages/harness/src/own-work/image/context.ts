import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { cp, mkdir, readlink, realpath, writeFile } from "node:fs/promises";
import { join, posix, relative, resolve } from "node:path";
import { type Call, type Dockerfile, type Env, SetupError } from "@arena/adapters";
import dockerignore from "@balena/dockerignore";
import { scratchFolder } from "../../internal/scratch.ts";
import type { BuildFiles } from "../../providers/recipe.ts";
import { gitWith } from "../repository/git.ts";
import { type ListedFile, listFolder } from "../repository/listing.ts";
import type { ParsedDockerfile } from "./dockerfile.ts";
import { readText } from "./text.ts";

export interface ContextRequest {
  /** The Dockerfile. */
  path: string;
  sources: ParsedDockerfile["sources"];
  /** Where the context may be, in order of preference. */
  folders: string[];
  /** Absolute paths that the user asked to send, though the rule for a repository would leave them out. */
  include: string[];
}

const matcherOf = (patterns: string[]) => dockerignore({ ignorecase: false }).add(patterns);
const hasWildcard = (pattern: string) => /[*?[$]/.test(pattern);

/** `COPY` and .dockerignore match paths alike. A variable of the base image could stand for anything. */
function copiedBy(pattern: string): (path: string) => boolean {
  const clean = posix.normalize(pattern).replace(/\/$/, "");
  if (clean === "." || clean.includes("$")) return () => true;
  const matcher = matcherOf([clean.replace(/^[!#]/, "[$&]")]);
  return (path) => matcher.ignores(path);
}

async function withScratch<T>(work: (scratch: string) => Promise<T>): Promise<T> {
  const { path, remove } = await scratchFolder("image");
  return work(path).finally(remove);
}

/** The files that a Dockerfile copies: those that `--repo` would send from that folder, less what .dockerignore names. */
export async function listContext(request: ContextRequest, env: Env, call: Call): Promise<BuildFiles> {
  const { path, sources, folders } = request;
  const named = sources.filter(({ pattern }) => !hasWildcard(pattern));
  const hasAll = (folder: string) => named.every(({ pattern }) => existsSync(join(folder, pattern)));
  const folder = await realpath(folders.find(hasAll) ?? folders[0] ?? ".");
  if (sources.length === 0) return { folder, files: [] };
  const include = request.include.map((each) => relative(folder, each)).filter((each) => !each.startsWith(".."));
  const { files } = await withScratch((scratch) => listFolder(gitWith(env, call), folder, include, scratch));
  const ignoreFile = [`${path}.dockerignore`, join(folder, ".dockerignore")].find(existsSync);
  const ignored = matcherOf(ignoreFile ? (await readText(ignoreFile)).split(/\r\n?|\n/) : []);
  const allowed = files.filter((file) => !ignored.ignores(file.path));
  const copied = new Set<ListedFile>();
  for (const { pattern, line } of sources) {
    const isCopied = copiedBy(pattern);
    const found = allowed.filter((file) => isCopied(file.path));
    for (const file of found) copied.add(file);
    if (found.length > 0 || hasWildcard(pattern)) continue;
    const why =
      relative(folder, resolve(folder, pattern)).startsWith("..") || !existsSync(join(folder, pattern))
        ? `which is not in ${folder}. Correct the path`
        : files.some((file) => isCopied(file.path))
          ? `which ${ignoreFile} leaves out. Take it off that list`
          : "which is held back, as --repo would hold it back: git does not track it, or it may be a secret. If it is meant to be sent, name it with --repo and --include";
    throw new SetupError(`${path}, line ${line}, copies ${pattern}, ${why}.`);
  }
  // The builders get Arena's Dockerfile under that name, and must not apply the list a second time.
  const isReplaced = ({ path }: ListedFile) => path === "Dockerfile" || path.endsWith(".dockerignore");
  return { folder, files: allowed.filter((file) => copied.has(file) && !isReplaced(file)) };
}

/** Dates and files that are not copied play no part, so an edit elsewhere in the repository builds nothing. */
export async function hashOf(text: string, { folder, files }: BuildFiles, call: Call): Promise<string> {
  const hash = createHash("sha256").update(text);
  for (const { path, type, bytes } of files) {
    hash.update(JSON.stringify([path, type, type === "link" ? await readlink(join(folder, path)) : bytes]));
    if (bytes > 0) for await (const chunk of createReadStream(join(folder, path), call)) hash.update(chunk);
  }
  return hash.digest("hex");
}

/** Copies the files to a folder of their own for as long as `work` lasts, so that no SDK can see any other. */
export function withStaged<T>(
  text: string,
  { folder: from, files }: BuildFiles,
  work: (context: Dockerfile["context"]) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const [folder, archive] = [join(scratch, "context"), join(scratch, "context.tgz")];
    await mkdir(folder);
    for (const { path, type } of files) {
      if (type === "folder") await mkdir(join(folder, path), { recursive: true });
      else await cp(join(from, path), join(folder, path), { verbatimSymlinks: true });
    }
    await writeFile(join(folder, "Dockerfile"), text);
    const { create } = await import("tar");
    await create({ cwd: folder, file: archive, gzip: true, portable: true }, ["."]);
    return work({ folder, archive, hasFiles: files.length > 0 });
  });
}
