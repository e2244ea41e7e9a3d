import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serializeRun } from "@arena/results";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "./support/postgres.ts";
import { BUILT, startArena } from "./support/process.ts";
import { measuredRun, TOKEN } from "./support/published.ts";

test("the built commands publish to a server, export it while it runs and restore it elsewhere", async () => {
  const postgres = await startPostgres();
  const cwd = mkdtempSync(join(tmpdir(), "arena publish-"));
  const standing = { ARENA_OPERATOR_TOKEN: TOKEN, DATABASE_URL: postgres.url };
  const start = (args, env) => startArena(args, { cwd, command: BUILT, env: { ...standing, ...env } });
  const arena = (args, env) => start(args, env).ended;
  const server = start(["serve"]);
  onTestFinished(async () => {
    await server.kill();
    await postgres.stop();
    rmSync(cwd, { recursive: true });
  });
  const url = await server.url();
  mkdirSync(join(cwd, "runs"));
  const text = serializeRun(measuredRun());
  for (const [name, content] of Object.entries({ a: "{", b: text, c: text })) {
    writeFileSync(join(cwd, "runs", `${name}.json`), content);
  }

  expect(await arena(["publish", "runs", "--to", url], { ARENA_OPERATOR_TOKEN: "wrong" })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("ARENA_OPERATOR_TOKEN"),
  });
  expect(await arena(["publish", "runs", "--to", url])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining(`1 new, 1 already there, 1 refused.\n${url}/benchmarks/tti`),
    stderr: expect.stringMatching(/^runs\/a.json: .*line 1/),
  });
  expect(await (await fetch(`${url}/api/benchmarks/tti/chart.svg`)).text()).toMatch(/^<svg/);

  const done = (stdout) => ({ code: 0, stdout: `${stdout}\n`, stderr: "" });
  expect(await arena(["export", "out", "--from", url])).toEqual(done("Exported 1 run, 0 votes and 0 replays to out."));
  const elsewhere = { DATABASE_URL: await postgres.createDatabase("elsewhere") };
  for (const command of ["restore", "export"]) {
    expect(await arena([command, "out", "--json"], elsewhere)).toEqual(done('{"runs":1,"votes":0,"replays":0}'));
  }
});
