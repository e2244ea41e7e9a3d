import localRuns from "../../providers/measurements/local-runs.json" with { type: "json" };
import { nickaggarwal } from "../../providers/measurements/nickaggarwal.ts";
import { sandboxBench } from "../../providers/measurements/sandbox-bench.ts";
import { citeAll, type DatasetSeries } from "../../providers/measurements/series.ts";
import { median } from "../../providers/numbers.ts";
import { cited } from "../profiles/merge.ts";
import type { Factor, Sourced } from "../profiles/profile.ts";

/** A workload's milliseconds of each kind of work, on a provider whose factors are all 1. */
export type BaseDuration = Partial<Record<Factor, Sourced<number>>>;

/** Spelled out, because a type taken from the JSON file would put its contents into the published declarations. */
type WorkloadId =
  | "cold-start"
  | "hash-chain"
  | "python-import"
  | "npm-install"
  | "https-fetch"
  | "metadata-storm"
  | "large-write"
  | "next-build";

/** A workload that downloads is timed by its CPU time, unless its two cores made that longer than its wall time. */
function local(workload: WorkloadId, { downloads = false } = {}): Sourced<number> {
  const { command, hardware, date, runs, medians } = localRuns;
  const { wallMs, cpuMs } = medians[workload];
  const value = downloads ? Math.min(wallMs, cpuMs) : wallMs;
  const what = value === wallMs ? "wall time" : "CPU time, which leaves out waiting on the network,";
  const note = `The median ${what} of ${runs} real runs on ${hardware}. That machine is assumed to be the field's median.`;
  return { value, kind: "measured", note, source: command, date };
}

const typical = (series: DatasetSeries) => median(citeAll(series).map(({ value }) => value));

/** npm's default limit on connections to one host. */
const PARALLEL_REQUESTS = 15;

/** The bytes and requests were counted in real runs, and are fixed by each workload's lockfile or pin. */
function transfer(bytes: number, requests: number): Sourced<number> {
  const { download, latency } = nickaggarwal;
  const [megabytesPerSecond, latencyMs] = [typical(download), typical(latency)];
  const waves = Math.ceil(requests / PARALLEL_REQUESTS);
  const note =
    `${bytes} bytes at the median ${megabytesPerSecond.toFixed(1)} MB/s, plus the median latency of ` +
    `${latencyMs.toFixed(1)} ms for each ${PARALLEL_REQUESTS} of its ${requests} requests.`;
  const value = Math.round(bytes / megabytesPerSecond / 1000 + waves * latencyMs);
  return { value, ...cited("derived", [...citeAll(download), ...citeAll(latency)], note) };
}

function clone(): Sourced<number> {
  const note = "The median over the providers of sandbox-bench's clone, taken to be of a similar size.";
  return { value: Math.round(typical(sandboxBench.clone)), ...cited("derived", citeAll(sandboxBench.clone), note) };
}

/** Compute and disk come from real runs of the workloads. Network time comes from cited figures, never from loopback. */
export function baseDurations(): Record<WorkloadId | "git-clone", BaseDuration> {
  return {
    "cold-start": { cpu: local("cold-start") },
    "hash-chain": { cpu: local("hash-chain") },
    "python-import": { cpu: local("python-import") },
    "npm-install": { cpu: local("npm-install", { downloads: true }), network: transfer(1_060_512, 73) },
    "git-clone": { network: clone() },
    "https-fetch": { cpu: local("https-fetch", { downloads: true }), network: transfer(4_174_590, 1) },
    "metadata-storm": { smallFiles: local("metadata-storm") },
    "large-write": { io: local("large-write") },
    "next-build": { build: local("next-build", { downloads: true }), network: transfer(96_473_025, 23) },
  };
}
