import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createBubblewrap } from "../../src/sandbox/bubblewrap/index.ts";
import { createContainer } from "../../src/sandbox/container/index.ts";
import { createGvisor } from "../../src/sandbox/gvisor/index.ts";
import { processTable } from "../../src/sandbox/host/process-table.ts";
import { findProgram } from "../../src/sandbox/host/requirements.ts";
import { abandon, call, ENV, launch, newClaim, SPEC, scratch, WAIT } from "../support/host.ts";
import { startPodman } from "../support/podman.ts";

const engine = startPodman();
afterAll(() => engine.stop());

async function serve() {
  const requests = [];
  const server = createServer((request, response) => requests.push(request.url) && response.end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { requests, port: server.address().port };
}

/** Asks each host for `/HOST`, with nothing but Bash. */
const fetchFrom = (hosts, port) =>
  hosts
    .map((host) => `(exec 3<>/dev/tcp/${host}/${port} && printf 'GET /${host} HTTP/1.0\\r\\n\\r\\n' >&3 && cat <&3)`)
    .join("; ");

/** A PATH with the isolators' programs, and only these of the network helpers. */
function pathWith(...helpers) {
  const folder = scratch();
  for (const name of ["bwrap", "runsc", "nsenter", "setpriv", "unshare", "sh", "sleep", ...helpers]) {
    symlinkSync(findProgram(name, ENV), join(folder, name));
  }
  return folder;
}

const routes = "while read -r _ to _; do [ $to = 00000000 ] && echo routed; done </proc/net/route";
const ofSandbox = async (id) => (await processTable()).filter(({ text }) => text.includes(id));

test.each([
  ["bubblewrap", "slirp4netns", createBubblewrap],
  ["bubblewrap", "pasta", createBubblewrap],
  ["gvisor", "slirp4netns", createGvisor],
  ["gvisor", "pasta", createGvisor],
  ["container", "slirp4netns", () => createContainer({ ...engine.options, env: ENV })],
])("%s with %s has a way out, and none to the host's loopback", async (_, helper, create) => {
  const adapter = create({ env: { ...ENV, PATH: pathWith(helper) } });
  const sandbox = await launch(adapter, { network: true });
  const service = await serve();
  // slirp4netns answers its name for the host itself. With pasta, that address would be some other machine's.
  const hosts = ["127.0.0.1", "localhost", "0.0.0.0", ...(helper === "slirp4netns" ? ["10.0.2.2"] : [])];
  await sandbox.run(fetchFrom(hosts, service.port));
  expect(service.requests).toEqual([]);
  expect((await sandbox.run(routes)).stdout).toContain("routed");

  await adapter.destroy(sandbox.id, call());
  await vi.waitFor(async () => expect(await ofSandbox(sandbox.id)).toEqual([]), WAIT);
});

describe.each([
  ["bubblewrap", createBubblewrap],
  ["gvisor", createGvisor],
])("%s", (id, create) => {
  test("lets npm reach the user's registry on loopback, and no other port", async () => {
    const [registry, other] = [await serve(), await serve()];
    const adapter = create({ env: { ...ENV, npm_config_registry: `http://localhost:${registry.port}/` } });
    const { run } = await launch(adapter, { network: true });
    expect((await run(`npm ping && { ${fetchFrom(["127.0.0.1"], other.port)}; true; }`)).exitCode).toBe(0);
    expect([registry.requests[0], other.requests]).toEqual([expect.stringContaining("/-/ping"), []]);
  });

  test("goes offline with neither helper, and says so", async () => {
    const adapter = create({ env: { ...ENV, PATH: pathWith() } });
    const service = await serve();
    await (await launch(adapter, { network: true })).run(fetchFrom(["127.0.0.1"], service.port));
    expect(service.requests).toEqual([]);
    expect(adapter.networkLimit({ ...SPEC, network: true })).toMatch(/offline.*slirp4netns or passt/);
    expect([adapter.networkLimit(SPEC), create({ env: ENV }).networkLimit({ ...SPEC, network: true })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("its network ends when Arena is killed", async () => {
    const claim = newClaim();
    await abandon({ id, claim, script: "true", spec: { ...SPEC, network: true } });
    const adapter = create({ env: ENV });
    const [left] = await adapter.find(claim, call());
    onTestFinished(() => adapter.destroy(left, call()));
    await vi.waitFor(async () => expect(await ofSandbox(`ARENA_SANDBOX=${left}`)).toEqual([]), WAIT);
  });
});
