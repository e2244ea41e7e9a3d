import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isLocked, takeLock } from "../src/internal/lock.ts";

function newFolder(name = "short") {
  const root = mkdtempSync(join(tmpdir(), "lock-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, name));
  return join(root, name);
}

/** What a holder that was killed leaves behind. */
function leaveSocket(cwd, name) {
  const script = `require("net").createServer().listen("${name}", () => process.kill(process.pid, 9))`;
  spawnSync(process.execPath, ["-e", script], { cwd });
}

test.each(["short", "long ".repeat(40)])("a lock has one holder at most, whatever its path's length", async (name) => {
  const folder = newFolder(name);
  const winners = (await Promise.all([1, 2, 3, 4].map(() => takeLock(folder)))).filter(Boolean);
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.();

  const release = await takeLock(folder);
  expect([await takeLock(folder), await isLocked(folder)]).toEqual([undefined, true]);
  await (await takeLock(folder, ".another-"))();
  await release();
  expect([readdirSync(folder), await isLocked(folder)]).toEqual([[], false]);
});

test("another process holds a lock for as long as it listens, under an earlier release's name too", async () => {
  const cwd = newFolder();
  const script = 'require("net").createServer().listen("0123456789ab", () => console.log("held"))';
  const holder = spawn(process.execPath, ["-e", script], { cwd });
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  expect(await takeLock(cwd)).toBeUndefined();
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(await isLocked(cwd)).toBe(false);
});

test("a killed holder's lock is free at once, and other files in its folder stay", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "notes.txt"), "");
  const release = await takeLock(folder);
  const [, name] = readdirSync(folder).sort((a, b) => a.length - b.length);
  await release();
  leaveSocket(folder, name);
  expect(readdirSync(folder)).toContain(name);
  await (await takeLock(folder))();
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test.each([
  ["on another machine", leaveSocket],
  ["on a file system without sockets", (folder, name) => writeFileSync(join(folder, name), "")],
])("a holder %s keeps the lock until its lease lapses", async (_, leave) => {
  const [folder, name] = [newFolder(), "0123456789ab-000000"];
  leave(folder, name);
  expect(await takeLock(folder)).toBeUndefined();
  utimesSync(join(folder, name), 0, 0);
  await (await takeLock(folder))();
  expect(readdirSync(folder)).toEqual([]);
});
