import { randomBytes } from "node:crypto";
import { readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { SetupError } from "@arena/adapters";
import { LEASE_MS, RENEW_EVERY_MS } from "../../config/ledger.ts";
import { codeOf, fileError } from "../../internal/errors.ts";
import { isRunning, processIdentitySchema, thisProcess } from "../../internal/process.ts";
import { writeWhole } from "../../internal/write.ts";

const SUFFIX = /^\.[0-9a-f]{8}\.lock$/;

/** The id of the process that holds a lock. As with the ledger, one on another machine is judged by its lease. */
async function holderOf(lock: string): Promise<number | undefined> {
  try {
    const [text, { mtimeMs }] = await Promise.all([readFile(lock, "utf8"), stat(lock)]);
    const holder = processIdentitySchema.parse(JSON.parse(text));
    return (isRunning(holder) ?? Date.now() - mtimeMs < LEASE_MS) ? holder.pid : undefined;
  } catch (error) {
    if (codeOf(error) === undefined || codeOf(error) === "ENOENT") return undefined;
    throw fileError("read", lock, error);
  }
}

async function refuseRivals(path: string, own: string): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  for (const other of await readdir(folder)) {
    if (other === basename(own) || !other.startsWith(name) || !SUFFIX.test(other.slice(name.length))) continue;
    const pid = await holderOf(join(folder, other));
    if (pid !== undefined) {
      throw new SetupError(`${path} belongs to a run that is still going (process ${pid}). Wait for it, or stop it.`);
    }
    await rm(join(folder, other), { force: true });
  }
}

/**
 * Keeps a run file to one writer. Each contender leaves a lock of its own before it looks for others, so two that start
 * together cannot both go on, and a dead one's lock needs no taking over.
 */
export async function withRunLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const own = `${path}.${randomBytes(4).toString("hex")}.lock`;
  await writeWhole(own, JSON.stringify(thisProcess()));
  const renewing = setInterval(() => utimes(own, new Date(), new Date()).catch(() => {}), RENEW_EVERY_MS).unref();
  try {
    await refuseRivals(path, own);
    return await work();
  } finally {
    clearInterval(renewing);
    // A lock that cannot be removed lapses with its process.
    await rm(own, { force: true }).catch(() => {});
  }
}
