import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import createFolders from "../../../../examples/adapter/my-adapter.mjs";
import { ENV, passesKit } from "../support/host.ts";

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");
const root = mkdtempSync(join(tmpdir(), "arena-example-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

passesKit(() => createFolders({ root, env: ENV }), /^(files|pause|snapshot):/);

test("the example is under 60 lines, as its guide says", () => {
  const example = read("examples/adapter/my-adapter.mjs");
  expect(example.trimEnd().split("\n").length).toBeLessThan(60);
});
