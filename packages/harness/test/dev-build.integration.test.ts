import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { report } from "@arena/results";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPodman } from "../../adapters/test/support/podman.ts";
import { startGitServer } from "../../workloads/test/support/git-server.ts";
import { run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";

/** Bun's own npm package holds the same program as its release archive. */
const ARCHIVES = `set -euo pipefail
case $(uname -m) in aarch64) arch=aarch64 ;; *) arch=x64 ;; esac
npm pack --silent "@oven/bun-linux-$arch@1.3.14" >/dev/null
tar -xzf oven-bun-*.tgz && zip -q -0 -j bun.zip package/bin/bun
mkdir -p node/bin && cp "$1" node/bin/node && tar -c node | gzip -1 >node.tar.gz`;

/** Node is here for its libraries, which Bun needs too. The one that is downloaded comes first on PATH. */
const PROGRAMS = "apt-get dpkg curl git unzip tar gzip sync chmod ln node git-remote-http".split(" ");
/** With this machine's package list and no sources, apt really runs, and finds every package installed. */
const PATHS = ["/var/lib/dpkg/status", "/usr/share/dpkg", "/usr/lib/apt/methods"];
const FOLDERS = [
  "/var/cache/apt/archives/partial",
  "/var/lib/apt/lists/partial",
  "/var/log/apt",
  "/etc/apt/preferences.d",
];
const FILES = {
  "package.json": JSON.stringify({ name: "small", scripts: { typecheck: "bun build index.ts --outfile /dev/null" } }),
  "index.ts": "export const answer: number = 42;\n",
};

let folder, podman, git, files;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "arena-dev-build-"));
  execFileSync("bash", ["-c", ARCHIVES, "bash", process.execPath], { cwd: folder });
  podman = startPodman({ programs: PROGRAMS, paths: PATHS, folders: FOLDERS });
  git = await startGitServer(FILES);
  files = createServer(({ url }, response) => createReadStream(join(folder, basename(url))).pipe(response));
  await once(files.listen(0, "127.0.0.1"), "listening");
});
afterAll(async () => {
  files?.close();
  await git?.close();
  podman?.stop();
  rmSync(folder, { recursive: true, force: true });
});

function devBuild(changes = {}) {
  const origin = `http://127.0.0.1:${files.address().port}`;
  const parameters = {
    nodeVersion: process.versions.node,
    nodeUrl: `${origin}/{version}/{arch}/node.tar.gz`,
    bunUrl: `${origin}/bun.zip`,
    repositoryUrl: git.env.ARENA_GIT_URL,
    commit: git.env.ARENA_GIT_COMMIT,
    ...changes,
  };
  const config = configSchema.parse({ providers: { container: { options: podman.options } } });
  const options = { config, dataDir: join(folder, "data"), env: { ...process.env, ARENA_LOCAL_EXEC: "1" } };
  const conditions = { vcpu: 1, memoryGiB: 2 };
  return run({ family: "dev-build", providers: ["container"], trials: 1, parameters, conditions }, options);
}

test("all seven phases really run in a container, and the overrides mark the run", async () => {
  const record = await devBuild();
  const [trial] = record.trials;
  expect(trial.failure).toBeUndefined();
  const { totalMs, ...phases } = trial.metrics;
  expect(Object.values(phases).filter((ms) => ms > 0)).toHaveLength(7);
  expect(totalMs).toBeCloseTo(
    Object.values(phases).reduce((sum, ms) => sum + ms),
    1,
  );
  expect(record.nonStandard).toContainEqual(expect.stringContaining("repositoryUrl"));
  expect(report(record)).toMatchObject({ mode: "local", standings: [{ successRate: 1 }] });
});

test("an archive of the wrong Bun fails at its phase", async () => {
  const [trial] = (await devBuild({ bunVersion: "1.0.0" })).trials;
  expect(trial.failure).toMatchObject({ step: "unpack-bun", outputTail: expect.stringContaining("gave 1.3.14") });
  expect(Object.keys(trial.completedPhases)).toHaveLength(3);
});
