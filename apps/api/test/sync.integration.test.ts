import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { configSchema } from "@arena/harness/internal";
import { serializeRun } from "@arena/results";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { sourcesToSync, syncFolder, syncResults } from "../src/index.ts";
import { openServer } from "../src/server.ts";
import { startPostgres } from "./support/postgres.ts";
import { BUILT, startArena } from "./support/process.ts";
import { measuredRun, TOKEN, unfinished } from "./support/published.ts";
import { startRepository } from "./support/repository.ts";
import { visitor } from "./support/visitor.ts";

const cwd = mkdtempSync(join(tmpdir(), "arena sync-"));
const start = (args, env) => startArena(args, { cwd, command: BUILT, env: { ARENA_EXAMPLES: "off", ...env } });
const arena = (args, env) => start(args, env).ended;
const days = [0, 1, 2].map((day) => measuredRun({ day }));
let repository;

beforeAll(async () => {
  repository = await startRepository(cwd);
  // No test may fall back on the public repositories.
  const sync = { defaults: false, sources: [{ url: repository.url, name: "The Lab", licence: "MIT" }] };
  writeFileSync(join(cwd, "arena.config.json"), JSON.stringify({ sync }));
  writeFileSync(join(cwd, "outside.json"), serializeRun(measuredRun({ day: 50 })));
  repository.commit({
    LICENSE: "The lab's licence text",
    "package.json": "{}",
    "results/0.json": serializeRun(days[0]),
    "results/1 é.json": serializeRun(unfinished(days[1])),
    "results/broken.json": '{"results": [',
    "results/index.json": '{"runs": []}',
    "results/latest.json": serializeRun(days[0]),
  });
  symlinkSync(join(cwd, "outside.json"), join(repository.work, "results/link.json"));
  repository.commit({});
});

afterAll(() => {
  repository?.stop();
  rmSync(cwd, { recursive: true, force: true });
});

test("the default sources give way to the configuration, and a URL stands alone", () => {
  const names = (...given) => sourcesToSync(...given).map(({ name, url }) => name ?? url);
  expect(names({ sources: [{ url: "mine" }] })).toEqual(["ComputeSDK", "StarSling", "mine"]);
  expect(names({ defaults: false })).toEqual([]);
  expect(names({}, `${sourcesToSync()[1].url}.git`)).toEqual(["StarSling"]);
});

test("into a folder: credited, past bad files, and only once", async () => {
  const first = await arena(["sync", "--out", "kept"]);
  expect(first).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/warning: The Lab: results\/broken\.json.*line 1/),
  });
  expect(first.stdout).toContain("MIT licence): 2 new, 0 already there, 1 unreadable, 1 other file with no results.");
  expect(readdirSync(join(cwd, "kept/the-lab/results"))).toEqual(["0.json", "1 é.json"]);
  expect(readFileSync(join(cwd, "kept/the-lab/SOURCE.txt"), "utf8")).toMatch(/The Lab.*MIT.*licence text/s);
  expect(JSON.parse(readFileSync(join(cwd, "kept/the-lab/results/0.json"), "utf8"))).toMatchObject({
    mode: "imported",
    source: { name: "The Lab" },
  });
  expect(JSON.parse((await arena(["sync", "--out", "kept", "--json"])).stdout)).toMatchObject({ added: 0, known: 2 });
  expect(existsSync(join(cwd, ".arena/database"))).toBe(false);
});

test("a repository that gives nothing is an error that keeps its password to itself", async () => {
  const absent = repository.url.replace("//", "//me:hunter2@").replace("results.git", "absent.git");
  for (const [args, cause] of [
    [[absent], /Cannot sync lab\/absent.*not found/],
    [[repository.url, "--ref", "nowhere"], /couldn't find remote ref nowhere/],
    [[repository.url, "--path", "result"], /holds no results that Arena can read under result/],
  ]) {
    const { code, stdout, stderr } = await arena(["sync", ...args, "--out", "none"]);
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringMatching(cause)]);
    expect(stderr).not.toContain("hunter2");
  }
});

test("a source that has dropped its results says so, and a commit brings them back", async () => {
  const moved = await startRepository(join(cwd, "moved"));
  onTestFinished(moved.stop);
  const commit = moved.commit({ "results/0.json": serializeRun(days[0]) });
  rmSync(join(moved.work, "results"), { recursive: true });
  const head = moved.commit({ "package.json": "{}" });
  async function sync(ref) {
    const options = { dataDir: join(cwd, "moved/data") };
    for await (const synced of syncResults([{ url: moved.url, ref }], syncFolder(join(cwd, `at-${ref}`)), options))
      return synced;
  }

  expect((await sync()).error).toMatch(new RegExp(`no results.*${head.slice(0, 12)}.*an earlier commit`));
  for (const ref of [commit, commit.slice(0, 8)]) expect(await sync(ref)).toMatchObject({ commit, added: 1 });
  expect((await sync("0".repeat(40))).error).toMatch(/has no commit 0{40}/);
  moved.commit({ "results/0.json": '{"format": "arena-run", "version": 99}' });
  expect((await sync()).error).toMatch(/1 file could not be read, such as results\/0\.json/);
  moved.stop();
  expect(await sync(commit)).toMatchObject({ commit, known: 1 });
  expect(sourcesToSync()[0]).toMatchObject({ name: "ComputeSDK", ref: expect.stringMatching(/^[0-9a-f]{40}$/) });
});

test("into this machine's database, before its server starts and while it runs, with no token", async () => {
  expect(await arena(["export", "out"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("There is no database in"),
  });
  expect([existsSync(join(cwd, ".arena/database")), existsSync(join(cwd, "out"))]).toEqual([false, false]);
  expect((await arena(["sync"])).stdout).toContain("2 new");

  const server = start(["serve"]);
  onTestFinished(() => server.kill());
  const url = await server.url();
  const page = async () => (await visitor(url).get("/api/benchmarks/tti")).body;
  repository.commit({ "results/1 é.json": serializeRun(days[1]), "results/2.json": serializeRun(days[2]) });
  expect((await arena(["sync"])).stdout).toMatch(new RegExp(`2 new, 1 already there.*\n${url}/benchmarks\n`));
  const { series, shown } = await page();
  expect(series).toMatchObject([{ mode: "imported", runs: 3, source: { name: "The Lab", licence: "MIT" } }]);
  expect(shown.run.origin).toMatchObject({ name: "The Lab", url: repository.url.replace(".git", "") });

  expect((await arena(["withdraw", shown.run.id.slice(0, 8), "--reason", "Measured during an outage."])).code).toBe(0);
  expect((await arena(["sync"])).stdout).toContain("0 new, 3 already there");
  // The server's pages offer this command. Its own token goes to no other address.
  for (const own of [url, `${url.replace("127.0.0.1", "localhost")}/`]) {
    expect((await arena(["sync", "--to", own])).stdout).toContain("0 new, 3 already there");
  }
  expect((await arena(["sync", "--to", repository.url])).stderr).toContain("Set ARENA_OPERATOR_TOKEN");
  expect((await page()).shown.pooled.runs).toBe(2);
  expect((await arena(["export", "out"])).stdout).toContain("Exported 4 runs");
  expect((await arena(["site", "out", "--out", "site"])).stdout).toContain("from 2 runs");
  expect((await arena(["publish", "out"])).stdout).toContain("0 new, 2 already there");
  expect((await arena(["withdraw", shown.run.id, "--undo"])).stdout).toContain("counts again");
  expect((await fetch(`${url}/api/export`)).status).toBe(403);
  expect(server.output.stderr).toContain("nowhere to send a correction");
});

test("a server syncs on its schedule, and takes a sync from elsewhere with its token", async () => {
  const postgres = await startPostgres();
  const env = {
    PORT: "0",
    DATABASE_URL: postgres.url,
    ARENA_DATA_DIR: join(cwd, "served"),
    ARENA_OPERATOR_TOKEN: TOKEN,
  };
  const config = configSchema.parse({
    sync: { defaults: false, sources: [{ url: repository.url }], cron: "0 0 1 1 *" },
  });
  const log = [];
  const { url, close } = await openServer({ env, config, logger: { write: (line) => log.push(line) } });
  onTestFinished(() => close().then(postgres.stop));
  expect(existsSync(join(cwd, "served/sources"))).toBe(false);

  // Its turn is queued as its cron line would queue it.
  expect(
    await postgres.query("insert into pgboss.job (name) select name from pgboss.schedule returning name"),
  ).toHaveLength(1);
  await vi.waitFor(() => expect(log.join("")).toMatch(/"source":"lab\/results".*"added":3/), { timeout: 120_000 });
  expect((await arena(["sync", "--to", url], { ARENA_OPERATOR_TOKEN: TOKEN })).stdout).toContain(
    "0 new, 3 already there",
  );
});
