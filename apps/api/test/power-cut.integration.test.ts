import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FileLedger, run } from "@arena/harness";
import { configSchema } from "@arena/harness/internal";
import { readRun, serializeRun } from "@arena/results";
import { expect, onTestFinished, test } from "vitest";
import { exportArchive, openRunStore, startServer } from "../src/index.ts";
import { loopDisk } from "./support/disk.ts";
import { measuredRun } from "./support/published.ts";
import { visitor } from "./support/visitor.ts";

async function serve(disk) {
  const env = { PORT: "0", ARENA_RATE_LIMIT: "off", ARENA_DATA_DIR: join(disk, "new/data") };
  const server = await startServer({ env, config: configSchema.parse({}), logger: false });
  onTestFinished(server.close);
  return server;
}

test("the embedded database keeps a first publication, every acknowledged vote and its export", async () => {
  const disk = loopDisk();
  const env = { ARENA_DATA_DIR: join(disk.path, "new/data") };
  const text = serializeRun(measuredRun());
  const store = await openRunStore({ env });
  const { run: published } = await store.publish(text);
  const afterPublishing = disk.powerCut();
  await store.close();

  const server = await serve(disk.path);
  const you = visitor(server.url);
  for (let i = 0; i < 20; i++) expect((await you.vote((await you.match()).id)).status).toBe(200);
  const afterVoting = disk.powerCut();
  await server.close();
  await exportArchive(join(disk.path, "backups/first"), { env });
  const afterStopping = disk.powerCut();

  for (const [copy, votes] of [
    [afterPublishing, 0],
    [afterVoting, 20],
    [afterStopping, 20],
  ]) {
    const again = await serve(copy);
    expect((await visitor(again.url).get(`/api/runs/${published.id}/raw`)).text).toBe(text);
    const { crowd } = (await visitor(again.url).get("/api/leaderboard")).body;
    expect(crowd.simulated.votes).toBe(votes);
    await again.close();
  }
  const { runs } = JSON.parse(readFileSync(join(afterStopping, "backups/first/arena-export.json"), "utf8"));
  expect(readFileSync(join(afterStopping, "backups/first", runs[0].file), "utf8")).toBe(text);
}, 300_000);

test("the ledger names a sandbox before it is made, and a journal and a finished run file keep their trials", async () => {
  const disk = loopDisk();
  const ledger = new FileLedger(join(disk.path, "new/data"));
  const [add, cuts] = [ledger.add.bind(ledger), []];
  ledger.add = async (entry) => {
    await add(entry);
    cuts.push({ key: entry.key, owner: entry.owner, copy: disk.powerCut() });
  };
  const request = { family: "tti", providers: ["local"], trials: 3, conditions: { concurrency: 1 } };
  const env = { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1" };
  const finished = await run(request, { env, ledger, out: join(disk.path, "runs/today/tti.json") });
  const runIn = (copy) => readRun(readFileSync(join(copy, "runs/today/tti.json")));

  expect(runIn(disk.powerCut())).toMatchObject({ status: "complete", trials: finished.trials });
  for (const { key, owner, copy } of cuts) {
    expect(readFileSync(join(copy, "new/data/ledger", `${encodeURIComponent(owner)}.jsonl`), "utf8")).toContain(key);
    expect(await new FileLedger(join(copy, "new/data")).installation()).toBe(await ledger.installation());
  }
  expect(runIn(cuts.at(-1).copy).trials).toEqual(finished.trials.slice(0, 2));
});
