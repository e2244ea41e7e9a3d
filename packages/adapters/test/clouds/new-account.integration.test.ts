import "../stand-ins/base/guard.ts";
import { devNull } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { sandboxAdapters } from "../../src/sandbox/registry.ts";
import { startDaytona } from "../stand-ins/daytona.ts";
import { startDedalus } from "../stand-ins/dedalus.ts";
import { startE2B } from "../stand-ins/e2b.ts";
import { startModal } from "../stand-ins/modal.ts";
import { startRunloop } from "../stand-ins/runloop.ts";
import { startVercel } from "../stand-ins/vercel.ts";
import { call, failureOf, newClaim, run, SPEC } from "./rig.ts";

const QUIET = { MODAL_CONFIG_PATH: devNull, DAYTONA_OTEL_ENABLED: "false", DAYTONA_EXPERIMENTAL_OTEL_ENABLED: "false" };
for (const [name, value] of Object.entries(QUIET)) vi.stubEnv(name, value);

const STARTS = {
  e2b: startE2B,
  daytona: startDaytona,
  modal: startModal,
  vercel: startVercel,
  runloop: startRunloop,
  dedalus: startDedalus,
};
/** The feature table's figures. The harness's tests hold it to the same ones. */
const MOST_AT_ONCE = { daytona: 2, modal: 100, vercel: 10, runloop: 3, dedalus: 5 };
const MOST_VCPU = { e2b: 8, daytona: 4, vercel: 4, runloop: 2, dedalus: 4 };
const MOST_MINUTES = { e2b: 60, vercel: 45, runloop: 60 };
const NEED = { vcpu: 2, memoryGiB: 4, tools: ["node", "git", "numpy", "pandas"] };
const RECIPE = { baseImage: "debian:12", install: "apt-get install python3-numpy", onLog() {} };
const PROBE = `
  if [ -r /sys/fs/cgroup/memory.max ]; then
    read -r quota period </sys/fs/cgroup/cpu.max; echo "$((quota / period)) $(($(cat /sys/fs/cgroup/memory.max) >> 20))"
  else
    read -r _ kib _ </proc/meminfo; echo "$(nproc) $((kib >> 10))"
  fi
  command -v node >/dev/null || echo "lacks node"
  python3 -c 'import sys; sys.exit(sys.flags.no_site)' || echo "lacks numpy"`;

async function open(id, context, options = {}) {
  const standIn = await STARTS[id]({ account: "new", buildMs: 300, ...options });
  const adapter = await sandboxAdapters.find((entry) => entry.id === id).create({ env: standIn.env });
  context.onTestFinished(async () => void (await Promise.all([adapter.close?.(), standIn.close()])));
  const launch = (spec = {}) => adapter.create({ ...SPEC, ...spec }, newClaim(), call);
  return { standIn, cloud: standIn.cloud, adapter, launch };
}

async function probe(sandbox) {
  const [size, ...lacks] = (await run(sandbox, PROBE)).stdout.trim().split("\n");
  const [cores, memoryMiB] = size.split(" ").map(Number);
  return { cores, memoryGiB: Math.round(memoryMiB / 512) / 2, lacks };
}

describe.concurrent("on a new account", () => {
  test.for([
    ["e2b", "build", []],
    ["daytona", "use", []],
    ["modal", "build", []],
    ["vercel", "use", []],
    ["runloop", "build", []],
    ["dedalus", "lack", ["lacks node", "lacks numpy"]],
  ])("%s: its plan (%s) gives the size, and the tools unless it says not", async ([id, action, lacks], context) => {
    const { adapter, cloud, launch } = await open(id, context);
    const plan = adapter.planImage(NEED);
    context.expect(plan).toMatchObject({ action, size: { vcpu: 2, memoryGiB: 4 } });
    context.expect(cloud.requests).toEqual({});
    const { image } = action === "build" ? await adapter.prepare({ ...NEED, ...RECIPE }, call) : plan;
    if (action === "build") {
      const builds = cloud.requests.build;
      context.expect((await adapter.prepare({ ...NEED, ...RECIPE }, call)).image).toBe(image);
      context.expect(cloud.requests.build).toBe(builds);
      context
        .expect([await adapter.imageExists(image, call), await adapter.imageExists(`${image}0`, call)])
        .toEqual([true, false]);
    }
    const sandbox = await launch({ image, network: false });
    context.expect(await probe(sandbox)).toEqual({ cores: 2, memoryGiB: 4, lacks });
    context.expect(await sandbox.describe(call)).toMatchObject({ vcpu: 2, memoryGiB: 4 });
    const saysOnline = /network stays on/.test(adapter.unsupported({ ...SPEC, image, network: false }).join());
    context.expect(Boolean(cloud.machine(sandbox.id).details.offline)).toBe(!saysOnline);
  });

  test("e2b: with no build, a sandbox is small and lacks numpy, as its data says", async (context) => {
    const { adapter, launch } = await open("e2b", context);
    context.expect(await probe(await launch())).toEqual({ cores: 2, memoryGiB: 0.5, lacks: ["lacks numpy"] });
    context
      .expect(adapter.newAccount)
      .toMatchObject({ defaultSize: { memoryGiB: 0.5 }, missingTools: ["numpy", "pandas"] });
  });

  test.for(Object.entries(MOST_AT_ONCE))("%s: one more than %i at once is excused", async ([id, most], context) => {
    const { launch } = await open(id, context, { answer: {} });
    for (let i = 0; i < most; i++) await launch();
    context.expect(await failureOf(launch())).toMatchObject({ failureClass: "quota", nothingCreated: true });
  });

  test.for(Object.entries(MOST_VCPU))("%s: a size past %i vCPUs is excused", async ([id, most], context) => {
    const { adapter, launch } = await open(id, context);
    const size = { vcpu: 2 * most, memoryGiB: 8 };
    const refused = ["e2b", "daytona"].includes(id) ? adapter.prepare({ ...size, ...RECIPE }, call) : launch(size);
    context.expect(await failureOf(refused)).toMatchObject({ failureClass: "quota" });
  });

  test.for(Object.entries(MOST_MINUTES))("%s: a lifetime past %i minutes is excused", async ([id, most], context) => {
    const { launch } = await open(id, context);
    const maxLifetimeMs = most * 60_000;
    context
      .expect(await failureOf(launch({ lifetimeMs: maxLifetimeMs + 1000 })))
      .toMatchObject({ failureClass: "quota" });
    await launch({ lifetimeMs: maxLifetimeMs });
  });

  test("e2b: creates at once are refused, and those at its rate are not", async (context) => {
    const { adapter, cloud, launch } = await open("e2b", context, { delays: { create: 1 } });
    const burst = await Promise.allSettled(Array.from({ length: 10 }, () => launch()));
    context.expect(burst.map(({ reason }) => reason?.failureClass)).toContain("quota");
    await sleep(1000 / adapter.newAccount.limits.createsPerSecond);
    context.expect(cloud.machines.has((await launch()).id)).toBe(true);
  });

  test("vercel: destroyed sandboxes still count toward its ten minutes", async (context) => {
    const { adapter, launch } = await open("vercel", context);
    for (let vcpu = 0; vcpu < adapter.newAccount.limits.vcpuPerTenMinutes; vcpu += 4) {
      await adapter.destroy((await launch({ vcpu: 4 })).id, call);
    }
    context.expect(await failureOf(launch())).toMatchObject({ failureClass: "quota", retryAfterMs: 600_000 });
  });

  test.for([
    ["no default region", { hasRegion: false }, {}],
    ["a region for ephemeral sandboxes only", { ephemeralOnly: true }, { prepareFor: "pause" }],
    ["a snapshot in another region", {}, { region: "us" }],
  ])("daytona: %s is our set-up, and excused", async ([, behaviour, spec], context) => {
    const { standIn, adapter, launch } = await open("daytona", context, { account: "unlimited" });
    const { image } = await adapter.prepare({ ...NEED, ...RECIPE }, call);
    Object.assign(standIn.behaviour, behaviour);
    const refusal = await failureOf(launch({ image, ...spec }));
    context.expect(refusal).toMatchObject({ failureClass: "own-fault", nothingCreated: true });
  });

  test("daytona: a host that is not on its list cannot be reached, as its notes say", async (context) => {
    const { adapter, launch } = await open("daytona", context);
    const { exitCode, stdout } = await run(await launch(), "curl -sS https://downloads.invalid/engine");
    context.expect([exitCode, stdout]).toEqual([35, expect.stringContaining("reset by peer")]);
    context.expect(adapter.info.notes.join()).toContain("allow list");
  });

  test("daytona: another region than the organisation's is excused", async (context) => {
    const { launch } = await open("daytona", context);
    context.expect(await failureOf(launch({ region: "us" }))).toMatchObject({ failureClass: "quota" });
  });
});

test.for(Object.keys(STARTS))("%s: a closed port is unreachable, and its sandboxes outlast it", async (id, context) => {
  const { standIn, adapter, launch } = await open(id, context, { account: "unlimited" });
  const { id: kept } = await launch();
  await standIn.closePort();
  await vi.waitFor(async () => expect(await failureOf(launch())).toMatchObject({ unreachable: true }), 20_000);
  await standIn.openPort();
  await vi.waitFor(async () => expect(await adapter.exists(kept, call)).toBe(true), 20_000);
});
