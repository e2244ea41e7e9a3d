import { randomBytes } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readlinkSync, realpathSync, symlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Env } from "../../contracts/adapter.ts";
import { AdapterError, SetupError } from "../../errors.ts";
import { claimOf } from "./identity.ts";
import { runProgram } from "./program.ts";

/** A private folder at a fixed place, so that a process with another TMPDIR still finds what is recorded there. */
export function stateFolder(name: string): string {
  const uid = process.getuid?.();
  const root = `/tmp/arena-state-${uid}`;
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const stat = lstatSync(root);
  if (!stat.isDirectory() || stat.uid !== uid || (stat.mode & 0o077) !== 0) {
    throw new SetupError(`${root} must be a folder that only you can use. Remove it, and Arena will make it again.`);
  }
  mkdirSync(join(root, name), { recursive: true });
  return join(root, name);
}

/** One adapter's temporary folders. Each is recorded, as a link named for the sandbox, before it is made. */
export class Folders {
  constructor(
    private readonly adapter: string,
    private readonly env: Env,
  ) {}

  make(id: string, children: string[]): string {
    const parent = this.env.TMPDIR || tmpdir();
    try {
      const folder = join(realpathSync(parent), `arena-${randomBytes(8).toString("hex")}`);
      symlinkSync(folder, this.#link(id));
      mkdirSync(folder, { mode: 0o700 });
      for (const child of children) mkdirSync(join(folder, child));
      return folder;
    } catch (cause) {
      if (cause instanceof SetupError) throw cause;
      const reason = (cause as Error).message;
      throw new AdapterError("own-fault", `Could not make a folder in ${parent} (${reason}). Check TMPDIR.`, { cause });
    }
  }

  find(id: string): string | undefined {
    if (!claimOf(id)) return undefined;
    try {
      return readlinkSync(this.#link(id));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  }

  ids(): string[] {
    return readdirSync(stateFolder(this.adapter));
  }

  /** `rm` does the work, since a tree of many thousand files would crowd an event loop that is timing other trials. */
  async remove(id: string): Promise<void> {
    const folder = this.find(id);
    if (!folder) return;
    const script = 'rm -rf "$1" 2>/dev/null || { chmod -R u+rwX "$1"; rm -rf "$1"; } || test ! -e "$1"';
    const result = await runProgram({ argv: ["/bin/sh", "-c", script, "sh", folder], env: { PATH: SYSTEM_PATH } });
    if (result.exitCode !== 0)
      throw new AdapterError("error", `Could not remove ${folder}.`, { output: result.stderr });
    await rm(this.#link(id), { force: true });
  }

  #link(id: string): string {
    return join(stateFolder(this.adapter), id);
  }
}

const SYSTEM_PATH = `/usr/bin:/bin:${process.env.PATH ?? ""}`;
