import { SetupError } from "@arena/adapters";
import { formatMs, type Run } from "@arena/results";
import type { RunEvent, RunOptions } from "../../config/request.ts";
import { BudgetTooSmall, billedUsd, budgetedUsd } from "../../run/measure.ts";
import { resume, run } from "../../run/run.ts";
import { atOnceIn, type StageResult } from "../stages.ts";
import type { MeasureEnd } from "../types.ts";
import type { Forecast } from "./forecast.ts";
import type { Aside, Budget, Purse, Steering } from "./schedule.ts";

/** The most trials that a provider is given in one measure before a resume. */
const MOST_TRIALS = 1000;

function whyEnded({ status, reasons = [], providers }: Run): MeasureEnd {
  if (status === "interrupted") return { code: "interrupted" };
  for (const { reason } of reasons) {
    if (reason.code === "out-of-money" || reason.code === "out-of-time") return { code: reason.code };
  }
  const stopped = providers.find((provider) => provider.stopped);
  if (stopped) return { code: "error", detail: `${stopped.id} was stopped. ${stopped.stopped}` };
  return { code: "too-many-failures" };
}

/** Runs stages through the harness's one trial loop, within what is left of an evaluation's time and money. */
export class Spending implements Budget {
  /** What the providers that have a price may charge for it so far. */
  billedUsd = 0;
  private readonly endsAt: number;
  private hasMeasured = false;
  /** What is in purses, and what was spent from them. It is still part of `leftUsd`. */
  private asideUsd = 0;
  /** An error in one run stops those beside it. */
  private readonly failure = new AbortController();
  private readonly options: RunOptions;

  constructor(
    readonly totalMs: number,
    private leftUsd: number,
    options: RunOptions,
    private readonly announce: (result: StageResult) => void,
  ) {
    this.endsAt = performance.now() + totalMs;
    this.options = {
      ...options,
      signal: AbortSignal.any([this.failure.signal, ...(options.signal ? [options.signal] : [])]),
    };
  }

  leftMs = () => this.endsAt - performance.now();

  freeUsd = () => Math.max(0, this.leftUsd - this.asideUsd);

  whyOver = () => (this.options.signal?.aborted ? "interrupted" : "out-of-time");

  setAside(usd: number): Purse {
    this.asideUsd += usd;
    const release = (spentUsd = 0) => {
      this.asideUsd -= usd - spentUsd;
    };
    return { usd, release };
  }

  onForecast({ roundMs, answerMs, endMs, minutesNeeded }: Forecast): void {
    const round = `A round of your work takes ${formatMs(roundMs)}.`;
    const tooLong =
      `${round} An answer needs ${formatMs(answerMs)} more, and only ${formatMs(this.leftMs())} is left. It goes on, and ` +
      `--resume can finish it; or stop it now, and give --max-minutes ${minutesNeeded}.`;
    const soon = answerMs > 0 ? `in about ${formatMs(answerMs)}` : "already";
    const inTime =
      `${round} If one provider is clearly better, that shows ${soon}, and looking for failures ends ` +
      `in about ${formatMs(endMs)}. A close call takes all of the ${formatMs(this.leftMs())} that is left.`;
    this.options.onEvent?.(
      minutesNeeded ? { type: "warning", message: tooLong } : { type: "waiting", message: inTime },
    );
  }

  private readonly onEvent = (event: RunEvent) => {
    // Counted as trials end, since a run that fails part-way has spent money and gives no record.
    if (event.type === "trial") {
      this.leftUsd -= event.billedUsd;
      this.billedUsd += billedUsd({ trials: [event.trial] });
      this.hasMeasured = true;
    }
    this.options.onEvent?.(event);
  };

  async measure(
    result: StageResult,
    ms: number,
    { onStart, isEnough, sitsOut }: Steering,
  ): Promise<MeasureEnd | undefined> {
    if (this.options.signal?.aborted) return { code: "interrupted" };
    if (ms <= 0) return { code: "out-of-time" };
    this.announce(result);
    const { stage, run: earlier, file = "" } = result;
    let enough = false;
    const afterRound = (soFar: Run) => {
      enough = isEnough(soFar);
      return enough ? "complete" : undefined;
    };
    const onEvent = (event: RunEvent) => {
      if (event.type === "start") onStart();
      this.onEvent(event);
    };
    const options = {
      ...this.options,
      onEvent,
      afterRound,
      sitsOut,
      sideBySide: true,
      setAsideUsd: () => this.asideUsd,
    };
    const request = {
      ...stage.request,
      trials: (earlier?.trialsWanted ?? 0) + Math.min(MOST_TRIALS, 300 * atOnceIn(result)),
      maxMinutes: ms / 60_000,
      maxUsd: Math.max(0, this.leftUsd) + (earlier ? budgetedUsd(earlier) : 0),
    };
    try {
      // A run keeps the providers and the concurrency that it began with, which an account's limits may have changed.
      const again = { ...request, providers: undefined, conditions: { ...request.conditions, concurrency: undefined } };
      result.run = await (earlier ? resume(file, again, options) : run(request, { ...options, out: file }));
      return enough ? undefined : whyEnded(result.run);
    } catch (error) {
      // What has been paid for is still reported.
      return this.endedBy(error, this.hasMeasured);
    }
  }

  async runAside(result: StageResult, purse: Purse, { request, doing, ...steering }: Aside) {
    const { run: earlier, file = "" } = result;
    let spentUsd = 0;
    // Its trials are not passed on, since whoever counts the timing's would count them in.
    const onEvent = (event: RunEvent) => {
      if (event.type === "trial") {
        spentUsd += event.billedUsd;
        this.billedUsd += billedUsd({ trials: [event.trial] });
      } else this.options.onEvent?.(event.type === "start" ? { type: "waiting", message: doing } : event);
    };
    const options = { ...this.options, ...steering, onEvent, sideBySide: true };
    const asked = {
      ...request,
      maxMinutes: this.leftMs() / 60_000,
      maxUsd: purse.usd + (earlier ? budgetedUsd(earlier) : 0),
    };
    try {
      if (this.options.signal?.aborted || asked.maxMinutes <= 0) return { code: this.whyOver() } as const;
      result.run = await (earlier
        ? resume(file, { ...asked, providers: undefined }, options)
        : run(asked, { ...options, out: file, overwrite: true }));
      const end = result.run.status === "complete" ? undefined : whyEnded(result.run);
      return end?.code === "too-many-failures" ? undefined : end;
    } catch (error) {
      return this.endedBy(error, true);
    } finally {
      purse.release(spentUsd);
    }
  }

  private endedBy(error: unknown, canGoOn: boolean): MeasureEnd {
    if (error instanceof SetupError && canGoOn)
      return error instanceof BudgetTooSmall ? { code: "out-of-money" } : { code: "error", detail: error.message };
    this.failure.abort(error);
    throw error;
  }
}
