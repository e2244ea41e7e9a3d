import type { Adapter, Call, Env } from "@arena/adapters";
import type { Conditions, ProviderReason, Run, RunParameters, Success, Trial } from "@arena/results";
import type { Limits } from "../config/limits.ts";
import type { ReplayRequest } from "../config/replay.ts";
import type { Config } from "../config/schema.ts";
import type { Session } from "../config/session.ts";
import type { MeasuredMode } from "../providers/mode.ts";
import type { Participant } from "../providers/participant.ts";
import type { TrialScope } from "./scope.ts";

/** One kind of trial in a run. Each provider is given the wanted number of each. */
export interface Slot {
  workload?: string;
  variant?: string;
}

export type TrialMetrics = Pick<Success, "metrics" | "series">;

/** What a run was asked for, checked and with the family's defaults filled in. */
export interface Brief<Parameters = RunParameters> {
  mode: MeasuredMode;
  parameters: Parameters;
  replay?: ReplayRequest;
  conditions: Conditions;
  trials: number;
  seed: string;
  env: Env;
  config: Config;
  limits: Limits;
}

export interface Batch {
  /** How many trials a provider runs in one turn. */
  size: number;
  /** The time between two starts in a turn. */
  gapMs?: number;
  /** True when a part of the batch would be another measurement, as with a burst. */
  whole?: boolean;
}

/** How long each of a trial's sandboxes lives, which is what it costs. */
export interface Lifetime {
  /** A guess, for an estimate. */
  typicalMs: number;
  /** The provider-side lifetime, which is what a budget sets aside. */
  lifetimeMs: number;
}

/** All that a family adds to the trial loop, which owns rounds, deadlines, outcomes, the ledger and clean-up. */
export interface FamilyPlan<A extends Adapter = Adapter> {
  slots: Slot[];
  /** Defaults to the run's concurrency. */
  batch?: Batch;
  /** What goes in the record, where the family fills in more than the run was asked for. */
  conditions?: Conditions;
  /** A race: one attempt for each side, with a timeline. */
  race?: boolean;
  /** All providers take their turns at once, in any mode. For trials that mostly wait, and are not timed. */
  sideBySide?: boolean;
  /** The trials that a provider is still owed after these. It is asked after every turn, in place of counting `slots`. */
  owed?(participant: Participant<A>, trials: readonly Trial[]): Slot[];
  /** The parts of the family that this provider cannot be given. */
  notOffered?(participant: Participant<A>): string[];
  /** The hash of each workload, by id. */
  workloads?: Record<string, string>;
  replay?: Run["replay"];
  nonStandard?: string[];
  /** What the user should know before anything is spent. It may name their files, so it is never recorded. */
  forewarnings?: string[];
  /** Variables whose values are kept out of the record and every message. */
  secretVariables?: string[];
  /** The tools that a live provider's image is chosen or built to have. */
  tools?: readonly string[];
  /** The tools without which such a trial cannot succeed. None is paid for once one of them is known to be missing. */
  toolsOf?(slot: Slot): readonly string[];
  /** How many sandboxes one trial holds at a time. Defaults to 1. */
  sandboxesAtOnce?: number;
  /** Work done once before the record is made, and never for an estimate. It may fill in `workloads` and `replay`. */
  open?(call: Call): Promise<void>;
  /** Shown the record before its first trial. A resumed one has its earlier trials. */
  begin?(run: Run, session: Session): void;
  close?(): Promise<void>;
  /** An error at this step, as a record may hold it. By default its message is kept, less any secret. */
  forRecord?(error: unknown, step: string): unknown;
  /** Why this provider lacks what the family measures. It is then listed as skipped, even if it was named. */
  lacks?(participant: Participant<A>): ProviderReason | undefined;
  /**
   * Called after each round, and once more when the run has ended. It may replace entries of `run.trials`.
   * A sentence that it returns stops the run, and becomes a warning.
   */
  review?(run: Run, ended: boolean): string | undefined;
  /** Why this provider cannot run the family, with the remedy. */
  refuse?(participant: Participant<A>): string | undefined;
  /** Shown beside the provider's results. */
  notes?(participant: Participant<A>): string[];
  /** What may spoil the provider's trials. It is said before the run starts, and is a warning of the run. */
  cautions?(participant: Participant<A>): string[];
  /** Untimed work before the provider's first trial. */
  stage?(participant: Participant<A>, call: Call): Promise<void>;
  /** Left out where Arena has no prices. */
  lifetime?(slot: Slot): Lifetime;
  /** What the finished run shows that only this family can see. */
  warnings?(run: Run): string[];
  /** Throws to fail the trial. Whatever it acquired is destroyed afterwards either way. */
  trial(scope: TrialScope<A>, slot: Slot): Promise<TrialMetrics>;
}
