import { afterAll, expect, test } from "vitest";
import { startServer } from "../src/index.ts";
import { sharedSuite } from "./suite/index.ts";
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

test("instances that start together on an empty database agree on its tables and its secret", async () => {
  const env = { ...site.env, DATABASE_URL: await postgres.createDatabase("together") };
  const servers = await Promise.all([1, 2, 3].map(() => startServer({ env, logger: false })));
  const you = visitor(servers[0].url);
  const { id } = await you.match();
  const votes = await Promise.all(servers.map(({ url }) => you.post(`${url}/api/matches/${id}/vote`, { choice: "a" })));
  await Promise.all(servers.map(({ close }) => close()));
  expect(votes.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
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
