import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { execute } from "../scripts/execute.ts";
import { configureWorkload, findWorkload } from "../src/index.ts";
import { folderOf } from "./support/folder.ts";

const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();
const registry = output("npm", "config", "get", "registry");

test.each(["python-import", "npm-install", "https-fetch", "next-build"])(
  "%s runs under a fresh home folder, verifies and leaves nothing",
  async (id) => {
    const workload = findWorkload(id);
    const home = folderOf();
    const run = await execute(workload, { ...process.env, HOME: home, npm_config_registry: registry });
    expect(workload.verify(run), run.stderr).toEqual({ verified: true });
    expect([...run.left, ...readdirSync(home)]).toEqual([]);
  },
);

test.each([
  ["https-fetch", /bytes=5/],
  ["npm-install", /exited with code/],
])("%s uses the registry that an override names, and rejects what a wrong one sends", async (id, reason) => {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.end("wrong");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const ARENA_NPM_REGISTRY = `http://127.0.0.1:${server.address().port}/mirror/`;

  const { workload } = configureWorkload(findWorkload(id), { ARENA_NPM_REGISTRY });
  const run = await execute(workload, { PATH: process.env.PATH, HOME: folderOf(), npm_config_fetch_retries: "0" });
  expect(workload.verify(run).reason).toMatch(reason);
  expect(run.left).toEqual([]);
  expect(paths).not.toEqual([]);
  for (const path of paths) expect(path).toMatch(/^\/mirror\/[^/]+\/-\/[^/]+\.tgz$/);
});

/** Runs python-import where the only python3 lacks the packages, and its pip runs `install` with $target set. */
function withBarePython(install) {
  const bin = folderOf({
    python3: `#!/bin/bash
if [ "$1" != -m ]; then exec /usr/bin/python3 -S "$@"; fi
while [ "$1" != --target ]; do shift || exit 9; done
target=$2; ${install}`,
  });
  for (const tool of ["bash", "mkdir", "mktemp", "rm", "ln"]) {
    symlinkSync(output("bash", "-c", `type -P ${tool}`), join(bin, tool));
  }
  return execute(findWorkload("python-import"), { PATH: bin });
}

test("python-import installs missing packages into the working folder, and uses them", async () => {
  const packages = output("/usr/bin/python3", "-c", "import pandas; print(pandas.__path__[0] + '/..')");
  const run = await withBarePython(`ln -s '${packages}' "$target"`);
  expect(findWorkload("python-import").verify(run), run.stderr).toEqual({ verified: true });
  expect(run.left).toEqual([".arena-python"]);
});

test("python-import's set-up gives the remedy when it cannot install them", async () => {
  const run = await withBarePython('mkdir "$target"; exit 1');
  expect(run).toMatchObject({ exitCode: 1, left: [], stderr: expect.stringContaining("Add them to the image") });
});
