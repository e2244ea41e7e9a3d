import { basename, join } from "node:path";
import { InputError, readRun } from "@arena/results";
import { checkShape, parseJson } from "@arena/results/internal";
import { ServerError } from "../../base/errors.ts";
import { randomId, sha256 } from "../../base/ids.ts";
import { type Database, type Db, type DbSession, lock } from "../../database/database.ts";
import { matches } from "../../database/tables/matches.ts";
import { runs } from "../../database/tables/runs.ts";
import { votes } from "../../database/tables/votes.ts";
import { namedRace } from "../../matches/named.ts";
import { appendVotes } from "../../matches/votes/log.ts";
import { matchSchema } from "../../schemas/index.ts";
import { Publisher } from "../publish.ts";
import { inThisProcess } from "../scorer/scorer.ts";
import { storedText, tasks } from "../scorer/tasks.ts";
import { type ArchiveCounts, countsOf, type Manifest, readManifest, readPart, voteLineSchema } from "./format.ts";

const VOTES_A_QUERY = 2000;

async function textOf(folder: string, file: string): Promise<{ name: string; text: string }> {
  const name = join(folder, file);
  return { name, text: storedText(await readPart(folder, file), name) };
}

/** Runs that the export lists may be there already, from a restore that was cut short. */
async function assertEmpty(db: Db, manifest: Manifest): Promise<void> {
  const listed = new Set(manifest.runs.map(({ id }) => id));
  const foreign = (await db.select({ id: runs.id }).from(runs)).some(({ id }) => !listed.has(id));
  if (foreign || (await db.select({ seq: votes.seq }).from(votes).limit(1)).length > 0) {
    throw new ServerError(
      "This server already holds votes or other runs. Restore into a new ARENA_DATA_DIR or an empty database, " +
        "or add only the runs with `arena publish`.",
    );
  }
}

async function restoreRun(database: Database, folder: string, listed: Manifest["runs"][number]) {
  const { file, id, storedAt, origin, withdrawn } = listed;
  const { name, text } = await textOf(folder, file);
  // An editor may have added or removed blank space at either end.
  const original = [text, text.trim(), `${text.trim()}\n`].find((candidate) => sha256(candidate) === id);
  if (original === undefined) {
    throw new InputError(
      `${name} has changed since it was exported: its SHA-256 is not its id. Put the original back.`,
    );
  }
  const admitted = await tasks.admit({ file: original, name });
  Object.assign(admitted.packed.row, { storedAt: new Date(storedAt), origin, withdrawn });
  await new Publisher(database, inThisProcess).store(admitted);
}

async function restoreVotes(session: DbSession, folder: string, { file, count }: Manifest["votes"][number]) {
  const { name, text } = await textOf(folder, file);
  const entries = text.split("\n").flatMap((json, i) => {
    if (!json.trim()) return [];
    const line = i + 1;
    const { winner, day, ...vote } = checkShape(
      voteLineSchema,
      parseJson(json, { name, line }),
      `${name}, line ${line}`,
    );
    if (vote.a === vote.b) throw new InputError(`${name}, line ${line}: both sides are the same provider.`);
    return [{ ...vote, choice: winner, createdAt: new Date(day), matchId: `${basename(file)}:${line}` }];
  });
  if (entries.length !== count) {
    throw new InputError(`${name} holds ${entries.length} votes, and ${count} were exported. Put the original back.`);
  }
  for (let at = 0; at < count; at += VOTES_A_QUERY) await appendVotes(session, entries.slice(at, at + VOTES_A_QUERY));
}

/** A replay is kept as a finished match, under a new id that no link names. */
async function restoreReplay({ db }: DbSession, folder: string, { file }: Manifest["replays"][number]) {
  const { name, text } = await textOf(folder, file);
  const run = readRun(text, { name });
  if (run.family !== "race") throw new InputError(`${name} is not a race. Put the original back.`);
  const race = namedRace(run);
  const about = checkShape(matchSchema.pick({ mode: true, workload: true, conditions: true }), race, name);
  const replayToken = basename(file, ".json");
  await db.insert(matches).values({ ...about, id: randomId(), status: "finished", race, run: text, replayToken });
}

/** Runs go in one by one, and the votes and replays in one transaction after them, so a failed restore can be repeated. */
export async function restoreInto(database: Database, folder: string): Promise<ArchiveCounts> {
  const manifest = await readManifest(folder);
  await assertEmpty(database.db, manifest);
  for (const run of manifest.runs) {
    database.assertRoom();
    await restoreRun(database, folder, run);
  }
  await database.transaction(async (session) => {
    await lock(session, "votes");
    await assertEmpty(session.db, manifest);
    for (const part of manifest.votes) {
      database.assertRoom();
      await restoreVotes(session, folder, part);
    }
    for (const replay of manifest.replays) await restoreReplay(session, folder, replay);
  });
  return countsOf(manifest);
}
