import { defineConfig } from "vitest/config";

/** Tests import other packages from source, so they need no build. */
const conditions = ["@arena/source", "node"];
const folders = "{packages/*,apps/*,scripts}/test/**";

function project(name: string, suffix: string, test: object) {
  return {
    resolve: { conditions },
    ssr: { resolve: { conditions } },
    test: { name, include: [`${folders}/*${suffix}.test.{ts,tsx}`], ...test },
  };
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("unit", "", {
        exclude: ["**/node_modules/**", "**/*.{integration,reference}.test.*"],
        testTimeout: 60_000,
        hookTimeout: 120_000,
      }),
      project("integration", ".integration", { testTimeout: 240_000, hookTimeout: 300_000 }),
      project("reference", ".reference", { testTimeout: 240_000 }),
    ],
  },
});
