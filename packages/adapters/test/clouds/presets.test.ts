// No preset's real package is installed. These doubles behave as each package's source does where it matters.
import "../stand-ins/base/guard.ts";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent } from "undici";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { createComputeSdkPreset } from "../../src/sandbox/computesdk/index.ts";
import { PRESETS } from "../../src/sandbox/computesdk/presets.ts";
import { call, failureOf, newClaim, run, SPEC } from "./rig.ts";

const project = mkdtempSync(join(tmpdir(), "arena-presets-"));
for (const id of Object.keys(PRESETS)) {
  const folder = join(project, "node_modules", "@computesdk", id);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ version: PRESETS[id].version }));
  writeFileSync(join(folder, "index.js"), `exports.${id} = (settings) => ({ sandbox: settings.double(settings) });`);
}
let status = 200;
const server = createServer((_, response) => response.writeHead(status).end()).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${server.address().port}`;
beforeEach(() => {
  status = 200;
  vi.spyOn(process, "cwd").mockReturnValue(project);
});
afterAll(() => {
  server.close();
  rmSync(project, { recursive: true });
});

/** Every preset is pointed at the loopback server, and its package's methods are these. */
function preset(id, methods = {}, options = {}) {
  const { secrets, variables } = PRESETS[id];
  const env = Object.fromEntries(
    Object.values({ ...secrets, ...variables }).map((name) => [name, name.endsWith("_URL") ? url : `value of ${name}`]),
  );
  const creates = [];
  const double = (settings) => ({
    create: async (given) => creates.push({ settings, given }) && { sandboxId: "one" },
    getById: async () => null,
    list: async () => [],
    destroy: async () => {},
    ...methods,
  });
  return { creates, adapter: createComputeSdkPreset(id, { env, settings: { double, baseUrl: url }, ...options }) };
}

test.each(Object.keys(PRESETS))("%s names its package and variables, as the docs do", async (id) => {
  vi.restoreAllMocks();
  const adapter = createComputeSdkPreset(id, { env: {} });
  const said = JSON.stringify(await adapter.check());
  const docs = readFileSync(new URL("../../../../docs/reference/providers.md", import.meta.url), "utf8");
  const row = docs.split("\n").find((line) => line.startsWith(`| \`${id}\``));
  expect(adapter.info).toMatchObject({
    id,
    package: `@computesdk/${id}`,
    name: expect.stringContaining("via ComputeSDK"),
  });
  for (const word of [PRESETS[id].version, ...adapter.info.variables]) {
    expect(said).toContain(word);
    expect(row).toContain(word);
  }
});

test.each([
  [
    "blaxel",
    { apiKey: "value of BL_API_KEY", workspace: "value of BL_WORKSPACE" },
    { memory: 8192, region: "eu", metadata: { labels: { "arena-installation": "ours" } } },
  ],
  ["beam", {}, { cpu: 4, memory: 8192, timeout: 600_000 }],
  ["tensorlake", {}, { cpus: 4, memoryMb: 8192 }],
  ["namespace", { virtualCpu: 4, memoryMegabytes: 8192 }, { image: "node:22-bookworm" }],
  ["northflank", {}, { deploymentPlan: "nf-compute-400" }],
  ["upstash", {}, { size: "medium", ephemeral: true, ttl: 600 }],
  ["archil", {}, { diskId: "value of ARCHIL_DISK_ID" }],
])("%s is asked in its own words", async (id, settings, given) => {
  const { adapter, creates } = preset(id);
  await adapter.create({ ...SPEC, vcpu: 4, memoryGiB: 8, region: "eu" }, newClaim(), call);
  expect(creates).toMatchObject([{ settings, given }]);
});

test("says which size is given, and does not claim one that the user's options may change", () => {
  const need = { vcpu: 2, memoryGiB: 8, tools: [] };
  const { adapter } = preset("blaxel");
  expect(adapter.planImage(need).size).toEqual({ vcpu: 4, memoryGiB: 8 });
  expect(adapter.unsupported({ ...SPEC, ...need })).toEqual([expect.stringContaining("4 vCPU with 8 GiB")]);
  expect(preset("blaxel", {}, { create: { memory: 1024 } }).adapter.planImage(need).size).toBeUndefined();
  expect(adapter.info.notes).toContain(`settings.baseUrl points it at ${url}, not at its own.`);
});

test.each([
  ["fetch", () => fetch(url).then(() => null)],
  ["node:http", () => new Promise((resolve) => get(url, (response) => resolve(response.resume() && null)))],
  ["a native addon", async () => null],
])("a lookup through %s confirms a destroy only while the service answers", async (_, getById) => {
  const { adapter } = preset("hopx", { getById, list: async () => (await getById()) ?? [] });
  status = 503;
  expect(await failureOf(adapter.exists("one", call))).toMatchObject({ failureClass: "error" });
  status = 404;
  expect(await adapter.exists("one", call)).toBe(false);
});

test("where a lookup always finds it, only an answered destroy counts", async () => {
  const { adapter } = preset("cloudflare", {
    getById: async (sandboxId) => ({ sandboxId }),
    destroy: () => fetch(url).then(() => {}),
  });
  status = 500;
  await failureOf(adapter.destroy("one", call));
  expect(await adapter.exists("one", call)).toBe(true);
  status = 204;
  await adapter.destroy("one", call);
  expect(await adapter.exists("one", call)).toBe(false);
});

test.each([
  ["blaxel", { status: "DEPLOYED" }, true],
  ["blaxel", { status: "TERMINATED" }, false],
  ["tensorlake", { sandbox: { info: async () => ({ status: "running" }) } }, true],
  ["tensorlake", { sandbox: { info: async () => ({ status: "terminated" }) } }, false],
])("%s: a sandbox that is still given as %j exists: %s", async (id, native, exists) => {
  const { adapter } = preset(id, { getById: async (sandboxId) => ({ sandboxId, getInstance: () => native }) });
  expect(await adapter.exists("one", call)).toBe(exists);
});

test.each([
  ["northflank", (name) => ({ list: async () => [{ sandboxId: "theirs" }, { sandboxId: name }] })],
  // Its package's list is always empty.
  ["sprites", (name) => ({ getById: async (sandboxId) => (sandboxId === name ? { sandboxId } : null) })],
])("%s: a sandbox with a name but no labels is found from a new process", async (id, methods) => {
  const [claim, first] = [newClaim(), preset(id)];
  await first.adapter.create(SPEC, claim, call);
  const { name } = first.creates[0].given;
  const { adapter } = preset(id, methods(name));
  expect([await adapter.find(claim, call), await adapter.find(newClaim(), call)]).toEqual([[name], []]);
});

test("fetch's own time limits do not cut a package's long command", async ({ onTestFinished }) => {
  const slow = createServer((_, response) => void setTimeout(() => response.end("ended"), 1600));
  await once(slow.listen(0, "127.0.0.1"), "listening");
  const dispatcher = new Agent({ headersTimeout: 1, bodyTimeout: 1 });
  onTestFinished(() => dispatcher.destroy().then(() => void slow.close()));
  const request = async () => (await fetch(`http://127.0.0.1:${slow.address().port}`, { dispatcher })).text();
  const runCommand = async () => ({ exitCode: 0, stdout: await request() });
  const { adapter } = preset("namespace", { create: async () => ({ sandboxId: "one", runCommand }) });
  const sandbox = await adapter.create(SPEC, newClaim(), call);
  const [bridged, bare] = await Promise.all([run(sandbox, "true"), failureOf(request())]);
  expect([bridged.stdout, bare.cause.code]).toEqual(["ended", "UND_ERR_HEADERS_TIMEOUT"]);
});

test.each([
  [{ status: "completed", exitCode: 0, stdout: "ended" }, { stdout: "ended" }],
  [{ status: "running" }, { failureClass: "error" }],
])("blaxel: a command that outlasts one request is polled, to %j", async (polled, outcome) => {
  const process = {
    exec: vi.fn(async ({ timeout }) =>
      Promise.reject(new Error(`status 422: process timed out after ${timeout} seconds`)),
    ),
    wait: vi.fn(async () => polled),
  };
  const { adapter } = preset("blaxel", {
    create: async () => ({ sandboxId: "one", getInstance: () => ({ process }) }),
  });
  const sandbox = await adapter.create(SPEC, newClaim(), call);
  expect(await run(sandbox, "sleep 420", { timeoutMs: 540_000 }).catch((error) => error)).toMatchObject(outcome);
  const [[{ name, timeout }], ...again] = process.exec.mock.calls;
  expect([timeout < 60, again]).toEqual([true, []]);
  expect(process.wait).toHaveBeenCalledWith(name, expect.objectContaining({ maxWait: 540_000 }));
});
