/** The bootstrap, the cluster bootstrap and Bradley-Terry beside NumPy, SciPy and pandas, on data of the same shape. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { bootstrap, bradleyTerry, clusterBootstrap } from "@arena/scoring";
import { leaveOut, median, show } from "../../../scripts/bench/kit.ts";
import { python } from "../../../scripts/bench/python.ts";
import { correlatedTrials, generator, modelVotes } from "../test/support/samples.ts";
import { cpuMs } from "./cpu.ts";

const script = fileURLToPath(new URL("baselines.py", import.meta.url));

/** The script's CPU milliseconds by task, or the reason why there are none. */
function runBaselines(): Record<string, number> | string {
  const { status, stdout } = spawnSync(python.program, [script], {
    env: python.env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? JSON.parse(stdout) : `${python.program} failed; set PYTHON to one with numpy, pandas and scipy`;
}

const random = generator(1);
const trials = correlatedTrials(random, 100, 100);
const firstCalls = trials.map(([call]) => call);
const votes = modelVotes(random, { votes: 1_000_000 });
// A new seed for each call, so that none reuses the draws of the last.
let seed = 1;
const tasks = [
  { key: "bootstrap", name: "bootstrap, 100 values", atLeast: 3, task: () => bootstrap(firstCalls, { seed: seed++ }) },
  {
    key: "cluster_bootstrap",
    name: "cluster bootstrap, 100 x 100",
    atLeast: 5,
    task: () => clusterBootstrap(trials, { seed: seed++ }),
  },
  {
    key: "bradley_terry",
    name: "Bradley-Terry, a million votes",
    atLeast: 5,
    task: () => bradleyTerry(votes, { intervals: false }),
  },
];

globalThis.gc?.();
const rounds = Array.from({ length: 3 }, () => ({
  theirs: runBaselines(),
  ours: tasks.map(({ task }) => cpuMs(task)),
}));

for (const [i, { key, name, atLeast }] of tasks.entries()) {
  const ours = median(rounds.map((round) => round.ours[i] ?? Number.NaN));
  const reason = rounds.map(({ theirs }) => theirs).find((theirs) => typeof theirs === "string");
  if (reason) {
    show({ name, value: ours, unit: "ms", detail: "CPU time" });
    leaveOut(`${name}, against Python`, reason);
    continue;
  }
  const theirs = median(rounds.map((round) => (round.theirs as Record<string, number>)[key] ?? Number.NaN));
  show({
    name,
    value: theirs / ours,
    unit: "x as fast",
    atLeast,
    detail: `${ours.toFixed(1)} ms of CPU, Python ${theirs} ms`,
  });
}
