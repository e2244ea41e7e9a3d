import type { Run } from "@arena/results";
import { fewestSequentialPairs } from "@arena/scoring";
import type { RunOptions, RunRequest } from "../../config/request.ts";
import { SHARE_FOR_A_TURN } from "../checks.ts";
import { type Assessment, assess } from "../decision/decision.ts";
import { among, roundsIn, sideOf } from "../decision/measures.ts";
import type { Question } from "../decision/providers.ts";
import { failedShare, triedBy } from "../decision/reliability.ts";
import { hasLimits, sizeOfPart } from "../decision/wait.ts";
import { atOnceIn, isMeasure, type StageResult } from "../stages.ts";
import type { Measure, MeasureEnd } from "../types.ts";
import { Checking } from "./checking.ts";
import { Crowding } from "./crowding.ts";
import { type Forecast, forecastOf, RUNS_NEEDED, RUNS_WANTED, roundsMissing, SHARE_WHEN_SETTLED } from "./forecast.ts";
import { resumesToTime, timeResumes } from "./resumes.ts";

/** Beside the user's own work, start-up and calls each get this share of the time. */
const SHARE_FOR_A_BASIC = 0.025;
/** This much is kept back for each other measure that was asked for and does not decide. */
const SHARE_FOR_AN_EXTRA = 0.1;
const MOST_KEPT_BACK = 0.35;
/** Work that has finished nowhere, or cannot run on a provider, is given up after this many rounds. */
const FRUITLESS_ROUNDS = 3;
/** Past this many rounds one more changes little, and judging after each would take longer than running them. */
const ROUNDS_JUDGED_SINGLY = 50;

/** How a stage's rounds are steered while they run. */
export interface Steering {
  /** Called when the first round begins, since packing and loading are no part of the pace. */
  onStart(): void;
  /** Asked after each round. */
  isEnough(run: Run): boolean;
  sitsOut(provider: string): boolean;
}

/** Money that no other stage can spend meanwhile. */
export interface Purse {
  usd: number;
  /** Gives back what was not spent. */
  release(spentUsd?: number): void;
}

/** A run with a set number of trials, which others may run beside. `doing` is said when it starts. */
export interface Aside extends Required<Pick<RunOptions, "afterRound" | "sitsOut">> {
  request: RunRequest;
  doing: string;
}

/** The time and the trials that a schedule hands out. */
export interface Budget {
  totalMs: number;
  leftMs(): number;
  /** Runs more rounds of a stage for at most `ms`, and updates its run. Gives the reason if it ended before it had enough. */
  measure(result: StageResult, ms: number, steering: Steering): Promise<MeasureEnd | undefined>;
  freeUsd(): number;
  setAside(usd: number): Purse;
  /** Runs a check or a crowd on the money in a purse, updates its run and releases the purse. */
  runAside(result: StageResult, purse: Purse, aside: Aside): Promise<MeasureEnd | undefined>;
  /** Why something that would not fit was not started. */
  whyOver(): "interrupted" | "out-of-time";
  onForecast?(forecast: Forecast): void;
}

const isBasic = ({ stage: { role } }: StageResult) => role === "start-up" || role === "call";

/** Spends a budget: first on the measures that decide, until the answer is settled and failures were looked for, then on the rest. */
export class Schedule {
  private now: Assessment;
  private hasForecast = false;
  private readonly deciding: StageResult[];
  private readonly extras: StageResult[];
  private readonly keptBackMs: number;
  private readonly longestTurnMs: number;
  private readonly checking: Checking;
  private readonly crowding: Crowding;
  /** How long the timing has waited for checks and the crowd. */
  private waitedMs = 0;

  constructor(
    private readonly question: Question,
    private readonly results: readonly StageResult[],
    private readonly budget: Budget,
  ) {
    this.now = assess(question, results);
    this.deciding = results.filter(({ stage }) => stage.decides);
    this.extras = results.filter(isMeasure).filter(({ stage }) => !stage.decides);
    // A resumed evaluation that has its times can give the checks all of its budget.
    const isTimed = this.deciding.every((result) => result.run) && this.hasInterval();
    this.longestTurnMs = budget.totalMs * (isTimed ? 1 : SHARE_FOR_A_TURN);
    this.checking = new Checking(question, results, budget, () => this.now);
    this.crowding = new Crowding(question, results, budget);
    const shares = this.extras
      .filter((result) => this.roundsMissing(result) > 0)
      .reduce((sum, result) => sum + (isBasic(result) ? SHARE_FOR_A_BASIC : SHARE_FOR_AN_EXTRA), 0);
    this.keptBackMs = budget.totalMs * Math.min(MOST_KEPT_BACK, shares);
  }

  async run(): Promise<void> {
    try {
      await this.measureAll();
    } finally {
      await this.checking.ended();
    }
    // Leaving one provider out can bring back another, which then needs its checks too.
    do this.now = assess(this.question, this.results);
    while (await this.checking.takeTheRest());
  }

  private async measureAll(): Promise<void> {
    const [first] = this.deciding;
    if (first?.stage.role !== "own-work") await this.measureSession();
    else await this.measureOwnWork(first);
    await this.timeResumes();
    for (const result of this.extras.filter(({ stage }) => !stage.onDemand)) {
      const shareMs = isBasic(result) ? this.budget.totalMs * SHARE_FOR_A_BASIC : Infinity;
      await this.firstLook(result, Math.min(shareMs, this.budget.leftMs()));
    }
  }

  /** Stops for the resumes once the answer is seen to turn on them, since their waiting may open it again. */
  private async measureOwnWork(work: StageResult): Promise<void> {
    const turnsOnPausing = () => this.roundsMissing(work) === 0 && resumesToTime(this.now, this.results) !== undefined;
    const measureUntil = async (isEnough: () => boolean) => {
      if (!work.ended && !isEnough()) await this.measure(work, this.budget.leftMs(), isEnough);
    };
    await measureUntil(() => !this.wantsMore(work) || turnsOnPausing() || this.isTurnDue(work));
    await this.timeResumes();
    await this.takeTurn();
    await measureUntil(() => !this.wantsMore(work) || (work.pace?.roundMs ?? 0) > this.budget.leftMs());
  }

  private hasInterval(): boolean {
    return this.now.verdicts.every(({ verdict }) => verdict !== "too-few");
  }

  /** Whether checks or the crowd need the time that is left. They wait until the work has an interval. */
  private isTurnDue(work: StageResult): boolean {
    const { budget } = this;
    const turnMs = this.checking.turnMs(this.longestTurnMs) + this.crowding.turnMs();
    return turnMs > 0 && this.hasInterval() && budget.leftMs() - (work.pace?.roundMs ?? 0) < turnMs;
  }

  /** Runs what cannot run beside the timing. */
  private async takeTurn(): Promise<void> {
    const leftMs = this.budget.leftMs();
    await this.checking.takeTurn(this.longestTurnMs);
    this.now = assess(this.question, this.results);
    await this.crowding.takeTurn(this.now);
    this.waitedMs += leftMs - this.budget.leftMs();
  }

  private async timeResumes(): Promise<void> {
    if (!resumesToTime(this.now, this.results)) return;
    await timeResumes(this.now, this.results, this.budget);
    this.now = assess(this.question, this.results);
  }

  /** Gives every measure an interval, then more rounds to whichever helps most. */
  private async measureSession(): Promise<void> {
    const { budget } = this;
    await this.takeTurn();
    for (const result of this.deciding) await this.firstLook(result, budget.leftMs() - this.keptBackMs);
    // Nothing is decided without these, so one that was put aside for time gets whatever the others left.
    const needed = this.deciding.filter((result) => result.ended?.code === "out-of-time" && this.partOf(result));
    for (const result of needed) result.ended = undefined;
    for (let next = this.mostUseful(); next; next = this.mostUseful()) {
      const result = next;
      // A few rounds at a time, since each change of measure rewrites a run file.
      const until = roundsIn(result.run) * 1.25 + 2;
      await this.measure(result, budget.leftMs(), () => roundsIn(result.run) >= until || !this.wantsMore(result));
    }
    for (const result of needed) result.ended ??= { code: "out-of-time" };
  }

  private get contenders(): string[] {
    return this.now.contenders.map(({ provider }) => provider);
  }

  private measureOf(result: StageResult): Measure {
    return this.now.measures[this.results.indexOf(result)] as Measure;
  }

  private partOf({ stage }: StageResult) {
    return this.now.parts.find((part) => part.stage === stage);
  }

  private roundsMissing(result: StageResult): number {
    return roundsMissing(this.measureOf(result), this.contenders);
  }

  /** Counted since the evaluation was resumed, since the user may have mended the cause. */
  private hasHadItsChance({ pace }: StageResult): boolean {
    return (pace?.rounds ?? 0) >= FRUITLESS_ROUNDS;
  }

  private async measure(result: StageResult, ms: number, isEnough: () => boolean): Promise<void> {
    const { budget } = this;
    let leftBefore = budget.leftMs();
    const ended = await budget.measure(result, ms, {
      onStart: () => {
        leftBefore = budget.leftMs();
      },
      isEnough: (run) => {
        const { rounds = 0, roundMs = 0 } = result.pace ?? {};
        const leftMs = budget.leftMs();
        const lastMs = leftBefore - leftMs;
        result.pace = { rounds: rounds + 1, roundMs: (rounds * roundMs + lastMs) / (rounds + 1) };
        [result.run, leftBefore] = [run, leftMs];
        if (rounds % Math.ceil((rounds + 1) / ROUNDS_JUDGED_SINGLY) === 0)
          this.now = assess(this.question, this.results);
        if (result.stage.role === "own-work") this.forecast(result, lastMs);
        this.checking.startBeside();
        return isEnough();
      },
      sitsOut: (name) => {
        const { leftOut } = this.now.providers.find(({ provider }) => provider === name) ?? {};
        return (
          leftOut?.kind === "unreliable" ||
          leftOut?.kind === "failed-check" ||
          (leftOut?.kind === "cannot-run" && this.deciding.some(this.hasHadItsChance))
        );
      },
    });
    result.ended ??= ended;
    this.now = assess(this.question, this.results);
  }

  /** Says once how long the rest will take, after the first round in which the work finished and nothing hung. */
  private forecast(result: StageResult, roundMs: number): void {
    const { budget } = this;
    const trials = result.run?.trials ?? [];
    const last = trials.filter(({ round }) => round === trials.at(-1)?.round);
    const hung = last.some((trial) => "failure" in trial && trial.failure.cause?.code === "hang");
    if (this.hasForecast || hung || !last.some(({ outcome }) => outcome === "success")) return;
    this.hasForecast = true;
    budget.onForecast?.(
      forecastOf(this.measureOf(result), { roundMs, atOnce: atOnceIn(result) }, budget.totalMs, budget.leftMs()),
    );
  }

  /** Whether the answer is open, or its leader has failed more than a rival. Either gets the rest of the budget. */
  private isOpen(): boolean {
    const { finding, contenders } = this.now;
    const leader = contenders.find(({ provider }) => "leader" in finding && provider === finding.leader);
    const failedMore =
      leader &&
      contenders.some((rival) => leader.failures > rival.failures && failedShare(leader) > failedShare(rival));
    return finding.kind === "too-close" || finding.code === "tail" || failedMore === true;
  }

  /** Whether another round of a deciding measure is worth its time. */
  private wantsMore(result: StageResult): boolean {
    const { finding, contenders } = this.now;
    const { totalMs } = this.budget;
    const leftMs = this.budget.leftMs() - (result.pace?.roundMs ?? 0);
    if (finding.kind === "none" || contenders.every(({ successes, failures }) => successes === 0 && failures > 0))
      return !this.hasHadItsChance(result);
    if (this.roundsMissing(result) > 0) return true;
    const fewestRuns = Math.min(...contenders.map(triedBy));
    if (this.isOpen() || fewestRuns < RUNS_NEEDED) return leftMs > this.keptBackMs;
    const floorMs = Math.max(this.keptBackMs, totalMs * (1 - SHARE_WHEN_SETTLED) - this.waitedMs);
    return fewestRuns < RUNS_WANTED && leftMs > floorMs;
  }

  /** Why a stage that has no interval yet should get no more rounds. */
  private whyGiveUp(result: StageResult, leftMs: number): MeasureEnd | undefined {
    const measure = this.measureOf(result);
    const { rounds = 0, roundMs = 0 } = result.pace ?? {};
    const silent = measure.sides.filter(
      ({ provider, successes }) => successes === 0 && this.contenders.includes(provider),
    );
    // While one provider alone fails, each round is evidence about its reliability.
    const telling = silent.length < this.contenders.length && silent.some(({ failures }) => failures > 0);
    if (silent.length > 0 && rounds >= (telling ? fewestSequentialPairs(measure) : FRUITLESS_ROUNDS))
      return { code: "too-many-failures" };
    // A first round holds the set-up and is often the slowest, so a second is tried unless that would be dear.
    const known = rounds > 2 || roundMs > leftMs / 4;
    return known && this.roundsMissing(result) * roundMs > leftMs ? { code: "out-of-time" } : undefined;
  }

  /** Gives a stage the fewest rounds that make an interval, if they fit in `ms`. */
  private async firstLook(result: StageResult, ms: number): Promise<void> {
    const missing = this.roundsMissing(result);
    if (missing === 0) return;
    const { role, decides } = result.stage;
    const isMoot = this.now.finding.kind === "none" || (decides && role === "workload" && this.contenders.length < 2);
    // Workloads come quickest first, so the one before is a floor on this one's time.
    const before = this.results.slice(0, this.results.indexOf(result)).findLast(({ pace }) => pace);
    const isFloor =
      role === "workload" && before?.stage.role === role && hasLimits(this.measureOf(before), this.contenders);
    if (isMoot && this.results.some(({ pace }) => pace)) result.ended = { code: "not-needed" };
    else if (ms <= missing * (isFloor ? (before.pace?.roundMs ?? 0) : 0)) result.ended = { code: "out-of-time" };
    if (result.ended) return;
    const floorMs = this.budget.leftMs() - ms;
    await this.measure(result, ms, () => {
      if (this.roundsMissing(result) === 0) return true;
      result.ended = this.whyGiveUp(result, this.budget.leftMs() - floorMs);
      return result.ended !== undefined;
    });
  }

  /** How much of the deciding time's uncertainty a stage holds: its share of that time, times the width of its interval. */
  private uncertainty(result: StageResult): number {
    const { parts, verdicts } = this.now;
    const part = this.partOf(result);
    if (!part) return 0;
    const shares = verdicts.map((total) => {
      const { low, high } = among(part.measure.verdicts, [total.provider, total.baseline])[0] ?? {};
      const whole = parts.reduce((sum, each) => sum + sizeOfPart(each, total), 0);
      return total.settled ? 0 : low && high ? (sizeOfPart(part, total) / whole) * Math.log(high / low) : 1;
    });
    return Math.max(0, ...shares);
  }

  /** How far apart the contenders' shares of failures are in a stage. */
  private failureGap(result: StageResult): number {
    const shares = this.contenders.flatMap((name) => sideOf(this.measureOf(result), name) ?? []).map(failedShare);
    return shares.length > 0 ? Math.max(...shares) - Math.min(...shares) : 0;
  }

  /** The part of a session to measure next: where the failures are if they are in doubt, or else the best value for its time. */
  private mostUseful(): StageResult | undefined {
    const usefulness = (result: StageResult) => {
      if (this.now.finding.code === "failures") return this.failureGap(result);
      // An interval narrows as the root of the rounds, so one more is worth less the more there are, and the longer it takes.
      return (this.uncertainty(result) + 0.001) / (1 + roundsIn(result.run) * (result.pace?.roundMs ?? 1));
    };
    const fits = ({ pace }: StageResult) => (pace?.roundMs ?? 0) < this.budget.leftMs();
    const candidates = this.deciding.filter((one) => one.run && !one.ended && fits(one) && this.wantsMore(one));
    return candidates.sort((a, b) => usefulness(b) - usefulness(a))[0];
  }
}
