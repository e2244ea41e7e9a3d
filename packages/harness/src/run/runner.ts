import { AdapterError } from "@arena/adapters";
import { costUsd } from "@arena/engine";
import { formatMs, type Observed, type Participant as ParticipantRecord, type Trial } from "@arena/results";
import { isExcuse, setReason } from "@arena/results/internal";
import type { Slot } from "../families/plan.ts";
import { LedgerUnavailable, TrialScope } from "../families/scope.ts";
import { Interrupted, pause } from "../internal/deadline.ts";
import { accountOf, limitsOf } from "../providers/account-limits.ts";
import { billFor, givenSize, priceFor } from "../providers/billing.ts";
import type { Participant } from "../providers/participant.ts";
import { Backlog } from "./backlog.ts";
import { Health } from "./health.ts";
import { MissingTools } from "./missing-tools.ts";
import { Pacer } from "./pacer.ts";
import type { RunState } from "./state.ts";
import { attempt, roundFigure } from "./trial.ts";

const LONGEST_BACK_OFF_MS = 60_000;
/** A shorter wait is over before a notice of it could be read. */
const QUIET_WAIT_MS = 5_000;

interface Span {
  from: number;
  to: number;
}

/** Runs one participant's trials. */
export class Runner {
  readonly backlog: Backlog;
  /** Set while the participant cannot take a turn. It resolves when that may have changed. */
  waiting: Promise<void> | undefined;
  /** The most that the trials under way can cost. */
  reservedUsd = 0;
  private readonly record: ParticipantRecord;
  private readonly observed: Observed;
  private readonly health: Health;
  private readonly missingTools: MissingTools;
  private readonly pacer: Pacer;
  /** `until` is on the `performance.now` clock. */
  private readonly backOff: { until: number };
  private nextIndex: number;
  /** The lifetimes of this turn's trials that held something. */
  private readonly spans: Span[] = [];

  constructor(
    readonly participant: Participant,
    private readonly state: RunState,
  ) {
    const { run, plan, session } = state;
    const { kind, info } = participant.adapter;
    this.record = run.providers.find(({ id }) => id === participant.id) as ParticipantRecord;
    this.record.observed ??= {};
    this.observed = this.record.observed;
    const done = run.trials.filter(({ provider }) => provider === participant.id);
    this.nextIndex = done.reduce((next, { index }) => Math.max(next, index + 1), 0);
    this.backlog = new Backlog(plan.slots, run.trialsWanted ?? 1, done, !plan.race);
    this.health = new Health(participant, this.record, state);
    this.missingTools = new MissingTools(participant, state);
    this.replan();
    this.pacer = session.keep(["pacer", kind, info.id, accountOf(participant)], () => new Pacer());
    this.backOff = session.keep(["back-off", kind, participant.id], () => ({ until: 0 }));
  }

  worstCaseUsd(slot: Slot): number {
    return this.bill(this.state.plan.lifetime?.(slot).lifetimeMs);
  }

  /** Whether it can take a turn now. If it has trials left and cannot, `waiting` is set. */
  isReady(): boolean {
    const { backlog, health, state } = this;
    if (this.waiting || health.stopped || backlog.remaining.length === 0) return false;
    const needed = state.batch.whole ? Math.min(state.batch.size, backlog.remaining.length) : 1;
    const window = this.roomInWindow();
    const waitMs = Math.max(this.backOff.until - performance.now(), window.places > 0 ? 0 : window.freesInMs);
    if (!health.isFit(needed)) this.wait(health.recover(needed));
    else if (waitMs > 0) this.wait(this.sitOut(waitMs));
    return !this.waiting;
  }

  /** Resolves when the turn is over, or when all that is left of it is clean-up that has kept the others waiting too long. */
  async takeTurn(count: number, round: number): Promise<void> {
    const { run, batch, signal, limits, lease } = this.state;
    const { id } = this.participant;
    if (lease.unconfirmed(id) > 0) void lease.retry(id);
    const slots = this.backlog.take(Math.min(count, this.health.freePlaces(), this.roomInWindow().places));
    const running: Promise<Trial>[] = [];
    const measuring: Promise<void>[] = [];
    for (const slot of slots) {
      const paced = this.pacer.next(Math.max(batch.gapMs ?? 0, this.gapMs()), signal);
      if (paced) await paced;
      if (signal.aborted) break;
      if (this.health.isFit(0) && !this.missingTools.rulesOut(slot)) {
        measuring.push(new Promise((measured) => running.push(this.runTrial(slot, round, measured))));
      } else this.backlog.putBack(slot);
    }
    const over = new AbortController();
    const ending = Promise.all(running).then((turn) => this.endTurn(turn));
    this.wait(ending.finally(() => over.abort()));
    // Local clean-up shares the machine with the next provider's trials, so it is always waited for.
    const patience = run.mode === "live" && Promise.all(measuring).then(() => pause(limits.cleanUpWaitMs, over.signal));
    await Promise.race([this.waiting, patience || this.waiting]);
    if (over.signal.aborted) await this.waiting;
  }

  /** Waits for what is under way, and writes into the record how the participant ended. Gives its warnings. */
  async end(): Promise<string[]> {
    await this.waiting;
    const { health, record, backlog } = this;
    health.end();
    if (health.stopped && backlog.remaining.length > 0) setReason(record, "stopped", health.stopped);
    const split = this.state.batch.whole && record.outages;
    return [
      ...(record.stopped ? [`${record.id} was stopped early. ${record.stopped}`] : []),
      ...(split ? [`An outage split the burst of ${record.id}, and a smaller burst flatters a provider.`] : []),
      ...this.missingTools.warnings(),
    ];
  }

  private wait(work: Promise<void>): void {
    this.waiting = work.catch(this.state.onFatal).finally(() => {
      this.waiting = undefined;
    });
  }

  private sitOut(ms: number): Promise<void> {
    const message = `${this.participant.id} is at a limit of its account, and gets no trials for ${formatMs(ms)}.`;
    if (ms >= QUIET_WAIT_MS) this.state.emit({ type: "waiting", message });
    return pause(ms, this.state.signal);
  }

  private gapMs(): number {
    return 1000 / (this.state.run.conditions.createsPerSecond ?? Infinity);
  }

  private vcpuPerTrial(): number {
    const { run, plan } = this.state;
    return givenSize(this.participant, run.conditions, this.observed).vcpu * (plan.sandboxesAtOnce ?? 1);
  }

  /** How many trials fit under the account's vCPUs for ten minutes. A burst is not held back, nor is a lone trial for ever. */
  private roomInWindow(): { places: number; freesInMs: number } {
    const limit = limitsOf(this.participant).vcpuPerTenMinutes;
    if (limit === undefined || this.state.batch.whole) return { places: Infinity, freesInMs: 0 };
    const { vcpu, freesInMs } = this.pacer.window();
    return { places: Math.max(vcpu === 0 ? 1 : 0, Math.floor((limit - vcpu) / this.vcpuPerTrial())), freesInMs };
  }

  private backOffFor(ms: number): void {
    this.backOff.until = Math.max(this.backOff.until, performance.now() + Math.min(ms, LONGEST_BACK_OFF_MS));
  }

  private replan(): void {
    const { run, plan } = this.state;
    const own = () => run.trials.filter(({ provider }) => provider === this.participant.id);
    if (plan.owed) this.backlog.replan(plan.owed(this.participant, own()));
    this.missingTools.dropFrom(this.backlog);
  }

  private endTurn(turn: readonly Trial[]): void {
    const { backlog } = this;
    const refusal = backlog.settle(turn);
    if (refusal && isExcuse(refusal.class))
      this.health.stop({ code: "account-refused", class: refusal.class, detail: refusal.message });
    this.replan();
    this.observed.concurrency = Math.max(this.observed.concurrency ?? 0, mostAtOnce(this.spans.splice(0)));
    if (turn.some((trial) => trial.outcome === "excused" && trial.failure.class === "quota")) {
      this.backOffFor(this.state.limits.quotaPauseMs * 2 ** backlog.refusedTurns);
    }
  }

  private bill(ms: number | undefined): number {
    const { run, plan } = this.state;
    if (ms === undefined) return 0;
    return billFor(this.participant, run.conditions, ms, this.observed) * (plan.sandboxesAtOnce ?? 1);
  }

  private async runTrial(slot: Slot, round: number, onMeasured: () => void): Promise<Trial> {
    const { state, participant, record } = this;
    const { run, plan, lease, signal, redact } = state;
    const lane = run.providers.indexOf(record);
    const scope = new TrialScope(participant, this.nextIndex++, {
      lease,
      signal,
      observed: this.observed,
      pace: () => this.pacer.next(this.gapMs(), signal),
      tell: (message) => state.emit({ type: "warning", message: redact(message) }),
      onPhase: (phase, atMs) => plan.race && state.onRaceEvent({ type: "phase", lane, atMs: roundFigure(atMs), phase }),
    });
    const reservedUsd = this.worstCaseUsd(slot);
    this.reservedUsd += reservedUsd;
    if (limitsOf(participant).vcpuPerTenMinutes) this.pacer.note(this.vcpuPerTrial());

    const offsetMs = state.elapsedMs();
    const { ending, error, cleanUpError, resources, measuredAt } = await attempt(plan, slot, scope, redact, onMeasured);
    const endMs = state.elapsedMs();
    // A create that was refused never held anything, so it is no part of the concurrency reached.
    if (resources !== "never-made" || scope.holdings.length === 0) this.spans.push({ from: offsetMs, to: endMs });
    if (error instanceof LedgerUnavailable) state.onFatal(error.cause);
    if (AdapterError.is(error) && error.retryAfterMs) this.backOffFor(error.retryAfterMs);

    const counts = error instanceof Interrupted || this.health.counts(error, cleanUpError, measuredAt);
    const step = "failure" in ending ? ending.failure.step : scope.current;
    const place = { provider: participant.id, index: scope.index, round, ...slot, offsetMs: roundFigure(offsetMs) };
    const trial: Trial = {
      ...place,
      ...(counts ? ending : { outcome: "interrupted", step, details: { outage: true } }),
    };
    if (!counts) this.backlog.putBack(slot);
    this.missingTools.take(trial, slot, error);

    const lived = {
      destroyed: plan.lifetime && endMs - offsetMs,
      "in-doubt": plan.lifetime?.(slot).lifetimeMs,
      "never-made": undefined,
    };
    const billedUsd = this.bill(lived[resources]);
    this.price(trial, billedUsd);
    // The subtraction may leave a rounding error, which must not read as a trial under way.
    this.reservedUsd = this.reservedUsd - reservedUsd < reservedUsd * 1e-9 ? 0 : this.reservedUsd - reservedUsd;
    if (plan.race) state.onRaceEvent({ type: "finish", lane, atMs: roundFigure(scope.laneMs), outcome: trial.outcome });
    state.onTrial(trial, billedUsd);
    return trial;
  }

  /** With no price there is no bill, only a sum that a budget sets aside. */
  private price(trial: Trial, billedUsd: number): void {
    const { run } = this.state;
    const price = priceFor(this.participant, run.conditions, this.observed);
    if (price) this.record.price = price;
    if (billedUsd > 0) trial.details = { ...trial.details, [price ? "billedUsd" : "setAsideUsd"]: billedUsd };
    if (price && trial.outcome === "success" && trial.metrics.execMs !== undefined) {
      trial.costUsd = costUsd(price, trial.metrics.execMs);
    }
  }
}

function mostAtOnce(spans: readonly Span[]): number {
  const changes = spans.flatMap(({ from, to }) => [[from, 1] as const, [to, -1] as const]).sort((a, b) => a[0] - b[0]);
  let now = 0;
  let most = 0;
  for (const [, change] of changes) {
    now += change;
    most = Math.max(most, now);
  }
  return most;
}
