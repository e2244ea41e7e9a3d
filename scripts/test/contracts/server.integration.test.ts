import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startPostgres } from "../../../apps/api/test/support/postgres.ts";
import { visitor } from "../../../apps/api/test/support/visitor.ts";
import { scratch } from "../support/shell.ts";
import { lostRoutes, OPENAPI, read } from "./reports.ts";
import { filesUnder, sampleSets } from "./samples.ts";
import { arena, embeddedVersion, withServer } from "./server.ts";

const work = scratch("contracts");
let postgres;
let databases = 0;
const emptyDatabase = async () => ({
  DATABASE_URL: await postgres.createDatabase(`sample${databases++}`),
  ARENA_DATA_DIR: work,
});
const expectedOf = (folder) => JSON.parse(read(join(folder, "database/expected.json")));

beforeAll(async () => {
  postgres = await startPostgres();
});

afterAll(async () => {
  await postgres?.stop();
  rmSync(work, { recursive: true, force: true });
});

test("every promised route is still there, and the embedded database can open every version's folder", async () => {
  const dataDir = join(work, "embedded");
  const { body } = await withServer({ ARENA_DATA_DIR: dataDir }, (url) => visitor(url).get("/api/openapi.json"));
  expect(read(OPENAPI)).toContain("/api/matches");
  expect(lostRoutes(body)).toEqual([]);
  for (const { folder } of sampleSets()) expect(embeddedVersion(dataDir)).toBe(expectedOf(folder).embeddedVersion);
});

/** Restores the dump, after `damage` if any, and holds this version's server to what that version answered. */
async function expectDatabase(folder, damage = "") {
  const env = await emptyDatabase();
  await postgres.query(`${read(join(folder, "database/dump.sql"))}${damage}`, [], env.DATABASE_URL);
  const { cookie, answers } = expectedOf(folder);
  await withServer(env, async (url) => {
    const you = visitor(url, { cookie });
    for (const [path, answer] of Object.entries(answers)) {
      // A replay is run again by this version, which says so.
      if (path.startsWith("/api/replays/")) delete answer.versions.arena;
      expect((await you.get(path)).body, path).toMatchObject(answer);
    }
    expect((await you.vote((await you.match()).id)).status).toBe(200);
  });
  const counts = "select count(*)::int as votes from votes";
  expect(await postgres.query(counts, [], env.DATABASE_URL)).toMatchObject([{ votes: 3 }]);
}

describe.each(sampleSets())("what the server of $version kept", ({ folder }) => {
  test("its database upgrades, answers as it did, knows its voter and takes a vote", () => expectDatabase(folder));

  test("its export restores, and exports again with nothing lost", async () => {
    const [env, again] = [await emptyDatabase(), join(work, `export${databases}`)];
    await arena(["restore", join(folder, "export")], work, env);
    await arena(["export", again], work, env);
    expect(filesUnder(again)).toMatchObject(filesUnder(join(folder, "export")));
  });
});

test("a database that had lost its runs would fail", () =>
  expect(expectDatabase(sampleSets()[0].folder, "truncate public.runs cascade;")).rejects.toThrow("/api/runs"));
