import type { Redact } from "@arena/adapters/internal";
import type { RaceEvent, Run, Trial } from "@arena/results";
import type { Lease } from "../clean-up/lease.ts";
import type { Context } from "../config/context.ts";
import type { RunEvent } from "../config/request.ts";
import type { Batch, FamilyPlan } from "../families/plan.ts";

/** What the runners of one run share. */
export interface RunState extends Pick<Context, "limits" | "signal" | "session"> {
  run: Run;
  plan: FamilyPlan;
  batch: Batch;
  lease: Lease;
  redact: Redact;
  emit(event: RunEvent): void;
  /** Milliseconds since the run began. */
  elapsedMs(): number;
  onTrial(trial: Trial, billedUsd: number): void;
  onRaceEvent(event: RaceEvent): void;
  /** Stops the run for a fault of ours that no further trial could get past. */
  onFatal(error: unknown): void;
}
