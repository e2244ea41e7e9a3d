import { STARSLING } from "../sources.ts";
import type { DatasetSeries } from "./series.ts";

const RELAYED = "https://github.com/ariana-dot-dev/battleships/blob/1855e0ea9cc3/research/benchmarks.json";
const LEADERBOARD = `${STARSLING}/6a65bca9f996/LEADERBOARD.md`;

const common = { dataset: "starsling", kind: "measured", size: "4 vCPU and 8 GiB" } as const;
const build = {
  ...common,
  metric: "better_auth_build",
  label: "build of better-auth",
  statistic: "median",
  unit: "s",
  n: 12,
};

/** Every provider at 4 vCPU and 8 GiB. Daytona is left out: this set measured its VM class, and its profile is the container. */
export const starsling = {
  cpu: {
    ...common,
    metric: "node_web_tooling",
    label: "Node.js web tooling",
    statistic: "median",
    unit: "runs/s",
    date: "2026-10-03",
    n: 5,
    source: RELAYED,
    values: { e2b: 11.08, modal: 12.6, vercel: 12.66, blaxel: 18.03, runloop: 8.93, namespace: 24.9 },
  },
  sequentialWrite: {
    ...common,
    metric: "fio_sequential_write",
    label: "fio sequential write",
    statistic: "median",
    unit: "MB/s",
    date: "2026-08-19",
    n: 3,
    source: LEADERBOARD,
    values: { e2b: 601, modal: 3760, vercel: 4436, blaxel: 2188, runloop: 971.5, namespace: 2514 },
  },
  hardLinks: {
    ...common,
    metric: "hardlink_throughput",
    label: "hard-link throughput",
    statistic: "median",
    unit: "bogo ops/s",
    date: "2026-08-19",
    n: 3,
    source: LEADERBOARD,
    values: { e2b: 1.4, modal: 2.88, vercel: 10.77, blaxel: 13.37, runloop: 14.09, namespace: 5.105 },
  },
  build: {
    ...build,
    date: "2026-08-19",
    source: LEADERBOARD,
    values: { e2b: 102.2, modal: 134.1, vercel: 91.61, blaxel: 137.8, runloop: 177.5, namespace: 69.65 },
  },
  clone: {
    ...common,
    metric: "better_auth_git_clone",
    label: "git clone of better-auth",
    statistic: "median",
    unit: "s",
    date: "2026-10-03",
    n: 12,
    source: RELAYED,
    values: { e2b: 1.48, modal: 1.453, vercel: 0.8115, blaxel: 0.7355, runloop: 2.371, namespace: 0.573 },
  },
} satisfies Record<string, DatasetSeries>;

/** The same build in three runs. One is too few: Blaxel's took more than twice as long in the second as in the others. */
export const starslingBuilds: DatasetSeries[] = [
  {
    ...build,
    date: "2026-08-02",
    source: `${STARSLING}/6a65bca9f996/data/dataset/runs/30730328892.json`,
    values: { e2b: 95.26, modal: 142, vercel: 92.01, blaxel: 60.74, namespace: 46.5 },
  },
  starsling.build,
  {
    ...build,
    date: "2026-09-23",
    source: `${STARSLING}/00580ee1262e/LEADERBOARD.md`,
    values: { e2b: 102.9, modal: 95.79, vercel: 92.78, blaxel: 63.74, runloop: 138.6, namespace: 76.03 },
  },
];
