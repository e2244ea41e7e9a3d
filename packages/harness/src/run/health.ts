import { AdapterError } from "@arena/adapters";
import { formatMs, type Participant as ParticipantRecord, type ProviderReason } from "@arena/results";
import { plural } from "@arena/results/internal";
import { pause, withDeadline } from "../internal/deadline.ts";
import { isUnreachable, messageOf } from "../internal/errors.ts";
import { tcpConnectMs } from "../internal/tcp.ts";
import type { Participant } from "../providers/participant.ts";
import type { RunState } from "./state.ts";
import { roundFigure } from "./trial.ts";

/** This many failed connections in a row count against a provider, and start an outage. */
const FAILURES_FOR_AN_OUTAGE = 3;
const LONGEST_RETRY_MS = 10_000;
/** Two notes of an outage that began this close together are of the same one. */
const SAME_OUTAGE_MS = 50;

/** What outlasts one run, so that a session's next run neither forgets an outage nor starts its clock again. */
interface Memory {
  stopped?: ProviderReason;
  unreachableInARow: number;
  /** On the `performance.now` clock, as is `stuckSince`. */
  unreachableSince?: number;
  down: boolean;
  /** Whether a probe has been answered since a trial last got through, as when only the sandboxes' own host is down. */
  answeredInVain?: boolean;
  /** Since when unconfirmed destroys have left no place for a trial. */
  stuckSince?: number;
}

/** Whether a provider is fit to be given trials: it can be reached, and its destroys can be confirmed. */
export class Health {
  private readonly memory: Memory;

  constructor(
    private readonly participant: Participant,
    private readonly record: ParticipantRecord,
    private readonly state: RunState,
  ) {
    const key = ["health", participant.adapter.kind, participant.id];
    this.memory = state.session.keep<Memory>(key, () => ({ unreachableInARow: 0, down: false }));
  }

  /** Why the provider gets no more trials. */
  get stopped(): ProviderReason | undefined {
    return this.memory.stopped;
  }

  stop(reason: ProviderReason): void {
    this.memory.stopped ??= reason;
  }

  /** The places in the concurrency that are not held by something which may still be running. */
  freePlaces(): number {
    return this.state.batch.size - this.state.lease.unconfirmed(this.participant.id);
  }

  isFit(placesNeeded: number): boolean {
    const free = this.freePlaces() >= placesNeeded;
    if (free) this.memory.stuckSince = undefined;
    return free && !this.memory.down;
  }

  /** Takes in how a trial ended, and when its steps did. False when it ran into an outage that has already been counted. */
  counts(error: unknown, cleanUpError: unknown, endedAt: number): boolean {
    const { memory } = this;
    if (!isUnreachable(error) && !isUnreachable(cleanUpError)) {
      if (!memory.down)
        Object.assign(memory, { unreachableInARow: 0, unreachableSince: undefined, answeredInVain: false });
      return true;
    }
    memory.unreachableSince ??= endedAt;
    // Clean-up tries several times, so a failure of it is by itself enough in a row.
    if (++memory.unreachableInARow >= FAILURES_FOR_AN_OUTAGE || isUnreachable(cleanUpError)) this.goDown();
    return memory.unreachableInARow <= FAILURES_FOR_AN_OUTAGE;
  }

  /** Probes the provider and retries its destroys, until it is fit, is stopped, or the run ends. */
  async recover(placesNeeded: number): Promise<void> {
    const { memory, state, participant } = this;
    const { lease, limits, signal } = state;
    const { id } = participant;
    let told = "";
    const tell = (message: string) => {
      if (message !== told) state.emit({ type: "waiting", message });
      told = message;
    };
    const waitedMs = () => performance.now() - ((memory.down ? memory.unreachableSince : memory.stuckSince) ?? 0);
    const backOff = () => pause(Math.min(LONGEST_RETRY_MS, Math.max(limits.quotaPauseMs, waitedMs() / 8)), signal);
    const longest = formatMs(limits.outageMs);

    while (!signal.aborted && !this.stopped && !this.isFit(placesNeeded)) {
      if (memory.down) {
        tell(`${id} cannot be reached. It gets no trials until it answers, and is stopped after ${longest}.`);
        await backOff();
        const overdue = waitedMs() >= limits.outageMs;
        if (!(overdue && memory.answeredInVain) && (await this.answers())) {
          memory.answeredInVain = true;
          this.noteOutage({ recovered: true });
        } else if (overdue) this.stop({ code: "unreachable", forMs: limits.outageMs });
        continue;
      }
      memory.stuckSince ??= performance.now();
      const error = await withDeadline(limits.destroyMs, signal, () => lease.retry(id)).then(
        ({ value }) => value,
        (thrown: unknown) => thrown,
      );
      if (signal.aborted || this.isFit(placesNeeded)) return;
      const left = plural(lease.unconfirmed(id), "resource");
      if (isUnreachable(error)) {
        this.goDown();
        if (waitedMs() < limits.outageMs) continue;
      }
      const refused = AdapterError.is(error) && error.failureClass === "credentials";
      if (refused || waitedMs() >= limits.outageMs) {
        const detail = state.redact(messageOf(state.plan.forRecord?.(error, "destroy") ?? error));
        this.stop({ code: "unconfirmed-destroys", resources: lease.unconfirmed(id), detail });
      } else {
        tell(`${id} gets no trials until it confirms ${left} destroyed, and is stopped after ${longest}.`);
        await backOff();
      }
    }
  }

  /** Puts an outage that is still going into the record. */
  end(): void {
    if (this.memory.down) this.noteOutage({ recovered: false });
  }

  private goDown(): void {
    this.memory.unreachableSince ??= performance.now();
    this.noteOutage({ recovered: false });
  }

  private noteOutage({ recovered }: { recovered: boolean }): void {
    const { memory, record } = this;
    memory.down = !recovered;
    const durationMs = roundFigure(performance.now() - (memory.unreachableSince ?? 0));
    const offsetMs = roundFigure(Math.max(0, this.state.elapsedMs() - durationMs));
    const others = (record.outages ?? []).filter((outage) => Math.abs(outage.offsetMs - offsetMs) > SAME_OUTAGE_MS);
    record.outages = [...others, { offsetMs, durationMs, recovered }];
  }

  /** An untimed probe that creates nothing. A refusal is an answer too. With no way to probe, the next trial is the probe. */
  private async answers(): Promise<boolean> {
    const { adapter } = this.participant;
    const { limits, signal } = this.state;
    const list = adapter.kind === "sandbox" ? adapter.list?.bind(adapter) : undefined;
    if (list) {
      return withDeadline(limits.commandMs, signal, (call) => list("probe", call)).then(
        () => true,
        (error) => AdapterError.is(error) && !isUnreachable(error) && error.failureClass !== "timeout",
      );
    }
    const { endpoint } = adapter.info;
    if (endpoint === undefined || this.record.tcpConnectMs === undefined) return !signal.aborted;
    return (await tcpConnectMs(endpoint, signal)) !== undefined;
  }
}
