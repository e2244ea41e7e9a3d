import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

const main = fileURLToPath(new URL("../../src/main.ts", import.meta.url));
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** An empty folder, with a space in its name, that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arena test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the CLI from source, with none of the developer's keys or settings. */
export function startArena(args, { env = {}, cwd = scratch() } = {}) {
  const child = spawn(process.execPath, ["--conditions=@arena/source", "--import", tsx, main, ...args], {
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
