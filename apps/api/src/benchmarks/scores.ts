import type { ReportOptions, Rules } from "@arena/results";
import { RULES } from "@arena/results/internal";
import { and, asc, eq, gt, inArray, isNull, notExists } from "drizzle-orm";
import { buildId } from "../base/build-id.ts";
import type { Logger } from "../base/log.ts";
import type { Database, Db } from "../database/database.ts";
import { scores, series } from "../database/tables/benchmarks.ts";
import { runs } from "../database/tables/runs.ts";
import { variantName } from "./pages/variants.ts";
import { storedParts } from "./runs/store.ts";
import { SCORER_LIMITS, Scorer, Scorers, type TaskRunner } from "./scorer/scorer.ts";
import type { Score } from "./scorer/tasks.ts";

const UPLOAD_SCORERS = 2;

export async function saveScore(db: Db, score: Score): Promise<void> {
  const row = { ...score, version: buildId() };
  await db
    .insert(scores)
    .values(row)
    .onConflictDoUpdate({ target: [scores.run, scores.variant], set: row });
}

const isCurrent = (options: ReportOptions) =>
  and(eq(scores.variant, variantName(options)), eq(scores.version, buildId()));

/** Stored scores, with any that is missing worked out: a worker's run, another view, or an earlier release's. */
export class Scores {
  /** Apart, so that no visitor waits behind an upload. */
  readonly forUploads = new Scorers(UPLOAD_SCORERS);
  readonly forVisitors = new Scorer({ ...SCORER_LIMITS, niceness: 0 });
  private readonly underWay = new Map<string, Promise<Score>>();
  private readonly caughtUpTo = new Map<Rules, number>();

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {}

  /** One part of each run's score, in the order of `ids`. */
  async get<Part extends "report" | "digest" | "poolable">(
    part: Part,
    ids: string[],
    options: ReportOptions = {},
  ): Promise<Score[Part][]> {
    const column: (typeof scores)["report" | "digest" | "poolable"] = scores[part];
    const rows = await this.database.db
      .select({ run: scores.run, value: column })
      .from(scores)
      .where(and(inArray(scores.run, ids), isCurrent(options)));
    const stored = new Map(rows.map(({ run, value }) => [run, value as Score[Part]]));
    const values: Score[Part][] = [];
    for (const id of ids) values.push(stored.get(id) ?? (await this.forVisitor(id, options))[part]);
    return values;
  }

  /** Scores the runs that workers have stored, and any run's other rule sets, so that a visitor seldom has to wait. */
  async catchUp(stopping: AbortSignal): Promise<void> {
    const { db } = this.database;
    for (const rules of RULES) {
      const scored = db
        .select({ run: scores.run })
        .from(scores)
        .where(and(eq(scores.run, runs.id), isCurrent({ rules })));
      const missing = await db
        .select({ id: runs.id, seq: runs.seq, kind: series.kind })
        .from(runs)
        .innerJoin(series, eq(series.id, runs.series))
        .where(and(gt(runs.seq, this.caughtUpTo.get(rules) ?? 0), isNull(runs.withdrawn), notExists(scored)))
        .orderBy(asc(runs.seq));
      for (const { id, seq, kind } of missing) {
        if (stopping.aborted) return;
        // Moved on first, so that a run which cannot be scored does not hold up the rest.
        this.caughtUpTo.set(rules, seq);
        if (kind.rules.includes(rules)) await this.workOut(this.forUploads, id, { rules });
      }
    }
  }

  stop(): void {
    this.forUploads.stop();
    this.forVisitors.stop();
  }

  private forVisitor(id: string, options: ReportOptions): Promise<Score> {
    const key = `${id} ${variantName(options)}`;
    const score =
      this.underWay.get(key) ?? this.workOut(this.forVisitors, id, options).finally(() => this.underWay.delete(key));
    this.underWay.set(key, score);
    return score;
  }

  private async workOut(scorer: TaskRunner, id: string, options: ReportOptions): Promise<Score> {
    const { database } = this;
    const score = await scorer.run("score", async () => ({ id, parts: await storedParts(database.db, id), options }));
    try {
      database.assertRoom();
      await saveScore(database.db, score);
    } catch (err) {
      this.log.warn({ err }, "could not keep a run's score");
    }
    return score;
  }
}
