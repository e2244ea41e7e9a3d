// Runs the CLI from a checkout, after building whatever is out of date. Only the CLI writes to stdout.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const cli = join(root, "apps/cli/dist/arena.js");

if (!existsSync(cli)) console.error("Building Arena, which takes up to a minute the first time.");
const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const build = spawnSync(process.execPath, [turbo, "run", "build:js", "--output-logs=errors-only"], {
  cwd: root,
  encoding: "utf8",
  env: {
    ...process.env,
    PATH: [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
  },
});
if (build.status !== 0) {
  console.error(`${build.stdout}${build.stderr}\nThe build failed. Run pnpm install, then pnpm build.`);
  process.exit(2);
}

// pnpm runs scripts from the repository's root, but paths are meant from where the command was typed.
if (process.env.npm_lifecycle_event && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(cli).href);
