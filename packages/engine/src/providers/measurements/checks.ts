import { STARSLING } from "../sources.ts";
import type { DatasetSeries } from "./series.ts";

// Measurements that no profile cites, to check the simulator against. They are no blind test: the StarSling run was in
// view when the factors were chosen. Each is the median of the successes in a raw file, for the variant that the
// profile describes. `pnpm test:reference` works them out again.

type Test = Pick<DatasetSeries, "metric" | "label" | "unit" | "values">;
const common = { kind: "measured", statistic: "median" } as const;

const starsling = (test: Test): DatasetSeries => ({
  ...common,
  dataset: "starsling",
  date: "2026-08-06",
  size: "4 vCPU and 8 GiB",
  source: `${STARSLING}/6a65bca9f996/data/dataset/runs/31066359914.json`,
  ...test,
});

const devBuild = (test: Omit<Test, "unit">): DatasetSeries => ({
  ...common,
  dataset: "computesdk",
  date: "2026-07-24",
  size: "a requested 8 vCPU and 16 GiB",
  source: "https://github.com/NodeOps-app/benchmarks/blob/edd2149/results/sandbox-dax/2026-07-24.json",
  unit: "ms",
  ...test,
});

export const checks = {
  webTooling: starsling({
    metric: "node_web_tooling_runs_per_s",
    label: "Node.js web tooling",
    unit: "runs/s",
    values: { e2b: 11.54, modal: 9.74, vercel: 13.44, blaxel: 19.75, runloop: 10.87, namespace: 28.25 },
  }),
  pybench: starsling({
    metric: "pybench_milliseconds",
    label: "PyBench",
    unit: "ms",
    values: { e2b: 804.5, modal: 900.5, vercel: 769.5, blaxel: 481.5, runloop: 1173, namespace: 364.5 },
  }),
  install: starsling({
    metric: "realworld_better_auth_task_cold_install",
    label: "cold install of better-auth",
    unit: "s",
    values: { e2b: 20.23, modal: 35.93, vercel: 19.49, blaxel: 11.74, runloop: 28.02, namespace: 24.3 },
  }),
  clone: starsling({
    metric: "realworld_better_auth_task_git_clone",
    label: "git clone of better-auth",
    unit: "s",
    values: { e2b: 1.433, modal: 2.683, vercel: 0.825, blaxel: 0.6295, runloop: 2.079, namespace: 0.968 },
  }),
  download: starsling({
    metric: "iperf_wan_direction_download",
    label: "iperf download from the internet",
    unit: "Mbit/s",
    values: { e2b: 3732, modal: 7140, blaxel: 2034, runloop: 1697, namespace: 1353 },
  }),
  hardLinks: starsling({
    metric: "hardlink_bogo_ops_per_s",
    label: "hard-link throughput",
    unit: "bogo ops/s",
    values: { e2b: 1.415, modal: 2.86, vercel: 8.29, blaxel: 20.24, runloop: 14.4, namespace: 5.245 },
  }),
  sequentialWrite: starsling({
    metric:
      "fio_type_sequential_write_engine_linux_aio_direct_yes_block_size_1mb_job_count_1_disk_target_default_test_directory_mb_per_s",
    label: "fio sequential write",
    unit: "MB/s",
    values: { e2b: 601, modal: 3080, vercel: 2628, blaxel: 5588, runloop: 2935, namespace: 2772 },
  }),
  build: starsling({
    metric: "realworld_better_auth_task_build",
    label: "build of better-auth",
    unit: "s",
    values: { e2b: 102.5, modal: 136.4, vercel: 89.73, blaxel: 57.88, runloop: 141.5, namespace: 46.27 },
  }),
  devClone: devBuild({
    metric: "cloneMs",
    label: "dev build: clone",
    values: {
      e2b: 3163,
      daytona: 1975,
      modal: 2349,
      vercel: 2142,
      tensorlake: 1663,
      declaw: 6898,
      namespace: 1171,
      upstash: 1606,
    },
  }),
  devInstall: devBuild({
    metric: "installMs",
    label: "dev build: install",
    values: {
      e2b: 16985,
      daytona: 13938,
      modal: 20410,
      vercel: 13758,
      runloop: 18618,
      tensorlake: 12293,
      declaw: 26657,
      namespace: 8089,
      upstash: 10637,
    },
  }),
  devTypecheck: devBuild({
    metric: "typecheckMs",
    label: "dev build: type-check",
    values: {
      e2b: 40159,
      daytona: 39572,
      modal: 60754,
      vercel: 45512,
      runloop: 37657,
      tensorlake: 47599,
      declaw: 41393,
      namespace: 25525,
      upstash: 25034,
    },
  }),
  startup: {
    ...common,
    dataset: "computesdk",
    date: "2026-04-20",
    size: "each SDK's default size",
    source: "https://github.com/computesdk/benchmarks/blob/0a010e00a96d/results/sequential_tti/2026-04-20.json",
    metric: "ttiMs",
    label: "time to interactive, one at a time",
    unit: "ms",
    values: {
      e2b: 358.47,
      daytona: 96,
      modal: 1573.8,
      vercel: 364.14,
      cloudflare: 1808.82,
      blaxel: 559,
      runloop: 1557.49,
      codesandbox: 3587.57,
      namespace: 1777.05,
      hopx: 1137.11,
      upstash: 305.88,
      archil: 97.35,
    },
  },
} satisfies Record<string, DatasetSeries>;
