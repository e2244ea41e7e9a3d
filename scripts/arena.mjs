// Runs the CLI from a checkout, after building whatever is out of date. Only the CLI writes to stdout.
import { existsSync } from "node:fs";
import build from "./build.mjs";

const cli = new URL("../apps/cli/dist/arena.js", import.meta.url);

if (!existsSync(cli)) console.error("Building Arena, which takes up to a minute the first time.");
try {
  build();
} catch (error) {
  console.error(error.message);
  process.exit(2);
}

// pnpm runs scripts from the repository's root, but paths are meant from where the command was typed.
if (process.env.npm_lifecycle_event && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(cli.href);
