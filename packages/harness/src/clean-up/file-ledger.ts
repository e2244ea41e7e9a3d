import { randomBytes } from "node:crypto";
import { link, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "@arena/adapters";
import { z } from "zod";
import type { Context } from "../config/context.ts";
import { LEASE_MS, type Ledger, type LedgerEntry, ledgerEntrySchema } from "../config/ledger.ts";
import { AppendLog } from "../internal/append-log.ts";
import { codeOf, fileError } from "../internal/errors.ts";
import { isRunning, type ProcessIdentity, processIdentitySchema, thisProcess } from "../internal/process.ts";
import { makeFolder } from "../internal/write.ts";

const lineSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal("own"), process: processIdentitySchema }),
  z.object({ op: z.literal("add"), entry: ledgerEntrySchema }),
  z.object({ op: z.literal("resource"), key: z.string(), resourceId: z.string() }),
  z.object({ op: z.literal("remove"), key: z.string() }),
  z.object({ op: z.literal("release") }),
]);
type Line = z.infer<typeof lineSchema>;

function parseLine(text: string, path: string): Line | undefined {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // A line cut by a crash was never acknowledged, so no create followed it.
    return undefined;
  }
  const line = lineSchema.safeParse(json);
  if (line.success) return line.data;
  throw new SetupError(`${path} holds a ledger line that this version cannot read. Upgrade Arena, then sweep again.`);
}

async function replay(path: string): Promise<{ entries: LedgerEntry[]; ownerGone: boolean }> {
  const [text, { mtimeMs }] = await Promise.all([readFile(path, "utf8"), stat(path)]);
  const entries = new Map<string, LedgerEntry>();
  let owner: ProcessIdentity | undefined;
  let released = false;
  for (const line of text.split("\n").map((row) => parseLine(row, path))) {
    if (line?.op === "own") owner = line.process;
    if (line?.op === "add") entries.set(line.entry.key, line.entry);
    if (line?.op === "resource") Object.assign(entries.get(line.key) ?? {}, { resourceId: line.resourceId });
    if (line?.op === "remove") entries.delete(line.key);
    if (line?.op === "release") released = true;
  }
  const running = (owner && isRunning(owner)) ?? Date.now() - mtimeMs < LEASE_MS;
  return { entries: [...entries.values()], ownerGone: released || !running };
}

/**
 * One JSON Lines file an owner, under `DATA_DIR/ledger`. On this machine an owner is gone exactly when its process is;
 * seen from another, when the file's modification time, which is its lease, has lapsed.
 */
export class FileLedger implements Ledger {
  private readonly folder: string;
  private readonly owners = new Map<string, AppendLog>();
  private readonly logOfKey = new Map<string, AppendLog>();
  private name: Promise<string> | undefined;

  constructor(dataDir: string) {
    this.folder = join(dataDir, "ledger");
  }

  installation(): Promise<string> {
    this.name ??= this.readOrMakeInstallation().catch((cause) => {
      this.name = undefined;
      throw fileError("write", this.folder, cause);
    });
    return this.name;
  }

  async add(entry: LedgerEntry): Promise<void> {
    await this.installation();
    const known = this.owners.get(entry.owner);
    const log = known ?? new AppendLog(join(this.folder, `${encodeURIComponent(entry.owner)}.jsonl`));
    this.owners.set(entry.owner, log);
    this.logOfKey.set(entry.key, log);
    await Promise.all([known ?? write(log, { op: "own", process: thisProcess() }), write(log, { op: "add", entry })]);
  }

  async setResource(key: string, resourceId: string): Promise<void> {
    await write(this.logOfKey.get(key), { op: "resource", key, resourceId });
  }

  async remove(key: string): Promise<void> {
    await write(this.logOfKey.get(key), { op: "remove", key });
    this.logOfKey.delete(key);
  }

  async renew(owner: string): Promise<void> {
    const log = this.owners.get(owner);
    if (log) await utimes(log.path, new Date(), new Date());
  }

  async release(owner: string): Promise<void> {
    const log = this.owners.get(owner);
    if (!log) return;
    this.owners.delete(owner);
    await log.idle();
    if ([...this.logOfKey.values()].includes(log)) await write(log, { op: "release" });
    else await rm(log.path, { force: true });
  }

  async abandoned(): Promise<LedgerEntry[]> {
    const found: LedgerEntry[] = [];
    for (const name of (await unlessMissing(readdir(this.folder), this.folder)) ?? []) {
      if (!name.endsWith(".jsonl")) continue;
      const path = join(this.folder, name);
      const state = await unlessMissing(replay(path), path);
      if (!state?.ownerGone) continue;
      if (state.entries.length === 0) await rm(path, { force: true });
      const log = new AppendLog(path, { mayBeTorn: true });
      for (const entry of state.entries) {
        this.logOfKey.set(entry.key, log);
        found.push(entry);
      }
    }
    return found;
  }

  private async readOrMakeInstallation(): Promise<string> {
    const path = join(this.folder, "installation");
    await makeFolder(this.folder);
    const kept = await unlessMissing(readFile(path, "utf8"), path);
    if (kept?.trim()) return kept.trim();
    // A link appears whole or not at all, so two first runs agree on one name.
    const name = randomBytes(6).toString("hex");
    const draft = `${path}.${name}`;
    try {
      await writeFile(draft, `${name}\n`, { flush: true });
      await link(draft, path);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    } finally {
      await rm(draft, { force: true });
    }
    return (await readFile(path, "utf8")).trim();
  }
}

async function write(log: AppendLog | undefined, line: Line): Promise<void> {
  await log?.append(JSON.stringify(line)).catch((cause) => {
    throw fileError("write", log.path, cause);
  });
}

async function unlessMissing<T>(reading: Promise<T>, path: string): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error instanceof SetupError ? error : fileError("read", path, error);
  }
}

/** The caller's ledger, or else the one in the data folder. */
export function ledgerOf(context: Context): Ledger {
  context.ledger ??= new FileLedger(context.dataDir);
  return context.ledger;
}
