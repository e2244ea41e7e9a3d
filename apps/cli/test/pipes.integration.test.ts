/** Node's module loader can be upset by a `stat` of a pipe or socket, and charts are loaded last. Only the built command shows it. */
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, scratch } from "./support/cli.ts";

test("a page is drawn from a pipe, beside a .env that is a pipe too", async () => {
  const cwd = scratch();
  execFileSync("mkfifo", ["times.csv", ".env"], { cwd });
  spawn("bash", ["-c", "printf 'provider,ms\\na,1\\nb,3\\n' > times.csv"], { cwd, timeout: 60_000 });
  const { code, stdout, stderr } = await arena(["score", "times.csv", "--format", "html"], { cwd });
  expect([code, stdout.includes("<svg")], stderr).toEqual([0, true]);
});

test("an evaluation writes its page in a folder whose path is too long for its lock's socket", async () => {
  const cwd = join(scratch(), "long".repeat(20));
  mkdirSync(cwd);
  const args = "evaluate --providers e2b,daytona --workloads hash-chain --out choice.html --json".split(" ");
  const { code, stderr } = await arena(args, { cwd });
  expect([code, existsSync(join(cwd, "choice.html"))], stderr).toEqual([0, true]);
});
