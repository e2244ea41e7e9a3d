import { cpus, totalmem } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Run } from "@arena/results";
import { roundFigure } from "../trial.ts";

type Host = NonNullable<Run["host"]>;
type Lag = NonNullable<Host["eventLoopLag"]>;

export function describeHost(vantage: string | undefined): Host {
  const cores = cpus();
  return {
    platform: process.platform,
    arch: process.arch,
    node: process.version,
    ...(cores[0] && { cpuModel: cores[0].model.trim(), cpus: cores.length }),
    memoryGiB: Math.round((totalmem() / 2 ** 30) * 10) / 10,
    ...(vantage && { vantage }),
  };
}

const RESOLUTION_MS = 10;

/** Starts watching how late this process's event loop runs. The function that it returns stops, and gives the lag. */
export function watchEventLoop(): () => Lag | undefined {
  const histogram = monitorEventLoopDelay({ resolution: RESOLUTION_MS });
  histogram.enable();
  const lagMs = (ns: number) => roundFigure(Math.max(0, ns / 1e6 - RESOLUTION_MS));
  return () => {
    histogram.disable();
    if (histogram.count === 0) return undefined;
    return {
      medianMs: lagMs(histogram.percentile(50)),
      p99Ms: lagMs(histogram.percentile(99)),
      maxMs: lagMs(histogram.max),
    };
  };
}

/** A resumed run keeps the lag of its worst part, since that part's trials are still in it. */
export function worseLag(before: Lag | undefined, now: Lag | undefined): Lag | undefined {
  return before && before.p99Ms >= (now?.p99Ms ?? 0) ? before : now;
}
