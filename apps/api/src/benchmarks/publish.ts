import { and, asc, count, eq, gt, isNotNull, isNull } from "drizzle-orm";
import { Refusal } from "../base/errors.ts";
import type { Database } from "../database/database.ts";
import { runs } from "../database/tables/runs.ts";
import type { Origin, Published, StoredRun } from "../schemas/runs.ts";
import { requireRun } from "./pages/benchmarks.ts";
import { findRun, idOfCopy, storedParts, storePacked } from "./runs/store.ts";
import { CORRECTED, replacements, type Version } from "./runs/versions.ts";
import { setWithdrawal } from "./runs/withdraw.ts";
import type { TaskRunner } from "./scorer/scorer.ts";
import type { Admitted } from "./scorer/tasks.ts";
import { saveScore } from "./scores.ts";

/** Adds runs to a database and takes them off its pages, so that each run counts once. */
export class Publisher {
  constructor(
    private readonly database: Database,
    private readonly scorer: TaskRunner,
  ) {}

  async publish(file: Uint8Array | string, name: string, origin?: Origin): Promise<Published> {
    return this.store(await this.scorer.run("admit", () => ({ file, name, origin })));
  }

  /** A run appears with its scores, or not at all. */
  async store({ packed, scores, warnings, version }: Admitted): Promise<Published> {
    const { database } = this;
    const corrected = await this.copyToCorrect(packed.row, version);
    const { id, created } = await storePacked(database.db, packed, (insert) =>
      database.transaction(async ({ db }) => {
        const inserted = await insert(db);
        if (inserted) for (const score of scores) await saveScore(db, score);
        return inserted;
      }),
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
    const { withdrawn, series, startedAt } = await this.require(id);
    const { replacedBy } = withdrawn ?? {};
    if (replacedBy && !(await this.require(replacedBy)).withdrawn) {
      throw new Refusal(409, "run-replaced", `${replacedBy.slice(0, 16)} is the same run. Withdraw that one first.`);
    }
    await setWithdrawal(this.database, id, null);
    await this.settle({ series, startedMs: Date.parse(startedAt ?? "") });
    return this.require(id);
  }

  /** For runs that an earlier release stored twice, and for a publication that a crash cut short. */
  async settleAll(): Promise<void> {
    const moments = await this.database.db
      .select({ series: runs.series, startedMs: runs.startedMs })
      .from(runs)
      .where(and(isNotNull(runs.series), isNull(runs.withdrawn)))
      .groupBy(runs.series, runs.startedMs)
      .having(gt(count(), 1));
    for (const moment of moments) await this.settle(moment);
  }

  private require(id: string): Promise<StoredRun> {
    return requireRun({ find: (id) => findRun(this.database.db, id) }, id);
  }

  private versionOf(id: string): Promise<Version> {
    return this.scorer.run("version", async () => ({ id, parts: await storedParts(this.database.db, id) }));
  }

  /** A stored file with the same trials and a wrong summary. It gives up its fingerprint, so this one is no copy. */
  private async copyToCorrect(row: Admitted["packed"]["row"], { misstated }: Version): Promise<string | undefined> {
    const { db } = this.database;
    const copy = misstated ? undefined : await idOfCopy(db, row);
    if (!copy || copy === row.id || !(await this.versionOf(copy)).misstated) return undefined;
    await db.update(runs).set({ fingerprint: copy }).where(eq(runs.id, copy));
    return copy;
  }

  /** Leaves one file standing for each run that began at this moment, and gives the ids of the others. */
  private async settle({ series, startedMs }: { series?: string | null; startedMs: number }): Promise<string[]> {
    if (!series || !startedMs) return [];
    const standing = await this.database.db
      .select({ id: runs.id })
      .from(runs)
      .where(and(eq(runs.series, series), eq(runs.startedMs, startedMs), isNull(runs.withdrawn)))
      .orderBy(asc(runs.seq));
    if (standing.length < 2) return [];
    const versions: Version[] = [];
    for (const { id } of standing) versions.push(await this.versionOf(id));
    const replaced = replacements(versions);
    for (const { id, ...why } of replaced) await setWithdrawal(this.database, id, why);
    return replaced.map(({ id }) => id);
  }
}
