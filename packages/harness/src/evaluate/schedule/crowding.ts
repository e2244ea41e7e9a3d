import { crowdResults, isCrowdOwed } from "../crowd.ts";
import type { Assessment } from "../decision/decision.ts";
import type { Question } from "../decision/providers.ts";
import type { StageResult } from "../stages.ts";
import type { Budget, Purse } from "./schedule.ts";

/** A crowd is given time for being this many times as slow as a round of the timing. */
const ROUNDS_FOR_A_CROWD = 3;
/** Runs alone after the first are taken only within this share of the time. */
const SHARE_FOR_RUNS_ALONE = 0.1;
/** A sum that is added up in another order must still fit. */
const ROUNDING = 1 + 1e-9;

/** Runs the crowd that was asked for, once, while nothing else is running. Its money is set aside from the start. */
export class Crowding {
  private purse: Purse | undefined;

  constructor(
    private readonly question: Question,
    private readonly results: readonly StageResult[],
    private readonly budget: Budget,
  ) {
    if (question.crowd && isCrowdOwed(question, results))
      this.purse = budget.setAside(question.crowd.worstUsd * ROUNDING);
  }

  /** The time to keep for it. */
  turnMs(): number {
    if (!this.purse) return 0;
    const { work, alone } = crowdResults(this.results);
    const pacingMs =
      (1000 * (this.question.crowd?.sessions ?? 0)) / (work.run?.conditions.createsPerSecond ?? Infinity);
    return pacingMs + (work.pace?.roundMs ?? 0) * (ROUNDS_FOR_A_CROWD + Number(alone !== work));
  }

  async takeTurn({ contenders }: Assessment): Promise<void> {
    const { purse, budget, question } = this;
    if (!purse || !question.crowd) return;
    this.purse = undefined;
    const { work, alone, crowd } = crowdResults(this.results);
    const names = contenders.flatMap(({ provider, successes }) => (successes > 0 ? provider : []));
    const roundMs = work.pace?.roundMs ?? 0;
    const leastMs = roundMs * (1 + Number(alone !== work));
    if (names.length === 0 || leastMs >= budget.leftMs()) {
      crowd.ended = { code: names.length === 0 ? "too-many-failures" : budget.whyOver() };
      return purse.release();
    }
    if (alone !== work) await this.runAlone(alone, names, roundMs);
    crowd.run = undefined;
    const hasRun = (name: string) => crowd.run?.trials.some(({ provider }) => provider === name) ?? false;
    crowd.ended = await budget.runAside(crowd, purse, {
      request: crowd.stage.request,
      doing: `Running a crowd of ${question.crowd.sessions} sessions at once.`,
      sitsOut: (name) => !names.includes(name) || hasRun(name),
      // Sessions that the account refused are not topped up: they would run in no crowd.
      afterRound: (run) => {
        crowd.run = run;
        return names.every(hasRun) ? "complete" : undefined;
      },
    });
  }

  private async runAlone(alone: StageResult, names: readonly string[], roundMs: number): Promise<void> {
    const { budget } = this;
    const floorMs = Math.max(budget.leftMs() - budget.totalMs * SHARE_FOR_RUNS_ALONE, ROUNDS_FOR_A_CROWD * roundMs);
    alone.ended = await budget.runAside(alone, budget.setAside(budget.freeUsd()), {
      request: alone.stage.request,
      doing: "Running your work alone, to compare the crowd with.",
      sitsOut: (name) => !names.includes(name),
      afterRound: () => (budget.leftMs() - roundMs < floorMs ? "stop" : undefined),
    });
  }
}
