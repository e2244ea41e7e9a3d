import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readManifest } from "../src/benchmarks/export/format.ts";
import { writeArchive } from "../src/benchmarks/export/write.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arena export-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ["../outside.json", /file/],
  ["runs/../../outside.json", /file/],
  ["runs/whole.json", /cut short/],
])("an export that sends only %s changes nothing", async (file, cause) => {
  const parent = scratch();
  await expect(writeArchive(join(parent, "export"), [{ file, text: "{}" }])).rejects.toThrow(cause);
  expect(readdirSync(parent, { recursive: true })).toEqual(["export"]);
});

test.each([
  [{ version: 3 }, /Upgrade/],
  [{ replays: [{ file: "../outside.json" }] }, /replays/],
  [{ votes: Array(2).fill({ file: "votes/live-0001.jsonl", count: 1 }) }, /twice/],
])("a manifest with %j is refused", async (fields, cause) => {
  const folder = scratch();
  const manifest = { format: "arena-export", version: 1, runs: [], votes: [], replays: [], ...fields };
  writeFileSync(join(folder, "arena-export.json"), JSON.stringify(manifest));
  await expect(readManifest(folder)).rejects.toThrow(cause);
});
