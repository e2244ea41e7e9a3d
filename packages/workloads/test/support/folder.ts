import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const manifest = { id: "sum", title: "Sum", description: "Adds.", verifier: { constants: { sum: 3 } } };

/** A folder of these files, with a space in its name, that is removed when the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "arena folder-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}

/** A small valid workload, with some files and manifest fields replaced. */
export function workloadFolder(files = {}, fields = {}) {
  const json = JSON.stringify({ ...manifest, ...fields });
  return folderOf({ "workload.json": json, "run.sh": "result sum=$((1 + 2))\n", ...files });
}
