import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { arena, scratch } from "./support/cli.ts";

const example = (name) => fileURLToPath(new URL(`../../../examples/replay/${name}`, import.meta.url));
const env = { ARENA_LOCAL_EXEC: "1" };
const replay = (flags, options) => arena(["bench", "replay", "--repo", example("repo"), ...flags], { env, ...options });

test("a repository's own tests are timed, and the report says where the time went", async () => {
  const cwd = scratch();
  const flags = ["--providers", "local", "--trials", "1", "--setup", "true", "--command", "node --test test/count.mjs"];
  const { code, stdout } = await replay([...flags, "--out", "run.json"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Where the time went\n.*Start-up +Upload +Set-up +Commands +Overhead +In all/);
  expect(readFileSync(join(cwd, "run.json"), "utf8")).not.toContain("count.mjs");
});

test("a failing command exits 1, and shows itself and the end of its output", async () => {
  const { code, stdout, stderr } = await replay([
    "--providers",
    "local",
    "--command",
    "echo it $((6*7)); exit 3",
    "--json",
  ]);
  expect([code, JSON.parse(stdout).standings[0].outcomes.excused]).toEqual([1, 3]);
  expect(stderr).toMatch(/Step 1 exited 3, not 0\.\n +\$ echo it .*\n +it 42/);
});

test("a dry run lists the files, the steps and the skipped calls", async () => {
  const live = { ARENA_LIVE: "1", E2B_API_KEY: "e2b_0", E2B_API_URL: "http://127.0.0.1:9" };
  const { code, stdout } = await replay(["--providers", "e2b", "--trace", example("trace.jsonl"), "--dry-run"], {
    env: live,
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Would send 4 files[\s\S]*src\/count\.mjs[\s\S]*7 steps[\s\S]*must exit 1[\s\S]*7 of 8 calls[\s\S]*1 TodoWrite/,
  );
});

test("a suite holds a replay, with paths from its own file, and the bare executor refuses its trace", async () => {
  const folder = scratch();
  const suite = { family: "replay", providers: ["local"], replay: { trace: "steps.txt" } };
  writeFileSync(join(folder, "steps.txt"), "ls\n");
  writeFileSync(join(folder, "config.json"), JSON.stringify({ suites: { ours: [suite] } }));
  const { code, stderr } = await arena(["suite", "ours", "--config", join(folder, "config.json")], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining("unconfined")]);
});
