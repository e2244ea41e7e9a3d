import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createBubblewrap } from "../../src/sandbox/bubblewrap/index.ts";
import { createContainer } from "../../src/sandbox/container/index.ts";
import { createGvisor } from "../../src/sandbox/gvisor/index.ts";
import { abandon, call, ENV, launch, newClaim, passesKit, SPEC, scratch, WAIT } from "../support/host.ts";
import { startPodman } from "../support/podman.ts";

const engine = startPodman();
afterAll(() => engine.stop());

const bubblewrap = { id: "bubblewrap", create: createBubblewrap, options: {}, burst: 100 };
const gvisor = { id: "gvisor", create: createGvisor, options: {}, burst: 10 };
const container = { id: "container", create: createContainer, options: engine.options, burst: 10 };

describe.each([bubblewrap, gvisor, container])("$id", ({ id, create, options, burst }) => {
  const fresh = (env = {}) => create({ ...options, env: { ...ENV, ...env } });
  describe("conformance", () => passesKit(fresh, id === "bubblewrap" ? undefined : null));

  test("shows neither the home folder nor a key", async () => {
    const HOME = scratch();
    writeFileSync(join(HOME, "ca.pem"), "certificate");
    const env = { HOME, E2B_API_KEY: "secret", NODE_EXTRA_CA_CERTS: join(HOME, "ca.pem") };
    const { run } = await launch(fresh(env), { network: true });
    const script = `cat "$NODE_EXTRA_CA_CERTS"; env | grep secret
      for path in "$A" "$B"/* "$B"/.[!.]* "$C" /etc/shadow; do [ -e "$path" ] && echo "$path"; done`;
    expect((await run(script, { env: { A: HOME, B: homedir(), C: process.cwd() } })).stdout).toBe("certificate");
  });

  test("reaches the host's network only when asked", async () => {
    const server = createServer((socket) => socket.end("hello"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const script = `cat < /dev/tcp/127.0.0.1/${server.address().port}`;
    const shared = await launch(fresh(), { network: true, hostLoopback: true });
    expect(await shared.run(script)).toMatchObject({ stdout: "hello" });
    expect(await (await launch(fresh())).run(script)).toMatchObject({ exitCode: 1, stdout: "" });
  });

  test("kills a cancelled command inside, and takes a long script", async () => {
    const { run } = await launch(fresh());
    const controller = new AbortController();
    const running = run("env -i sleep 300 & echo $! > pid; wait", { signal: controller.signal }).catch(() => {});
    const probe = async () => (await run('kill -0 "$(cat pid)"')).exitCode;
    await vi.waitFor(async () => expect(await probe()).toBe(0), WAIT);
    controller.abort();
    await running;
    await vi.waitFor(async () => expect(await probe()).toBe(1), WAIT);
    expect((await run(`# ${"x".repeat(300_000)}\necho long`)).stdout).toBe("long\n");
  });

  test("a file call follows a link inside the sandbox, never to this machine's files", async () => {
    const outside = join(scratch(), "outside");
    writeFileSync(outside, "untouched");
    const { run, files } = await launch(fresh());
    const link = (await run('ln -s "$TO" link && echo "$PWD/link"', { env: { TO: outside } })).stdout.trim();
    await expect(files.read(link, call())).rejects.toThrow(/No such file/);
    await expect(files.write(link, Buffer.from("changed"), call())).rejects.toThrow(/No such file/);
    expect(readFileSync(outside, "utf8")).toBe("untouched");
  });

  test("a write that fails says why every time", async () => {
    const { files } = await launch(fresh());
    const write = () => files.write("/proc/nowhere", Buffer.from("unread"), call()).catch(({ message }) => message);
    const messages = await Promise.all(Array.from({ length: 12 }, write));
    expect(messages).toEqual(Array(12).fill(expect.stringContaining("/proc/nowhere")));
  });

  test("ends at its lifetime, which is no exit code", async () => {
    const { run } = await launch(fresh(), { lifetimeMs: 2000 });
    await expect(run("sleep 200")).rejects.toMatchObject({ failureClass: "error" });
  });

  test("is destroyed from its claim after kill -9", async () => {
    const [claim, adapter] = [newClaim(), fresh()];
    expect(await abandon({ id, options, claim, script: "echo made" })).toBe("made\n");
    const found = await adapter.find(claim, call());
    expect(found).toHaveLength(1);
    await adapter.destroy(found[0], call());
    expect(await adapter.find(claim, call())).toEqual([]);
  });

  const size = Number(process.env.ARENA_TEST_BURST ?? burst);
  test(`runs ${size} at once`, async () => {
    const [adapter, installation] = [fresh(), newClaim().key];
    const claims = Array.from({ length: size }, () => newClaim(installation));
    const sandboxes = await Promise.all(claims.map((claim) => launch(adapter, {}, claim)));
    const results = await Promise.all(sandboxes.map(({ run }, index) => run(`echo ${index} >> n; cat n`)));
    expect(results.map(({ stdout }) => Number(stdout))).toEqual([...claims.keys()]);
    expect(await adapter.list(installation, call())).toHaveLength(size);
    await Promise.all(sandboxes.map((sandbox) => adapter.destroy(sandbox.id, call())));
    expect(await adapter.list(installation, call())).toEqual([]);
  });
});

describe.each([bubblewrap, gvisor])("$id on this machine's programs", ({ id, create }) => {
  test("has the catalog's tools, a read-only system and no enforced size", async () => {
    const sandbox = await launch(create({ env: ENV }));
    const tools = "node -v && npm -v && git --version && curl -V && python3 -c 'import numpy' && awk 'BEGIN {}'";
    expect(await sandbox.run(`${tools} && test ! -w /usr/bin`)).toMatchObject({ exitCode: 0, stderr: "" });
    expect((await sandbox.describe(call())).sizeEnforced).toBe(false);
  });

  test("shows a Node.js from the home folder, and nothing beside it", async () => {
    const [HOME, claim, adapter] = [scratch(), newClaim(), create({ env: ENV })];
    const npm = join(HOME, "lib/node_modules/npm/bin");
    for (const folder of [join(HOME, "bin"), npm]) mkdirSync(folder, { recursive: true });
    copyFileSync(process.execPath, join(HOME, "bin/node"));
    writeFileSync(join(HOME, "bin/private"), "");
    writeFileSync(join(npm, "npm-cli.js"), "#!/usr/bin/env node\nconsole.log(process.execPath)", { mode: 0o755 });
    const request = { id, claim, script: `npm; echo /opt/node/bin/*; test -e "${HOME}" && echo exposed` };
    const output = await abandon(request, { node: join(HOME, "bin/node"), env: { HOME } });
    for (const each of await adapter.find(claim, call())) await adapter.destroy(each, call());
    expect(output).toBe("/opt/node/bin/node\n/opt/node/bin/node /opt/node/bin/npm /opt/node/bin/npx\n");
  });
});

describe("container images", () => {
  const adapter = createContainer({ ...engine.options, env: ENV });

  test("system folders are writable, the host's are untouched, and the size is read back", async () => {
    const sandbox = await launch(adapter, { vcpu: 0.5 });
    const path = `/usr/bin/${newClaim().key}`;
    expect([(await sandbox.run(`touch ${path}`)).exitCode, existsSync(path)]).toEqual([0, false]);
    expect(await sandbox.describe(call())).toEqual({
      vcpu: 0.5,
      memoryGiB: 1,
      sizeEnforced: true,
      image: engine.image,
    });
    const unlimited = await launch(createContainer({ ...engine.options, limits: false, env: ENV }));
    expect((await unlimited.describe(call())).sizeEnforced).toBe(false);
  });

  test("prepare builds the image that is used by default", async () => {
    const byDefault = createContainer({ ...engine.options, image: undefined, env: ENV });
    await expect(byDefault.stage(SPEC, call())).rejects.toThrow(/arena prepare container/);
    const log = [];
    const request = { ...SPEC, baseImage: engine.image, onLog: (line) => log.push(line) };
    await expect(adapter.prepare({ ...request, install: "exit 7" }, call())).rejects.toThrow(/build failed/);
    await adapter.prepare({ ...request, install: "echo built > /etc/built; echo installing" }, call());
    expect(log).toContain("installing");
    expect((await (await launch(byDefault)).run("cat /etc/built")).stdout).toBe("built\n");
  });

  test("refuses an image that is absent, or a flag in its place", async () => {
    await expect(adapter.stage({ ...SPEC, image: "localhost/absent" }, call())).rejects.toThrow(/not on this machine/);
    await expect(launch(adapter, { image: "--help" })).rejects.toMatchObject({ code: "ARENA_SETUP" });
  });
});
