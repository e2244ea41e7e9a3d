import { describeWanted, fitChecks, resultOfCheck, type WantedCheck, wantedChecks } from "../checks.ts";
import { checkedOn, isOpenCheck } from "../decision/checks.ts";
import type { Assessment } from "../decision/decision.ts";
import type { Question } from "../decision/providers.ts";
import type { StageResult } from "../stages.ts";
import type { Budget, Purse } from "./schedule.ts";

/** Checks that run beside the timing hold this share of the money that is left. */
const SHARE_OF_MONEY_BESIDE = 0.25;

/** Runs the endurance checks that are called for: beside the timing where there is room, and otherwise in a turn of their own. */
export class Checking {
  private beside: Promise<void> | undefined;
  private isBusy = false;
  /** Each check and provider that has had its chance since the evaluation began or was resumed. */
  private readonly tried = new Set<string>();

  constructor(
    private readonly question: Question,
    private readonly results: readonly StageResult[],
    private readonly budget: Budget,
    private readonly now: () => Assessment,
  ) {}

  /** The time to keep for a turn whose first tries end within `ms`. It allows for a second try of each. */
  turnMs(ms: number): number {
    const { beside = true, lanes = 0 } = this.question.checks ?? {};
    return beside ? 0 : 2 * fitChecks(this.owed(), lanes, ms).tookMs;
  }

  /** Asked after each round. It waits for the work to finish once, since that gives the length of its longest command. */
  startBeside(): void {
    if (!this.question.checks?.beside || this.isBusy) return;
    if (!this.now().contenders.some(({ successes }) => successes > 0)) return;
    this.isBusy = true;
    this.beside = this.run(Infinity, SHARE_OF_MONEY_BESIDE).then(() => {
      this.isBusy = false;
    });
    // `ended` throws it.
    this.beside.catch(() => {});
  }

  /** Runs the checks whose first tries end within `ms`, unless they run beside the timing. */
  async takeTurn(ms: number): Promise<void> {
    if (!this.question.checks?.beside) await this.run(ms, 1);
  }

  /** Gives all that is left to the checks that are still owed. False once there are none that fit. */
  async takeTheRest(): Promise<boolean> {
    if (!this.question.checks) return false;
    // One that ran short of its share of the money beside the timing can now have it all.
    if (this.beside && this.results.some(({ ended }) => ended?.code === "out-of-money")) this.tried.clear();
    this.beside = undefined;
    const { size } = this.tried;
    await this.run(Infinity, 1);
    if (this.tried.size > size) return true;
    const code =
      this.contenders().length === 0 || this.isMoot()
        ? "not-needed"
        : this.question.checks.lanes === 0
          ? "no-room"
          : this.budget.whyOver();
    for (const result of this.results) if (result.stage.role === "check" && !result.run) result.ended ??= { code };
    return false;
  }

  /** Resolves when nothing runs beside the timing any more. */
  async ended(): Promise<void> {
    await this.beside;
  }

  private contenders(): string[] {
    return this.now().contenders.map(({ provider }) => provider);
  }

  private isMoot(): boolean {
    return this.now().finding.code === "fails-everywhere";
  }

  private owed(): WantedCheck[] {
    const { checks } = this.question;
    const { pausing } = this.now();
    if (!checks || this.isMoot()) return [];
    return wantedChecks(checks, this.results, pausing.length > 0).filter(({ check }) =>
      this.contenders().some(
        (name) => !this.tried.has(`${check} ${name}`) && isOpenCheck(checkedOn(this.results, name), check),
      ),
    );
  }

  private async run(ms: number, shareOfMoney: number): Promise<void> {
    const { budget } = this;
    const { lanes = 0 } = this.question.checks ?? {};
    const queue = fitChecks(this.owed(), lanes, Math.min(ms, budget.leftMs())).fitting;
    const { length } = queue;
    const purses = queue.map(() => budget.freeUsd() * (shareOfMoney / length)).map((usd) => budget.setAside(usd));
    const lane = async () => {
      for (let next = queue.shift(); next; next = queue.shift()) await this.runOne(next, purses.pop() as Purse);
    };
    // Every lane ends, and destroys what it made, before one's error is thrown.
    const ends = await Promise.allSettled(Array.from({ length: Math.min(lanes, length) }, lane));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
  }

  private async runOne(wanted: WantedCheck, purse: Purse): Promise<void> {
    const { check, parameters, tryMs } = wanted;
    const result = resultOfCheck(this.results, check) as StageResult;
    const names = this.contenders();
    // Another check's retries may have taken its time.
    if (tryMs >= this.budget.leftMs()) return purse.release();
    for (const name of names) this.tried.add(`${check} ${name}`);
    result.ended = await this.budget.runAside(result, purse, {
      request: { ...result.stage.request, parameters },
      doing: `Checking that a sandbox survives ${describeWanted(wanted)}.`,
      sitsOut: (name) => !names.includes(name),
      afterRound: (run) => {
        result.run = run;
        const rows = run.providers.map(({ id }) => ({ id, ...checkedOn(this.results, id) }));
        const isSettled = rows.every((row) => !names.includes(row.id) || !isOpenCheck(row, check));
        // A third try cannot undo two failures. Stopping also lets one that sat out have its tries later.
        const isOwed = rows.some((row) => row.checks[check] === "failed" || isOpenCheck(row, check));
        return isSettled && isOwed ? "stop" : undefined;
      },
    });
  }
}
