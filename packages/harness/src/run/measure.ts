import { setMaxListeners } from "node:events";
import { SetupError } from "@arena/adapters";
import type { Run } from "@arena/results";
import { addRunReason } from "@arena/results/internal";
import { ledgerOf } from "../clean-up/file-ledger.ts";
import { Lease } from "../clean-up/lease.ts";
import type { Context } from "../config/context.ts";
import type { RunEvent, RunOptions } from "../config/request.ts";
import { TimeLimit } from "../internal/time-limit.ts";
import { redactorFor } from "../providers/load.ts";
import { counts } from "./backlog.ts";
import { budgetShortfall } from "./estimate.ts";
import { openRecord } from "./new-run.ts";
import { watchEventLoop, worseLag } from "./record/host.ts";
import { RunFile } from "./record/run-file.ts";
import { earlierLeftovers, hostBottleneck, ownLeftovers } from "./record/warnings.ts";
import type { Measuring } from "./resolve.ts";
import { runRounds } from "./rounds.ts";
import { Runner } from "./runner.ts";
import type { RunState } from "./state.ts";

/** Not even the first round fits the budget. */
export class BudgetTooSmall extends SetupError {}

const sumOf = (trials: Run["trials"], detail: string) =>
  trials.reduce((sum, { details }) => sum + Number(details?.[detail] ?? 0), 0);

/** The most that a run's providers may charge for its trials so far. A provider with no price is not in it. */
export function billedUsd({ trials }: Pick<Run, "trials">): number {
  return sumOf(trials, "billedUsd");
}

/** What a run has used of its budget: its bill, and what is set aside for unpriced trials and those that a kill cut off. */
export function budgetedUsd(run: Pick<Run, "trials" | "budget">): number {
  return billedUsd(run) + sumOf(run.trials, "setAsideUsd") + (run.budget?.lostUsd ?? 0);
}

/** The most counted trials that any provider has of any one kind. */
function mostCounted({ trials }: Run): number {
  const tally = new Map<string, number>();
  for (const { provider, workload, variant } of trials.filter(counts)) {
    const key = JSON.stringify([provider, workload, variant]);
    tally.set(key, (tally.get(key) ?? 0) + 1);
  }
  return Math.max(1, ...tally.values());
}

/** One live or local run, from set-up to the finished record. */
class Measurement {
  private readonly limit: TimeLimit;
  private readonly stop = new AbortController();
  private readonly signal: AbortSignal;
  private readonly faults: unknown[] = [];

  constructor(
    private readonly job: Measuring,
    private readonly context: Context,
    private readonly options: RunOptions,
  ) {
    this.limit = new TimeLimit((job.request.maxMinutes ?? Infinity) * 60_000);
    this.signal = AbortSignal.any([context.signal, this.stop.signal, this.limit.signal]);
    setMaxListeners(0, this.signal);
  }

  private readonly onFatal = (error: unknown) => {
    this.faults.push(error);
    this.stop.abort(error);
  };

  private readonly emit = (event: RunEvent) => {
    try {
      this.options.onEvent?.(event);
    } catch (error) {
      this.onFatal(error);
    }
  };

  async carryOut(earlier?: Run): Promise<Run> {
    const { job, context, options, emit } = this;
    try {
      const shortfall = budgetShortfall(job);
      if (shortfall) throw new BudgetTooSmall(shortfall);
      await ledgerOf(context).installation();
      const ownRuns = context.session.keep(["runs"], () => new Set<string>());
      const abandoned = await ledgerOf(context).abandoned();
      const others = abandoned.filter(({ runId }) => !ownRuns.has(runId) && runId !== earlier?.id);
      const said = context.session.keep(["said"], () => new Set<string>());
      for (const message of [earlierLeftovers(others), ...job.warnings]) {
        if (message && !said.has(message)) emit({ type: "warning", message });
        said.add(message ?? "");
      }

      const quietly = earlier !== undefined && ownRuns.has(earlier.id);
      const run = await openRecord(
        job,
        { ...context, signal: this.signal },
        { limit: this.limit, emit, earlier, quietly, sideBySide: options.sideBySide },
      );
      ownRuns.add(run.id);
      const file = options.out === undefined ? undefined : new RunFile(options.out, run);
      await file?.begin();

      const lease = new Lease(context, run.id, (message) => emit({ type: "waiting", message }));
      const taking = job.participants.filter(({ id }) => run.providers.some((one) => one.id === id && !one.stopped));
      for (const participant of taking)
        lease.adopt(
          participant,
          abandoned.filter(({ runId }) => ownRuns.has(runId)),
        );
      await this.runTrials(run, taking, lease, file).catch(this.onFatal);

      const left = await lease.end();
      const leftovers = ownLeftovers(left);
      if (leftovers) {
        run.leftovers = left.length;
        addRunReason(run, leftovers);
      }
      run.timeline?.sort((a, b) => a.atMs - b.atMs);
      run.endedAt = new Date().toISOString();
      await file?.finish().catch(this.onFatal);
      if (this.faults.length === 0) return run;
      for (const message of run.warnings) emit({ type: "warning", message });
      throw this.faults[0];
    } finally {
      this.limit.stop();
      await job.plan.close?.();
    }
  }

  private async runTrials(run: Run, participants: Measuring["participants"], lease: Lease, file?: RunFile) {
    const { job, context, limit, signal, emit, onFatal } = this;
    const { plan, batch, request } = job;
    let spentUsd = budgetedUsd(run);
    const origin = performance.now() - (Date.now() - Date.parse(run.startedAt ?? ""));
    const state: RunState = {
      ...{ run, plan, batch, lease, signal, emit, onFatal, limits: context.limits, session: context.session },
      redact: redactorFor(job.participants, context, plan.secretVariables),
      elapsedMs: () => Math.max(0, performance.now() - origin),
      onTrial: (trial, billedUsd) => {
        run.trials.push(trial);
        spentUsd += billedUsd;
        file?.add(trial).catch(onFatal);
        emit({ type: "trial", trial, billedUsd });
      },
      onRaceEvent: (event) => {
        run.timeline?.push(event);
        emit({ type: "race", event });
      },
    };
    const runners = participants.map((participant) => new Runner(participant, state));
    emit({ type: "start", run, remaining: runners.reduce((sum, { backlog }) => sum + backlog.remaining.length, 0) });

    let review: string | undefined;
    const afterRound = () => {
      review = plan.review?.(run, false);
      return review === undefined ? this.options.afterRound?.(run) : "stop";
    };
    const leftUsd = () => (request.maxUsd ?? Infinity) - spentUsd - (this.options.setAsideUsd?.() ?? 0);
    const allowance = { leftUsd, leftMs: () => limit.leftMs() };
    const stopWatching = watchEventLoop();
    const ending = await runRounds(runners, state, allowance, afterRound, this.options).catch(onFatal);
    const interrupted = signal.aborted && signal.reason !== limit.signal.reason;
    const shortOf = ending === "money" || ending === "time" ? ending : signal.aborted && !interrupted && "time";
    limit.stop();
    run.host = { ...run.host, eventLoopLag: worseLag(run.host?.eventLoopLag, stopWatching()) };
    // This ends the runners' waits. A turn that is still cleaning up goes on to its end.
    this.stop.abort();
    const endings = await Promise.all(runners.map((runner) => runner.end()));

    const lastReview = plan.review?.(run, true);
    const stopped = shortOf || ending === "stop" || lastReview || run.providers.some((each) => each.stopped);
    run.status = interrupted ? "interrupted" : stopped && ending !== "complete" ? "stopped" : "complete";
    if (ending === "complete") run.trialsWanted = mostCounted(run);
    if (shortOf === "money") addRunReason(run, { code: "out-of-money", ...run.budget });
    if (shortOf === "time") addRunReason(run, { code: "out-of-time", maxMinutes: request.maxMinutes });
    const futile = lastReview ?? review;
    if (futile) addRunReason(run, { code: "futile", detail: futile });
    const warnings = [...endings.flat(), ...(plan.warnings?.(run) ?? []), hostBottleneck(run)];
    for (const warning of warnings) if (warning) run.warnings.push(warning);
  }
}

/** Carries out a live or local run. Once it settles, what it made is destroyed or counted in `leftovers`. */
export function measure(job: Measuring, context: Context, options: RunOptions, earlier?: Run): Promise<Run> {
  return new Measurement(job, context, options).carryOut(earlier);
}
