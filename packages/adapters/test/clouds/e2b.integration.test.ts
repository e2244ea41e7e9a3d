import "../stand-ins/base/guard.ts";
import { spawnSync } from "node:child_process";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { createE2B } from "../../src/sandbox/e2b/index.ts";
import { startE2B } from "../stand-ins/e2b.ts";
import { abilityFaults } from "./ability-suite.ts";
import { commonFaults, conformanceSuite, directFaults } from "./fault-suite.ts";
import { BUILD, BUILD_OUTPUT, call, failureOf, newClaim, rigFor, run, runShell, SPEC } from "./rig.ts";

const rig = rigFor(await startE2B({ account: "unlimited" }), createE2B);
const { cloud, standIn } = rig;
afterEach(() => standIn.templates.clear());
conformanceSuite(rig);
abilityFaults(rig);
commonFaults(rig);
directFaults(rig);

test("sets the lifetime, reports the template's size, and says what it cannot set", async () => {
  const spec = { ...SPEC, region: "eu", image: "registry.invalid/image@sha256:00" };
  const sandbox = await rig.launch(spec);
  expect(cloud.machine(sandbox.id).details.lifetimeMs).toBe(600_000);
  expect(await sandbox.describe(call)).toEqual({ vcpu: 2, memoryGiB: 0.5, sizeEnforced: true, image: "base" });
  expect(rig.adapter.unsupported(spec).join("\n")).toMatch(/size.*\n.*region.*\n.*registry image/);
});

test("prepare builds a template of the requested size, which a create then gets", async () => {
  const log: string[] = [];
  const { image } = await rig.adapter.prepare({ ...BUILD, onLog: (line) => log.push(line) }, call);
  const { fromImage, steps } = standIn.templates.get(image);
  expect({ fromImage, user: steps[0].args[1] }).toEqual({ fromImage: "debian:12", user: "root" });
  expect(runShell(steps[0].args[0])).toBe(BUILD_OUTPUT);
  expect(log).toContain("FROM debian:12");
  expect(await (await rig.launch({ image })).describe(call)).toMatchObject({ vcpu: 4, memoryGiB: 8, image });
  expect(rig.adapter.unsupported({ ...SPEC, vcpu: 4, memoryGiB: 8, image })).toEqual([]);
  expect(rig.adapter.unsupported({ ...SPEC, image })).toHaveLength(1);
});

test("a failed or refused build gives its reason", async () => {
  cloud.faults.inject("build", { kind: "answer", stderr: "apt-get exited with 100" });
  cloud.faults.inject("build", { kind: "status", status: 402 });
  expect((await failureOf(rig.adapter.prepare(BUILD, call))).message).toContain("apt-get exited with 100");
  expect((await failureOf(rig.adapter.prepare(BUILD, call))).failureClass).toBe("balance");
});

test("a template is built once, and the name of a failed build does not pass for one", async () => {
  cloud.faults.inject("build", { kind: "answer", stderr: "no space left" });
  await failureOf(rig.adapter.prepare(BUILD, call));
  const [name] = standIn.templates.keys();
  expect(await rig.adapter.imageExists(name, call)).toBe(false);
  for (let i = 0; i < 2; i++) expect((await rig.fresh().prepare(BUILD, call)).image).toBe(name);
  expect([await rig.adapter.imageExists(name, call), cloud.requests.build]).toEqual([true, 2]);
  cloud.faults.inject("get-image", { kind: "status", status: 503 });
  expect(await failureOf(rig.adapter.imageExists(name, call))).toMatchObject({ failureClass: "error" });
});

test("exit does not run the login shell's logout file", async () => {
  const sandbox = await rig.launch();
  expect((await run(sandbox, "set -e; exit 0")).exitCode).toBe(0);
  expect((await run(sandbox, "ls -A")).stdout).not.toContain(".logged-out");
  await cloud.machine(sandbox.id).run({ argv: ["bash", "--noprofile", "-l", "-c", "exit 0"] });
  expect((await run(sandbox, "ls -A")).stdout).toContain(".logged-out");
});

test("a script runs in the one shell that E2B starts", async () => {
  expect(await run(await rig.launch(), "shopt -q login_shell && echo $BASH_SUBSHELL")).toMatchObject({ stdout: "0\n" });
});

test.each([
  "false; exit",
  "f() { exit 4; }; if f; then :; fi; echo late",
  "(exit 5); echo $?",
  `home=$HOME; trap 'echo $?; [ "$HOME" = "$home" ] && echo same' EXIT; exit 3`,
  "set -eu; eval 'exit 0'",
  "# only a comment",
  "",
])("%j ends as in a plain Bash", async (script) => {
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
  });
  expect(await run(await rig.launch(), script)).toMatchObject({ exitCode: status, stdout, stderr });
});

test("a resumed sandbox gets its whole lifetime again", async () => {
  const sandbox = await rig.launch({ prepareFor: "pause" });
  await sandbox.pause(call);
  await sandbox.resume(call);
  expect(cloud.machine(sandbox.id).details.lifetimeMs).toBe(600_000);
});

test("E2B_DEBUG does not make it skip create and kill", async () => {
  vi.stubEnv("E2B_DEBUG", "true");
  onTestFinished(() => void vi.unstubAllEnvs());
  const adapter = rig.fresh();
  await adapter.destroy((await adapter.create(SPEC, newClaim(), call)).id, call);
  expect(cloud.stats()).toMatchObject({ created: 1, alive: 0 });
});

test("a command past the provider's limit is a time-out", async () => {
  expect(await failureOf(run(await rig.launch(), "sleep 60", { timeoutMs: 100 }))).toMatchObject({
    failureClass: "timeout",
  });
});

test("an endpoint that refuses the connection has made nothing", async () => {
  const closed = await startE2B();
  await closed.close();
  const error = await failureOf(rig.fresh(closed.env).create(SPEC, newClaim(), call));
  expect(error).toMatchObject({ failureClass: "error", nothingCreated: true });
});
