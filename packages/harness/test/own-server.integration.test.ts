import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "@arena/results";
import { afterAll, afterEach, expect, test } from "vitest";
import { processTable } from "../../adapters/src/sandbox/host/process-table.ts";
import { startPodman } from "../../adapters/test/support/podman.ts";
import { startSshd } from "../../adapters/test/support/sshd.ts";
import { evaluate, run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";

const [engine, near, far] = [startPodman({ programs: ["node"] }), await startSshd(), await startSshd()];
const dataDir = mkdtempSync(join(tmpdir(), "arena-own-server-"));
afterEach(() => expect(engine.podman("ps", "--all", "--quiet")).toBe(""));
afterAll(() => {
  for (const each of [near, far, engine]) each.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

const provider = (server, more, rates) => ({
  adapter: "container",
  image: engine.image,
  options: { ...engine.options, ...server.options({ more }) },
  rates,
});
const optionsFor = (providers) => ({
  env: { ...process.env, ARENA_LIVE: "1" },
  config: configSchema.parse({ providers }),
  dataDir,
});

async function endure(mine, parameters, concurrency) {
  const conditions = { vcpu: 1, memoryGiB: 0.125, concurrency };
  const record = await run({ family: "endurance", providers: ["mine"], parameters, conditions }, optionsFor({ mine }));
  expect([record.mode, record.leftovers]).toEqual(["live", undefined]);
  return report(record).standings[0];
}

/** On a loaded machine any call can be quiet for seconds, so the line cuts only while the silent command runs. */
function cutWhileSilent(idleMs, silentMs) {
  const isSilent = async () => (await processTable()).some(({ text }) => text.startsWith(`sleep ${silentMs / 1000} `));
  Object.assign(far.proxy, { idleMs, mayCut: isSilent });
  return silentMs;
}

test("a line that cuts idle connections fails the silent command, and leaves no container", async () => {
  const parameters = { checks: "silent-command", silentMs: cutWhileSilent(300, 60_123) };
  const { checks, checkEvidence } = await endure(provider(far, ["-oServerAliveInterval=0"]), parameters, 1);
  expect(checks["silent-command"]).toBe("failed");
  expect(checkEvidence["silent-command"].seen).toMatch("The SSH connection was lost.");
});

test("with keep-alives such a line passes all six, a real memory kill among them", async () => {
  const short = { idleMs: 100, backgroundMs: 100, outputBytes: "2MiB", pauseCycles: 1 };
  const parameters = { ...short, silentMs: cutWhileSilent(3000, 3567) };
  const { checks } = await endure(provider(far, ["-oServerAliveInterval=1"]), parameters, 3);
  expect(Object.values(checks)).toEqual(Array(6).fill("passed"));
});

test("evaluate runs the work on two servers, one behind a delay, and bills each by the machine", async () => {
  Object.assign(far.proxy, { idleMs: 0, delayMs: 20 });
  const rates = (usdPerMonth) => ({ usdPerMonth, sandboxesPerMachine: 4 });
  const options = optionsFor({ near: provider(near, [], rates(40)), far: provider(far, [], rates(60)) });
  const request = { providers: ["near", "far"], replay: { commands: ["true"] }, usage: { concurrency: 10 } };
  // One round is enough, however long it takes here.
  const stop = new AbortController();
  const finished = new Set();
  const onEvent = ({ type, trial }) => type === "trial" && finished.add(trial.provider).size === 2 && stop.abort();
  const { mode, providers } = await evaluate(request, { ...options, onEvent, signal: stop.signal });
  expect(mode).toBe("live");
  expect(providers).toMatchObject([
    { provider: "near", successRate: 1, monthlyUsd: expect.closeTo(3 * 40) },
    { provider: "far", successRate: 1, monthlyUsd: expect.closeTo(3 * 60) },
  ]);
});
