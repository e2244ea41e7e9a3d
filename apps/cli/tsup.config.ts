import { readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

/** Finding and linking a hundred library modules takes as long as these commands' own work, so each is built as one file. */
const WHOLE = { leaderboard: "src/commands/simulator/leaderboard.ts", score: "src/commands/files/score.ts" };
const zodLicence = readFileSync("../../packages/results/node_modules/zod/LICENSE", "utf8");

const common: Options = { format: "esm", target: "node20" };

export default defineConfig([
  {
    ...common,
    entry: { arena: "src/main.ts" },
    clean: Object.keys(WHOLE).map((name) => `!${name}.js`),
    esbuildPlugins: [
      {
        name: "whole-commands-apart",
        setup: (build) =>
          build.onResolve({ filter: new RegExp(`^\\./(${Object.keys(WHOLE).join("|")})\\.ts$`) }, ({ path }) => ({
            path: path.replace(/ts$/, "js"),
            external: true,
          })),
      },
    ],
  },
  // The libraries' other dependencies stay outside, which is why this package depends on some of them too.
  {
    ...common,
    entry: WHOLE,
    splitting: false,
    noExternal: [/^@arena\/(engine|results|scoring)(?!\/charts)/, "string-width"],
    banner: { js: `/*! This file holds a copy of zod.\n\n${zodLicence}*/` },
    esbuildOptions(options) {
      options.conditions = ["@arena/source"];
      options.alias = { "string-width": "./src/terminal/string-width.ts" };
    },
  },
]);
