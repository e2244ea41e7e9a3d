import { StringDecoder } from "node:string_decoder";
import { setImmediate as breathe } from "node:timers/promises";
import { and, asc, eq, gt, isNotNull, isNull } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { matches } from "../../database/tables/matches.ts";
import { runs } from "../../database/tables/runs.ts";
import { votes } from "../../database/tables/votes.ts";
import { MATCH_MODES, type MatchMode } from "../../schemas/index.ts";
import { describeRun, fileNameOf, rawOf } from "../runs/store.ts";
import { type ExportPiece, MANIFEST, type Manifest, type VoteLine } from "./format.ts";

const PAGE = 1000;
const VOTES_A_FILE = 100 * PAGE;

async function* pages<Row, Key>(first: Key, keyOf: (row: Row) => Key, read: (after: Key) => Promise<Row[]>) {
  for (let rows = await read(first); rows.length > 0; rows = await read(keyOf(rows.at(-1) as Row))) {
    yield rows;
    await breathe();
  }
}

async function* runPieces(db: Db, listed: Manifest["runs"]): AsyncGenerator<ExportPiece> {
  const read = (after: number) => db.select().from(runs).where(gt(runs.seq, after)).orderBy(asc(runs.seq)).limit(PAGE);
  for await (const page of pages(0, ({ seq }: typeof runs.$inferSelect) => seq, read)) {
    for (const run of page.map(describeRun)) {
      const file = `runs/${fileNameOf(run)}`;
      const decoder = new StringDecoder();
      for await (const bytes of rawOf(db, run.id)) yield { file, text: decoder.write(bytes) };
      listed.push({ file, id: run.id, storedAt: run.storedAt, origin: run.origin, withdrawn: run.withdrawn });
    }
  }
}

/**
 * The votes behind one set of ratings, in the order that Elo took them. A voter becomes a number and a time becomes
 * a day. The match is left out: beside the sides' names, its id would unblind its link.
 */
async function* votePieces(
  db: Db,
  mode: MatchMode,
  counted: boolean,
  listed: Manifest["votes"],
): AsyncGenerator<ExportPiece> {
  const group = counted ? mode : `${mode}-uncounted`;
  const read = (after: number) =>
    db
      .select()
      .from(votes)
      .where(and(gt(votes.seq, after), eq(votes.mode, mode), eq(votes.counted, counted)))
      .orderBy(asc(votes.seq))
      .limit(PAGE);
  const numbers = new Map<string, number>();
  let [files, entry] = [0, { file: "", count: VOTES_A_FILE }];
  for await (const page of pages(0, ({ seq }: typeof votes.$inferSelect) => seq, read)) {
    let text = "";
    for (const { a, b, choice: winner, voter, workload, createdAt } of page) {
      if (entry.count === VOTES_A_FILE) {
        if (text) yield { file: entry.file, text };
        [entry, text] = [{ file: `votes/${group}-${String(++files).padStart(4, "0")}.jsonl`, count: 0 }, ""];
        listed.push(entry);
      }
      if (!numbers.has(voter)) numbers.set(voter, numbers.size + 1);
      const day = createdAt.toISOString().slice(0, 10);
      const line: VoteLine = { a, b, winner, voter: `${group}-${numbers.get(voter)}`, mode, workload, counted, day };
      text += `${JSON.stringify(line)}\n`;
      entry.count++;
    }
    yield { file: entry.file, text };
  }
}

/** Measured races that a vote has revealed. Nobody holds a link to any other, and it is still blind. */
async function* replayPieces(db: Db, listed: Manifest["replays"]): AsyncGenerator<ExportPiece> {
  const revealed = and(isNotNull(matches.run), isNotNull(matches.race), isNull(matches.expiresAt));
  const read = (after: string) =>
    db
      .select({ token: matches.replayToken, run: matches.run })
      .from(matches)
      .where(and(revealed, gt(matches.replayToken, after)))
      .orderBy(asc(matches.replayToken))
      .limit(100);
  for await (const page of pages("", ({ token }: { token: string; run: string | null }) => token, read)) {
    for (const { token, run } of page) {
      const file = `replays/${token}.json`;
      yield { file, text: run ?? "" };
      listed.push({ file });
    }
  }
  listed.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** Everything public that a server holds. The same data always gives the same bytes. */
export async function* archivePieces(db: Db): AsyncGenerator<ExportPiece> {
  const manifest: Manifest = { format: "arena-export", version: 1, runs: [], votes: [], replays: [] };
  yield* runPieces(db, manifest.runs);
  if (manifest.runs.some(({ withdrawn }) => withdrawn)) manifest.version = 2;
  for (const mode of MATCH_MODES) {
    for (const counted of [true, false]) yield* votePieces(db, mode, counted, manifest.votes);
  }
  yield* replayPieces(db, manifest.replays);
  yield { file: MANIFEST, text: `${JSON.stringify(manifest, null, 2)}\n` };
}
