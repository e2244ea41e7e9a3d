import "../../../adapters/test/stand-ins/base/guard.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, onTestFinished, vi } from "vitest";
import { startE2B } from "../../../adapters/test/stand-ins/e2b.ts";
import { run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";

/** Short enough for a test to wait out, and long enough for a loaded machine. */
export const limits = { createMs: 10_000, destroyMs: 6_000, commandMs: 10_000, lateCreateMs: 5_000, quotaPauseMs: 5 };

/** The stand-in's default template at its own size, on an account with no limits: nothing is built or paced. */
export const asItIs = { image: "base", limits: "none" };

/** E2B's real SDK against its stand-in, under the names `e2b` and `twin`, with a fresh ledger for each test. */
export function useCloud() {
  const world = {
    standIn: undefined,
    folder: "",
    get cloud() {
      return world.standIn.cloud;
    },
    options: (more = {}) => ({
      env: { ...world.standIn.env, ARENA_LIVE: "1" },
      config: configSchema.parse({ providers: { e2b: asItIs, twin: { adapter: "e2b", ...asItIs } } }),
      dataDir: join(world.folder, "data"),
      ...more,
      limits: { ...limits, ...more.limits },
    }),
    race: (more = {}, request = {}) =>
      run(
        { family: "race", providers: ["e2b"], parameters: { workload: "cold-start" }, ...request },
        world.options(more),
      ),
    catalog: (request = {}, more = {}) => run(catalogRequest(request), world.options(more)),
  };
  beforeAll(async () => {
    world.standIn = await startE2B({ account: "unlimited" });
  });
  beforeEach(() => {
    world.cloud.reset();
    world.cloud.options = {};
    world.folder = mkdtempSync(join(tmpdir(), "arena harness-"));
    return () => rmSync(world.folder, { recursive: true, force: true });
  });
  afterAll(() => world.standIn.close());
  return world;
}

export function catalogRequest(request = {}) {
  return { family: "catalog", providers: ["e2b"], parameters: { workloads: ["cold-start"] }, seed: "test", ...request };
}

/** A trial as `outcome`, or `outcome class at step`. */
export function classOf({ outcome, failure }) {
  return failure ? `${outcome} ${failure.class} at ${failure.step}` : outcome;
}

/** An `onEvent` that moves the clock on 20 s a trial, so that a time limit ends a run alike on any machine. */
export function hurriedClock() {
  const now = performance.now.bind(performance);
  let aheadMs = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now() + aheadMs);
  onTestFinished(() => spy.mockRestore());
  return ({ type }) => {
    if (type === "trial") aheadMs += 20_000;
  };
}
