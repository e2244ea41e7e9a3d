import { SetupError } from "@arena/adapters";
import type { Run } from "@arena/results";
import type { RunEvent, RunOptions } from "../config/request.ts";
import { BudgetTooSmall, billedUsd, budgetedUsd } from "../run/measure.ts";
import { resume, run } from "../run/run.ts";
import type { StageResult } from "./measures.ts";
import { type Means, MOST_ROUNDS, NO_TIME } from "./schedule.ts";

const NO_MONEY = "The money ran out.";
const STOPPED = "The evaluation was stopped.";

function whyEnded({ status, reasons = [] }: Run): string {
  if (status === "interrupted") return STOPPED;
  if (reasons.some(({ reason }) => reason.code === "out-of-money")) return NO_MONEY;
  if (reasons.some(({ reason }) => reason.code === "out-of-time")) return NO_TIME;
  return status === "complete" ? "Too few of its trials succeeded." : "Its run could not go on.";
}

/** Runs stages through the harness's one trial loop, within what is left of an evaluation's time and money. */
export class Spending implements Means {
  /** What the providers that have a price may charge for it so far. */
  billedUsd = 0;
  private readonly endsAt: number;
  private hasMeasured = false;

  constructor(
    readonly totalMs: number,
    private leftUsd: number,
    private readonly options: RunOptions,
    private readonly announce: (result: StageResult) => void,
  ) {
    this.endsAt = performance.now() + totalMs;
  }

  leftMs = () => this.endsAt - performance.now();

  private readonly onEvent = (event: RunEvent) => {
    // Counted as trials end, since a run that fails part-way has spent money and gives no record.
    if (event.type === "trial") {
      this.leftUsd -= event.billedUsd;
      this.billedUsd += billedUsd({ trials: [event.trial] });
      this.hasMeasured = true;
    }
    this.options.onEvent?.(event);
  };

  async measure(result: StageResult, ms: number, isEnough: (run: Run) => boolean): Promise<string | undefined> {
    if (this.options.signal?.aborted) return STOPPED;
    this.announce(result);
    const { stage, run: earlier, file = "" } = result;
    let enough = false;
    const afterRound = (soFar: Run) => {
      enough = isEnough(soFar);
      return enough ? "complete" : undefined;
    };
    const options = { ...this.options, onEvent: this.onEvent, afterRound };
    const request = {
      ...stage.request,
      trials: (earlier?.trialsWanted ?? 0) + MOST_ROUNDS * (stage.request.conditions?.concurrency ?? 1),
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
      if (!(error instanceof SetupError) || !this.hasMeasured) throw error;
      return error instanceof BudgetTooSmall ? NO_MONEY : error.message;
    }
  }
}
