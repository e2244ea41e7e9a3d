import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const main = process.env.ARENA_TEST_CLI ?? fileURLToPath(new URL("../../dist/arena.js", import.meta.url));

/** An empty folder, with a space in its name, that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arena test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built CLI, with none of the developer's keys or settings. */
export function startArena(args, { env = {}, cwd = scratch() } = {}) {
  const child = spawn(process.execPath, [main, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ARENA_DATA_DIR: join(cwd, "data"), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = new Promise((done) => child.on("close", (code) => done({ code, ...output })));
  return { child, output, ended };
}

export function arena(args, options = {}) {
  return startArena(args, options).ended;
}
