import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { migrate } from "../src/database/migrate.ts";
import { startServer } from "../src/index.ts";
import { sharedSuite } from "./suite/index.ts";
import { useSite } from "./support/site.ts";
import { visitor } from "./support/visitor.ts";

const site = useSite(() => ({}));
sharedSuite(site);

test("a folder or an embedded database that is another application's is left alone", async () => {
  const app = join(site.folder, "app");
  mkdirSync(join(app, "database/seeds"), { recursive: true });
  await expect(startServer({ env: { ARENA_DATA_DIR: app }, logger: false })).rejects.toThrow(/holds other files/);
  expect(readdirSync(app, { recursive: true })).toEqual(["database", "database/seeds"]);

  await site.sql("alter table arena_migrations rename to app_migrations");
  await expect(migrate(site.services.database)).rejects.toThrow(/ARENA_DATA_DIR holds another application's tables/);
  await site.sql("alter table app_migrations rename to arena_migrations");
});

test("a second server on the folder is refused, and the first goes on", async () => {
  const second = startServer({ env: site.env, logger: false });
  await expect(second).rejects.toMatchObject({
    code: "ARENA_SERVER",
    message: expect.stringMatching(/Another Arena process.*DATABASE_URL/),
  });
  expect((await visitor(site.url).get("/healthz")).status).toBe(200);
});
