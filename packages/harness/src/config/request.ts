import type { Env } from "@arena/adapters";
import type { RaceEvent, Run, Trial } from "@arena/results";
import { BENCHMARK_FAMILIES } from "@arena/results/internal";
import { z } from "zod";
import type { Ledger } from "./ledger.ts";
import type { Limits } from "./limits.ts";
import { type Config, suiteRunSchema } from "./schema.ts";
import type { Session } from "./session.ts";

export const runRequestSchema = suiteRunSchema.extend({
  family: z.enum([...BENCHMARK_FAMILIES, "race"]),
  /** The run's id, when the caller must know it beforehand. */
  id: z.string().min(1).max(200).optional(),
  vantage: z.string().min(1).max(64).optional(),
});

/** What to run, as plain JSON. A race names its workload in `parameters.workload`. */
export type RunRequest = z.infer<typeof runRequestSchema>;
export type RunMode = NonNullable<RunRequest["mode"]>;

export type RunEvent =
  /** The record so far, and how many trials are still to run, top-ups aside. */
  | { type: "start"; run: Run; remaining: number }
  /** `billedUsd` is the most that the provider may charge for the trial's whole life, as a budget counts it. */
  | { type: "trial"; trial: Trial; billedUsd: number }
  | { type: "race"; event: RaceEvent }
  /** An image is being built before the first trial. `log` is one line of the build's own output. */
  | { type: "build"; provider: string; state: "started" | "log" | "done" | "failed"; message: string }
  /** Why nothing seems to be happening: an outage, a rate limit, or clean-up that takes long. */
  | { type: "waiting"; message: string }
  | { type: "warning"; message: string };

/** What every call into the harness may be given. */
export interface HarnessOptions {
  /** Defaults to `process.env`. */
  env?: Env;
  config?: Config;
  /** Holds the file ledger. Defaults to `ARENA_DATA_DIR`, then to `.arena`. */
  dataDir?: string;
  ledger?: Ledger;
  /** Stops the work. What was created is still destroyed before the promise settles. */
  signal?: AbortSignal;
  limits?: Partial<Limits>;
  /** Shared by runs that follow each other on the same providers. Whoever made it closes it. */
  session?: Session;
}

export interface RunOptions extends HarnessOptions {
  onEvent?(event: RunEvent): void;
  /**
   * Called after each round of a measured run, with the trials so far. `complete` ends the run as whole, with
   * `trialsWanted` lowered to what was run. `stop` ends it so that it can be resumed.
   */
  afterRound?(run: Run): "complete" | "stop" | undefined;
  /** Lets live providers run each round at the same time, unless they share an account or a machine. */
  sideBySide?: boolean;
  /** Asked before each round. A provider that sits out is given no trials in it. */
  sitsOut?(provider: string): boolean;
  /** Asked before each round: how much of `maxUsd` has gone to work outside this run. */
  setAsideUsd?(): number;
  /** The run file. It is a journal while the run lasts, so that a kill loses no finished trial. */
  out?: string;
  /** Lets `out` replace a file that exists. */
  overwrite?: boolean;
  /** A profiles file for a simulated run, as `calibrate` writes. */
  profilesPath?: string;
}
