import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";

/** The folder that holds initdb and pg_ctl: on PATH, or where Debian keeps them. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return folders.find((folder) => ["initdb", "pg_ctl"].every((program) => existsSync(join(folder, program))));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real PostgreSQL server on loopback, in a folder of its own. It will not run as root, so root lends it a user. */
export async function startPostgres() {
  const bin = findPostgres();
  if (!bin)
    throw new Error("PostgreSQL is missing. Install it: apt-get install postgresql, or brew install postgresql.");
  const asRoot = process.getuid?.() === 0;
  const folder = mkdtempSync(join(tmpdir(), "arena-postgres-"));
  const data = join(folder, "data");
  const execute = (command, args) => promisify(execFile)(command, args, { cwd: folder });
  const run = (program, ...args) =>
    asRoot
      ? execute(existsSync("/sbin/runuser") ? "/sbin/runuser" : "runuser", [
          "-u",
          "postgres",
          "--",
          join(bin, program),
          ...args,
        ])
      : execute(join(bin, program), args);
  if (asRoot) {
    chmodSync(folder, 0o755);
    await execute("chown", ["postgres", folder]);
  }

  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "-D", data, "-w", "-l", join(folder, "log"), "-o", options, "start");
  const crash = () => run("pg_ctl", "-D", data, "-w", "-m", "immediate", "stop");
  await run("initdb", "-D", data, "-U", "arena", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();

  const urlOf = (name) => `postgres://arena@127.0.0.1:${port}/${name}`;
  async function query(text, values = [], url = urlOf("postgres")) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }
  return {
    url: urlOf("postgres"),
    query,
    /** Stops at once with no checkpoint, as a crash would. `start` brings it back. */
    crash,
    start,
    async createDatabase(name) {
      await query(`create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
