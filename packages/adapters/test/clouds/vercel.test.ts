import "../stand-ins/base/guard.ts";
import { afterEach, expect, test, vi } from "vitest";
import { createVercel } from "../../src/sandbox/vercel/index.ts";
import { startVercel } from "../stand-ins/vercel.ts";
import { call, failureOf, newClaim, rigFor, run, SPEC } from "./rig.ts";

// Telemetry is only a word in the User-Agent header, which this variable would put there.
vi.stubEnv("AI_AGENT", "someone");
const rig = rigFor(await startVercel({ account: "unlimited" }), createVercel);
const { cloud, standIn } = rig;
const LONG = { timeoutMs: 600_000 };
afterEach(() => {
  Object.assign(standIn.behaviour, { cutAfterMs: 360_000, nullExit: false });
});

test("sets size, region, image and lifetime, with no persistence and no telemetry", async () => {
  const given = { vcpu: 4, memoryGiB: 8, region: "sfo1", image: "tools:v1" };
  const sandbox = await rig.launch(given);
  const { details } = cloud.machine(sandbox.id);
  expect(details).toMatchObject({ ...given, lifetimeMs: 600_000, persistent: false });
  expect(details.userAgent).not.toContain("agent/");
  expect(await sandbox.describe(call)).toEqual({ ...given, sizeEnforced: true });
  expect(rig.adapter.unsupported({ ...SPEC, ...given })).toEqual([]);
});

test("says when the memory or the image cannot be had", async () => {
  const spec = { ...SPEC, memoryGiB: 8, image: "registry.invalid/image" };
  expect(rig.adapter.unsupported(spec).join("\n")).toMatch(/2 vCPU and 4 GiB.*\n.*own registry/);
  expect(await (await rig.launch(spec)).describe(call)).toMatchObject({
    memoryGiB: 4,
    image: "vercel/sandbox/universal:latest",
  });
});

test.each([
  ["VERCEL_TOKEN", "header.claims.signature"],
  ["VERCEL_TEAM_ID", ""],
  ["VERCEL_PROJECT_ID", ""],
])("stops before the SDK can try to log in, with %s=%j", async (name, value) => {
  const error = await failureOf(rig.fresh({ [name]: value }).create(SPEC, newClaim(), call));
  expect(error).toMatchObject({ code: "ARENA_SETUP", message: expect.stringContaining(name) });
});

test("a destroy stops the machine and deletes its record", async () => {
  const { id } = await rig.launch();
  await rig.adapter.destroy(id, call);
  expect([cloud.machines.has(id), standIn.records.has(id)]).toEqual([false, false]);
});

test.each([{}, LONG])("a null exit code is not taken for 0 (%j)", async (options) => {
  standIn.behaviour.nullExit = true;
  expect(await failureOf(run(await rig.launch(), "exit 3", options))).toMatchObject({ failureClass: "error" });
});

test("a command that may take long costs one request", async () => {
  const sandbox = await rig.launch();
  const paths = [];
  const listen = ({ url }) => paths.push(url);
  standIn.server.on("request", listen);
  expect(await run(sandbox, "echo done", LONG)).toMatchObject({ stdout: "done\n" });
  standIn.server.off("request", listen);
  expect(paths).toHaveLength(1);
});

test("a long command outlives a cut stream, and runs once", async () => {
  const sandbox = await rig.launch();
  standIn.behaviour.cutAfterMs = 20;
  const script = "echo begun; until [ -e go ]; do sleep 0.02; done; echo ended >&2; exit 3";
  const before = standIn.cuts();
  const running = run(sandbox, script, LONG);
  await vi.waitFor(() => expect(standIn.cuts()).toBeGreaterThan(before), { timeout: 20_000, interval: 5 });
  standIn.behaviour.cutAfterMs = 360_000;
  await cloud.machine(sandbox.id).run({ argv: ["touch", "go"] });
  expect(await running).toMatchObject({ exitCode: 3, stdout: "begun\n", stderr: "ended\n" });
  expect(cloud.requests.exec).toBe(1);
});

test("a long command fails when its sandbox vanishes", async () => {
  cloud.faults.inject("exec", { kind: "vanish", afterMs: 20 });
  expect(await failureOf(run(await rig.launch(), "sleep 60", LONG))).toMatchObject({ failureClass: "error" });
});

test("passes on how long the provider asks us to wait", async () => {
  cloud.faults.inject("create", { kind: "status", status: 429, retryAfterSeconds: 7 });
  expect(await failureOf(rig.launch())).toMatchObject({ failureClass: "quota", retryAfterMs: 7000 });
});
