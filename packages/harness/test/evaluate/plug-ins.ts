import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { configSchema } from "../../src/internal.ts";

export const replay = { commands: ["private-work"] };

const noLedger = {
  ...Object.fromEntries(["add", "setResource", "remove", "renew", "release"].map((name) => [name, async () => {}])),
  installation: async () => "test",
  abandoned: async () => [],
};

const alive = () => [...globalThis.plugInProviders.values()].reduce((sum, { alive }) => sum + alive.size, 0);

/** Runs work on a clock that jumps to the next timer whenever a sandbox is waited for, and no file or process is. */
export async function onVirtualClock(work) {
  const busyBefore = process.getActiveResourcesInfo().filter((name) => name === "ProcessWrap").length;
  const isBusy = () =>
    process.getActiveResourcesInfo().filter((name) => /Req|ProcessWrap/.test(name)).length > busyBefore;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
  let done = false;
  const result = work().finally(() => {
    done = true;
  });
  result.catch(() => {});
  for (let idle = 0; !done; await setImmediate()) {
    idle = isBusy() || alive() === 0 ? 0 : idle + 1;
    if (idle < 3) continue;
    vi.advanceTimersToNextTimer();
    idle = 0;
  }
  const elapsedMs = performance.now();
  vi.useRealTimers();
  return { ...(await result), elapsedMs };
}

/**
 * Options for the real trial loop on plug-in providers. Each has `work(nth, spec)` and `setup(nth)`, which give `{ms, exitCode,
 * output, cpuMs, peakMiB}`, and may have `config`, `info`, `describe(spec)` and `pause: {pauseMs, resumeMs, keeps}`.
 * The accounts allow two sandboxes unless `config` says otherwise.
 */
export function plugIns(behaviours) {
  const folder = mkdtempSync(join(tmpdir(), "arena evaluation-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const seen = { mostAlive: 0, messages: [] };
  const onCreate = () => {
    seen.mostAlive = Math.max(seen.mostAlive, alive());
  };
  const entries = Object.entries(behaviours);
  const providers = new Map(
    entries.map(([name, own]) => [name, { ...own, onCreate, alive: new Set(), counts: { work: 0, setup: 0 } }]),
  );
  globalThis.plugInProviders = providers;
  const module = join(import.meta.dirname, "plug-in.mjs");
  const configs = entries.map(([name, { config }]) => [
    name,
    { module, options: { name }, limits: { concurrency: 2 }, ...config },
  ]);
  const options = {
    folder,
    env: { ARENA_LIVE: "1", PATH: process.env.PATH, NPM_TOKEN: "npm_0123456789abcdef" },
    config: configSchema.parse({ providers: Object.fromEntries(configs) }),
    ledger: noLedger,
    onEvent: (event) => "message" in event && seen.messages.push({ ...event, atMs: performance.now() }),
  };
  return { options, seen, alive, providers, names: [...providers.keys()] };
}
