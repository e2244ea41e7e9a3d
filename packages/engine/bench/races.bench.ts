import { interleave, show } from "../../../scripts/bench/kit.ts";
import { providerProfiles, simulateRace } from "../dist/index.js";

const RACES = 50_000;
const WORKLOADS = ["cold-start", "hash-chain", "npm-install", "large-write", "next-build"];
const ids = providerProfiles().map(({ id }) => id);
const pick = (names: string[], i: number) => names[i % names.length] as string;

const race = (i: number) =>
  simulateRace({ workload: pick(WORKLOADS, i), providers: [pick(ids, i), pick(ids, i + 7)], seed: `seed-${i}` });

/** Counts the CPU time of every thread, the collector's included, so the rate is one core's. */
function perCpuSecond(task: (i: number) => number): number {
  const start = process.cpuUsage();
  let sum = 0;
  for (let i = 0; i < RACES; i++) sum += task(i);
  const { user, system } = process.cpuUsage(start);
  if (sum === 0) throw new Error("The benchmark did no work.");
  return RACES / ((user + system) / 1e6);
}

const stored = JSON.stringify(race(0));
const { races, parses } = await interleave({
  races: () => perCpuSecond((i) => race(i).trials.length),
  parses: () => perCpuSecond(() => JSON.parse(stored).trials.length),
});

show({
  name: "simulated races, whole records, on one core",
  value: races,
  unit: "a second",
  detail: `${(races / parses).toFixed(2)} times the rate of JSON.parse on one stored race`,
  atLeast: 50_000,
});
