import { readFileSync } from "node:fs";
import { report } from "@arena/results";
import { expect, onTestFinished, test } from "vitest";
import { startPodman } from "../../../adapters/test/support/podman.ts";
import { run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";
import { folderWith } from "./folders.ts";

/** Holds this many MiB, uses half a second of CPU time, and prints its own count of it, which a busy machine inflates on gVisor. */
const load = (mib, lingerMs) =>
  `node -e 'globalThis.held = Buffer.alloc(${mib} * 2 ** 20, 1); const used = () => process.cpuUsage().user + process.cpuUsage().system;
  while (used() < 500e3); fs.appendFileSync("used", used() / 1000 + " "); setTimeout(() => {}, ${lingerMs})'`;

async function replay(providers, work, configured = {}) {
  const options = {
    dataDir: folderWith().path,
    env: { ...process.env, ARENA_LOCAL_EXEC: "1" },
    config: configSchema.parse({ providers: configured }),
  };
  return run({ family: "replay", providers, trials: 1, replay: work }, options);
}

test("CPU time and peak memory are the work's own, with its service, on a shared machine and in each isolator", async () => {
  const podman = startPodman({ programs: ["node"] });
  onTestFinished(() => podman.stop());
  const work = {
    setup: `${load(200, 1e6)} & until [ -s used ]; do sleep 0.5; done`,
    commands: [load(300, 1100), "cat used"],
    keepCommands: true,
  };
  for (const provider of ["local", "bubblewrap", "gvisor", "container"]) {
    const record = await replay([provider], work, { container: { options: podman.options } });
    const { cpuMs, peakMemoryMiB } = report(record).standings[0].metrics;
    const [service, step] = record.replay.steps[1].outputTail.split(" ").map(Number);
    const seen = { provider, share: cpuMs.median / (service + step), mib: peakMemoryMiB.median };
    expect(seen).toSatisfy(({ share, mib }) => share > 0.95 && share < 3 && mib >= 500 && mib < 600);
  }
});

test("a command that hides its CPU time gives no figure", async () => {
  const { trials } = await replay(["bubblewrap"], { commands: ["exec sleep 0.1"] });
  expect(trials.map(({ outcome, metrics }) => [outcome, metrics.cpuMs])).toEqual([["success", undefined]]);
});

test("the manual's suite finds the service that its set-up started", async () => {
  const guide = readFileSync(new URL("../../../../docs/guides/choose-a-provider.md", import.meta.url), "utf8");
  const [, folder, setup, command] = /--repo (\S+\/service)[^`]*--setup '(.*)'[^`]*--command "(.*)"/.exec(guide);
  const repo = new URL(`../../../../${folder}`, import.meta.url).pathname;
  const outcomes = async (work) =>
    (await replay(["bubblewrap"], { ...work, repo })).trials.map(({ outcome }) => outcome);
  expect(await outcomes({ setup, commands: [command] })).toEqual(["success"]);
  expect(await outcomes({ commands: [command] })).not.toContain("success");
});
