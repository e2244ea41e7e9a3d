/** What ten times the input costs, in CPU time and in memory. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { bootstrap, bradleyTerry, clusterBootstrap, createTally } from "@arena/scoring";
import { interleave, show } from "../../../scripts/bench/kit.ts";
import { correlatedTrials, generator, modelVotes } from "../test/support/samples.ts";
import { cpuMs } from "./cpu.ts";

const random = generator(1);
const bound =
  <Input>(task: (input: Input) => unknown, input: Input) =>
  () =>
    task(input);
const cases: Record<string, (scale: number) => () => unknown> = {
  "bootstrap, 10,000 values": (scale) => bound(bootstrap, correlatedTrials(random, 100 * scale, 100).flat()),
  "cluster bootstrap, 100 x 100": (scale) => bound(clusterBootstrap, correlatedTrials(random, 100 * scale, 100)),
  "Bradley-Terry, 100,000 votes": (scale) =>
    bound(bradleyTerry, modelVotes(random, { votes: 100_000 * scale, voters: 100 * scale })),
};

/** Peak memory never falls, so each size gets a process of its own. */
function peakMb(name: string, scale: number): number {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name, String(scale)];
  return Number.parseFloat(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout);
}

const [only, size] = process.argv.slice(2);
if (only) {
  cases[only]?.(Number(size))();
  process.stdout.write(String(process.resourceUsage().maxRSS / 1024));
} else {
  for (const [name, prepare] of Object.entries(cases)) {
    const tasks = [prepare(1), prepare(10)] as const;
    globalThis.gc?.();
    const { small, large } = await interleave({ small: () => cpuMs(tasks[0]), large: () => cpuMs(tasks[1]) }, 3);
    const detail = `${small.toFixed(1)} ms, then ${large.toFixed(1)} ms`;
    show({ name: `${name}, x 10: time`, value: large / small, unit: "x", atMost: 12, detail });
    const [less, more] = [peakMb(name, 1), peakMb(name, 10)];
    const memory = `whole process: ${less.toFixed(0)} MB, then ${more.toFixed(0)} MB`;
    show({ name: `${name}, x 10: memory`, value: more / less, unit: "x", atMost: 10, detail: memory });
  }
  const tally = createTally();
  for (const vote of modelVotes(random, { votes: 1_000_000, voters: 100_000 })) tally.add(vote);
  const value = cpuMs(() => tally.bradleyTerry());
  show({ name: "refit a tally, with intervals", value, unit: "ms", detail: "a million votes by 100,000 voters" });
}
