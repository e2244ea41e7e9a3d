import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createContainer } from "../../src/sandbox/container/index.ts";
import { call, launch, newClaim, passesKit, SPEC, WAIT } from "../support/host.ts";
import { startPodman } from "../support/podman.ts";
import { startSshd } from "../support/sshd.ts";

const [engine, server] = [startPodman(), await startSshd()];
afterAll(() => {
  server.stop();
  engine.stop();
});
const create = (how, more) => createContainer({ ...engine.options, ...server.options(how), ...more });

async function connected(...args) {
  const adapter = create(...args);
  onTestFinished(() => adapter.close());
  await adapter.load(call());
  return adapter;
}

describe("conformance", () => passesKit(create, null));

test("is live, names no host, and carries every call over one connection", async () => {
  const before = server.proxy.connections;
  const adapter = await connected();
  expect([adapter.info.mode, await adapter.check()]).toEqual(["live", []]);
  expect(JSON.stringify(adapter.info)).not.toContain("127.0.0.1");
  const { run } = await launch(adapter);
  expect(await run("echo own >&2; exit 255")).toMatchObject({ exitCode: 255, stderr: "own\n" });
  const quotes = "''".repeat(12_000);
  expect((await run(`echo ${quotes}"$A"`, { env: { A: "$(id) 'a'\n" } })).stdout).toBe("$(id) 'a'\n\n");
  expect(server.proxy.connections - before).toBe(1);
});

test.each([
  [{ known: "" }, /host key is unknown, or has changed/],
  [{ known: "other" }, /host key is unknown, or has changed/],
  [{ identity: "other" }, /refused your key/],
])("refuses %j, as ssh does", async (how, message) => {
  await expect(connected(how)).rejects.toMatchObject({
    failureClass: "credentials",
    message: expect.stringMatching(message),
  });
});

test("a mistake in the settings is named, and is not the server's", async () => {
  expect(() => create({}, { ssh: "-oProxyCommand=true" })).toThrow("Give user@host");
  await expect(connected({ more: ["-oNoSuchOption=1"] })).rejects.toMatchObject({ failureClass: "own-fault" });
  await expect(connected({}, { command: "/nowhere/podman" })).rejects.toThrow("no container engine");
});

test("a cut is no exit code, and the container is destroyed over a new connection", async () => {
  const [adapter, claim] = [await connected(), newClaim()];
  const { id, run } = await launch(adapter, {}, claim);
  const running = run("touch begun; sleep 200").catch((error) => error);
  await vi.waitFor(async () => expect((await run("test -e begun")).exitCode).toBe(0), WAIT);
  server.proxy.down = true;
  server.proxy.cut();
  expect(await running).toMatchObject({ failureClass: "error", message: "The SSH connection was lost." });
  await expect(adapter.exists(id, call())).rejects.toMatchObject({ unreachable: true });
  server.proxy.down = false;
  await adapter.destroy(id, call());
  expect(engine.podman("ps", "--all", "--format={{.Names}}")).not.toContain(id);
});

test("with no way back to the server, the container removes itself at its lifetime", async () => {
  const { id } = await (await connected()).create({ ...SPEC, lifetimeMs: 2000 }, newClaim(), call());
  server.proxy.cut();
  await vi.waitFor(() => expect(engine.podman("ps", "--all", "--format={{.Names}}")).not.toContain(id), {
    ...WAIT,
    interval: 500,
  });
});
