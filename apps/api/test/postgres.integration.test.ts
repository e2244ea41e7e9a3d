import { once } from "node:events";
import { run } from "@arena/harness";
import { afterAll, expect, test } from "vitest";
import { openDatabase } from "../src/database/open.ts";
import { openRunStore, startServer, startWorker } from "../src/index.ts";
import { sweepDatabase } from "../src/internal.ts";
import { TableLedger } from "../src/worker/ledger.ts";
import { Presence } from "../src/worker/presence.ts";
import { sharedSuite, slowSuite } from "./suite/index.ts";
import { startPostgres } from "./support/postgres.ts";
import { useSite } from "./support/site.ts";
import { visitor } from "./support/visitor.ts";

let postgres;
afterAll(() => postgres?.stop());
const site = useSite(async () => {
  postgres = await startPostgres();
  return { DATABASE_URL: postgres.url };
});
sharedSuite(site);
slowSuite(site);

test("instances that start together on an empty database agree on its tables and its secret", async () => {
  const env = { ...site.env, DATABASE_URL: await postgres.createDatabase("together") };
  const servers = await Promise.all([1, 2, 3].map(() => startServer({ env, logger: false })));
  const you = visitor(servers[0].url);
  const { id } = await you.match();
  const votes = await Promise.all(servers.map(({ url }) => you.post(`${url}/api/matches/${id}/vote`, { choice: "a" })));
  await Promise.all(servers.map(({ close }) => close()));
  expect(votes.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test("with no worker, a sweep clears the ledger table of ended runs' entries, and makes no tables", async () => {
  const ledger = new TableLedger(site.services.database.db, { worker: "w", local: true, persist: (query) => query() });
  // The run's entry is never removed, as if it had been killed.
  ledger.remove = async () => {};
  ledger.release = async () => {};
  const race = { family: "race", providers: ["local"], parameters: { workload: "cold-start" } };
  const { id } = await run(race, { env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1" }, ledger });
  const env = { PATH: process.env.PATH, DATABASE_URL: postgres.url };
  expect(await sweepDatabase({ env })).toEqual([]);

  await site.sql("update ledger_entries set lease_until = null");
  expect(await sweepDatabase({ env, dryRun: true })).toMatchObject([{ runId: id, result: "gone" }]);
  expect(await sweepDatabase({ env })).toMatchObject([{ runId: id, result: "gone" }]);
  expect(await site.sql("select key from ledger_entries")).toEqual([]);

  const url = await postgres.createDatabase("stranger");
  expect(await sweepDatabase({ env: { DATABASE_URL: url } })).toEqual([]);
  expect(await postgres.query("select 1 from pg_tables where schemaname = 'public'", [], url)).toEqual([]);
});

test.each([
  ["tables", "create table ledger_entries (amount int)"],
  ["schema", "create schema shop; create table shop.orders (id int)"],
])("a database with another application's %s is left alone", async (name, create) => {
  const env = { ...site.env, DATABASE_URL: await postgres.createDatabase(`other_${name}`) };
  const query = (text) => postgres.query(text, [], env.DATABASE_URL);
  await query(create);
  const before = await query("select relname from pg_class order by 1");
  for (const open of [startServer, openRunStore, startWorker]) {
    await expect(open({ env: { ...env, ARENA_LOCAL_EXEC: "1" }, logger: false })).rejects.toThrow(
      /another application's tables \(such as (ledger_entries|shop\.orders)\).*nothing was written/,
    );
  }
  expect(await sweepDatabase({ env })).toEqual([]);
  expect(await query("select relname from pg_class order by 1")).toEqual(before);
});

test("an extension's tables are nobody's, and commits wait for the disk whatever the database's default", async () => {
  const databaseUrl = await postgres.createDatabase("hosted");
  await postgres.query("create extension pg_stat_statements", [], databaseUrl);
  await postgres.query("alter database hosted set synchronous_commit = off");
  const database = await openDatabase({ databaseUrl }, site.services.log);
  const { rows } = await database.executeSql("show synchronous_commit").finally(database.close);
  expect(rows).toEqual([{ synchronous_commit: "on" }]);
});

test("a worker that never manages to renew its lease stops measuring", async () => {
  const { database, settings } = site.services;
  const assertRoom = () => {
    throw new Error("No renewal gets through.");
  };
  const backend = {
    ...site.services,
    database: { ...database, assertRoom },
    settings: { ...settings, leaseSeconds: 1 },
  };
  const presence = await Presence.announce(backend, "cut-off", []);
  await once(presence.held(), "abort", { signal: AbortSignal.timeout(30_000) });
  await presence.leave();
  expect(site.log.join()).toContain("lease has lapsed");
});

test("a port in use is refused with the remedy", async () => {
  const env = { ...site.env, PORT: new URL(site.url).port };
  await expect(startServer({ env, logger: false })).rejects.toThrow(/the port is in use\. Set PORT/);
});

test("while the database is down the server says so, and afterwards it goes on", async () => {
  const you = visitor(site.url);
  const { id } = await you.match();
  await postgres.crash();
  for (const answer of [await you.vote(id), await you.get("/healthz")]) {
    expect(answer.body).toMatchObject({ status: 503, code: "database-unreachable" });
  }
  const env = { ...site.env, DATABASE_URL: postgres.url.replace("@", ":hunter2@") };
  const { message } = await startServer({ env, logger: false }).catch((error) => error);
  expect(message).toMatch(/^Cannot connect to the PostgreSQL server in DATABASE_URL/);
  expect(message).not.toContain("hunter2");
  await postgres.start();
  expect((await you.vote(id)).status).toBe(200);
});
