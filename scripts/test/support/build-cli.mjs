import { join } from "node:path";
import { build } from "tsup";
import { root } from "./shell.ts";

/**
 * The quick tests start a CLI that is bundled straight from source, which takes a second where building each package takes
 * twenty. The integration tests start the built one.
 */
export default async function setUp(project) {
  await build({
    config: false,
    entry: { arena: join(root, "apps/cli/src/main.ts") },
    outDir: join(project.config.env.ARENA_TEST_CLI, ".."),
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "node20",
    clean: true,
    silent: true,
    // The root package has every outside dependency. zod is copied in, since loading its many files slows each start.
    external: [/^(?!@arena\/)[@\w]/],
    noExternal: [/^zod/],
    esbuildOptions(options) {
      options.conditions = ["@arena/source"];
    },
  });
}
