import type { RunRequest } from "@arena/harness";

/** One measurement: a match's race, or one run of a scheduled suite. */
export type Job = { request: RunRequest } & ({ matchId: string } | { schedule: string });

/** A sandbox provider that a worker is ready to race. */
export interface WorkerOffer {
  id: string;
  mode: "live" | "local";
  /** What racing it loads: a vendor, or a machine. */
  load: string;
  /** The most that one side can cost, for each workload that it can run. */
  atMostUsd: Record<string, number>;
}
