import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "../../../apps/api/src/index.ts";
import { findPostgres } from "../../../apps/api/test/support/postgres.ts";
import { startArena } from "../../../apps/api/test/support/process.ts";

export const OPERATOR_TOKEN = "a-token-for-the-samples-and-nothing-else";

/** Runs `work` against a server from source, which has no settings but those given. */
export async function withServer(env, work) {
  const settings = { PORT: "0", ARENA_RATE_LIMIT: "off", ARENA_OPERATOR_TOKEN: OPERATOR_TOKEN, ...env };
  const server = await startServer({ env: settings, logger: false });
  try {
    return await work(server.url);
  } finally {
    await server.close();
  }
}

export async function arena(args, cwd, env) {
  const { code, stderr } = await startArena(args, { cwd, env }).ended;
  if (code !== 0) throw new Error(`arena ${args.join(" ")} ended with ${code}:\n${stderr}`);
}

/** The embedded database opens only folders of its own major version of PostgreSQL. */
export const embeddedVersion = (dataDir) => readFileSync(join(dataDir, "database/PG_VERSION"), "utf8").trim();

/** Plain SQL, without the comments and settings that differ between versions of pg_dump. */
export async function dump(url) {
  const flags = ["--no-owner", "--no-privileges", "--inserts", "--dbname", url];
  const { stdout } = await promisify(execFile)(join(findPostgres(), "pg_dump"), flags, { maxBuffer: 2 ** 26 });
  const noise = /^(--( .*)?|\\(un)?restrict .*|SET \w*timeout = 0;)\n/gm;
  return stdout.replace(noise, "").replace(/\n{3,}/g, "\n\n");
}
