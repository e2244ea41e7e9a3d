import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configSchema } from "@arena/harness/internal";
import { elo } from "@arena/scoring";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { readSettings } from "../../src/base/settings.ts";
import { buildApp } from "../../src/http/app.ts";
import { loadVoters } from "../../src/http/voters.ts";
import { openServer } from "../../src/server.ts";

export const PAGE =
  '<!doctype html><title>A dashboard</title><meta property="og:description" content="Of sandboxes" />';

/** One server for a file's tests. `storage` gives the variables that choose its database. */
export function useSite(storage) {
  const folder = mkdtempSync(join(tmpdir(), "arena site-"));
  const dashboardDir = join(folder, "dashboard");
  mkdirSync(join(dashboardDir, "assets"), { recursive: true });
  writeFileSync(join(dashboardDir, "index.html"), PAGE);
  writeFileSync(join(dashboardDir, "assets", "app-1a2b.js"), "export {};");

  const site = {
    folder,
    log: [],
    async open() {
      const logger = { write: (line) => site.log.push(line) };
      Object.assign(site, await openServer({ env: site.env, config: configSchema.parse({}), dashboardDir, logger }));
    },
    sql: async (text, values) => (await site.services.database.executeSql(text, values)).rows,
    /** The URL of another instance on the same database, with other settings. It lasts for one test. */
    async variant(env, replaced = {}) {
      const settings = readSettings({ ...site.env, ...env });
      const voters = await loadVoters(site.services.database.db, settings);
      const app = await buildApp({ ...site.services, settings, voters, ...replaced }, dashboardDir);
      onTestFinished(() => {
        app.server.closeAllConnections();
        return app.close();
      });
      return app.listen({ host: "127.0.0.1", port: 0 });
    },
  };
  beforeAll(async () => {
    site.env = {
      PORT: "0",
      ARENA_EXAMPLES: "off",
      ARENA_RATE_LIMIT: "off",
      ARENA_DATA_DIR: join(folder, "data"),
      ...(await storage()),
    };
    await site.open();
  });
  afterAll(async () => {
    await site.close?.();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}

/** Checks, to the last bit, that every mode's stored ratings are what replaying the log gives. */
export async function expectEloToReplay(sql) {
  for (const mode of ["simulated", "live", "local"]) {
    const log = await sql("select a, b, choice as winner from votes where counted and mode = $1 order by seq", [mode]);
    const stored = await sql("select provider as name, elo as rating, votes from ratings where mode = $1", [mode]);
    const byName = (rows) => rows.toSorted((a, b) => a.name.localeCompare(b.name));
    expect(byName(stored)).toEqual(byName(elo(log).ratings));
  }
}
