import type { DatasetSeries } from "./series.ts";

const REPORT = "https://github.com/nickaggarwal/sandbox-test/blob/3e922025ce4a/FULL_BENCHMARK_REPORT.md";

const common = { dataset: "nickaggarwal", kind: "measured" } as const;

/** Used only for the base duration of a download. A date is when the figure first appeared in the report. */
export const nickaggarwal = {
  download: {
    ...common,
    metric: "download_100mb",
    label: "download of 100 MB",
    statistic: "single run",
    unit: "MB/s",
    date: "2026-03-07",
    source: REPORT,
    values: {
      e2b: 53.93,
      daytona: 107.12,
      modal: 84.91,
      blaxel: 66.7,
      runloop: { value: 134.84, date: "2026-03-20" },
      tensorlake: { value: 83.48, date: "2026-03-22" },
    },
  },
  latency: {
    ...common,
    metric: "http_latency",
    label: "HTTP latency",
    statistic: "mean",
    unit: "ms",
    date: "2026-03-07",
    source: REPORT,
    values: {
      e2b: 17.6,
      daytona: 29.8,
      modal: 24.6,
      blaxel: 58.6,
      runloop: { value: 61.4, date: "2026-03-20" },
      tensorlake: { value: 26.2, date: "2026-03-22" },
    },
  },
} satisfies Record<string, DatasetSeries>;
