import { expect, onTestFinished, test, vi } from "vitest";
import { migrate } from "../../src/database/migrate.ts";
import { startArena } from "../support/process.ts";
import { expectEloToReplay } from "../support/site.ts";
import { visitor } from "../support/visitor.ts";

export function lifecycleTests(site) {
  test("a database from a newer version is refused", async () => {
    await site.sql("insert into arena_migrations (name) values ('9999_future')");
    await expect(migrate(site.services.database)).rejects.toThrow(/newer Arena.*9999_future/);
    await site.sql("delete from arena_migrations where name = '9999_future'");
  });

  test("every acknowledged vote, and every cookie, survives kill -9", async () => {
    await site.close();
    const server = startArena(["serve"], { env: site.env, cwd: site.folder });
    onTestFinished(() => server.kill());
    const url = await server.url();

    const acknowledged = [];
    const voting = Array.from({ length: 4 }, async () => {
      const you = visitor(url);
      for (;;) {
        const { id } = await you.match();
        if ((await you.vote(id)).status === 200) acknowledged.push({ id, cookie: you.cookie });
      }
    });
    const cut = Promise.allSettled(voting);
    await vi.waitUntil(() => acknowledged.length >= 30, { timeout: 50_000, interval: 5 });
    const { stdout, stderr } = await server.kill();
    await cut;
    expect(stdout).toBe(`${url}\n`);
    expect(JSON.parse(stderr.split("\n").find((line) => line.includes("/api/matches"))).req).toEqual({
      method: "POST",
      url: "/api/matches",
    });

    await site.open();
    for (const { id, cookie } of acknowledged) {
      expect((await visitor(site.url, { cookie }).vote(id)).body.code).toBe("already-voted");
    }
    await expectEloToReplay(site.sql);
  }, 180_000);
}
