import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

const TAG = "v1.0.0";
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

/** A tagged commit of 64 files and any `files`, with a later commit on the branch so that a clone of the wrong one shows. */
function createRepository(folder, files) {
  const identity = ["-c", "user.name=Arena", "-c", "user.email=arena@example.invalid"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8" }).trim();
  git("init", "--quiet");
  mkdirSync(join(folder, "src"));
  for (let i = 0; i < 64; i++) writeFileSync(join(folder, "src", `${i}.txt`), `file ${i}\n`.repeat(100));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git("add", ".");
  git("commit", "--quiet", "--message", "Release");
  git("tag", "--annotate", "--message", "Release", TAG);
  git("commit", "--quiet", "--allow-empty", "--message", "Later work");
  return git("rev-parse", `${TAG}^{commit}`);
}

/**
 * Serves a new repository on loopback over git's smart HTTP protocol, which a shallow clone needs.
 * `env` holds the overrides that point the git-clone workload at it. Clone from a child process that is not waited
 * for synchronously, since the server runs in this one.
 */
export async function startGitServer(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "arena-git-"));
  const commit = createRepository(folder, files);
  const requests = [];

  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    if (!request.url.startsWith("/repository.git/")) return response.writeHead(404).end();
    const advertise = request.method === "GET";
    response.setHeader("content-type", `application/x-git-upload-pack-${advertise ? "advertisement" : "result"}`);
    if (advertise) response.write("001e# service=git-upload-pack\n0000");
    const git = spawn("git", ["upload-pack", "--stateless-rpc", ...(advertise ? ["--advertise-refs"] : []), folder], {
      env: { ...env, GIT_PROTOCOL: request.headers["git-protocol"] ?? "" },
      stdio: ["pipe", "pipe", "ignore"],
    });
    request.pipe(git.stdin).on("error", () => response.destroy());
    git.stdout.pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://127.0.0.1:${server.address().port}/repository.git`;
  return {
    env: { ARENA_GIT_URL: url, ARENA_GIT_TAG: TAG, ARENA_GIT_COMMIT: commit },
    requests,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
