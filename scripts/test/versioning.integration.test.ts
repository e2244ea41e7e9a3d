import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inc } from "semver";
import { afterAll, expect, test } from "vitest";
import { publishedPackages, readManifest } from "../release/manifests.ts";
import { bin, copyCheckout, root, scratch, sh } from "./support/shell.ts";

const copy = scratch("versioning");
afterAll(() => rmSync(copy, { recursive: true, force: true }));

test("under another scope the workspace still installs and runs, and a changeset moves every version", async () => {
  const { name, version } = readManifest("apps/cli");
  const script = (file, ...args) => sh(bin("tsx"), [join(root, "scripts/release", file), ...args], copy);
  await copyCheckout(copy);
  const mentions = () => sh("git", ["grep", "-lF", `${name.split("/")[0]}/`, "--", ":!contracts/samples"], copy);
  expect(await mentions()).toContain("pnpm-lock.yaml");
  await script("rename-scope.ts", "@rehearsal");
  await expect(mentions()).rejects.toThrow();
  await sh(bin("pnpm"), ["install", "--frozen-lockfile", "--offline"], copy);

  // A major change outranks whatever other changesets are waiting.
  writeFileSync(join(copy, ".changeset/one.md"), '---\n"@rehearsal/scoring": major\n---\n\nA rehearsed change.\n');
  await sh("node_modules/.bin/changeset", ["version"], copy);
  await script("sync-root.ts");
  const next = inc(version, "major");
  for (const folder of [".", ...publishedPackages().map(({ folder }) => folder)]) {
    expect(readManifest(join(copy, folder)).version, folder).toBe(next);
  }
  expect(readFileSync(join(copy, "packages/scoring/CHANGELOG.md"), "utf8")).toContain("A rehearsed change.");

  const arena = (...args) =>
    sh("node", ["--conditions=@rehearsal/source", "--import", "tsx", "apps/cli/src/main.ts", ...args], copy);
  expect(await arena("--version")).toBe(`${next}\n`);
  expect(JSON.parse(await arena("leaderboard", "--json")).standings).not.toEqual([]);
});
