import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";

/** A real repository, served by git's own HTTP backend on loopback. */
export async function startRepository(folder) {
  const work = join(folder, "lab", "results.git");
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: work, env });
  mkdirSync(work, { recursive: true });
  git("init", "--quiet");

  const server = createServer((request, response) => {
    const [PATH_INFO, QUERY_STRING = ""] = request.url.split("?");
    const { "content-type": CONTENT_TYPE = "", "content-encoding": HTTP_CONTENT_ENCODING = "" } = request.headers;
    const cgi = { PATH_INFO, QUERY_STRING, CONTENT_TYPE, HTTP_CONTENT_ENCODING, REQUEST_METHOD: request.method };
    const backend = spawn("git", ["http-backend"], {
      env: { ...env, ...cgi, GIT_PROJECT_ROOT: folder, GIT_HTTP_EXPORT_ALL: "1" },
    });
    request.pipe(backend.stdin.on("error", () => {}));
    backend.stdout.toArray().then((chunks) => {
      const answer = Buffer.concat(chunks);
      const end = answer.indexOf("\r\n\r\n");
      const { Status = "200", ...headers } = Object.fromEntries(
        String(answer.subarray(0, end))
          .split("\r\n")
          .map((line) => line.split(": ")),
      );
      response.writeHead(Number.parseInt(Status, 10), headers).end(answer.subarray(end + 4));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    work,
    url: `http://127.0.0.1:${server.address().port}/lab/results.git`,
    commit(files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(work, path)), { recursive: true });
        writeFileSync(join(work, path), text);
      }
      git("add", "--all");
      git("commit", "--quiet", "--message", "Add results");
      return String(git("rev-parse", "HEAD")).trim();
    },
    stop: () => server.close().closeAllConnections(),
  };
}
