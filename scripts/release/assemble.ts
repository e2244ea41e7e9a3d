/**
 * Builds the root package's `dist` inside the folder given: every published package, laid out as an install from a
 * registry would be. Each finds the files beside it and the packages above it, a user's SDKs included.
 */
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import build from "../build.mjs";
import { publishedPackages } from "./manifests.ts";

const dist = resolve(process.argv[2] ?? ".", "dist");

build();

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist, { recursive: true });
for (const { folder, manifest } of publishedPackages()) {
  for (const name of ["package.json", "LICENSE", ...(manifest.files ?? [])]) {
    cpSync(join(folder, name), join(dist, "node_modules", manifest.name, name), { recursive: true });
  }
  if (manifest.bin?.arena) {
    const launcher = `#!/usr/bin/env node\nimport "./${join("node_modules", manifest.name, manifest.bin.arena)}";\n`;
    writeFileSync(join(dist, "arena.js"), launcher, { mode: 0o755 });
  }
}
