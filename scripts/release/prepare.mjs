// The root's `prepare` script, which builds the `arena` command for `npm install git+URL`.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// pnpm runs this script too, and npm runs it twice. Only a tree that npm alone has installed needs the work.
if (process.env.npm_config_user_agent?.startsWith("npm/") && !existsSync("node_modules/.pnpm")) {
  // npm hands its flags down. Under its --force, pnpm would fetch every package again, for every platform.
  const unwanted = /^(NODE_ENV|npm_config_(force|global|production|omit|include))$/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !unwanted.test(name)));
  const node = (...args) => execFileSync(process.execPath, args, { env, stdio: ["ignore", 2, 2] });

  // pnpm replaces node_modules, so it runs from a copy outside.
  const pnpm = mkdtempSync(join(tmpdir(), "arena-pnpm-"));
  try {
    cpSync("node_modules/pnpm", pnpm, { recursive: true });
    rmSync("node_modules", { recursive: true });
    node(join(pnpm, "bin/pnpm.cjs"), "install", "--frozen-lockfile", "--ignore-scripts");
  } finally {
    rmSync(pnpm, { recursive: true, force: true });
  }
  node("--import", "tsx", "scripts/release/assemble.ts", ".");
}
