import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Tests import other packages from source, so only those that start the `arena` command need a build. */
const conditions = ["@arena/source", "node"];
const folders = "{packages/*,apps/*,scripts}/test/**";
const commands = "apps/cli/test/*.test.ts";
const adapters = "packages/adapters/test/**/*.test.ts";
const others = ["**/node_modules/**", "**/*.{integration,reference}.test.*"];
/** Quick tests share a worker's modules, since importing them afresh for each file takes as long as the tests do. */
const quick = { testTimeout: 60_000, hookTimeout: 120_000, isolate: false };

function project(name: string, suffix: string, test: object) {
  return {
    resolve: { conditions },
    ssr: { resolve: { conditions } },
    test: { name, include: [`${folders}/*${suffix}.test.{ts,tsx}`], experimental: { fsModuleCache: true }, ...test },
  };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("unit", "", { ...quick, exclude: [...others, commands, adapters] }),
      // These load vendors' SDKs behind a guard on the process's connections, so each file gets a process of its own.
      project("adapters", "", { ...quick, include: [adapters], exclude: others, isolate: true }),
      project("cli", "", {
        ...quick,
        include: [commands],
        exclude: others,
        env: { ARENA_TEST_CLI: fileURLToPath(new URL("node_modules/.cache/arena-cli/arena.mjs", import.meta.url)) },
        globalSetup: "scripts/test/support/build-cli.mjs",
      }),
      project("integration", ".integration", { testTimeout: 240_000, hookTimeout: 300_000 }),
      project("reference", ".reference", { testTimeout: 240_000 }),
    ],
  },
});
