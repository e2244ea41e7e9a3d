import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { lstat, mkdtemp, readdir, readFile, rm, symlink, unlink, utimes, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { hostname, tmpdir, uptime } from "node:os";
import { join, resolve } from "node:path";
import { codeOf } from "./errors.ts";

// A lock is a listening socket, which the kernel closes however its process ends, and which needs no process id, so it
// holds between containers too. Where no socket can answer, from another machine or on a file system without sockets,
// the entry's modification time is a lease.

const LEASE_MS = 60_000;
/** macOS allows a socket's path 103 bytes. */
const LONGEST_FOLDER = 64;
/** A random part, and the tag of the holder's kernel. */
const HOLDER = /^[0-9a-f]{12}(?:-([0-9a-f]{6}))?$/;

/** The entries that this process holds, and so need not ask about. */
const ours = new Set<string>();

export const shortTag = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 6);
const thisKernel = () => readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(hostname).then(shortTag);

/** Lends a short path to a folder, through a link where its own is too long for a socket. */
async function withShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(resolve(folder)) <= LONGEST_FOLDER) return work(resolve(folder));
  const holder = await mkdtemp(join(tmpdir().length < LONGEST_FOLDER - 16 ? tmpdir() : "/tmp", "arena-"));
  try {
    await symlink(resolve(folder), join(holder, "l"));
    return await work(join(holder, "l"));
  } finally {
    await rm(holder, { recursive: true, force: true });
  }
}

/**
 * An entry that cannot be removed lapses with its process. `rm` would `lstat` the socket first, after which Node's
 * module loader stops following links, and the next `import()` fails under pnpm.
 */
const removeEntry = (path: string) => unlink(path).catch(() => {});

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(codeOf(error) ?? "");
  } finally {
    socket.destroy();
  }
}

async function isHeld(path: string, kernel: string | undefined): Promise<boolean> {
  const entry = await lstat(path).catch(() => undefined);
  if (!entry) return false;
  if (entry.isSocket() && (await isListening(path))) return true;
  if (entry.isSocket() && (kernel === undefined || kernel === (await thisKernel()))) return false;
  // An entry that is older than this machine's start is taken for its own, from before a reboot.
  return Date.now() - entry.mtimeMs < Math.min(LEASE_MS, uptime() * 1000);
}

/** The lock's entries in a folder. No other file there is ever touched. */
async function holdersIn(folder: string, prefix: string): Promise<{ name: string; held: boolean }[]> {
  const holders = [];
  for (const name of await readdir(folder)) {
    const match = name.startsWith(prefix) && HOLDER.exec(name.slice(prefix.length));
    if (match) holders.push({ name, held: ours.has(name) || (await isHeld(join(folder, name), match[1])) });
  }
  return holders;
}

/** Whether a running process holds a folder's lock. */
export async function isLocked(folder: string): Promise<boolean> {
  const holders = await withShortPath(folder, (path) => holdersIn(path, "")).catch(() => []);
  return holders.some(({ held }) => held);
}

/**
 * Takes the lock whose entries in `folder` start with `prefix`, of up to 16 bytes. It gives the function that lets go,
 * or undefined if another holds it. Each contender makes its entry before it looks for others, so two never both win.
 */
export async function takeLock(folder: string, prefix = ""): Promise<(() => Promise<void>) | undefined> {
  const own = `${prefix}${randomBytes(6).toString("hex")}-${await thisKernel()}`;
  const entry = resolve(folder, own);
  const server = createServer((socket) => socket.destroy()).unref();
  const renewing = setInterval(() => utimes(entry, new Date(), new Date()).catch(() => {}), LEASE_MS / 4).unref();
  async function release(): Promise<void> {
    clearInterval(renewing);
    server.close();
    await removeEntry(entry);
    ours.delete(own);
  }

  let won = false;
  ours.add(own);
  try {
    const holders = await withShortPath(folder, async (path) => {
      await once(server.listen(join(path, own)), "listening").catch(() => writeFile(entry, ""));
      return holdersIn(path, prefix);
    });
    const others = holders.filter(({ name }) => name !== own);
    if (others.some(({ held }) => held)) return undefined;
    for (const { name } of others) await removeEntry(join(folder, name));
    won = true;
    return release;
  } finally {
    if (!won) await release();
  }
}
