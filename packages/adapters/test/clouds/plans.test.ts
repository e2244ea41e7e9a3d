import fc from "fast-check";
import { expect, test } from "vitest";
import { abilityOf } from "../../src/index.ts";
import { ABILITIES } from "../../src/internal.ts";
import { sandboxAdapters } from "../../src/sandbox/registry.ts";

const CLOUDS = ["e2b", "daytona", "modal", "vercel", "runloop", "dedalus"];
const adapterFor = (id, env = {}) => sandboxAdapters.find((entry) => entry.id === id).create({ env });
const PINNED = "registry.invalid/image@sha256:00";

test.each([
  ["e2b", { memoryGiB: 0.5 }, { action: "use", size: { vcpu: 2, memoryGiB: 0.5 } }],
  ["e2b", { memoryGiB: 0.5, tools: ["numpy"] }, { action: "build", baseImage: undefined }],
  ["e2b", {}, { action: "build", keeps: expect.stringContaining("template") }],
  ["e2b", { image: PINNED }, { action: "build", baseImage: PINNED }],
  ["e2b", { image: "mine" }, { action: "use", image: "mine", size: undefined }],
  ["e2b", { image: "arena-4cpu-8192mib-0" }, { action: "use", size: { vcpu: 4, memoryGiB: 8 } }],
  ["daytona", { tools: ["numpy"] }, { action: "use", image: "snapshot:daytona-medium" }],
  ["daytona", { memoryGiB: 8 }, { action: "build", baseImage: undefined }],
  ["daytona", { image: "debian:12" }, { action: "build", baseImage: "debian:12" }],
  ["daytona", { image: "snapshot:daytona-small" }, { action: "use", size: { vcpu: 1, memoryGiB: 1 } }],
  ["modal", {}, { action: "build", baseImage: "node:22-bookworm" }],
  ["modal", { image: "im-1" }, { action: "use", image: "im-1" }],
  ["vercel", { memoryGiB: 8 }, { action: "use", size: { vcpu: 2, memoryGiB: 4 } }],
  ["vercel", { image: PINNED }, { action: "use", image: undefined }],
  ["runloop", { vcpu: 3 }, { action: "use", size: { vcpu: 4, memoryGiB: 16 } }],
  ["runloop", { image: PINNED }, { action: "build", baseImage: PINNED }],
  ["dedalus", {}, { action: "lack", tools: ["node"] }],
  ["dedalus", { image: "img-1" }, { action: "use", image: "img-1" }],
])("%s plans %j as %j", async (id, need, plan) => {
  expect((await adapterFor(id)).planImage({ vcpu: 2, memoryGiB: 4, tools: ["node"], ...need })).toMatchObject(plan);
});

test.each(CLOUDS)("%s: a size that needs no build is the one wanted, or the adapter says so", async (id) => {
  const adapter = await adapterFor(id);
  const halves = (most) => fc.integer({ min: 1, max: most }).map((count) => count / 2);
  fc.assert(
    fc.property(halves(16), halves(32), (vcpu, memoryGiB) => {
      const { action, image, size } = adapter.planImage({ vcpu, memoryGiB, tools: [] });
      if (action === "build") return size.vcpu >= vcpu && size.memoryGiB >= memoryGiB;
      const said = adapter.unsupported({ vcpu, memoryGiB, image, lifetimeMs: 1, network: true }).join();
      return /size|vCPU/.test(said) === (size.vcpu !== vcpu || size.memoryGiB !== memoryGiB);
    }),
    { seed: 12, numRuns: 200 },
  );
});

test.each(CLOUDS)("%s: its figures have dated sources, and its abilities are stated", async (id) => {
  const adapter = await adapterFor(id);
  expect(adapter.newAccount.sources).not.toEqual([]);
  for (const { date } of adapter.newAccount.sources) expect(date).toMatch(/^\d{4}-\d\d(-\d\d)?$/);
  expect(Object.keys(adapter.abilities)).toEqual([...ABILITIES]);
  expect(Boolean(adapter.snapshots)).toBe(abilityOf(adapter, "snapshot").supported);
});

test.each([
  ...CLOUDS.map((id) => [id, {}, false]),
  ["modal", { MODAL_SERVER_URL: "https://api.modal.com/" }, false],
  ["e2b", { E2B_DOMAIN: "example.invalid" }, true],
  ["e2b", { E2B_SANDBOX_URL: "http://127.0.0.1:1" }, true],
])("%s with %j says that it is pointed elsewhere: %s", async (id, env, redirected) => {
  expect(/points it at/.test((await adapterFor(id, env)).info.notes.join())).toBe(redirected);
});
