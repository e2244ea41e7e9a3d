import type { Series } from "./series.ts";

const RELAYED = "https://github.com/ariana-dot-dev/battleships/blob/1855e0ea9cc3/research/benchmarks.json";
const LEADERBOARD = "https://github.com/starslingdev/hpc-sandbox-benchmarks/blob/6a65bca9f996/LEADERBOARD.md";

const common = { dataset: "starsling", kind: "measured" } as const;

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
  randomWrite: {
    ...common,
    metric: "fio_4k_random_write",
    label: "fio 4 KiB random write",
    statistic: "median",
    unit: "IOPS",
    date: "2026-08-19",
    n: 3,
    source: LEADERBOARD,
    values: { e2b: 48200, modal: 25400, vercel: 267500, blaxel: 170000, runloop: 109100, namespace: 249500 },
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
} satisfies Record<string, Series>;
