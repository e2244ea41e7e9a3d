import { type Adapter, AdapterError, type Call, type Claim } from "@arena/adapters";
import type { Observed, RacePhase, Trial } from "@arena/results";
import type { Holding, Lease } from "../clean-up/lease.ts";
import { Interrupted, type Timed, withDeadline } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import type { Participant } from "../providers/participant.ts";

/** The ledger could not be written, so nothing more may be created. */
export class LedgerUnavailable extends AdapterError {
  constructor(cause: unknown) {
    super("own-fault", messageOf(cause), { cause });
  }
}

/** The sandbox lacks tools that the trial needs, which excuses it. */
export class ToolsMissing extends AdapterError {
  constructor(
    readonly tools: readonly string[],
    message: string,
  ) {
    super("missing-tool", message);
  }
}

export interface ScopeHooks {
  lease: Lease;
  signal: AbortSignal;
  /** What is known of the provider so far. Its trials share it. */
  observed: Observed;
  /** Resolves when the run's pace allows another create. */
  pace(): Promise<void> | undefined;
  tell(message: string): void;
  onPhase(phase: RacePhase, atMs: number): void;
}

/** What a family's steps are given for one trial. */
export class TrialScope<A extends Adapter = Adapter> {
  /** The step that a failure is put down to. */
  current = "start";
  /** The sum of the race phases so far, a failed one included. */
  laneMs = 0;
  readonly details: NonNullable<Trial["details"]> = {};
  /** Phases whose times stand even if a later one fails. */
  readonly completedPhases: Record<string, number> = {};
  readonly holdings: Holding[] = [];

  constructor(
    readonly participant: Participant<A>,
    /** Counts from 0 for each provider. */
    readonly index: number,
    private readonly hooks: ScopeHooks,
  ) {}

  get adapter(): A {
    return this.participant.adapter;
  }

  get observed(): Observed {
    return this.hooks.observed;
  }

  /** Shows a message to whoever is watching the run, with secrets removed. It is not kept in the record. */
  tell(message: string): void {
    this.hooks.tell(message);
  }

  /** Call before each sandbox after a trial's first, so that it keeps to the run's creates a second. */
  async pace(): Promise<void> {
    await this.hooks.pace();
  }

  /** One attempt under a deadline, timed. */
  step<T>(name: string, timeoutMs: number, work: (call: Call) => Promise<T>): Promise<Timed<T>> {
    this.current = name;
    return withDeadline(timeoutMs, this.hooks.signal, work);
  }

  /** A step that makes something which must be destroyed. Its ledger entry is stored before the clock starts. */
  async acquire<T extends { id: string }>(
    name: string,
    timeoutMs: number,
    request: unknown,
    create: (claim: Claim, call: Call) => Promise<T>,
  ): Promise<Timed<T>> {
    this.current = name;
    if (this.hooks.signal.aborted) throw new Interrupted("The run was stopped.");
    const holding = await this.hooks.lease.hold(this.participant, request, timeoutMs).catch((cause) => {
      throw new LedgerUnavailable(cause);
    });
    this.holdings.push(holding);
    // A burst's entries are stored together. Started in one tick, each clock would also count the others' client work.
    await new Promise(setImmediate);
    return holding.create(create, this.hooks.signal);
  }

  /** Waits out the ledger's writes for what was acquired, where a pause is harmless and a disk sync could show in the next step. */
  async noted(): Promise<void> {
    await Promise.all(this.holdings.map((holding) => holding.noted()));
  }

  /** Puts a timed step on the race's timeline. */
  async phase<T>(phase: RacePhase, timed: () => Promise<Timed<T>>): Promise<Timed<T>> {
    this.hooks.onPhase(phase, this.laneMs);
    const start = performance.now();
    let ms: number | undefined;
    try {
      const result = await timed();
      ms = result.ms;
      return result;
    } finally {
      this.laneMs += ms ?? performance.now() - start;
    }
  }
}
