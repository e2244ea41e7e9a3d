import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { ResultSource } from "@arena/harness";
import { redactorOf, runGit } from "@arena/harness/internal";
import { InputError } from "@arena/results";
import { sha256 } from "../../base/ids.ts";

const REF = "refs/arena/latest";
const COMMIT_ID = /^[0-9a-f]{7,64}$/i;
/** A git that has said nothing for this long is ended. */
const SILENCE_MS = 120_000;

export interface MirroredFile {
  path: string;
  /** The id of its content. */
  blob: string;
  bytes: number;
}

export interface MirrorOptions {
  dataDir: string;
  env: Readonly<Record<string, string | undefined>>;
  signal?: AbortSignal;
}

/** One commit of a repository, kept bare: nothing of it is checked out, linked to or run. */
export class Mirror {
  private readonly folder: string;

  constructor(
    private readonly source: ResultSource,
    private readonly options: MirrorOptions,
  ) {
    const key = sha256(`${source.url} ${source.ref}`);
    this.folder = join(options.dataDir, "sources", key.slice(0, 16));
  }

  /** Downloads what the last fetch lacked, and gives the commit. `onProgress` gets git's own progress lines. */
  async fetch(onProgress: (line: string) => void): Promise<string> {
    const { url, ref = "HEAD" } = this.source;
    await mkdir(this.folder, { recursive: true }).catch(({ message }) => {
      throw new InputError(`Cannot keep a copy of it: ${message}. Set ARENA_DATA_DIR to a folder that you can write.`);
    });
    await this.git(["init", "--bare", "--quiet", "--template="]);
    // A pinned commit cannot change, so once it is here the network is not needed.
    const kept = await this.commitOf(REF).catch(() => undefined);
    if (COMMIT_ID.test(ref) && kept?.startsWith(ref.toLowerCase())) return kept;

    const fetch = (what: string[], ...flags: string[]) =>
      this.git(["fetch", "--progress", "--no-tags", ...flags, "--", url, ...what], onProgress);
    try {
      // A plain file server cannot leave the history out.
      await fetch([`+${ref}:${REF}`], "--depth=1").catch((error) =>
        /support shallow/.test(error.message) ? fetch([`+${ref}:${REF}`]) : Promise.reject(error),
      );
    } catch (error) {
      if (!(error instanceof InputError && COMMIT_ID.test(ref))) throw error;
      // No server takes a shortened id, and some take none, so the commit is looked for in the whole history.
      await fetch(["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]);
      const commit = await this.commitOf(ref).catch(() => {
        throw new InputError(`It has no commit ${ref}, or several that start so. Check the ref.`);
      });
      await this.git(["update-ref", REF, commit]);
    }
    return this.commitOf(REF);
  }

  private async commitOf(ref: string): Promise<string> {
    return String(await this.git(["rev-parse", "--verify", `${ref}^{commit}`])).trim();
  }

  /** Its ordinary files, in order of path. Links and submodules are left out. */
  async files(): Promise<MirroredFile[]> {
    const listing = String(await this.git(["ls-tree", "-r", "-l", "-z", REF]));
    const entries = listing.split("\0").map((entry) => /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(entry));
    return entries.flatMap((match) => {
      const [, blob = "", bytes, path = ""] = match ?? [];
      return match ? { path, blob, bytes: Number(bytes) } : [];
    });
  }

  read({ blob }: MirroredFile): Promise<Buffer> {
    return this.git(["cat-file", "blob", blob]);
  }

  private async git(args: string[], onProgress?: (line: string) => void): Promise<Buffer> {
    const { env, signal } = this.options;
    const settings = ["protocol.ext.allow=never", "gc.autoDetach=false"].flatMap((setting) => ["-c", setting]);
    const silent = new AbortController();
    const silence = setTimeout(() => {
      silent.abort(new InputError(`git got no answer for ${SILENCE_MS / 1000} s. Check the URL and the network.`));
    }, SILENCE_MS);
    const { exitCode, stdout, stderr } = await runGit([...settings, "--git-dir", this.folder, ...args], {
      env: { ...process.env, ...env },
      signal: AbortSignal.any([silent.signal, ...(signal ? [signal] : [])]),
      onStderr(text) {
        silence.refresh();
        const progress = text.match(/\w+ (objects|deltas):[^\r\n]*/g)?.at(-1);
        if (progress) onProgress?.(progress.trim());
      },
    }).finally(() => clearTimeout(silence));
    if (exitCode === 0) return stdout;
    const redact = redactorOf(/^\w+:\/\/([^/]*)@/.exec(this.source.url)?.[1]?.split(":") ?? []);
    const cause = redact((/^(fatal|error): (.*)/m.exec(stderr)?.[2] ?? stderr.slice(-300)).trim().replace(/\.$/, ""));
    const remedy = cause.includes(".lock")
      ? `If no other sync is running, delete ${this.folder}`
      : "Check the URL, the branch and the network";
    throw new InputError(`git ${args[0]} failed: ${cause}. ${remedy}.`);
  }
}
