import { and, asc, count, eq, gt, isNull, ne } from "drizzle-orm";
import { Refusal } from "../base/errors.ts";
import type { Database } from "../database/database.ts";
import { runs } from "../database/tables/runs.ts";
import type { Origin, Published, StoredRun } from "../schemas/runs.ts";
import { requireRun } from "./pages/benchmarks.ts";
import type { RunRow } from "./runs/pack.ts";
import { findRun, idOfCopy, storedParts, storePacked } from "./runs/store.ts";
import { CORRECTED, isSameRun, replacements, type Version } from "./runs/versions.ts";
import { setWithdrawal } from "./runs/withdraw.ts";
import type { TaskRunner } from "./scorer/scorer.ts";
import type { Admitted } from "./scorer/tasks.ts";
import { saveScore } from "./scores.ts";

/** All files of one run share these. */
type Moment = Pick<RunRow, "family" | "startedMs">;

const isMeasured = ne(runs.mode, "simulated");

/** Adds runs to a database and takes them off its pages, so that each run counts once. */
export class Publisher {
  private readonly versions = new Map<string, Version>();

  constructor(
    private readonly database: Database,
    private readonly scorer: TaskRunner,
  ) {}

  async publish(file: Uint8Array | string, name: string, origin?: Origin): Promise<Published> {
    const admitted = await this.scorer.run("admit", () => ({ file, name, origin }));
    const { packed, version } = admitted;
    const earlier = (await this.filesOf(packed.row)).filter((other) => isSameRun(other.version, version));
    const standing = earlier.filter(({ withdrawn }) => !withdrawn);
    // A withdrawal is of the run, whichever file it comes in.
    const barred = standing.length > 0 ? undefined : earlier.findLast(({ withdrawn }) => !withdrawn?.replacedBy);
    if (barred) packed.row.withdrawn = barred.withdrawn;
    const prevailing = barred ?? standing.find((other) => version.credited && !other.version.credited);
    return this.store(admitted, prevailing?.version.timings === version.timings ? prevailing.version.id : undefined);
  }

  /** A run appears with its scores, or not at all. One that only `relabels` a stored file is not kept. */
  async store({ packed, scores, warnings, version }: Admitted, relabels?: string): Promise<Published> {
    const { database } = this;
    this.versions.set(version.id, version);
    const corrected = relabels ? undefined : await this.copyToCorrect(packed.row, version);
    const { id, created } = await storePacked(
      database.db,
      packed,
      (insert) =>
        database.transaction(async ({ db }) => {
          const inserted = await insert(db);
          if (inserted) for (const score of scores) await saveScore(db, score);
          return inserted;
        }),
      relabels,
    );
    if (corrected && corrected !== id) await setWithdrawal(database, corrected, { reason: CORRECTED, replacedBy: id });
    const replaced = [corrected ?? [], await this.settle(packed.row)].flat().filter((other) => other !== id);
    const run = await this.require(id);
    const notes = replaced.map((other) => `It replaces ${other.slice(0, 16)}, another file of the same run.`);
    if (run.withdrawn) notes.push(`It is on no page, having been withdrawn: ${run.withdrawn.reason}`);
    return { created, run, warnings: [...warnings, ...notes] };
  }

  async withdraw(id: string, reason: string): Promise<StoredRun> {
    const { withdrawn } = await this.require(id);
    if (withdrawn) throw new Refusal(409, "run-withdrawn", `This run is already withdrawn: ${withdrawn.reason}`);
    await setWithdrawal(this.database, id, { reason, replacedBy: null });
    return this.require(id);
  }

  async reinstate(id: string): Promise<StoredRun> {
    const { withdrawn, family, startedAt } = await this.require(id);
    const { replacedBy } = withdrawn ?? {};
    if (replacedBy && !(await this.require(replacedBy)).withdrawn) {
      throw new Refusal(409, "run-replaced", `${replacedBy.slice(0, 16)} is the same run. Withdraw that one first.`);
    }
    await setWithdrawal(this.database, id, null);
    await this.settle({ family, startedMs: Date.parse(startedAt ?? "") || 0 });
    return this.require(id);
  }

  /** For runs that an earlier release stored twice, and for a publication that a crash cut short. */
  async settleAll(): Promise<void> {
    const moments = await this.database.db
      .select({ family: runs.family, startedMs: runs.startedMs })
      .from(runs)
      .where(and(isMeasured, isNull(runs.withdrawn)))
      .groupBy(runs.family, runs.startedMs)
      .having(gt(count(), 1));
    for (const moment of moments) await this.settle(moment);
  }

  private require(id: string): Promise<StoredRun> {
    return requireRun({ find: (id) => findRun(this.database.db, id) }, id);
  }

  private async versionOf(id: string): Promise<Version> {
    const load = async () => ({ id, parts: await storedParts(this.database.db, id) });
    const version = this.versions.get(id) ?? (await this.scorer.run("version", load));
    this.versions.set(id, version);
    return version;
  }

  /** The stored files that began at a moment, in the order of storing. */
  private async filesOf({ family, startedMs }: Moment) {
    const rows = await this.database.db
      .select({ id: runs.id, withdrawn: runs.withdrawn })
      .from(runs)
      .where(and(eq(runs.family, family), eq(runs.startedMs, startedMs), isMeasured))
      .orderBy(asc(runs.seq));
    const files = [];
    for (const { id, withdrawn } of rows) files.push({ withdrawn, version: await this.versionOf(id) });
    return files;
  }

  /** A stored file with the same trials and a wrong summary. It gives up its fingerprint, so this one is no copy. */
  private async copyToCorrect(row: RunRow, { misstated }: Version): Promise<string | undefined> {
    const { db } = this.database;
    const copy = misstated ? undefined : await idOfCopy(db, row);
    if (!copy || copy === row.id || !(await this.versionOf(copy)).misstated) return undefined;
    await db.update(runs).set({ fingerprint: copy }).where(eq(runs.id, copy));
    return copy;
  }

  /** Leaves one file standing for each run that began at this moment, and gives the ids of the others. */
  private async settle(moment: Moment): Promise<string[]> {
    const standing = (await this.filesOf(moment)).filter(({ withdrawn }) => !withdrawn);
    const replaced = replacements(standing.map(({ version }) => version));
    for (const { id, ...why } of replaced) await setWithdrawal(this.database, id, why);
    return replaced.map(({ id }) => id);
  }
}
