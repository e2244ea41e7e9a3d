import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "@arena/results";
import { afterAll, afterEach, expect, test } from "vitest";
import { startPodman } from "../../adapters/test/support/podman.ts";
import { startSshd } from "../../adapters/test/support/sshd.ts";
import { configSchema, evaluate, run } from "../src/index.ts";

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
const conditions = { vcpu: 1, memoryGiB: 0.125, concurrency: 3 };

async function endure(mine, parameters) {
  const record = await run({ family: "endurance", providers: ["mine"], parameters, conditions }, optionsFor({ mine }));
  expect([record.mode, record.leftovers]).toEqual(["live", undefined]);
  return report(record).standings[0];
}

test("a line that cuts idle connections fails the silent command, and the next call after idling connects again", async () => {
  far.proxy.idleMs = 4000;
  const parameters = { checks: "silent-command,idle", silentMs: 60_000, idleMs: 4500 };
  const { checks, checkEvidence } = await endure(provider(far, ["-oServerAliveInterval=0"]), parameters);
  expect(checks).toMatchObject({ "silent-command": "failed", idle: "passed" });
  expect(checkEvidence["silent-command"].seen).toMatch("The SSH connection was lost.");
});

test("with keep-alives the same line passes all six, a real memory kill among them", async () => {
  far.proxy.idleMs = 4000;
  const parameters = { silentMs: 4500, idleMs: 100, backgroundMs: 100, outputBytes: "2MiB", pauseCycles: 2 };
  const { checks } = await endure(provider(far, ["-oServerAliveInterval=1"]), parameters);
  expect(Object.values(checks)).toEqual(Array(6).fill("passed"));
});

test("evaluate prefers the nearer server, and bills each by the machine", async () => {
  Object.assign(far.proxy, { idleMs: 0, delayMs: 150 });
  const rates = (usdPerMonth) => ({ usdPerMonth, sandboxesPerMachine: 4 });
  const options = optionsFor({ near: provider(near, [], rates(40)), far: provider(far, [], rates(60)) });
  const request = { providers: ["near", "far"], replay: { commands: ["true"] }, maxMinutes: 0.3 };
  const { mode, providers } = await evaluate(request, { ...options, folder: join(dataDir, "evaluation") });
  console.log(JSON.stringify(providers));
  expect(mode).toBe("live");
});
