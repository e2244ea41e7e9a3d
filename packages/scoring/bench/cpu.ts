import { median } from "../../../scripts/bench/kit.ts";

/** CPU milliseconds on all threads, measured as the Python baseline does: one warm-up, then the median of five. */
export function cpuMs(task: () => unknown): number {
  task();
  return median(
    Array.from({ length: 5 }, () => {
      const start = process.cpuUsage();
      task();
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    }),
  );
}
