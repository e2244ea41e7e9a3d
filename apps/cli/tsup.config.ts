import { readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const LEADERBOARD = "src/commands/simulator/leaderboard.ts";
const zodLicence = readFileSync("../../packages/results/node_modules/zod/LICENSE", "utf8");

const common: Options = { format: "esm", target: "node20" };

export default defineConfig([
  {
    ...common,
    entry: { arena: "src/main.ts" },
    clean: ["!leaderboard.js"],
    esbuildPlugins: [
      {
        name: "leaderboard-apart",
        setup: (build) =>
          build.onResolve({ filter: /^\.\/leaderboard\.ts$/ }, () => ({ path: "./leaderboard.js", external: true })),
      },
    ],
  },
  // Finding and linking a hundred library modules takes as long as the leaderboard itself, so it is built as one file.
  // seedrandom stays outside it, which is why this package depends on it.
  {
    ...common,
    entry: { leaderboard: LEADERBOARD },
    splitting: false,
    noExternal: ["@arena/engine", "@arena/results", "@arena/scoring"],
    banner: { js: `/*! This file holds a copy of zod.\n\n${zodLicence}*/` },
    esbuildOptions(options) {
      options.conditions = ["@arena/source"];
    },
  },
]);
