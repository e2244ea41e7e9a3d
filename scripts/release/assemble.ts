/**
 * Builds the root package's `dist` inside the folder given: every published package, laid out as an install from a
 * registry would be. Each finds the files beside it and the packages above it, a user's SDKs included.
 */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { publishedPackages } from "./manifests.ts";

const dist = resolve(process.argv[2] ?? ".", "dist");

execFileSync("turbo", ["run", "build:js", "--output-logs=errors-only"], {
  stdio: "inherit",
  env: {
    ...process.env,
    PATH: [resolve("node_modules/.bin"), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  },
});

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
